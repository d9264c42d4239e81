"""DDP and FSDP average gradients over ranks. This module picks cotangents whose average is the right one."""

import math
from collections.abc import Mapping, Sequence

import torch
from torch import nn

from harness.checks.training.records import Place
from harness.checks.training.values import Part
from harness.layout.sharding import Sharding
from harness.torch_internals import DataParallel
from harness.validation.layouts import Layout


class Averaging:
    """With a split batch, each rank's cotangent is scaled up as a local mean would scale it.

    With the same batch everywhere, the ranks would all have the right gradient without any reduction. So
    each gets a cotangent of its own, and only their mean is the single process's.
    """

    def __init__(
        self,
        module: nn.Module,
        wrappers: Mapping[nn.Module, DataParallel],
        rank: int,
        inputs: Sequence[tuple[Layout | None, Sequence[int]]],
    ) -> None:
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
