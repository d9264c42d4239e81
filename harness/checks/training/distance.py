"""A distance says how far a tensor is from its reference, in the ways that different bugs show."""

import math
from typing import NamedTuple

import torch

_CHUNK = 1 << 16
#: Rows and columns shorter than this are too noisy to be judged by themselves.
_SHORTEST = 4
#: Masks fill with this or more. bfloat16 rounds 10,000 down to 9,984.
MASK = 9e3


class Distance(NamedTuple):
    """The norm alone hides a small row, and under ReLU in 16 bits it hides a factor too."""

    #: The norm of the difference. For integers, the number of elements that differ.
    norm: float = 0.0
    #: The least-squares factor from the reference to the tensor, less 1.
    factor: float = 0.0
    #: The largest error of one row or one column, relative to its own size. It stays below 1.
    line: float = 0.0
    #: The norm of the reference. For integers, the number of elements.
    size: float = 0.0

    @property
    def residual(self) -> float:
        """The norm of the difference that the factor does not explain."""
        return math.sqrt(max(self.norm**2 - (self.factor * self.size) ** 2, 0.0))

    def or_worse(self, other: "Distance") -> "Distance":
        factor = max(self.factor, other.factor, key=abs)
        return Distance(
            max(self.norm, other.norm), factor, max(self.line, other.line), max(self.size, other.size)
        )


def is_inexact(dtype: torch.dtype) -> bool:
    """Return whether numbers of this dtype are rounded."""
    return dtype.is_floating_point or dtype.is_complex


def coarsest(*dtypes: torch.dtype) -> torch.dtype:
    """Return the real dtype with the fewest digits. 8-bit ones are storage, and don't count."""
    real = [one.to_real() for one in dtypes if is_inexact(one) and one.itemsize > 1]
    return max(real, key=lambda one: torch.finfo(one).eps, default=torch.float64)


def unit_of(dtype: torch.dtype) -> float:
    """Return the relative change that stands for rounding. Wide dtypes can spare a few bits for safety."""
    return float(torch.finfo(dtype).eps) * (0.5 if dtype.itemsize <= 2 else 8)


def widened(tensor: torch.Tensor) -> torch.Tensor:
    """Return real numbers in float64."""
    return (torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor).double()


def distance(actual: torch.Tensor, expected: torch.Tensor, *, is_output: bool = False) -> Distance:
    """Return how far `actual` is from `expected`. It is infinite if they are not finite in the same way.

    In an output, huge elements such as masks count no more than the others, and a small row as much as a
    large one. A gradient's small rows are mostly what cancellation left, and count less.
    """
    if not (is_inexact(expected.dtype) or is_inexact(actual.dtype)):
        return Distance(float((actual != expected).sum()), size=expected.numel())
    if not expected.numel():
        return Distance()
    width = expected.shape[-1] if expected.ndim > 1 else 1
    ours, theirs = actual.reshape(-1, width), expected.reshape(-1, width)
    cap = _cap(expected) if is_output else math.inf
    by_row: list[torch.Tensor] = []
    by_column, dot, step = torch.zeros(()), 0.0, max(_CHUNK // width, 1)
    for start in range(0, len(theirs), step):
        a, r = (widened(one[start : start + step]).flatten(1) for one in (ours, theirs))
        if a.shape != r.shape:
            return Distance(math.inf)
        difference = a - r
        if not math.isfinite(difference.sum()):
            is_finite = r.isfinite()
            if not torch.where(is_finite, a.isfinite(), (a == r) | (a.isnan() & r.isnan())).all():
                return Distance(math.inf)
            difference, r = difference.where(is_finite, 0), r.where(is_finite, 0)
        if is_output:
            weight = (cap / r.abs()).clamp(max=1)
            difference, r = difference * weight, r * weight
        dot += float(torch.dot(difference.reshape(-1), r.reshape(-1)))
        squares = torch.stack([difference, r]).square_()
        by_column = by_column + squares.sum(1)
        by_row += [squares.sum(2)] if width >= _SHORTEST else []
    norm, size = by_column.sum(1).sqrt().tolist()
    # The last step of a subnormal number is not a relative error.
    info = torch.finfo(coarsest(actual.dtype, expected.dtype))
    step_size = float(info.smallest_normal * info.eps)
    lines = [(torch.cat(by_row, 1), width)] if by_row else []
    lines += [(by_column, len(theirs))] if len(theirs) >= _SHORTEST and width > 1 else []
    worst = max([_worst_line(one, step_size * math.sqrt(n), is_output) for one, n in lines], default=0.0)
    if norm <= step_size * math.sqrt(expected.numel()):
        return Distance(size=size)
    return Distance(norm, dot / size**2 if size else 0.0, worst, size)


def excess_over(actual: torch.Tensor, expected: torch.Tensor, rtol: float, atol: float) -> float:
    """Return the largest error of an element, as a multiple of `atol + rtol × |expected|`."""
    a, r = widened(actual), widened(expected)
    is_equal = (a == r) | (a.isnan() & r.isnan())
    ratios = ((a - r).abs() / (atol + rtol * r.abs())).nan_to_num(math.inf, math.inf).where(~is_equal, 0)
    return float(ratios.max()) if ratios.numel() else 0.0


def _cap(expected: torch.Tensor) -> float:
    flat = expected.reshape(-1)
    sizes = widened(flat[:: len(flat) // _CHUNK | 1]).abs().reshape(-1)
    ordinary = sizes[(sizes > 0) & (sizes < MASK)]
    return 16 * max(float(ordinary.median()), 1.0) if len(ordinary) else math.inf


def _worst_line(squares: torch.Tensor, allowance: float, is_output: bool) -> float:
    errors, sizes = squares.sqrt()
    typical = float(squares[1].mean().sqrt())
    if not typical:
        return 0.0
    sizes = sizes.where(sizes > 0, typical) if is_output else sizes + typical / 8
    return float(((errors - allowance).clamp(min=0) / (2 * sizes + errors)).max())
