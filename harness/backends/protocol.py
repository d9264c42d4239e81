"""This module states what every backend offers: collectives on flat, dense buffers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import torch

from harness.layout.collective import Collective


class Transfer(NamedTuple):
    """One rank's part in one collective.

    Both buffers are 1-D with stride 1, share a dtype, and are `collective.send_size(rank)` and
    `collective.receive_size(rank)` long, which may be zero. `send` is never written.
    """

    collective: Collective
    rank: int
    send: torch.Tensor
    receive: torch.Tensor


class Backend(Protocol):
    """A mover of raw memory. It never makes a buffer contiguous, since that would hide layout faults."""

    name: str
    device: torch.device
    #: The number of ranks in the world.
    size: int
    #: The ranks that this process plays: all of them on sim, otherwise its own.
    ranks: tuple[int, ...]

    def __hash__(self) -> int:
        """By identity. Plans are bound to a backend once, and cached."""

    def run(self, transfers: Sequence[Transfer]) -> None:
        """Complete `transfers`, which don't depend on each other, for the ranks that this process plays.

        Every rank lists the collectives that it is in, in one order that all ranks share. Ranks outside
        a team make no call. Sums of bool are `or`, and max keeps a NaN.
        """
