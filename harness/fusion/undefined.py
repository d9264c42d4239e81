"""Which elements a right result may have as NaN, although the reference has a number there.

An element whose error is unbounded may be any number, or infinite. It may be NaN only if an overflow or a
rounding error can lead to an undefined operation, such as inf - inf, 0 / 0 or the root of a negative number.
"""

from collections.abc import Sequence
from itertools import product

import torch

from harness.fusion.dtypes import is_inexact
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Node, Scalar
from harness.fusion.ops.entry import Op
from harness.fusion.rounding import SPREAD, converted, moves, run_wide, sigma_of


def with_possible_nans(op: Op, node: Node, args: Sequence[Estimate | Scalar], estimate: Estimate) -> Estimate:
    """Return `estimate`, which `op` made from `args`, with its `may_be_nan` filled in."""
    sigma = estimate.sigma
    if sigma is None or not is_inexact(node.dtype) or not sigma.numel() or sigma.max() < torch.inf:
        return estimate._replace(may_be_nan=None)
    unbounded, operands = ~sigma.isfinite(), [arg for arg in args if isinstance(arg, Estimate)]
    is_real = not any(one.value.is_complex() for one in (estimate, *operands))
    if op.estimate is moves and not node.sharding.partial:
        possible = op.run(*map(_possible_nans, operands), **node.attrs)
    elif op.elementwise and is_real and not op.jumps and not node.sharding.partial:
        # An infinity in the reference is a pole, and no overflow.
        possible = ~(estimate.value.abs() < torch.finfo(node.dtype).max) & ~estimate.value.isinf()
        for operand in operands:
            possible |= _possible_nans(operand)
        extremes = [_extremes(arg, given, node.dtype) for arg, given in zip(args, node.args, strict=True)]
        for values in product(*extremes):
            possible |= run_wide(op, node, values).isnan()
    else:
        possible = unbounded  # terms that may be infinite are added up
    return estimate._replace(may_be_nan=possible & unbounded)


def _possible_nans(operand: Estimate) -> torch.Tensor:
    given = operand.may_be_nan
    return torch.zeros(operand.value.shape, dtype=torch.bool) if given is None else given


def _extremes(arg: Estimate | Scalar, given: Node | Scalar, dtype: torch.dtype) -> list[torch.Tensor]:
    """The least and the greatest that an operand may be once it has `dtype`, and the nearest to zero."""
    if isinstance(arg, Estimate):
        assert isinstance(given, Node)
        operand = converted(arg, given.dtype, dtype)
    else:
        operand = converted(Estimate(torch.tensor(arg, dtype=torch.float64)), torch.float64, dtype)
    reach = SPREAD * sigma_of(operand)
    low = (operand.value - reach).where(reach.isfinite(), -torch.inf)
    high = (operand.value + reach).where(reach.isfinite(), torch.inf)
    return [low, high, torch.zeros_like(low).clamp(low, high)]
