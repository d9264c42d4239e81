"""A plan: plain data for the whole world. Every rank compiles the same one, then runs its own part."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from harness.compiler.compliance import Offsets
from harness.compiler.program import Buffer, Copy, Keep, Program, Reshard, Step
from harness.layout.allocation import dense_strides, is_dense
from harness.layout.box import shape_of
from harness.layout.collective import Collective


@dataclass(frozen=True, eq=False)
class Plan:
    """A Plan is a lowered program, with each collective's place in memory."""

    program: Program
    #: Reshard's result name → where each route's send buffers, and its receive buffers, start in memory.
    offsets: Mapping[str, tuple[Offsets, Offsets]]
    #: What the verifier found that would make the result wrong.
    findings: tuple[str, ...] = ()

    @property
    def inputs(self) -> list[Buffer]:
        """Return the buffers of the inputs."""
        return [self.program.buffers[name] for name in self.program.inputs]

    @property
    def outputs(self) -> list[Buffer]:
        """Return the buffers of the outputs."""
        return [self.program.buffers[name] for name in self.program.outputs]

    @property
    def reshards(self) -> list[Reshard]:
        """Return the steps that communicate."""
        return [step for step in self.program.steps if isinstance(step, Reshard)]

    @property
    def collectives(self) -> list[Collective]:
        """Return every collective, in order."""
        return [collective for collective, _ in self.transfers]

    @property
    def transfers(self) -> list[tuple[Collective, int]]:
        """Return each collective, with the size of its elements in bytes."""
        return [
            (route.collective, self.program.buffers[step.source].dtype.itemsize)
            for step in self.reshards
            for route in step.routes
        ]

    @cached_property
    def copies(self) -> int:
        """Return how many steps copy a tensor only to change its layout."""
        return sum(map(self._changes_layout, self.program.steps))

    @cached_property
    def bytes_moved(self) -> int:
        """Return how many bytes have to reach a rank from another."""
        return sum([_elements_moved(collective) * itemsize for collective, itemsize in self.transfers])

    def _changes_layout(self, step: Step) -> bool:
        if not isinstance(step, Keep):
            return isinstance(step, Copy)
        result = self.program.buffers[step.result]
        old, new = self.program.buffers[step.source].allocation, result.allocation
        if old is None or new is None or old == new:
            return False
        shapes = set(map(shape_of, result.blocks.values()))
        return not all(is_dense(shape, dense_strides(shape, old), new) for shape in shapes)

    def __str__(self) -> str:
        totals = f"collectives: {len(self.transfers)}  copies: {self.copies}  bytes: {self.bytes_moved}"
        return "\n".join([str(self.program), totals, *[f"finding: {finding}" for finding in self.findings]])


def _elements_moved(collective: Collective) -> int:
    others, total = len(collective.team) - 1, collective.total
    if collective.kind in ("gather", "scatter"):
        assert collective.root is not None
        return total - collective.counts[collective.position[collective.root]]
    if collective.kind == "alltoall":
        return total - sum(collective.counts[:: others + 2])
    return total * others * (2 if collective.kind == "allreduce" else 1)
