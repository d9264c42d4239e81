"""Transcendental functions, of which activations, softmax and the norms are composed."""

from collections.abc import Callable
from math import pi
from typing import Any

import torch

from harness.fusion.graph import Node
from harness.fusion.ops.entry import Op
from harness.fusion.ops.pointwise import conjugate, pointwise
from harness.fusion.rounding import approximates

# Vectorised kernels are off by a few steps in the last place.
_ROUNDINGS = 3.0


def _function(
    name: str,
    run: Callable[..., torch.Tensor],
    slope: Callable[[Any, Any, Node], Node],
    absolute: bool = False,
) -> Op:
    """`slope(fusion, x, y)` is the derivative at `x`, where the function is `y`."""
    return pointwise(
        name,
        run,
        approximates(_ROUNDINGS, absolute=absolute),
        gradient=lambda f, node, g: [f.mul(g, conjugate(f, slope(f, node.args[0], node)))],
    )


ENTRIES = (
    _function("exp", torch.exp, lambda f, x, y: y),
    _function("rsqrt", torch.rsqrt, lambda f, x, y: f.mul(f.mul(f.mul(y, y), y), -0.5)),
    _function("tanh", torch.tanh, lambda f, x, y: f.sub(1, f.mul(y, y)), absolute=True),
    _function("sigmoid", torch.sigmoid, lambda f, x, y: f.mul(y, f.sub(1, y)), absolute=True),
    _function("erf", torch.erf, lambda f, x, y: f.mul(f.exp(f.neg(f.mul(x, x))), 2 / pi**0.5), absolute=True),
)
