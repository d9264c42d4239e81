"""What the passes work on: named buffers, and the steps that fill them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

import torch

from harness.fusion.dtypes import describe
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.entry import Placement
from harness.layout.allocation import ANY, Order
from harness.layout.box import Box, Shape
from harness.layout.collective import Collective
from harness.layout.sharding import Sharding

#: Boxes that lie end to end in memory, each dense in the buffer's order.
Run = tuple[Box, ...]


@dataclass(frozen=True)
class Buffer:
    """A Buffer is the memory that holds one tensor on every rank of its mesh."""

    name: str
    shape: Shape
    dtype: torch.dtype
    sharding: Sharding
    #: None while the order is free. Lowering makes it row-major if a collective or the caller sees it.
    allocation: Order | None = None
    dense: bool = True
    #: For a staging buffer, the runs that each rank holds end to end. Otherwise a rank holds its block.
    staged: Mapping[int, tuple[Run, ...]] | None = None

    @property
    def blocks(self) -> Mapping[int, Box]:
        """Return the block that each rank holds."""
        return self.sharding.blocks(self.shape)

    def __str__(self) -> str:
        words = [describe(self.dtype, self.shape), str(self.sharding)]
        words += [] if self.allocation is None else [f"allocation {self.allocation}"]
        words += [] if self.dense else ["with gaps"]
        words += [] if self.staged is None else ["staging"]
        return "  ".join(words)


@dataclass(frozen=True, eq=False)
class Route:
    """A Route is one collective, and the elements that each member's two buffers hold."""

    collective: Collective
    sent: Mapping[int, Run]
    received: Mapping[int, Run]


@dataclass(frozen=True)
class Compute:
    """A Compute is a step in which each rank runs an op on its shards. The result may be in any order."""

    sources: tuple[str, ...]
    result: str
    node: Node
    #: Settled by `PropagateShardingsPass`.
    placement: Placement | None = None

    def __str__(self) -> str:
        return self.node.expression(self.sources)


@dataclass(frozen=True)
class Move:
    """A Move is a step whose result holds the same tensor as its source."""

    source: str
    result: str

    @property
    def sources(self) -> tuple[str, ...]:
        """Return the one buffer that the step reads."""
        return (self.source,)

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()}({self.source})"


@dataclass(frozen=True)
class Keep(Move):
    """A Keep is a step in which each rank keeps a part of what it holds, or makes it a term of a
    partial value.
    """


@dataclass(frozen=True)
class Copy(Move):
    """A Copy is a layout copy: each rank packs or unpacks a staging buffer."""


@dataclass(frozen=True, eq=False)
class Reshard(Move):
    """A Reshard is a step of collectives that don't depend on each other.

    They see both buffers as flat memory.
    """

    routes: tuple[Route, ...]
    #: What a rank already holds, and so takes from itself.
    kept: Mapping[int, Box] = field(default_factory=dict)


Step = Compute | Keep | Copy | Reshard


@dataclass(frozen=True)
class Program:
    """A Program is a set of named buffers and the steps that fill them."""

    buffers: Mapping[str, Buffer]
    steps: tuple[Step, ...]
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    #: Each rank's slice, where allreduces are to be planned in levels.
    slices: tuple[int, ...] | None = None

    @staticmethod
    def of(fusion: Graph, slices: tuple[int, ...] | None = None) -> "Program":
        """Return a program with one buffer and one step for each node that matters."""
        fusion.require_outputs()
        buffers: dict[str, Buffer] = {}
        steps: list[Step] = []
        boundary = {*fusion.inputs, *fusion.outputs}
        for node in fusion.live_nodes():
            allocation = node.boundary_allocation if node in boundary else node.allocation
            order = None if allocation == ANY else allocation
            buffers[node.name] = Buffer(node.name, node.shape, node.dtype, node.sharding, order, node.dense)
            if node.op != "input":
                steps.append(Compute(tuple([operand.name for operand in node.operands]), node.name, node))
        outputs = []
        for node in fusion.outputs:
            name = node.name if node.dense else f"{node.name}'"
            if name not in buffers:
                buffers[name] = Buffer(
                    name, node.shape, node.dtype, node.sharding, buffers[node.name].allocation
                )
                steps.append(Keep(node.name, name))
            outputs.append(name)
        return Program(
            buffers, tuple(steps), tuple([node.name for node in fusion.inputs]), tuple(outputs), slices
        )

    def consumers(self) -> dict[str, list[Step]]:
        """Return the steps that read each buffer, by its name."""
        readers: dict[str, list[Step]] = {name: [] for name in self.buffers}
        for step in self.steps:
            for name in dict.fromkeys(step.sources):
                readers[name].append(step)
        return readers

    def __str__(self) -> str:
        rows = [(f"{name} = input", name) for name in self.inputs]
        rows += [(f"{step.result} = {step}", step.result) for step in self.steps]
        width = min(max(len(left) for left, _ in rows), 44)
        routes = {step.result: step.routes for step in self.steps if isinstance(step, Reshard)}
        lines = []
        for left, name in rows:
            lines.append(f"{left:<{width}}  {self.buffers[name]}")
            shown = routes.get(name, ())
            lines += [f"    {route.collective}" for route in shown[:16]]
            lines += [f"    … and {len(shown) - 16} more"] if len(shown) > 16 else []
        return "\n".join([*lines, f"outputs: {', '.join(self.outputs)}"])


class Pass(ABC):
    """A Pass is a pure function from a program to another that computes the same outputs."""

    @abstractmethod
    def run(self, program: Program) -> Program:
        """Return the changed program, and leave `program` as it is."""


def unused_name(stem: str, buffers: Mapping[str, Buffer]) -> str:
    """Return a name that starts with `stem` and that no buffer has."""
    number = 1
    while f"{stem}~{number}" in buffers:
        number += 1
    return f"{stem}~{number}"
