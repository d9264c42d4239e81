"""The sweep's processes search one op's cases, or try its failed ones again on real ranks."""

import faulthandler
import logging
import signal
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import torch

from harness.checks.context import CheckContext
from harness.checks.ops.calls import Call
from harness.checks.ops.cases import Case, meshes_for
from harness.checks.ops.findings import Failed, Tally, group, signature
from harness.checks.ops.judging import CRASHED, REFUSED, UNCHECKED, WRONG, Verdict
from harness.checks.ops.ranks import RealRanks
from harness.checks.ops.reference import Reference, References
from harness.sweep.database import Op, Sample, all_ops
from harness.sweep.internals import warm_up
from harness.sweep.journal import Journal
from harness.sweep.played import PlayedRanks
from harness.sweep.results import Settings
from harness.world.connect import current_world

#: A case takes milliseconds. This is CPU time, so a busy machine doesn't make a case look hung.
CPU_SECONDS_FOR_A_CASE = 4.0
#: For a case that waits without using the CPU.
_SECONDS_FOR_A_CASE = 90
#: A compiled case gets this many times the CPU, and the wait, since a C++ compiler may run meanwhile.
_ALLOWANCES_TO_COMPILE = (20, 5)
#: The signals that end a process at those two limits.
TIMERS = (signal.SIGPROF, signal.SIGALRM)
#: An op is given up when its first cases, this many, are all refused.
_REFUSALS_IN_A_ROW = 30
#: An op whose rule DTensor must derive is slow, and may end after a quarter of its cases.
_WORK_FOR_A_CASE = 4
#: Draws that give no case are cheap, but must end too.
_DRAWS_FOR_A_CASE = 4
#: The label of a crash that was a case that never ended.
HUNG = "a hang"
_PLAIN_CALL = "the plain call"
_SKIPPED = Verdict(UNCHECKED, "another case of the same sample never ended")


class Tried(NamedTuple):
    """This is a case and its verdict, in a form that another process can use."""

    sample: Sample
    case: Case
    verdict: Verdict


@dataclass
class Search:
    """A search holds one op's outcome. Each finding has its smallest case, and the cases as drawn."""

    tally: Tally
    findings: list[tuple[Tried, list[Tried]]]
    is_on_real_ranks: bool


def prepare() -> None:
    """Load the database, and silence the many warnings that its samples set off."""
    all_ops()
    warm_up()
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)
    torch.set_num_threads(1)
    for timer in TIMERS:
        signal.signal(timer, signal.SIG_DFL)
        faulthandler.register(timer, file=2, chain=True)


def search(name: str, settings: Settings, journal: Path, is_real: bool) -> Search:
    """Try the op's cases, and shrink those that fail."""
    with _runner(name, settings, journal, is_real) as runner:
        tally, failed, seen = Tally(), [], set()
        budget = runner.op.budget(settings.cases)
        for drawn in islice(runner.op.draws(settings.ranks, settings.seed), _DRAWS_FOR_A_CASE * budget):
            if drawn is None or drawn in seen:
                continue
            seen.add(drawn)
            if (call := runner.op.call(drawn[0])) and (verdict := runner.run(call, drawn[1])):
                tally.add(drawn[1], verdict)
                failed += [Failed(call, drawn[1], verdict)] if verdict.status in (WRONG, CRASHED) else []
            tried = tally.counts.total()
            if tried == budget or tried == tally.counts[REFUSED] == _REFUSALS_IN_A_ROW:
                break
            if tried >= budget // 4 and runner.work > _WORK_FOR_A_CASE * settings.cases:
                break
        # A compiled case takes seconds, so it is reported as it was drawn.
        shrink = (lambda *_: None) if settings.compiler else runner.run
        findings = group(failed, shrink, meshes_for(settings.ranks))
        named = [(runner.named(one.smallest), list(map(runner.named, one.cases))) for one in findings]
        return Search(tally, named, is_real)


