"""An estimate is a tensor's reference value, with how far rounding may move each element."""

from typing import NamedTuple

import torch


class Estimate(NamedTuple):
    """An Estimate is a tensor's reference value, and how far a right result may lie from it."""

    #: In the tensor's own dtype while it is exact, and in float64 or complex128 after that.
    value: torch.Tensor
    #: None while the value is exact.
    sigma: torch.Tensor | None = None
    #: Whether the data was only moved, so that even the sign of a zero must survive.
    moved: bool = False
    #: How much of their error elements may share, from 0 to 1. Shared errors don't cancel in a sum.
    coherent: float = 0.0
    #: Where a right result may be NaN though the value isn't. None means nowhere.
    may_be_nan: torch.Tensor | None = None
