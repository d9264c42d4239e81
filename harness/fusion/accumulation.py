"""Error estimates for ops that add many terms: float32 accumulation and √K growth.

The worst case grows with K, and in bfloat16 is wide enough to hide a bias added once for each rank.
The estimate doesn't know how the terms were split over ranks, so it allows for any split into runs.
"""

from collections.abc import Callable, Sequence
from math import prod

import torch

from harness.fusion.dtypes import accumulator, is_inexact
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Node, Scalar
from harness.fusion.ops.entry import Op
from harness.fusion.rounding import FLIP, SPREAD, converted, rounded, sigma_of, unit, widened

_RUNS = 8


def sums(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate the result of a sum or a mean."""
    (operand,) = args
    assert isinstance(operand, Estimate)
    dims = node.attrs["dims"]
    if not dims:
        return operand._replace(value=operand.value.to(node.dtype)) if operand.sigma is None else operand
    value = op.run(widened(operand), **node.attrs)
    if not is_inexact(node.dtype):
        return Estimate(value, None if operand.sigma is None else operand.sigma.sum(dims).view(node.shape))

    def total(terms: torch.Tensor) -> torch.Tensor:
        return terms.sum(dims).view(node.shape)

    terms = widened(operand)
    count = prod([terms.shape[dim] for dim in dims])
    longest = max(dims, key=lambda dim: terms.shape[dim])
    runs = [total(run) for run in terms.chunk(_RUNS, longest)] if count > _RUNS else []
    carried = None
    if operand.sigma is not None:
        # Equal terms round alike, and then their errors add up as the terms do.
        alike = total(operand.sigma * terms.sgn()).abs()
        carried = torch.fmax(total(operand.sigma.square()).sqrt(), alike)
        if operand.coherent:
            carried = torch.maximum(carried, total(operand.sigma) * operand.coherent)
    magnitude = _magnitude(total(terms), total(terms.abs().square()), runs)
    if op.name == "mean":
        magnitude = magnitude * (1.5 / max(count, 1))  # the division rounds too
        carried = None if carried is None else carried / max(count, 1)
    return _accumulated(node, value, carried, magnitude, count, operand.coherent)


def scatters(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate sums of the rows that share an index.

    Kernels may add them one by one in the result's dtype.
    """
    operand, indices = (arg for arg in args if isinstance(arg, Estimate))

    def total(terms: torch.Tensor) -> torch.Tensor:
        return op.run(terms, indices.value, **node.attrs)

    terms = widened(operand)
    value, count = total(terms), total(torch.ones(terms.shape, dtype=torch.float64))
    magnitude = (count * (total(terms.abs().square()) + value.abs().square())).sqrt()
    sigma = rounded(value, None if operand.sigma is None else total(operand.sigma), node.dtype, magnitude)
    if indices.sigma is not None and indices.sigma.any():
        sigma = sigma + torch.inf
    return Estimate(value, sigma, coherent=operand.coherent)


def maxes(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate an amax, whose error is that of whichever element may turn out largest."""
    (operand,) = args
    assert isinstance(operand, Estimate)
    value = op.run(operand.value, **node.attrs)
    if operand.sigma is None:
        return Estimate(value)
    top = op.run(operand.value, node.attrs["dims"], True)
    floor = op.run(operand.value - SPREAD * operand.sigma, node.attrs["dims"], True)
    beaten = (operand.value + SPREAD * operand.sigma < floor) & (operand.value != top)
    return Estimate(
        value, op.run(operand.sigma.masked_fill(beaten, 0.0), **node.attrs), coherent=operand.coherent
    )


def ties(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate the mask of the elements that equal their maximum. It is in doubt where several might."""
    operand, top = (arg for arg in args if isinstance(arg, Estimate))
    value = op.run(operand.value, top.value)
    if operand.sigma is None:
        return Estimate(value)
    contends = ~(operand.value + SPREAD * (operand.sigma + sigma_of(top)) < top.value)
    rivals = contends.sum_to_size(top.value.shape) if contends.shape != top.value.shape else contends.long()
    return Estimate(value, (contends & (rivals > 1)).double() * FLIP, coherent=operand.coherent)


def contracts(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Estimate a product of two operands that is summed over the labels that the result lacks."""
    lhs, rhs = (arg for arg in args if isinstance(arg, Estimate))
    assert op.labels is not None

    def product(a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        return op.run(a, b, **node.attrs)

    if not is_inexact(node.dtype):
        value = product(lhs.value, rhs.value)
        if lhs.sigma is None and rhs.sigma is None:
            return Estimate(value)
        reach = product(sigma_of(lhs) + 1, sigma_of(rhs) + 1)
        return Estimate(value, reach.masked_fill(reach.isfinite(), 0.0))
    lhs, rhs = (converted(side, node.dtype, node.dtype) for side in (lhs, rhs))
    a, b = lhs.value, rhs.value
    labels = op.labels(node.operands, node.attrs, node.shape)
    pairs = [
        (dim, labels.operands[1].index(label))
        for dim, label in enumerate(labels.operands[0])
        if label is not None and label not in labels.result
    ]
    count = prod([a.shape[dim] for dim, _ in pairs])
    value = product(a, b)
    runs = []
    if count > _RUNS:
        left, right = max(pairs, key=lambda pair: a.shape[pair[0]])
        runs = [product(p, q) for p, q in zip(a.chunk(_RUNS, left), b.chunk(_RUNS, right), strict=True)]
    magnitude = _magnitude(value, product(a.abs().square(), b.abs().square()), runs)
    sides = [_carried(lhs, b, product), _carried(rhs, a, lambda p, q: product(q, p))]
    known = [side for side in sides if side is not None]
    if lhs.sigma is not None and rhs.sigma is not None:
        known.append(
            product(lhs.sigma, rhs.sigma).nan_to_num(torch.inf, torch.inf)
            * (0.5 + SPREAD / max(count, 1) ** 0.5)
        )
    carried = torch.stack(known).sum(0) if known else None
    return _accumulated(node, value, carried, magnitude, count, coherent=0.0)


def _carried(
    side: Estimate, other: torch.Tensor, product: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
) -> torch.Tensor | None:
    """What one operand's errors add up to: as independent ones, or as a shared one if that is larger."""
    if side.sigma is None:
        return None
    sigma = product(side.sigma.square(), other.abs().square()).sqrt()
    sigma = torch.maximum(sigma, product(side.sigma * side.value.sgn(), other).abs())
    if side.coherent:
        sigma = torch.maximum(sigma, product(side.sigma.to(other.dtype), other).abs() * side.coherent)
    return sigma.nan_to_num(torch.inf, torch.inf)


def _magnitude(total: torch.Tensor, squares: torch.Tensor, runs: list[torch.Tensor]) -> torch.Tensor:
    """The size of what gets rounded on the way: each rank's partial sum, then the sums of those."""
    partials = sum([run.abs().square() for run in runs], torch.zeros_like(squares)) if runs else squares
    return (squares + partials + 2 * total.abs().square()).sqrt()


def _accumulated(
    node: Node,
    value: torch.Tensor,
    carried: torch.Tensor | None,
    magnitude: torch.Tensor,
    count: int,
    coherent: float,
) -> Estimate:
    growth = count**0.5 * unit(accumulator(node.dtype)) / unit(node.dtype)
    scale = (1 + growth**2) ** 0.5
    # Terms too small for the dtype each lose up to its smallest step.
    floor = torch.finfo(node.dtype).tiny * _RUNS**0.5
    return Estimate(value, rounded(value, carried, node.dtype, magnitude * scale + floor), coherent=coherent)
