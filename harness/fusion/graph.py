"""A fusion as data. Builder calls expand into nodes, each of which is one entry of the op table."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import prod
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.dtypes import describe
from harness.layout.allocation import Allocation, Order, row_major
from harness.layout.box import Shape
from harness.layout.sharding import Sharding

Scalar = bool | int | float | complex
Attrs = Mapping[str, Any]


@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """A Node is one tensor of a fusion, and the op that makes it."""

    index: int
    name: str
    op: str
    args: tuple["Node | Scalar", ...]
    attrs: Attrs
    shape: Shape
    dtype: torch.dtype
    #: Asked for or inferred, with one entry for each dim.
    sharding: Sharding
    #: As asked for, else None.
    allocation: Allocation | None = None
    #: Whether `mesh`, `spec` or `partial` was given.
    annotated: bool = False
    #: False for an input that arrives as a view with gaps.
    dense: bool = True

    @property
    def ndim(self) -> int:
        """Return the number of dims."""
        return len(self.shape)

    @property
    def numel(self) -> int:
        """Return the number of elements of the whole tensor."""
        return prod(self.shape)

    @property
    def operands(self) -> list["Node"]:
        """Return the args that are tensors."""
        return [arg for arg in self.args if isinstance(arg, Node)]

    @property
    def boundary_allocation(self) -> Allocation:
        """Return the allocation as an input or an output, where no annotation means row-major."""
        return row_major(self.ndim) if self.allocation is None else self.allocation

    @property
    def input_order(self) -> Order:
        """Return `boundary_allocation` of an input, which is never "any"."""
        return self.allocation if isinstance(self.allocation, tuple) else row_major(self.ndim)

    @property
    def is_uneven(self) -> bool:
        """Return whether some dim is cut into blocks of unequal size."""
        return any(extent % self.sharding.parts(dim) for dim, extent in enumerate(self.shape))

    def expression(self, names: Iterable[str] | None = None) -> str:
        """Return the op as text, such as `sum(t0, dims=(1,))`. `names` stand for the operands' own."""
        operands = iter([operand.name for operand in self.operands] if names is None else names)
        args = [next(operands) if isinstance(arg, Node) else repr(arg) for arg in self.args]
        args += [f"{key}={value}" for key, value in self.attrs.items()]
        return f"{self.op}({', '.join(args)})"

    def __repr__(self) -> str:
        return f"{self.name}: {describe(self.dtype, self.shape)}  {self.sharding}"


@dataclass(frozen=True, eq=False)
class Call:
    """A Call is one call of a builder method by the user. Replaying the calls rebuilds the fusion."""

    name: str
    op: str
    #: By parameter name, as given. Tensors are nodes.
    arguments: Attrs
    #: Those of `mesh`, `spec`, `partial` and `allocation` that were given.
    annotations: Attrs
    results: tuple[Node, ...]
    #: All that the call added: one node for a table op, several for a composition.
    nodes: tuple[Node, ...]
    #: For a composition, torch's own function. The reference takes its value from this.
    reference: Callable[..., Any] | None = None

    @property
    def operands(self) -> list[Node]:
        """Return the tensors among the arguments."""
        return tensors_in(tuple(self.arguments.values()))


@dataclass(eq=False, repr=False)
class Graph:
    """A Graph holds a fusion's nodes in the order that they were built, so each follows its operands."""

    #: Seeds the default inputs.
    seed: int = 0
    nodes: list[Node] = field(default_factory=list, init=False)
    calls: list[Call] = field(default_factory=list, init=False)
    outputs: list[Node] = field(default_factory=list, init=False)

    @property
    def inputs(self) -> list[Node]:
        """Return the input nodes, in order."""
        return [node for node in self.nodes if node.op == "input"]

    @property
    def world_size(self) -> int:
        """Return how many ranks the fusion needs."""
        return 1 + max([max(mesh.ranks) for mesh in {node.sharding.mesh for node in self.nodes}], default=0)

    def live_nodes(self) -> list[Node]:
        """Return the inputs, and every node that an output depends on."""
        return self.upstream_of([*self.outputs, *self.inputs])

    def upstream_of(self, nodes: Iterable[Node]) -> list[Node]:
        """Return `nodes` and all that they depend on, in order."""
        found = set(nodes)
        for node in reversed(self.nodes):
            if node in found:
                found.update(node.operands)
        return [node for node in self.nodes if node in found]

    def require_outputs(self) -> None:
        """Raise `ShardingError` if the fusion has no outputs."""
        if not self.outputs:
            raise ShardingError(
                "the fusion has no outputs, so there is nothing to run or check: call output()"
            )

    def digest(self) -> str:
        """Return a hash that is equal for equal fusions, in any process. The seed is no part of it."""
        rows = [
            (
                (node.name, node.op, [[arg.index] if isinstance(arg, Node) else arg for arg in node.args]),
                (node.attrs, node.shape, node.dtype, node.allocation, node.annotated, node.dense),
                (node.sharding.mesh.digest, node.sharding.spec, node.sharding.partial),
            )
            for node in self.nodes
        ]
        text = repr((rows, [node.index for node in self.outputs]))
        return hashlib.blake2b(text.encode(), digest_size=12).hexdigest()

    def __str__(self) -> str:
        def show(node: Node) -> str:
            allocation = "" if node.allocation is None else f"  allocation {node.allocation}"
            return (
                f"{node.name} = {node.expression()}  {describe(node.dtype, node.shape)}  "
                f"{node.sharding}{allocation}{'' if node.dense else '  with gaps'}"
            )

        outputs = ", ".join(node.name for node in self.outputs)
        return "\n".join([*map(show, self.nodes), f"outputs: {outputs}"])


def tensors_in(argument: Any) -> list[Node]:
    """Return the nodes in one argument of a call."""
    if isinstance(argument, tuple):
        return [node for item in argument for node in tensors_in(item)]
    return [argument] if isinstance(argument, Node) else []


def filled(argument: Any, values: Mapping[Node, Any]) -> Any:
    """Return `argument` with each node replaced by its value."""
    if isinstance(argument, tuple):
        return tuple([filled(item, values) for item in argument])
    return values[argument] if isinstance(argument, Node) else argument
