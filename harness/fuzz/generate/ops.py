"""This module generates the arguments of each builder op, and whole fusions from those."""

from collections.abc import Callable, Sequence
from functools import cache
from math import prod
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.builder import Fusion
from harness.fusion.dtypes import is_inexact
from harness.fusion.graph import Node
from harness.fuzz.generate import pencil, transformer
from harness.fuzz.generate.builder import Fits, RandomBuilder, any_dtype
from harness.fuzz.generate.domain import Domain
from harness.fuzz.generate.layouts import Choose
from harness.layout.mesh import DeviceMesh

Drawer = Callable[[RandomBuilder, str], object]
#: Against 1 for any other op. Most faults are in how data moves.
_WEIGHTS = {"set": 30, "sum": 3, "reshape": 3, "matmul": 3, "permute": 3, "add": 3, "grad": 3, "gemm": 2}
_WEIGHTS |= {"amax": 2, "mean": 2, "slice": 2, "cat": 2, "expand": 2, "cast": 2, "mul": 2}
_LENGTHS = (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3)


def draw_fusion(choose: Choose, domain: Domain, meshes: Sequence[DeviceMesh] = ()) -> Fusion | None:
    """Return a fusion made by `choose`, or None if no op could be added."""
    builder, ops = RandomBuilder(choose, domain, meshes), _weighted(domain.ops)
    lengths = [length for length in _LENGTHS if length <= domain.max_ops] + [*range(4, domain.max_ops + 1)]
    for _ in range(builder.pick(lengths)):
        op = builder.pick(ops)
        builder.attempt(lambda builder, op=op: DRAWERS[op](builder, op))  # type: ignore[misc]
    return builder.finish() if builder.tensors else None


@cache
def _weighted(ops: tuple[str, ...]) -> list[str]:
    return [op for op in ops for _ in range(_WEIGHTS.get(op, 1))]


def _is_numeric(dtype: torch.dtype) -> bool:
    return dtype != torch.bool


def _is_real(dtype: torch.dtype) -> bool:
    return not dtype.is_complex


def _unary(fits: Fits = any_dtype) -> Drawer:
    return lambda s, op: s.call(op, s.operand(fits))


def _binary(s: RandomBuilder, op: str) -> None:
    a = s.operand(_is_numeric if op == "sub" else any_dtype)
    other = s.below(10)
    b: Any
    if other >= 8:
        b = s.pick((2, -3, 0.5, -1.25, 1, *([1 + 2j] if a.dtype.is_complex else [])))
    elif other >= 5:
        shape = [s.pick((extent, 1)) if extent != 1 else None for extent in a.shape[s.below(a.ndim + 1) :]]
        b = s.partner(a, shape)
    else:
        b = s.partner(a, a.shape, s.dtype() if other == 4 else None)
    s.call(op, *((b, a) if s.one_in(3) else (a, b)))


def _cast(s: RandomBuilder, op: str) -> None:
    s.call(op, s.operand(), s.dtype())


def _reduction(fits: Fits) -> Drawer:
    def draw(s: RandomBuilder, op: str) -> None:
        t = s.operand(fits)
        dims = [dim for dim in range(t.ndim) if s.one_in(2)] or ([s.below(t.ndim)] if t.ndim else [])
        s.call(op, t, dims, **({"keepdim": True} if s.one_in(3) else {}))

    return draw


def _permute(s: RandomBuilder, op: str) -> None:
    t = s.operand(low=2, high=5)
    s.call(op, t, s.shuffled(range(t.ndim)[::-1]))


def _transpose(s: RandomBuilder, op: str) -> None:
    t = s.operand(low=2, high=5)
    s.call(op, t, *s.shuffled(range(t.ndim))[:2])


