"""A cotangent is the gradient that `validate_module` gives an output. Every rank draws the same one."""

import math
import zlib
from collections.abc import Sequence

import torch
from torch import nn
from torch.distributed.tensor import DTensor, Replicate

from harness.checks.training.records import Place
from harness.checks.training.values import Part, place_of_dtensor
from harness.layout.sharding import Sharding
from harness.torch_internals import DataParallel, data_parallel
from harness.validation.layouts import Layout


class Averaging:
    """DDP and FSDP average gradients over ranks, so this weighs each rank's cotangent to match.

    With a split batch, it is scaled up as a local mean would scale it. With the same batch everywhere, the
    ranks would all have the right gradient without any reduction. So each gets a cotangent of its own, and
    only their mean is the single process's.
    """

    def __init__(
        self,
        module: nn.Module,
        rank: int,
        inputs: Sequence[tuple[Layout | None, Sequence[int]]],
    ) -> None:
        wrappers = {one: found for one in module.modules() if (found := data_parallel(one))}
        first = next(iter(wrappers.values()), DataParallel((rank,), 1, ()))
        self._rank, self._team, self._divisor = rank, first.ranks, first.divisor
        self._is_split = any(self._splits(layout, shape) for layout, shape in inputs)
        managed = {parameter for wrapped in wrappers for parameter in wrapped.parameters()}
        is_one_team = all(set(one.ranks) == set(self._team) for one in wrappers.values())
        self._varies = is_one_team and all(one in managed for one in module.parameters() if one.requires_grad)

    def weighted(self, cotangent: torch.Tensor) -> torch.Tensor:
        count = len(self._team)
        if self._is_split:
            return cotangent * self._divisor
        if not self._varies:
            return cotangent * (self._divisor / count)
        turns = (torch.arange(cotangent.numel()) + self._team.index(self._rank)) % count
        return cotangent * ((2 * turns + 1) * self._divisor / count**2).view(cotangent.shape)

    def input_gradient(self, gradient: torch.Tensor, place: Place, layout: Layout | None) -> Part:
        """Return this rank's part or term of an input's gradient, without the weights of `weighted`."""
        count = len(self._team)
        if count == 1:
            return Part(gradient, place)
        if self._splits(layout, place.whole_shape):
            return Part(gradient / self._divisor, place)
        return Part(gradient * (count / self._divisor), place._replace(team=self._team, reduction="avg"))

    def _splits(self, layout: Layout | None, shape: Sequence[int]) -> bool:
        if not isinstance(layout, Sharding):
            return layout is not None and math.prod(shape) > 0
        return len({layout.padded(len(shape)).block(shape, rank) for rank in self._team}) > 1


def _cut(whole: torch.Tensor, place: Place) -> torch.Tensor:
    """Return a rank's part, with zeros for padding."""
    part = torch.zeros(place.local_shape, dtype=whole.dtype)
    place.piece.local.put(part, place.piece.whole.take(whole))
    return part


def cotangent_of(name: str, shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    """Return random numbers that every floating dtype holds exactly."""
    generator = torch.Generator().manual_seed(zlib.crc32(name.encode()))
    values = torch.randn((2, *shape), generator=generator, dtype=torch.float32, device="cpu")
    values = (values + values.sign() / 8).bfloat16().float()
    return torch.complex(*values) if dtype.is_complex else values[0]


def part_for(output: torch.Tensor, whole: torch.Tensor, place: Place) -> torch.Tensor | None:
    """Return the part of a cotangent for this rank's output. One of the wrong shape is reported later."""
    if not isinstance(output, DTensor):
        weight = 1 / len(place.team) if place.reduction == "avg" else 1
        return (_cut(whole, place) * weight).to(output) if tuple(output.shape) == place.local_shape else None
    if output.shape != whole.shape or (own := place_of_dtensor(output)) is None:
        return None
    placements = [Replicate() if one.is_partial() else one for one in output.placements]
    part = _cut(whole, own).to(output.device, output.dtype)
    return DTensor.from_local(part, output.device_mesh, placements, shape=whole.shape, stride=whole.stride())