def confirm(name: str, settings: Settings, journal: Path, played: Search) -> Search:
    """Run each finding's smallest case on real ranks, and all its cases if that one ends otherwise."""
    with _runner(name, settings, journal, is_real=True) as runner:
        tally, findings, failed = played.tally, [], []
        for smallest, cases in played.findings:
            real = smallest.verdict if smallest.verdict.is_fatal else runner.rerun(smallest).verdict
            if real.is_fatal or signature(real) == signature(smallest.verdict):
                findings.append((smallest._replace(verdict=real), cases))
                for one in cases:
                    tally.add(one.case, one.verdict, times=-1)
                    tally.add(one.case, real)
                continue
            for one in cases:
                again = runner.rerun(one)
                tally.add(one.case, one.verdict, times=-1)
                tally.add(one.case, again.verdict)
                failed += [again] if again.verdict.status in (WRONG, CRASHED) else []
        for finding in group(failed, runner.run, meshes_for(settings.ranks)):
            findings.append((runner.named(finding.smallest), list(map(runner.named, finding.cases))))
        return Search(tally, findings, is_on_real_ranks=True)


class _Runner:
    """This runs an op's cases, but none that the journal has a verdict for."""

    def __init__(self, op: Op, settings: Settings, journal: Journal, ranks: PlayedRanks | RealRanks) -> None:
        self.op, self._compiler, self._journal, self._ranks = op, settings.compiler, journal, ranks
        self._references = References()
        self._hangs: Counter[tuple[str, int]] = Counter()

    @property
    def work(self) -> int:
        return self._ranks.work if isinstance(self._ranks, PlayedRanks) else 0

    def run(self, call: Call, case: Case) -> Verdict | None:
        sample, journal = self.op.sample_of(call), self._journal
        if (sample, case) not in journal.ended:
            if (sample, _PLAIN_CALL) in journal.ended:
                return None
            journal.begin((sample, _PLAIN_CALL))
            if not (reference := self._references.of(call, case)):
                return None
            if self._hangs[sample[:2]]:
                return _SKIPPED
            journal.begin((sample, case))
            journal.end((sample, case), self._run(call, case, reference))
        verdict: Verdict = journal.ended[sample, case]
        self._hangs[sample[:2]] += verdict.is_fatal and verdict.label == HUNG
        return verdict

    def rerun(self, tried: Tried) -> Failed:
        call = self.op.call(tried.sample)
        assert call is not None
        verdict = self.run(call, tried.case) or Verdict(UNCHECKED, "the plain call fails on real ranks")
        return Failed(call, tried.case, verdict)

    def named(self, failed: Failed) -> Tried:
        return Tried(self.op.sample_of(failed.call), failed.case, failed.verdict)

    def _run(self, call: Call, case: Case, reference: Reference) -> Verdict:
        if isinstance(self._ranks, RealRanks):
            self._ranks.forget()
        if self._compiler and isinstance(self._ranks, RealRanks):
            torch.compiler.reset()
            function = torch.compile(
                lambda *args, **kwargs: call.function(*args, **kwargs), backend=self._compiler
            )
            # Without a tag of its own, a rank can load the code that another has cached.
            tagged = torch.compiler.config.patch(cache_key_tag=uuid4().hex)  # type: ignore[attr-defined]
            with tagged, _time_limit(*_ALLOWANCES_TO_COMPILE):
                return self._ranks.run(call, case, reference, call.through(function))
        # Real ranks derive each rule afresh, where played ones share the work between cases.
        with _time_limit(5 if isinstance(self._ranks, RealRanks) else 1, 1):
            return self._ranks.run(call, case, reference)


@contextmanager
def _time_limit(cpu_allowance: int, wait_allowance: int) -> Iterator[None]:
    """End this process if the block takes more than these multiples of a plain case's two limits."""
    signal.setitimer(signal.ITIMER_PROF, cpu_allowance * CPU_SECONDS_FOR_A_CASE)
    signal.alarm(wait_allowance * _SECONDS_FOR_A_CASE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.alarm(0)


@contextmanager
def _runner(name: str, settings: Settings, path: Path, is_real: bool) -> Iterator[_Runner]:
    op, world = all_ops()[name], current_world()
    ranks = _real_ranks() if is_real else _played_ranks(settings.ranks)
    journal = Journal(path, writes=world.rank == 0)
    world.agree("read the journal")
    try:
        yield _Runner(op, settings, journal, ranks)
    finally:
        op.forget()
        ranks.forget()


@cache
def _played_ranks(size: int) -> PlayedRanks:
    return PlayedRanks(size)


def _real_ranks() -> RealRanks:
    context = CheckContext(current_world(), torch.device("cpu"))
    return RealRanks(context.world, context.torch_mesh)
