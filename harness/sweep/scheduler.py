"""This module hands ops to the processes that play the ranks, and their findings on to the real ranks."""

import tempfile
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from harness.checks.ops.findings import headline, severity
from harness.checks.ops.judging import CRASHED, Verdict
from harness.errors import ClusterError, RanksLostError
from harness.launch.launchers import Launcher
from harness.launch.pool import RankPool
from harness.sweep import worker
from harness.sweep.database import all_ops
from harness.sweep.internals import warm_up
from harness.sweep.journal import Journal
from harness.sweep.reproducer import file_name, reproducer
from harness.sweep.results import Entry, OpResult, Settings
from harness.sweep.worker import Search

#: Ops that wait for each process, so that it has work while the real ranks confirm another's findings.
_QUEUED_OPS = 24
#: For one op, on a machine that may be busy. A case that spins is ended much sooner, by its CPU time.
_SECONDS_FOR_AN_OP = 120.0
_SECONDS_FOR_A_CASE = {"eager": 1.0, "compiled": 120.0}
#: torch's own caches grow with every op, so processes are replaced now and then.
_LIFETIME = {"played": 600.0, "real": 1800.0}
_BETWEEN_CASES = "between cases"


def sweep_ops(
    names: Sequence[str],
    settings: Settings,
    out: Path,
    jobs: int,
    launcher: Launcher | None = None,
    tick: Callable[[], None] = lambda: None,
) -> Generator[OpResult, None, None]:
    """Yield each op's result as it is finished, and write its reproducers into `out`."""
    warm_up()
    each = _SECONDS_FOR_A_CASE["compiled" if settings.compiler else "eager"]
    seconds = _SECONDS_FOR_AN_OP + each * settings.cases
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sweep-")))

        def open_pool(ranks: int | None) -> RankPool:
            lifetime = _LIFETIME["real" if ranks else "played"]
            pool = RankPool(ranks, launcher, setup=worker.prepare, lifetime=lifetime, tick=tick)
            stack.callback(pool.close)
            return pool

        def on_real_ranks(function: Callable[..., Search], name: str, last: Any) -> Search:
            journal = folder / f"{name}.real"
            while True:
                try:
                    found: Search = real.call(function, name, settings, journal, last, seconds=seconds)
                    return found
                except RanksLostError as error:
                    _blame(name, Journal(journal), error)

        real = open_pool(settings.ranks)
        searches: Iterator[tuple[str, Search]]
        if settings.compiler:  # Dynamo's state is the process's, so threads can't each compile for a rank.
            searches = ((name, on_real_ranks(worker.search, name, True)) for name in names)
        else:
            pools = [open_pool(None) for _ in range(min(jobs, len(names)))]
            searches = _played(names, settings, pools, folder, seconds)
        for name, found in searches:
            if not found.is_on_real_ranks and any(not one.verdict.is_fatal for one, _ in found.findings):
                found = on_real_ranks(worker.confirm, name, found)
            with warnings.catch_warnings(action="ignore"):  # the samples set off many
                result = _result(name, found, settings, out)
            yield result


def _played(
    names: Sequence[str], settings: Settings, pools: list[RankPool], folder: Path, seconds: float
) -> Iterator[tuple[str, Search]]:
    waiting, queues = deque(names), [deque[str]() for _ in pools]

    def submit(pool: RankPool, queue: deque[str], name: str) -> None:
        queue.append(name)
        pool.submit(worker.search, name, settings, folder / f"{name}.played", False, seconds=seconds)

    for pool in pools:
        pool.call(tuple, seconds=seconds)  # start them all now
    while waiting or any(queues):
        for _ in range(_QUEUED_OPS):
            for pool, queue in zip(pools, queues, strict=True):
                if waiting and len(queue) < _QUEUED_OPS:
                    submit(pool, queue, waiting.popleft())
        for pool, queue in zip(pools, queues, strict=True):
            if queue:
                name = queue.popleft()
                try:
                    yield name, pool.next_result()
                except RanksLostError as error:
                    _blame(name, Journal(folder / f"{name}.played"), error)
                    submit(pool, queue, name)


def _blame(name: str, journal: Journal, error: RanksLostError) -> None:
    """Give the step that was running its verdict, so that the next process goes on after it."""
    step = journal.unfinished
    if step is None:
        journal.begin(_BETWEEN_CASES)
        if journal.attempts[_BETWEEN_CASES]:
            raise ClusterError(f"the sweep lost its processes between two cases of {name}: {error}")
        return
    timed_out = any(timer.name in str(error) for timer in worker.TIMERS)
    # An earlier op may have damaged the heap, or the machine may be busy, so try a fresh process first.
    if not timed_out and journal.attempts[step] < 2:
        return
    if timed_out or error.is_stuck:
        journal.end(
            step, Verdict(CRASHED, "it did not end within the time limit", worker.HUNG, is_fatal=True)
        )
    else:
        journal.end(step, Verdict(CRASHED, str(error), "a process", is_fatal=True))


def _result(name: str, found: Search, settings: Settings, out: Path) -> OpResult:
    op, tally = all_ops()[name], found.tally
    result = OpResult(name, dict(+tally.counts), tally.why_nothing_was_checked())
    for stale in out.glob(file_name(name, settings, "[0-9]*")):
        stale.unlink()
    findings = sorted(found.findings, key=lambda finding: severity(finding[0].verdict))
    for number, ((sample, case, verdict), cases) in enumerate(findings, 1):
        call, path = op.call(sample), out / file_name(name, settings, str(number))
        assert call is not None
        path.write_text(reproducer(path.name, op, call, case, verdict, settings.compiler))
        entry = Entry(
            op=name,
            status=verdict.status,
            headline=headline(verdict),
            kind=verdict.kind,
            subject=verdict.subject,
            detail=verdict.detail,
            form=call.form,
            mesh=list(case.mesh),
            placements=[list(map(str, placements)) for placements in case.placements],
            inputs=case.lines(call),
            cases=len(cases),
            confirmed=bool(settings.compiler) or not verdict.is_fatal,
            reproducer=str(path),
        )
        result.entries.append(entry)
    op.forget()
    return result
