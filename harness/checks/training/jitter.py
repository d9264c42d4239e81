"""Jitter moves every number of a tensor by about one rounding, as another order of summation would."""

import functools
import zlib
from dataclasses import dataclass

import torch

from harness.checks.training.distance import coarsest, is_inexact, unit_of

#: A prime, so that the noise does not repeat from one row to the next.
_PERIOD = 65521


@dataclass(frozen=True)
class Jitter:
    """A jitter is the noise of one run. It depends only on a key, so a checkpoint computes the same again."""

    precision: torch.dtype
    seed: int
    #: In roundings. Two runs with opposite signs push every near tie both ways.
    strength: float

    def __call__(self, tensor: torch.Tensor, key: object) -> torch.Tensor:
        """Return a moved copy of `tensor`, or `tensor` if it is exact."""
        if not is_inexact(tensor.dtype) or tensor.layout != torch.strided or tensor.dtype.itemsize == 1:
            return tensor
        moved = tensor.detach().clone(memory_format=torch.contiguous_format)
        flat = (torch.view_as_real(moved) if moved.is_complex() else moved).view(-1)
        precision = coarsest(self.precision, tensor.dtype)
        start = zlib.crc32(repr((self.seed, key)).encode()) % _PERIOD
        noise = _noise()[start : start + min(len(flat), _PERIOD)] * (self.strength * unit_of(precision))
        noise = noise.to(flat.device, torch.promote_types(flat.dtype, torch.float32))
        for chunk in flat.split(_PERIOD):
            new = torch.addcmul(chunk, chunk, noise[: len(chunk)]).to(precision)
            # A mask of the lowest finite number must not overflow.
            chunk.copy_(new if new.sum(dtype=noise.dtype).isfinite() else new.where(new.isfinite(), chunk))
        return moved

    def through(self, tensor: torch.Tensor, key: object) -> torch.Tensor:
        """Return `tensor` moved, inside autograd, and move its gradient too."""
        if type(tensor) is not torch.Tensor or not tensor.is_floating_point() or tensor.is_nested:
            return tensor
        moved = tensor + (self(tensor, key) - tensor.detach()).nan_to_num(0.0, 0.0, 0.0)
        if moved.requires_grad:
            moved.register_hook(lambda g: g if g is None or g.requires_grad else self(g, (key, "gradient")))
        return moved


@functools.cache
def _noise() -> torch.Tensor:
    generator = torch.Generator().manual_seed(0)
    return torch.rand(2 * _PERIOD, dtype=torch.float64, device="cpu", generator=generator) * 2 - 1
