"""Every op, by name."""

from harness.fusion.ops import matmul, pointwise, reductions, views
from harness.fusion.ops.entry import Op

OPS: dict[str, Op] = {
    op.name: op for module in (pointwise, reductions, views, matmul) for op in module.ENTRIES
}