def _reshape(s: RandomBuilder, op: str) -> None:
    """One or two moves: merge neighbours, split a dim, add a size-1 dim, or cut the whole anew."""
    t = s.operand()
    shape = list(t.shape)
    for _ in range(s.pick((1, 1, 2))):
        move, dim = s.below(6), s.below(len(shape))
        if move < 2 and len(shape) > 1:
            dim = min(dim, len(shape) - 2)
            shape[dim : dim + 2] = [shape[dim] * shape[dim + 1]]
        elif move < 5 and shape:
            shape, dim = ([prod(shape)], 0) if move == 4 else (shape, dim)
            outer = s.pick([n for n in range(2, min(shape[dim] or 4, 25)) if shape[dim] % n == 0] or [1])
            shape[dim : dim + 1] = [outer, shape[dim] // outer]
        else:
            shape.insert(s.below(len(shape) + 1), 1)
    s.call(op, t, shape)


def _expand(s: RandomBuilder, op: str) -> None:
    t = s.existing(lambda t: t.ndim < 4 or 1 in t.shape) or s.input(
        [s.pick((None, 1)) for _ in range(s.ndim(1, 3))]
    )
    added = [1] if 1 not in t.shape or s.one_in(4) else []
    s.call(op, t, [s.extent(t.sharding.mesh) if extent == 1 else extent for extent in (*added, *t.shape)])


def _slice(s: RandomBuilder, op: str) -> None:
    t = s.operand(low=1)
    dim = s.below(t.ndim)
    start = s.below(t.shape[dim] // 2 + 1)
    end = t.shape[dim] - s.below(t.shape[dim] - start + 1) // s.pick((2, 1))
    s.call(op, t, dim=dim, start=start, end=end, **({"step": s.pick((2, 3))} if s.one_in(4) else {}))


def _cat(s: RandomBuilder, op: str) -> None:
    t = s.operand(low=1)
    dim = s.below(t.ndim)
    shape = [None if at == dim else extent for at, extent in enumerate(t.shape)]
    others = [s.partner(t, shape, s.dtype() if s.one_in(8) else None) for _ in range(s.pick((1, 1, 1, 2, 0)))]
    s.call(op, s.shuffled([t, *others]), dim=dim)


def _matmul(s: RandomBuilder, op: str) -> None:
    t, form = s.operand(_is_numeric, low=1), s.below(6)
    batch = [s.pick((extent, 1)) for extent in t.shape[:-2]] if form in (2, 3) else []
    if form == 4:
        s.call(op, t, s.partner(t, [t.shape[-1]]))
    elif form % 2:
        s.call(op, s.partner(t, [*batch, None, t.shape[max(t.ndim - 2, 0)]]), t)
    else:
        s.call(op, t, s.partner(t, [*batch, t.shape[-1], None]))


def _grad(s: RandomBuilder, op: str) -> None:
    def is_differentiable(t: Node) -> bool:
        return is_inexact(t.dtype) and t.op != "input"

    # An op to differentiate comes first, unless there is one already.
    for _ in range(3):
        if not any(map(is_differentiable, s.tensors)):
            forward = s.pick([one for one in s.domain.ops if one != op] or ["set"])
            s.attempt(lambda s, forward=forward: DRAWERS[forward](s, forward))  # type: ignore[misc]
    if (output := s.existing(is_differentiable)) is None:
        raise ShardingError("there is nothing to differentiate")
    upstream = s.fusion.upstream_of([output])
    primals = [t for t in s.tensors if t in upstream and t.op == "input" and is_inexact(t.dtype)]
    primals = [t for t in primals if not s.one_in(4)] or primals
    s.call(op, output, primals, s.partner(output, output.shape), allow_unused=True)


DRAWERS: dict[str, Drawer] = {
    "set": lambda s, _: s.moved(s.operand()),
    **dict.fromkeys(["detach", "conj", "exp"], _unary()),
    **dict.fromkeys(["rsqrt", "tanh", "sigmoid", "erf"], _unary(_is_real)),
    **dict.fromkeys(["add", "sub", "mul", "div"], _binary),
    "neg": _unary(_is_numeric),
    "relu": _unary(lambda dtype: _is_numeric(dtype) and _is_real(dtype)),
    "cast": _cast,
    "sum": _reduction(any_dtype),
    "mean": _reduction(is_inexact),
    "amax": _reduction(_is_real),
    "permute": _permute,
    "transpose": _transpose,
    "reshape": _reshape,
    "expand": _expand,
    "slice": _slice,
    "cat": _cat,
    "matmul": _matmul,
    "grad": _grad,
    **transformer.DRAWERS,
    **pencil.DRAWERS,
}
