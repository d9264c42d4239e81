"""This module makes the data of timed collectives: whole numbers that add up exactly in float32."""

import torch

from harness.layout.collective import Collective

_PERIOD, _SPREAD = 4093, 2039  # primes, so that no block size or rank count lines up with them


def sent(rank: int, start: int, count: int) -> torch.Tensor:
    """Return `count` elements of what `rank` sends, from element `start` on."""
    return _ramp(start, count).add_(_offset(rank))


def expected(collective: Collective, rank: int) -> torch.Tensor:
    """Return what `rank` must receive in a collective with equal counts."""
    kind, team, count = collective.kind, collective.team, collective.counts[0]
    if collective.receive_size(rank) == 0:
        return torch.empty(0)
    start = collective.position[rank] * count if kind in ("scatter", "reduce_scatter", "alltoall") else 0
    if collective.op:
        return _ramp(start, count).mul_(len(team)).add_(sum(map(_offset, team)))
    if kind in ("gather", "allgather", "alltoall"):
        return torch.cat([sent(sender, start, count) for sender in team])
    assert collective.root is not None
    return sent(collective.root, start, count)


def _ramp(start: int, count: int) -> torch.Tensor:
    period = torch.arange(_PERIOD, dtype=torch.float32).roll(-start)
    return period.repeat(count // _PERIOD + 1)[:count]


def _offset(rank: int) -> int:
    return (rank + 1) ** 2 % _SPREAD
