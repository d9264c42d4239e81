"""Whether each op that doesn't communicate has, on every rank, the very elements that it needs."""

from collections.abc import Iterator
from math import prod

from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.audit.reshards import as_reshard
from harness.executors.nvfuser.audit.rules import ANY_PART, FILLING, Needs, needed_dims
from harness.executors.nvfuser.program import Expr, Program, Tensor
from harness.executors.protocol import Finding


def check_local_ops(program: Program) -> Iterator[Remark]:
    """Check every op that isn't a resharding. One that has nothing cut is right whatever it computes."""
    for expr in program.exprs:
        if as_reshard(expr) is None and not expr.result.is_empty:
            yield from _check_source(expr) if not expr.operands else _check_operands(expr)


def _check_source(expr: Expr) -> Iterator[Remark]:
    if expr.result.is_cut and expr.op == "iota":
        # A kernel's index along a device axis is always 0.
        text = f"{expr} is cut by {expr.result.sharding}, but every rank counts from the start"
        yield Finding("local-positions", "iota", text)
    elif expr.result.is_cut and expr.op not in FILLING:
        yield _no_rule(expr)


def _check_operands(expr: Expr) -> Iterator[Remark]:
    result = expr.result
    for position, operand in enumerate(expr.operands):
        if operand.mesh is None or result.mesh is None:
            continue
        serves = set(result.mesh.ranks) <= set(operand.mesh.ranks) and _serves(expr, position)
        if serves is None:
            yield _no_rule(expr)
        elif not serves:
            yield Finding(
                "missing-communication",
                f"operand {position} of {expr.op or 'a pointwise op'}",
                f"{expr} doesn't communicate, but {operand.name} on {operand.sharding} doesn't give "
                f"each rank what it needs for {result.sharding}",
            )


def _no_rule(expr: Expr) -> Unaudited:
    if expr.op == "reshape":
        return Unaudited("a reshape of a sharded tensor has extents that can't be worked out")
    return Unaudited(f"the audit has no rule for this {expr.op or 'pointwise op'} on sharded tensors")


def _serves(expr: Expr, position: int) -> bool | None:
    """None if that can't be told."""
    operand, result = expr.operands[position], expr.result
    if not operand.is_cut and not result.is_cut:
        return True
    if expr.op == "reshape":
        before, after = _flat_cuts(operand), _flat_cuts(result)
        return None if before is None or after is None else before == after
    needs = needed_dims(expr, position)
    if needs is None or needs is ANY_PART:
        return None if needs is None else True
    if expr.op in ("slice", "pad", "topk") and any(
        result.cuts(d) for d in result.dims if d not in result.root
    ):
        return False
    return _runs_along(operand, result, needs) and (position > 0 or not _has_stray_cut(expr))


def _runs_along(operand: Tensor, result: Tensor, needs: Needs) -> bool:
    for held, wanted in zip(operand.dims, needs, strict=True):
        if not held.broadcast and operand.cuts(held) != (result.cuts(wanted) if wanted else ()):
            return False
    return True


def _has_stray_cut(expr: Expr) -> bool:
    """Whether the result is cut along a dim that tells no rank which part of its operands to use."""
    needs = [needed_dims(expr, position) or () for position in range(len(expr.operands))]
    mapped = [dim for one in needs for dim in one]
    if any(expr.result.cuts(dim) and not dim.broadcast and dim not in mapped for dim in expr.result.root):
        return True
    # The indices of a gather may be shorter than its input along any dim. Cut evenly, they would drift apart.
    return expr.op in ("torchGather", "scatter") and any(
        wanted and expr.result.cuts(wanted) and held.extent != wanted.extent
        for operand, one in zip(expr.operands, needs, strict=True)
        for held, wanted in zip(operand.dims, one, strict=False)
    )


def _flat_cuts(tensor: Tensor) -> dict[str, int] | None:
    """Mesh axis → how many runs of the flattened tensor it cuts. A reshape must keep these."""
    runs = {}
    for place, dim in enumerate(tensor.dims):
        outer = [earlier.extent for earlier in tensor.dims[:place]]
        for axis in tensor.cuts(dim):
            if None in outer:
                return None
            runs[axis] = prod([n or 1 for n in outer]) * tensor.parts(dim.axes[: dim.axes.index(axis)])
    return runs
