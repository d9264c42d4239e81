"""Ops that pick, join or swap parts of tensors."""

from collections.abc import Sequence
from functools import reduce
from typing import Unpack

import torch

from harness.errors import ShardingError
from harness.fusion.builder.basic import BasicOps
from harness.fusion.builder.core import Annotations, recorded
from harness.fusion.graph import Node
from harness.layout.arguments import as_dims, as_integer


def as_dim(dim: int, t: Node) -> int:
    """Return a dim of `t` as a number from 0. A negative one counts from the end."""
    return as_dims(as_integer(dim, "dim"), t.ndim, "dim")[0]


class IndexingOps(BasicOps):
    """IndexingOps gives `Fusion` the ops that pick or join elements by their position."""

    @recorded("t")
    def transpose(self, t: Node, dim0: int, dim1: int, **annotations: Unpack[Annotations]) -> Node:
        """Return `t` with two dims swapped."""
        order, i, j = list(range(self.own(t).ndim)), as_dim(dim0, t), as_dim(dim1, t)
        order[i], order[j] = j, i
        return self.permute(t, order, **annotations)

    @recorded("t")
    def slice(
        self,
        t: Node,
        dim: int = 0,
        start: int | None = None,
        end: int | None = None,
        step: int = 1,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return `start:end:step` along `dim`. Bounds count from the end if negative, and are clamped."""
        dim, step = as_dim(dim, self.own(t)), as_integer(step, "step")
        if step < 1:
            raise ShardingError(f"step must be positive, not {step}")
        bounds = [None if bound is None else as_integer(bound, "each bound") for bound in (start, end)]
        kept = range(t.shape[dim])[bounds[0] : bounds[1]]
        attrs = {
            "dim": dim,
            "start": kept.start,
            "end": kept.start + len(kept),
            "step": min(step, max(len(kept), 1)),
        }
        return self.apply("slice", [t], attrs, annotations)

    @recorded("tensors")
    def cat(self, tensors: Sequence[Node], dim: int = 0, **annotations: Unpack[Annotations]) -> Node:
        """Return `tensors` joined along `dim`."""
        if not isinstance(tensors, list | tuple) or not tensors:
            raise ShardingError("it takes a list of one or more tensors")
        dim = as_dim(dim, self.own(tensors[0]))
        if len({(self.own(t).ndim, t.shape[:dim], t.shape[dim + 1 :]) for t in tensors}) > 1:
            shapes = " and ".join(str(list(t.shape)) for t in tensors)
            raise ShardingError(f"shapes {shapes} don't fit: they may differ only in dim {dim}")
        dtype = reduce(torch.promote_types, [t.dtype for t in tensors])
        promoted = [t if t.dtype == dtype else self.cast(t, dtype) for t in tensors]
        return self.apply("cat", promoted, {"dim": dim}, annotations)

    @recorded("indices", "weight")
    def embedding(self, indices: Node, weight: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the rows of `weight` that `indices` name. A table that is cut by rows is never gathered."""
        return self.apply("embedding", [self.own(indices), self.own(weight)], {}, annotations)
