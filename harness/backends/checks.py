"""This module holds what a backend refuses: an impossible collective, or a buffer that isn't raw memory."""

from functools import lru_cache

import torch

from harness.backends.protocol import Transfer
from harness.errors import BackendError
from harness.layout.collective import Collective


@lru_cache(maxsize=4096)
def check_collective(collective: Collective, world_size: int) -> None:
    """Raise `BackendError` if a collective breaks a rule, or names a rank that isn't there."""
    if not all(0 <= rank < world_size for rank in collective.team):
        raise BackendError(f"{collective}: a team holds distinct ranks from 0 to {world_size - 1}")
    if broken := collective.broken_rule():
        raise BackendError(f"{collective}: {broken}")


def check_transfer(transfer: Transfer, world_size: int, device: torch.device) -> None:
    """Raise `BackendError` unless a rank's buffers are flat, dense and right for its collective."""
    collective, rank, send, receive = transfer
    check_collective(collective, world_size)
    if rank not in collective.position:
        raise BackendError(f"{collective}: rank {rank} is not a member")
    for role, buffer, length in (
        ("send", send, collective.send_size(rank)),
        ("receive", receive, collective.receive_size(rank)),
    ):
        if flaw := _flaw(buffer, length, device):
            raise BackendError(f"{collective}: the {role} buffer of rank {rank} {flaw}")
    if send.dtype != receive.dtype:
        raise BackendError(f"{collective}: rank {rank} sends {send.dtype} but receives {receive.dtype}")
    if collective.op == "max" and send.is_complex():
        raise BackendError(f"{collective}: {send.dtype} has no order, so it has no max")


def _flaw(buffer: torch.Tensor, length: int, device: torch.device) -> str | None:
    if buffer.shape != (length,):
        return f"has shape {tuple(buffer.shape)}, but must be flat with {length} elements"
    if not buffer.is_contiguous():
        return f"has stride {buffer.stride(0)}, but backends move raw memory and need stride 1"
    if buffer.device != device:
        return f"is on {buffer.device}, but the backend works on {device}"
    if buffer.is_conj() or buffer.is_neg():
        return "is a lazy conjugate or negation, whose memory differs from its values"
    return None
