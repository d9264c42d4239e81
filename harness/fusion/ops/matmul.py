"""Matrix products."""

from collections.abc import Hashable, Sequence

import torch

from harness.errors import ShardingError
from harness.fusion.accumulation import contracts
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op
from harness.fusion.ops.pointwise import broadcast_dims, broadcast_shape, result_dtype
from harness.layout.box import Shape


def _infer(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    a, b = (arg.shape for arg in args if isinstance(arg, Node))
    if not a or not b:
        raise ShardingError(f"both operands need at least one dim, but they are {list(a)} and {list(b)}")
    inner = b[-2] if len(b) > 1 else b[0]
    if a[-1] != inner:
        raise ShardingError(
            f"shapes {list(a)} and {list(b)} don't fit: the contracted extents {a[-1]} and {inner} differ"
        )
    shape = broadcast_shape([a[:-2], b[:-2]]) + a[-2:-1] + (b[-1:] if len(b) > 1 else ())
    return shape, result_dtype(torch.matmul, args, attrs)


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    a, b = operands
    rows: list[Hashable] = ["m"] if a.ndim > 1 else []
    columns: list[Hashable] = ["n"] if b.ndim > 1 else []
    batch = shape[: len(shape) - len(rows) - len(columns)]
    lhs = [*broadcast_dims(a.shape[:-2], batch), *rows, "k"]
    rhs = [*broadcast_dims(b.shape[:-2], batch), "k", *columns]
    return Labels([lhs, rhs], [*range(len(batch)), *rows, *columns])


ENTRIES = (Op("matmul", _infer, torch.matmul, _labels, contracts),)
