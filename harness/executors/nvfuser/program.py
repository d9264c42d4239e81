"""A fusion as nvFuser prints it, in our terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import prod

from harness.layout.allocation import Order
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Sharding

#: A dim's `streams` where that is an expression that we can't evaluate.
UNKNOWN_COUNT = -1


@dataclass(frozen=True)
class Dim:
    """A dim is one `IterDomain` of a root or logical domain."""

    id: int
    #: In the whole tensor. None if it is an expression that we can't evaluate.
    extent: int | None
    #: The mesh axes that cut it, major to minor.
    axes: Entry = ()
    reduced: bool = False
    #: A broadcast dim takes no memory, even if it has been expanded.
    broadcast: bool = False
    #: Into how many slices a stream loop cuts a rank's part of it. None if it isn't parallelized on streams.
    streams: int | None = None

    @property
    def is_selected(self) -> bool:
        """Whether a stream loop takes one index of it at a time."""
        return self.streams is not None and self.streams == self.extent


@dataclass(frozen=True)
class Tensor:
    """A tensor is one `TensorView`, with its sharding and its layout in memory."""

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
    #: Whether its allocation domain has a stream axis, so that a buffer holds one iteration's slice.
    is_allocated_by_stream: bool = False

    @property
    def sharding(self) -> Sharding | None:
        return Sharding(self.mesh, [dim.axes for dim in self.dims]) if self.mesh else None

    def parts(self, axes: Entry) -> int:
        """Return into how many blocks the mesh axes `axes` cut a dim."""
        return prod([self.mesh.axis_size(axis) for axis in axes]) if self.mesh else 1

    def local_extent(self, dim: Dim) -> int | None:
        """Return the extent of `dim` in one rank's shard."""
        return None if dim.extent is None else dim.extent // self.parts(dim.axes)

    def stepping(self, order: Order) -> Order:
        """Return `order` without the dims that can lie anywhere, since a shard has one index along them."""
        dims = self.dims
        return tuple([d for d in order if not dims[d].broadcast and self.local_extent(dims[d]) != 1])

    def cuts(self, dim: Dim) -> Entry:
        """Return the mesh axes that give ranks different parts of `dim`."""
        return tuple([axis for axis in dim.axes if self.parts((axis,)) > 1])

    @property
    def is_cut(self) -> bool:
        return any(map(self.cuts, self.dims))

    @property
    def is_streamed(self) -> bool:
        return any(dim.streams for dim in self.dims)

    @property
    def is_empty(self) -> bool:
        return any(dim.extent == 0 for dim in self.dims)

    @property
    def is_expanded(self) -> bool:
        return any(dim.broadcast and self.local_extent(dim) != 1 for dim in self.dims)


@dataclass(frozen=True)
class Expr:
    """An expression makes one tensor. An op with several results is one expression for each."""

    #: nvFuser's name for it, such as `Set`, `reduction` or `matmul`. Empty for an operator such as `+`.
    op: str
    result: Tensor
    operands: tuple[Tensor, ...]
    #: Which dims a `broadcast` adds, or a `squeeze` takes away.
    flags: tuple[bool, ...] = ()
    #: What is printed as `name = value`, such as a scan's `dim`. An axis stands as its number.
    attributes: Mapping[str, str] = field(default_factory=dict)
    #: Which of the op's results this is.
    result_index: int = 0

    def __str__(self) -> str:
        return f"{self.result.name} = {self.op or 'pointwise'}({', '.join(t.name for t in self.operands)})"


@dataclass(frozen=True)
class Program:
    """A program is a whole fusion, as it was defined or as some pass has left it."""

    #: None stands for a scalar.
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    exprs: Sequence[Expr]
    tensors: Mapping[str, Tensor]
    #: The values of its symbolic extents, by name.
    extents: Mapping[str, int]

    @property
    def is_streamed(self) -> bool:
        return any(tensor.is_streamed for tensor in self.tensors.values())
