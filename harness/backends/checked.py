"""This module runs one collective for a hand-written test, with a table of calls in place of a hang."""

import torch

from harness.backends.checks import check_collective
from harness.backends.protocol import Backend, Transfer
from harness.layout.collective import Collective
from harness.world.protocol import World


def run_collective(
    backend: Backend, world: World, collective: Collective, send: torch.Tensor
) -> torch.Tensor | None:
    """Run `collective` and return the flat tensor that this rank received, which may be empty.

    `send` is flat and `collective.send_size(rank)` long. A rank that sends nothing passes an empty tensor
    of the right dtype. A rank outside the team may call too, and gets None at once.
    """
    check_collective(collective, backend.size)
    if world.rank not in collective.position:
        return None
    world.agree(
        f"{collective} counts {list(collective.counts)} {send.dtype} on {backend.name}", collective.team
    )
    receive = send.new_empty(collective.receive_size(world.rank))
    # All ones is a NaN in every float type, so a skipped write shows.
    receive.view(torch.uint8).fill_(1 if send.dtype == torch.bool else 0xFF)
    backend.run([Transfer(collective, world.rank, send, receive)])
    return receive
