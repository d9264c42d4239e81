"""A fusion as nvFuser prints it, in our terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod

from harness.layout.allocation import Order
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Sharding


@dataclass(frozen=True)
class Dim:
    """One `IterDomain` of a root or logical domain."""

    id: int
    #: In the whole tensor. None if it is an expression that we can't evaluate.
    extent: int | None
    #: The mesh axes that cut it, major to minor.
    axes: Entry = ()
    reduced: bool = False
    #: A broadcast dim takes no memory, even if it has been expanded.
    broadcast: bool = False


@dataclass(frozen=True)
class Tensor:
    name: str
    dtype: str
    mesh: DeviceMesh | None
    #: What its operands' dims map to.
    root: tuple[Dim, ...]
    #: Its logical dims, less the reduced ones.
    dims: tuple[Dim, ...]
    #: None if its allocation domain is no permutation of `dims`.
    order: Order | None
    #: Whether it has an allocation domain. Without one, an input is row-major and an output is free.
    has_allocation: bool
    contiguous: bool

    @property
    def sharding(self) -> Sharding | None:
        return Sharding(self.mesh, [dim.axes for dim in self.dims]) if self.mesh else None

    def parts(self, axes: Entry) -> int:
        return prod([self.mesh.axis_size(axis) for axis in axes]) if self.mesh else 1

    def local_extent(self, dim: Dim) -> int | None:
        return None if dim.extent is None else dim.extent // self.parts(dim.axes)

    def stepping(self, order: Order) -> Order:
        """`order` without the dims that can lie anywhere, since a shard has one index along them."""
        dims = self.dims
        return tuple([d for d in order if not dims[d].broadcast and self.local_extent(dims[d]) != 1])

    @property
    def is_empty(self) -> bool:
        return any(dim.extent == 0 for dim in self.dims)

    @property
    def is_expanded(self) -> bool:
        return any(dim.broadcast and self.local_extent(dim) != 1 for dim in self.dims)


@dataclass(frozen=True)
class Expr:
    #: nvFuser's name for it, such as `Set`, `reduction` or `matmul`. Empty for an infix operator.
    op: str
    result: Tensor
    operands: tuple[Tensor, ...]
    #: Which dims a `broadcast` adds, or a `squeeze` takes away.
    flags: tuple[bool, ...] = ()

    def __str__(self) -> str:
        return f"{self.result.name} = {self.op or 'pointwise'}({', '.join(t.name for t in self.operands)})"


@dataclass(frozen=True)
class Program:
    #: None stands for a scalar.
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    exprs: Sequence[Expr]
    tensors: Mapping[str, Tensor]
