"""From failures to groups, each with a shrunk case file."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from harness.compiler.guard import OptimizationPassGuard
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import HarnessError
from harness.executors.registry import find_executor
from harness.fusion.cases.save import save_case
from harness.fusion.graph import Graph
from harness.fuzz.groups import Group
from harness.fuzz.result import HANG, Result
from harness.fuzz.script import Script
from harness.fuzz.shrinking import Case, Shrinker
from harness.known_faults.faults import explanation
from harness.known_faults.reading import known_faults
from harness.known_faults.records import generalized


class Triage:
    """A triage sorts the fuzzer's failures into groups, and shrinks one case of each.

    `run` takes a script, and whether a hang is expected of it. `announce` is called with each finished group.
    `reorder` says whether `run` has the reorder pass on.
    """

    def __init__(
        self,
        executor: str,
        out: Path,
        run: Callable[[Script, bool], Result],
        allowance: Callable[[], Callable[[], bool]],
        announce: Callable[[Group], None],
        reorder: bool = True,
    ) -> None:
        self.groups: list[Group] = []
        self._executor, self._out = find_executor(executor), out
        self._run_case, self._allowance, self._announce = run, allowance, announce
        self._reorder = reorder
        self._started = time.monotonic()
        #: Files that this run made. One that an earlier run left is never removed.
        self._made: set[Path] = set()

    def file(self, case: Case, result: Result, number: int) -> None:
        """Count a failure in its group. A new one is saved at once, and shrunk now unless that is slow."""
        for group in self.groups:
            if group.resembles(case, result):
                group.count += 1
                if not group.is_shrunk:
                    if case.size < group.case.size:
                        self._keep(group, case, result)
                elif not result.is_costly and (other := group.other_fault_in(case, self._run)):
                    group.count -= 1
                    self.file(*other, number)
                return
        group = Group(case, result, number)
        self.groups.append(group)
        self._keep(group, case, result)
        if not result.is_costly:
            self._shrink(group)

    def finish(self) -> None:
        """Shrink what was put off, so that it would not hold up the search."""
        for group in [group for group in self.groups if not group.is_shrunk]:
            self._shrink(group)

    def _run(self, script: Script) -> Result:
        return self._run_case(script, False)

    def _shrink(self, group: Group) -> None:
        first, has_time = group.result, self._allowance()
        shrinker = Shrinker(group.case, first, lambda script: self._run_case(script, first.kind == HANG))
        try:
            group.is_minimal = shrinker.shrink(has_time)
            # A hang was shrunk under a shorter deadline, and a case that never shrank has failed only once.
            if has_time() and (first.kind == HANG or shrinker.case is group.case):
                group.recurs = self._run(shrinker.case.script).symptom == first.symptom
        finally:
            if group.recurs:
                self._keep(group, shrinker.case, shrinker.result)
        group.is_shrunk, group.seconds = True, time.monotonic() - self._started
        group.causes = {generalized(result.cause) for result in (first, group.result) if result.cause}
        for other in [other for other in self.groups if other is not group and other.is_shrunk]:
            if _covers(other, group):
                return self._merge(other, group)
            if _covers(group, other):
                group.first_case = min(group.first_case, other.first_case)
                self._merge(group, other)
        group.known = self._known_fault(group)
        return self._announce(group)

    def _merge(self, kept: Group, gone: Group) -> None:
        kept.absorb(gone)
        self.groups.remove(gone)
        self._discard(gone.path)

    def _keep(self, group: Group, case: Case, result: Result) -> None:
        name = re.sub(r"[^\w-]+", "-", self._executor.name)
        path = self._out / f"{name}-{result.kind}-{case.fusion.digest()[:8]}.case.yaml"
        if not path.exists():
            self._made.add(path)
        save_case(case.fusion, path)
        earlier, group.case, group.result, group.path = group.path, case, result, path
        self._discard(earlier)

    def _discard(self, path: Path | None) -> None:
        if path in self._made and all(group.path != path for group in self.groups):
            path.unlink(missing_ok=True)

    def _known_fault(self, group: Group) -> str | None:
        """The entry that the shrunk case resembles. It is only a label: search and shrinking ignore it."""

        def validate(fusion: Graph) -> None:
            if (result := self._run(Script.of(fusion))).has_failed:
                raise result.as_error()

        name, version = self._executor.name, self._executor.version()
        faults = [fault for fault in known_faults() if fault.applies_to(name, version)]
        with suppress(HarnessError), OptimizationPassGuard(ReorderShardedAxisPass, self._reorder):
            if found := explanation(faults, group.case.fusion, group.result.as_error(), validate):
                return found[0].id
        return None


def _covers(general: Group, special: Group) -> bool:
    """Of two shrunk cases. The same needs make one group even where the diagnoses differ."""
    same_needs = (general.case.traits, general.needed_ops) == (special.case.traits, special.needed_ops)
    if same_needs and general.result.symptom == special.result.symptom:
        return not (general.result.cause and special.result.cause) or bool(general.causes & special.causes)
    return general.resembles(special.case, special.result)
