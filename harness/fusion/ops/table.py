"""Every op, by name."""

from harness.fusion.ops import (
    functions,
    indexing,
    matmul,
    pointwise,
    reductions,
    slicing,
    spectral,
    strips,
    views,
)
from harness.fusion.ops.entry import Op

_MODULES = (pointwise, reductions, views, matmul, functions, indexing, slicing, spectral, strips)
OPS: dict[str, Op] = {op.name: op for module in _MODULES for op in module.ENTRIES}
