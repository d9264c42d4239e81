"""Whether each op that doesn't communicate has, on every rank, the very elements that it needs."""

from collections.abc import Iterator, Sequence
from math import prod

from harness.executors.nvfuser.audit.reshards import as_reshard
from harness.executors.nvfuser.program import Dim, Expr, Program, Tensor
from harness.executors.protocol import Finding
from harness.layout.sharding import Entry


def local_findings(program: Program) -> Iterator[Finding]:
    for expr in program.exprs:
        if as_reshard(expr) is None and not expr.result.is_empty:
            for position, operand in enumerate(expr.operands):
                if not _serves(expr, position):
                    yield Finding(
                        "missing-communication",
                        f"operand {position} of {expr.op or 'a pointwise op'}",
                        f"{expr} doesn't communicate, but {operand.name} on {operand.sharding} doesn't give "
                        f"each rank what it needs for {expr.result.sharding}",
                    )


def _serves(expr: Expr, position: int) -> bool:
    operand, result = expr.operands[position], expr.result
    if operand.mesh is None or result.mesh is None:
        return True
    if not set(result.mesh.ranks) <= set(operand.mesh.ranks):
        return False
    if expr.op == "reshape":
        return _flat_cuts(operand) == _flat_cuts(result) or None in [
            d.extent for d in operand.dims + result.dims
        ]
    if expr.op in ("slice", "pad") and any(
        _cuts(result, dim) for dim in result.dims if dim not in result.root
    ):
        return False
    needed = _needed_dims(expr, position)
    return needed is None or all(
        _cuts(operand, held) == (_cuts(result, wanted) if wanted else ())
        for held, wanted in zip(operand.dims, needed, strict=True)
        if not held.broadcast
    )


def _cuts(tensor: Tensor, dim: Dim) -> Entry:
    return tuple([axis for axis in dim.axes if tensor.parts((axis,)) > 1])


def _flat_cuts(tensor: Tensor) -> dict[str, int]:
    """Mesh axis → how many runs of the flattened tensor it cuts. A reshape must keep these."""
    runs = {}
    for place, dim in enumerate(tensor.dims):
        outer = prod([earlier.extent or 1 for earlier in tensor.dims[:place]])
        for axis in _cuts(tensor, dim):
            runs[axis] = outer * tensor.parts(dim.axes[: dim.axes.index(axis)])
    return runs


def _needed_dims(expr: Expr, position: int) -> Sequence[Dim | None] | None:
    """The result's dim that each of an operand's runs with, or None for one that is needed whole.

    None altogether for an op whose rule we don't have.
    """
    operand, root = expr.operands[position], expr.result.root
    ndim = len(operand.dims)
    if expr.op == "broadcast":
        return [dim for dim, added in zip(root, expr.flags, strict=True) if not added]
    if expr.op == "embedding":
        return root[:-1] if position == 0 else [None, root[-1]]
    if expr.op in ("matmul", "linear"):
        return _product_dims(expr, position)
    aligned = ndim == len(root) and all(
        old.broadcast or old.extent == new.extent or None in (old.extent, new.extent)
        for old, new in zip(operand.dims, root, strict=True)
    )
    return root if aligned else None


def _product_dims(expr: Expr, position: int) -> Sequence[Dim | None] | None:
    """The result's root is batch, m, n and, unless it has extent 1, the contracted k."""
    free = [dim for dim in expr.result.root if not dim.reduced]
    k = next((dim for dim in expr.result.root if dim.reduced), None)
    a, b = (len(operand.dims) for operand in expr.operands[:2])
    if expr.op == "linear":
        return ([*free[:-1], k], [free[-1], k], free[-1:])[position] if b == 2 else None
    n = [free.pop()] if b > 1 else []
    m = [free.pop()] if a > 1 else []
    own, ndim = ([*m, k], a) if position == 0 else ([k, *n], b)
    return [*free, *own][-ndim:]
