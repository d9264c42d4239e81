"""Runs of ops whose error is estimated as that of one op. No executor ever sees these ops.

Step by step, a softmax's divisor looks as if it could reach zero once the scores are a little uncertain,
as they are in bfloat16, and the square in GELU's slope as if it could be negative. In truth both results
stay between 0 and 1.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import prod

import torch

from harness.fusion.dtypes import accumulator
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Node, Scalar
from harness.fusion.ops.entry import Op
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import SPREAD, rounded, unit, widened

# Those of the exponential, in both the dividend and the divisor, and of the division.
_ROUNDINGS = 8


def as_step(node: Node) -> tuple[Op, Node]:
    """Return the op that `node` is estimated as, and the node with that op's args."""
    if whole := _as_softmax(node):
        return _SOFTMAX, whole
    if x := _bell_operand(node):
        return _BELL, replace(node, op=_BELL.name, args=(x,))
    return OPS["set" if node.op == "input" else node.op], node


def _as_softmax(node: Node) -> Node | None:
    """`node` as one op on x, if it is e / sum(e) where e = exp(x - amax(x))."""
    if node.op != "div" or [t.op for t in node.operands] != ["exp", "sum"]:
        return None
    weights, total = node.operands
    (shifted,) = weights.operands
    if shifted.op != "sub" or len(shifted.operands) != 2 or total.operands != [weights]:
        return None
    x, top = shifted.operands
    if top.op != "amax" or top.operands != [x] or top.attrs != total.attrs or not top.attrs["keepdim"]:
        return None
    if x.dtype != node.dtype or any(t.annotated for t in (top, shifted, weights, total)):
        return None
    return replace(node, op="softmax", args=(x,), attrs={"dims": top.attrs["dims"]})


def _softmax(x: torch.Tensor, dims: tuple[int, ...]) -> torch.Tensor:
    weights = (x - x.amax(dims, True)).exp()
    return weights / weights.sum(dims, True)


def _softmax_estimate(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    (operand,) = args
    assert isinstance(operand, Estimate)
    x, dims = widened(operand), node.attrs["dims"]
    value, carried = _softmax(x, dims), None
    if operand.sigma is not None:
        # An element is at its largest where it rises and all the others fall.
        top = (x + SPREAD * operand.sigma).amax(dims, True)
        low, high = ((x + way * SPREAD * operand.sigma - top).exp() for way in (-1, 1))
        most = (high / (low.sum(dims, True) - low + high)).nan_to_num(1.0)
        least = (low / (high.sum(dims, True) - high + low)).nan_to_num(0.0)
        carried = (torch.maximum(most - value, value - least) / SPREAD).nan_to_num(0.0)
        carried = carried.masked_fill(operand.sigma.amax(dims, True).isinf(), torch.inf)
    # The subtraction's rounding grows with the gap, and exp turns it into a relative error.
    gaps = (value * (x.amax(dims, True) - x)).nan_to_num(0.0)
    summing = 2 + prod([x.shape[dim] for dim in dims]) ** 0.5 * unit(accumulator(node.dtype)) / unit(
        node.dtype
    )
    magnitude = gaps + value * (gaps.sum(dims, True) + _ROUNDINGS + summing)
    return Estimate(
        value, rounded(value, carried, node.dtype, magnitude), coherent=float(carried is not None)
    )


def _bell_operand(node: Node) -> Node | None:
    """x, if `node` is exp(-(x * x))."""
    if node.op != "exp" or (negated := node.operands[0]).op != "neg":
        return None
    square = negated.operands[0]
    if square.op != "mul" or square.args[0] is not square.args[1] or square.annotated or negated.annotated:
        return None
    return square.operands[0] if square.dtype.is_floating_point else None


def _bell(x: torch.Tensor) -> torch.Tensor:
    return (-x * x).exp()


def _bell_estimate(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    (operand,) = args
    assert isinstance(operand, Estimate)
    x, carried = widened(operand).abs(), None
    value = _bell(x)
    if operand.sigma is not None:
        reach = SPREAD * operand.sigma
        carried = torch.maximum(_bell((x - reach).clamp_min(0)) - value, value - _bell(x + reach)) / SPREAD
        carried = carried.nan_to_num(0.0).masked_fill(reach.isinf(), torch.inf)
    magnitude = (value * (x * x + _ROUNDINGS / 2)).nan_to_num(0.0)
    return Estimate(value, rounded(value, carried, node.dtype, magnitude), coherent=operand.coherent)


_SOFTMAX = Op("softmax", OPS["set"].infer, _softmax, None, _softmax_estimate)
_BELL = Op("bell", OPS["set"].infer, _bell, None, _bell_estimate, elementwise=True)
