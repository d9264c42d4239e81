"""Inputs, outputs and the basic ops, named and behaving as in torch."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Unpack

import torch

from harness.errors import ShardingError
from harness.fusion.builder.core import Annotations, Builder, recorded
from harness.fusion.dtypes import as_dtype
from harness.fusion.graph import Node, Scalar
from harness.layout.allocation import ANY
from harness.layout.arguments import as_dims, as_flag, as_integers
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, SpecLike

Dims = int | Sequence[int] | None


class BasicOps(Builder):
    """BasicOps gives `Fusion` its inputs, outputs, arithmetic, reductions and views."""

    @recorded()
    def input(
        self,
        shape: Sequence[int],
        *,
        mesh: DeviceMesh,
        spec: SpecLike | None = (),
        dtype: torch.dtype | str = torch.float32,
        allocation: Sequence[int] | None = None,
        partial: Mapping[str, str] | None = None,
        dense: bool = True,
        name: str | None = None,
    ) -> Node:
        """Add a tensor that the caller supplies. With `dense=False` it arrives as a view with gaps."""
        extents = as_integers(shape, "shape")
        if any(extent < 0 for extent in extents):
            raise ShardingError(f"shape {list(extents)} has a negative extent")
        sharding = Sharding(mesh, spec, partial)
        node = self.append(
            "input", (), {}, extents, as_dtype(dtype), sharding, allocation, True, as_flag(dense, "dense")
        )
        if node.allocation == ANY:
            raise ShardingError('allocation "any" is for results; an input arrives in one order')
        return node

    def output(self, t: Node) -> Node:
        """Make `t` the next output."""
        self.outputs.append(self.own(t))
        return t

    @recorded("t")
    def set(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the same values, under another sharding or allocation."""
        return self.apply("set", [t], {}, annotations)

    @recorded("a", "b")
    def add(self, a: Node | Scalar, b: Node | Scalar, **annotations: Unpack[Annotations]) -> Node:
        """Return `a + b`, with torch's broadcasting and type promotion."""
        return self.apply("add", [a, b], {}, annotations)

    @recorded("a", "b")
    def sub(self, a: Node | Scalar, b: Node | Scalar, **annotations: Unpack[Annotations]) -> Node:
        """Return `a - b`, with torch's broadcasting and type promotion."""
        return self.apply("sub", [a, b], {}, annotations)

    @recorded("a", "b")
    def mul(self, a: Node | Scalar, b: Node | Scalar, **annotations: Unpack[Annotations]) -> Node:
        """Return `a * b`, with torch's broadcasting and type promotion."""
        return self.apply("mul", [a, b], {}, annotations)

    @recorded("a", "b")
    def div(self, a: Node | Scalar, b: Node | Scalar, **annotations: Unpack[Annotations]) -> Node:
        """Return `a / b`, which is a true division even of integers."""
        return self.apply("div", [a, b], {}, annotations)

    @recorded("t")
    def neg(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return `-t`."""
        return self.apply("neg", [t], {}, annotations)

    @recorded("t")
    def relu(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return `t` with its negative elements set to zero."""
        return self.apply("relu", [t], {}, annotations)

    @recorded("t")
    def cast(self, t: Node, dtype: torch.dtype | str, **annotations: Unpack[Annotations]) -> Node:
        """Return `t` in another dtype."""
        return self.apply("cast", [t], {"dtype": as_dtype(dtype)}, annotations)

    @recorded("t")
    def sum(
        self, t: Node, dims: Dims = None, keepdim: bool = False, **annotations: Unpack[Annotations]
    ) -> Node:
        """Return the sum over `dims`, or over all dims if none is given."""
        return self._reduce("sum", t, dims, keepdim, annotations)

    @recorded("t")
    def mean(
        self, t: Node, dims: Dims = None, keepdim: bool = False, **annotations: Unpack[Annotations]
    ) -> Node:
        """Return the mean over `dims`, or over all dims if none is given."""
        return self._reduce("mean", t, dims, keepdim, annotations)

    @recorded("t")
    def amax(
        self, t: Node, dims: Dims = None, keepdim: bool = False, **annotations: Unpack[Annotations]
    ) -> Node:
        """Return the maximum over `dims`, or over all dims if none is given."""
        return self._reduce("amax", t, dims, keepdim, annotations)

    @recorded("t")
    def permute(self, t: Node, dims: Sequence[int], **annotations: Unpack[Annotations]) -> Node:
        """Return `t` with its dims in the order `dims`."""
        order = as_dims(dims, self.own(t).ndim)
        if len(order) != t.ndim:
            raise ShardingError(f"dims {order} is not a permutation of the tensor's {t.ndim} dims")
        return self.apply("permute", [t], {"dims": order}, annotations)

    @recorded("t")
    def reshape(self, t: Node, shape: Sequence[int], **annotations: Unpack[Annotations]) -> Node:
        """Return the elements of `t` in another shape, of which one extent may be -1."""
        given, count = as_integers(shape, "shape"), self.own(t).numel
        known = prod([extent for extent in given if extent != -1])
        solvable = given.count(-1) == 1 and known > 0
        extents = tuple([count // known if extent == -1 and solvable else extent for extent in given])
        if prod(extents) != count or any(extent < 0 for extent in extents):
            raise ShardingError(
                f"shape {list(given)} doesn't fit the {count} elements of shape {list(t.shape)}"
            )
        return self.apply("reshape", [t], {"shape": extents}, annotations)

    @recorded("t")
    def expand(self, t: Node, shape: Sequence[int], **annotations: Unpack[Annotations]) -> Node:
        """Repeat size-1 dims, and add leading ones. An extent of -1 keeps the dim as it is."""
        given = as_integers(shape, "shape")
        added = len(given) - self.own(t).ndim
        pairs = list(zip(t.shape, given[max(added, 0) :], strict=False))
        extents = (*given[: max(added, 0)], *[old if new == -1 else new for old, new in pairs])
        if (
            added < 0
            or min(extents, default=0) < 0
            or any(old != 1 and new not in (-1, old) for old, new in pairs)
        ):
            raise ShardingError(f"shape {list(t.shape)} can't expand to {list(given)}: only size-1 dims grow")
        return self.apply("expand", [t], {"shape": extents}, annotations)

    @recorded("a", "b")
    def matmul(self, a: Node, b: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the matrix product of `a` and `b`, as `torch.matmul` does."""
        return self.apply("matmul", [self.own(a), self.own(b)], {}, annotations)

    def _reduce(self, op: str, t: Node, dims: Dims, keepdim: bool, annotations: Annotations) -> Node:
        # As in torch, no dims means all of them.
        reduced = as_dims(() if dims is None else dims, self.own(t).ndim) or range(t.ndim)
        attrs = {"dims": tuple(sorted(reduced)), "keepdim": as_flag(keepdim, "keepdim")}
        return self.apply(op, [t], attrs, annotations)
