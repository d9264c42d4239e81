"""Elementwise ops, with torch's broadcasting and type promotion."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.accumulation import ties
from harness.fusion.dtypes import as_dtype, describe
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, no_gradient
from harness.fusion.rounding import Model, casts, constant, divides, elementwise, moves, multiplies, steps
from harness.layout.box import Shape


def broadcast_shape(shapes: Sequence[Shape]) -> Shape:
    """Return the shape that `shapes` broadcast to, or raise `ShardingError`."""
    ndim = max(map(len, shapes))
    result = []
    for dim, extents in enumerate(
        zip(*[(1,) * (ndim - len(shape)) + shape for shape in shapes], strict=True)
    ):
        distinct = sorted(set(extents) - {1})
        if len(distinct) > 1:
            raise ShardingError(
                f"shapes {' and '.join(str(list(shape)) for shape in shapes)} don't broadcast: "
                f"dim {dim} is both {distinct[0]} and {distinct[1]}"
            )
        result.append(distinct[0] if distinct else 1)
    return tuple(result)


def broadcast_dims(shape: Shape, result: Shape) -> list[int | None]:
    """Return the dim of `result` that each dim of `shape` runs with; None where it is broadcast."""
    offset = len(result) - len(shape)
    return [dim if extent == result[dim] else None for dim, extent in enumerate(shape, offset)]


def result_dtype(
    run: Callable[..., torch.Tensor], args: Sequence[Node | Scalar], attrs: Attrs
) -> torch.dtype:
    """Return the dtype of an op's result, which torch gives by running it on one element."""
    samples = [torch.ones((1,) * arg.ndim, dtype=arg.dtype) if isinstance(arg, Node) else arg for arg in args]
    try:
        return as_dtype(run(*samples, **attrs).dtype)
    except (RuntimeError, TypeError, OverflowError) as error:
        given = [describe(arg.dtype, arg.shape) if isinstance(arg, Node) else repr(arg) for arg in args]
        raise ShardingError(f"torch refuses {' and '.join(given)}: {error}") from None


def pointwise(name: str, run: Callable[..., torch.Tensor], estimate: Model, **more: Any) -> Op:
    """Return the table entry of an elementwise op."""
    return Op(name, partial(_infer, run), run, _labels, estimate, elementwise=True, **more)


def _infer(
    run: Callable[..., torch.Tensor], args: Sequence[Node | Scalar], attrs: Attrs
) -> tuple[Shape, torch.dtype]:
    return broadcast_shape([arg.shape for arg in args if isinstance(arg, Node)]), result_dtype(
        run, args, attrs
    )


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    return Labels([broadcast_dims(operand.shape, shape) for operand in operands], range(len(shape)))


def _cast(t: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    drops_imaginary = t.is_complex() and not dtype.is_complex and dtype != torch.bool
    return (t.real if drops_imaginary else t).to(dtype)


def conjugate(f: Any, t: Node | Scalar) -> Any:
    """Return the conjugate of a tensor of the fusion `f`, or of a number. A real one stays as it is."""
    if not isinstance(t, Node):
        return t.conjugate() if isinstance(t, complex) else t
    return f.conj(t) if t.dtype.is_complex else t


def _mul_gradient(f: Any, node: Node, g: Node) -> Sequence[Node | None]:
    a, b = node.args
    return [f.mul(g, conjugate(f, other)) if isinstance(t, Node) else None for t, other in ((a, b), (b, a))]


def _div_gradient(f: Any, node: Node, g: Node) -> Sequence[Node | None]:
    divisor = node.args[1]
    share = f.div(g, conjugate(f, divisor))
    return [share, f.neg(f.mul(share, conjugate(f, node))) if isinstance(divisor, Node) else None]


def _relu_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    return [f.mul(g, f.apply("step", node.args, {}, {}))]


ENTRIES = (
    pointwise("set", lambda t: t, moves, gradient=lambda f, node, g: [g]),
    pointwise("add", torch.add, elementwise(), additive=True, gradient=lambda f, node, g: [g, g]),
    pointwise("sub", torch.sub, elementwise(), additive=True, gradient=lambda f, node, g: [g, f.neg(g)]),
    pointwise("mul", torch.mul, multiplies, gradient=_mul_gradient),
    pointwise("div", torch.div, divides, gradient=_div_gradient),
    pointwise("neg", torch.neg, elementwise(0), gradient=lambda f, node, g: [f.neg(g)]),
    pointwise("relu", torch.relu, elementwise(0), gradient=_relu_gradient),
    pointwise("cast", _cast, casts, gradient=lambda f, node, g: [g]),
    pointwise("conj", torch.conj_physical, elementwise(0), gradient=lambda f, node, g: [f.conj(g)]),
    pointwise("detach", torch.detach, moves, gradient=no_gradient),
    pointwise("fill", lambda t, value: torch.full_like(t, value), constant, gradient=no_gradient),
    pointwise("step", lambda t: (t > 0).to(t.dtype), steps, gradient=no_gradient, jumps=True),
    pointwise("ties", lambda t, top: (t == top).to(t.dtype), ties, gradient=no_gradient, jumps=True),
)
