"""One run of the fuzzer, on one executor and one backend."""

import hashlib
import os
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import median

from harness.checks import outcomes
from harness.executors.registry import find_executor
from harness.fusion.graph import Graph
from harness.fuzz.generate.domain import Domain
from harness.fuzz.generate.narrowing import narrowed
from harness.fuzz.groups import Group
from harness.fuzz.result import Result
from harness.fuzz.script import Script
from harness.fuzz.shrinking import Case
from harness.fuzz.stream import stream
from harness.fuzz.triage import Triage
from harness.fuzz.worker import Request, Target
from harness.fuzz.workers import Workers
from harness.launch.launchers import Launcher

#: One process can draw for about this many.
_MOST_JOBS = 4
#: If this many draws in a row can't be expressed, the next won't be either.
_DRAWS_TO_GIVE_UP = 2000
_MOST_STRETCH = 30
_SECONDS_FOR_A_PROBE = 120.0


@dataclass(frozen=True)
class Limits:
    """Limits say when a campaign stops, and how long each part of it may take."""

    cases: float = inf
    seconds: float = inf
    #: For one case. None leaves it to the executor.
    timeout: float | None = None
    #: For each group, and for all that are left when `seconds` are up.
    shrink_seconds: float = 60.0
    #: How many cases run at once. None is one for each core on sim, and else one.
    jobs: int | None = None


class Campaign:
    """A campaign is one run of the fuzzer, on one executor and one backend.

    Its attributes tell what has happened so far. `watch` is called as that changes, with any new group.
    """

    def __init__(
        self,
        target: Target,
        domain: Domain,
        seed: int,
        limits: Limits,
        out: Path,
        watch: Callable[["Campaign", Group | None], None] = lambda *_: None,
        launcher: Launcher | None = None,
    ) -> None:
        self.target, self.domain, self.seed, self.limits = target, domain, seed, limits
        #: The cases by status. A draw that the executor can't express is no case, and is only `discarded`.
        self.counts: Counter[str] = Counter()
        self.discarded = 0
        self.refusals: Counter[str] = Counter()
        #: Of the cases in their order, so equal runs have equal ones.
        self.digest = hashlib.blake2b(digest_size=8)
        jobs = limits.jobs or _default_jobs(target)
        self.workers = Workers(target, jobs, launcher, lambda: watch(self, None))
        self.is_shrinking = False
        self._seconds_to_hang = find_executor(target.executor).seconds_to_hang
        self._watch = watch
        self._triage = Triage(
            target.executor,
            out,
            self._rerun,
            self._allowance,
            lambda group: watch(self, group),
            target.reorder,
        )
        self._started, self._ended = time.monotonic(), inf
        self._out: deque[tuple[str, Script]] = deque()
        self._back: deque[Result] = deque()
        self._durations: deque[float] = deque(maxlen=50)

    @property
    def cases(self) -> int:
        """How many cases have run."""
        return self.counts.total()

    @property
    def seconds(self) -> float:
        """How long it has run."""
        return min(time.monotonic(), self._ended) - self._started

    @property
    def groups(self) -> list[Group]:
        """The failures so far, in groups of one likely fault."""
        return self._triage.groups

    @property
    def _timeout(self) -> float:
        """A crowded machine is slow without anything hanging, so the default stretches with the load."""
        crowding = os.getloadavg()[0] / (os.cpu_count() or 1)
        return self.limits.timeout or self._seconds_to_hang * min(max(crowding, 1), _MOST_STRETCH)

    def run(self) -> None:
        """Search until a limit is reached, and shrink what was found."""
        try:
            with closing(self.workers):
                self.domain = narrowed(self.domain, self._is_expressible, self.target.executor)
                with stream(self.domain, self.seed) as scripts:
                    self._search(scripts)
                self.workers.cancel()
                self._out.clear()
                self._triage.finish()
        finally:
            self._ended = time.monotonic()

    def _search(self, scripts: Iterator[tuple[str, Script]]) -> None:
        discards_in_a_row = 0
        while discards_in_a_row < _DRAWS_TO_GIVE_UP and (
            self.seconds < self.limits.seconds or not self.cases
        ):
            while len(self._out) < min(self.workers.capacity, self.limits.cases - self.cases) and (
                one := next(scripts, None)
            ):
                self._out.append(one)
                self.workers.submit(Request(one[1], self._timeout))
            if not self._out:
                return
            result = self._back.popleft() if self._back else self._timed_result()
            digest, script = self._out.popleft()
            if result.status == outcomes.NOT_EXPRESSIBLE:
                self.discarded, discards_in_a_row = self.discarded + 1, discards_in_a_row + 1
                continue
            discards_in_a_row, self.is_shrinking = 0, False
            self.counts[result.status] += 1
            self.digest.update(digest.encode())
            if result.status == outcomes.REFUSED:
                self.refusals[result.signature] += 1
            self._watch(self, None)
            if result.has_failed:
                self._triage.file(Case(script.build()), result, self.cases)

    def _timed_result(self) -> Result:
        started = time.monotonic()
        result = self.workers.next_result()
        if not result.is_costly:
            self._durations.append(time.monotonic() - started)
        return result

    def _rerun(self, script: Script, may_hang: bool) -> Result:
        """Out of turn. The results of the orders that are out wait for the search."""
        while len(self._back) < len(self._out):
            self._back.append(self._timed_result())
        self.is_shrinking = True
        self._watch(self, None)
        impatient = max(self._timeout / 10, 20 * median(self._durations or [inf]))
        return self.workers.run(Request(script, min(impatient, self._timeout) if may_hang else self._timeout))

    def _allowance(self) -> Callable[[], bool]:
        until = min(self.seconds, self.limits.seconds) + self.limits.shrink_seconds
        return lambda: self.seconds < until

    def _is_expressible(self, fusion: Graph) -> bool:
        result = self.workers.run(Request(Script.of(fusion), _SECONDS_FOR_A_PROBE, only_admits=True))
        return result.status != outcomes.NOT_EXPRESSIBLE


def _default_jobs(target: Target) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_JOBS) if target.backend == "sim" else 1
