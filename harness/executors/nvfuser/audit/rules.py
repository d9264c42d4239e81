"""Which elements each of nvFuser's ops needs from its operands, by the name under which the op is printed.

A rule is given an expression and the position of an operand. For each of that operand's dims it returns the
dim of the result's root domain that it runs with, or None if every result needs all of it. For `a @ b`:

    result (m, n, k), with k reduced      a → [m, k]      b → [k, n]

A rule returns `ANY_PART` if that operand may be cut in any way, and None for a form that it doesn't cover.
"""

import re
from collections.abc import Callable, Sequence

from harness.executors.nvfuser.program import Dim, Expr

Needs = Sequence[Dim | None]
Rule = Callable[[Expr, int], Needs | None]
ANY_PART: Needs = ()

#: A `float` has an `f` after some of these. Casts are `__float2half`, `__to_int64` and the like.
_ELEMENTWISE = re.compile(
    r"""(abs|a?(cos|sin|tan)h?|atan2|ceil|clamp|erfc?(inv)?|exp(2|m1)?|floor|fmod|frac|gcd|f?max|f?min
    |is(finite|inf|nan|neginf|posinf|real)|lerp|lgamma|log(10|1p|2)?|nearbyint|nextafter|pow|reciprocal|relu
    |remainder|r?sqrt|sigmoid|signbit|silu|threshold|trunc|where|std::(complex|real|imag))f?
    |__(real_then_)?to_\w+|_+\w*2(half|bfloat|float|double|e\dm\d|int\w*|index|bool|complex\w*)""",
    re.VERBOSE,
)
#: Ops that make any part of their result from nothing.
FILLING = ("full", "rng_uniform", "rng_uniform_range", "rng_normal_standard", "rng_normal_general")


def needed_dims(expr: Expr, position: int) -> Needs | None:
    """Return what `expr` needs of one operand, or None if there is no rule for it."""
    rule = _aligned if not expr.op or _ELEMENTWISE.fullmatch(expr.op) else _RULES.get(expr.op)
    needs = rule(expr, position) if rule else None
    return needs if needs is ANY_PART or len(needs or ()) == len(expr.operands[position].dims) else None


def _aligned(expr: Expr, position: int) -> Needs:
    """A tensor with no dims, such as a CPU scalar, goes with a result of any shape."""
    return expr.result.root if expr.operands[position].dims else ANY_PART


def _all_along(dim: int, expr: Expr) -> Needs:
    root = expr.result.root
    return [None if place == dim % len(root) else one for place, one in enumerate(root)]


def _along_dim(expr: Expr, position: int) -> Needs:
    return _all_along(int(expr.attributes["dim"]), expr)


def _lookup(expr: Expr, position: int) -> Needs:
    """The indices may point anywhere along `dim` of the first operand."""
    return _along_dim(expr, position) if position == 0 else expr.result.root


def _select(expr: Expr, position: int) -> Needs:
    kept = iter(expr.result.root)
    return [
        None if str(dim.id) == expr.attributes["axis"] else next(kept, None) for dim in expr.operands[0].dims
    ]


def _broadcast(expr: Expr, position: int) -> Needs:
    return [dim for dim, added in zip(expr.result.root, expr.flags, strict=True) if not added]


def _squeeze(expr: Expr, position: int) -> Needs:
    kept = iter(expr.result.root)
    return [None if gone else next(kept) for gone in expr.flags]


def _embedding(expr: Expr, position: int) -> Needs:
    return expr.result.root[:-1] if position == 0 else [None, expr.result.root[-1]]


def _free_and_contracted(expr: Expr) -> tuple[list[Dim], Dim | None]:
    """A product's root is batch, m, n and, unless it has extent 1, the contracted k."""
    root = expr.result.root
    return [dim for dim in root if not dim.reduced], next((dim for dim in root if dim.reduced), None)


def _linear(expr: Expr, position: int) -> Needs:
    """A weight of (d, n, k), whose d is sharded whole, gives a result of (d, rows, n)."""
    free, k = _free_and_contracted(expr)
    outer = len(expr.operands[1].dims) - 2
    rows, columns = (free, []) if outer < 0 else (free[outer:-1], [*free[:outer], free[-1]])
    return ([*rows, k], [*columns, k], columns)[position]


def _matmul(expr: Expr, position: int) -> Needs:
    free, k = _free_and_contracted(expr)
    a, b = (len(operand.dims) for operand in expr.operands)
    n = [free.pop()] if b > 1 else []
    m = [free.pop()] if a > 1 else []
    own, ndim = ([*m, k], a) if position == 0 else ([k, *n], b)
    return [*free, *own][-ndim:]


def _grouped_product(expr: Expr, position: int) -> Needs | None:
    """The offsets say where each group ends along one dim, so neither that nor the groups can be cut."""
    if len(expr.operands) > 3:
        return None  # It has scales.
    free, k = _free_and_contracted(expr)
    m, n = free[-2:]
    forms: dict[tuple[int, ...], tuple[Needs, Needs]] = {
        (2, 3): ([None, k], [None, k, n]),
        (3, 2): ([None, m, k], [k, None]),
        (2, 2): ([m, None], [None, n]),
    }
    form = forms.get(tuple([len(operand.dims) for operand in expr.operands[:2]]))
    return form and (*form, [None])[position]


def _attention(expr: Expr, position: int) -> Needs:
    """The operands are query, key, value and any masks; the results output, log-sum-exp, seed and offset."""
    if expr.result_index > 1:
        return ANY_PART
    root, outer = expr.result.root, len(expr.operands[0].dims) - 2
    # A causal mask goes by position, and a rank counts its queries from 0.
    queries = root[outer] if expr.attributes.get("is_causal", "false") == "false" else None
    if position == 1:
        return [*root[:outer], None, None]
    if position == 2:
        return ANY_PART if expr.result_index else [*root[:outer], None, root[-1]]
    return [*root[:outer], queries, None][-len(expr.operands[position].dims) :]


def _attention_gradient(expr: Expr, position: int) -> Needs:
    """Every query adds to the gradients of all keys and values, so only batches and heads can be cut."""
    outer, ndim = len(expr.operands[1].dims) - 2, len(expr.operands[position].dims)
    return ANY_PART if position > 5 else [*expr.result.root[:outer], *[None] * (ndim - outer)]


_RULES: dict[str, Rule] = {
    **dict.fromkeys(["Set", "Set.Permute", "SegmenterSet", "expand", "cat", "pad", "slice"], _aligned),
    **dict.fromkeys(["reduction", "Welford"], _aligned),
    **dict.fromkeys(["scan", "argsort", "topk", "scatter"], _along_dim),
    **dict.fromkeys(["indexSelect", "torchGather", "takeAlongAxis"], _lookup),
    "select": _select,
    "broadcast": _broadcast,
    "squeeze": _squeeze,
    "embedding": _embedding,
    "linear": _linear,
    "matmul": _matmul,
    "GroupedMmaOp": _grouped_product,
    "sdpa": _attention,
    "sdpa_bwd": _attention_gradient,
}
