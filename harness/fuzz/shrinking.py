"""This module shrinks a failing case by editing the fusion itself.

Shrinking the choices that drew it would take many more runs, and could not turn a result into an input.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from harness.errors import ShardingError
from harness.fusion.builder import Fusion
from harness.fuzz.edits import EDITS
from harness.fuzz.result import Result
from harness.fuzz.script import Script
from harness.fuzz.traits import meshes_of, traits_of


@dataclass(frozen=True)
class Case:
    """A fusion that has been built from a script."""

    fusion: Fusion

    @staticmethod
    def built(script: Script) -> "Case | None":
        try:
            return Case(script.pruned().build())
        except ShardingError:
            return None

    @cached_property
    def script(self) -> Script:
        return Script.of(self.fusion)

    @cached_property
    def traits(self) -> frozenset[str]:
        return traits_of(self.fusion)

    @cached_property
    def ops(self) -> list[str]:
        return [call.op for call in self.fusion.calls if call.op != "input"]

    @cached_property
    def size(self) -> tuple[int, ...]:
        """Traits count for more than extents, so that none is gained just to make a tensor smaller."""
        fusion, meshes = self.fusion, meshes_of(self.script)
        tensors = [node for call in fusion.calls for node in call.results]
        return (
            len(self.ops),
            len(self.ops) - self.ops.count("set"),
            len(self.traits),
            len(fusion.inputs) + len(fusion.outputs),
            sum(mesh.size + mesh.ndim for mesh in meshes) + fusion.world_size,
            sum(node.ndim for node in tensors),
            sum(sum(node.shape) for node in tensors),
            len(repr([line.arguments for line in self.script.lines])) + abs(fusion.seed),
        )


class Shrinker:
    """The search for a smaller case with the same failure. `case` and `result` are the smallest so far."""

    def __init__(self, case: Case, result: Result, run: Callable[[Script], Result]) -> None:
        self.case, self.result, self._run = case, result, run
        self._tried: set[tuple[str, int]] = set()

    def shrink(self, has_time: Callable[[], bool]) -> bool:
        """Whether it got to a case that no edit makes smaller."""
        before = None
        while before is not self.case:
            before = self.case
            for edit in EDITS:
                candidates = edit(self.case.script, self.case.fusion)
                while (script := next(candidates, None)) is not None:
                    if not has_time():
                        return False
                    if self._adopt(script):
                        candidates = edit(self.case.script, self.case.fusion)
        return True

    def _adopt(self, script: Script) -> bool:
        if script == self.case.script or (case := Case.built(script)) is None or case.size >= self.case.size:
            return False
        if (key := (case.fusion.digest(), case.fusion.seed)) in self._tried:
            return False
        self._tried.add(key)
        result = self._run(case.script)
        if not result.has_failed or result.symptom != self.result.symptom:
            return False
        self.case, self.result = case, result
        return True
