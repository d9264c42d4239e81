"""What a backend refuses: a collective that makes no sense, or a buffer that isn't raw memory."""

from functools import lru_cache

import torch

from harness.backends.protocol import Transfer
from harness.errors import BackendError
from harness.layout.collective import KINDS, REDUCING_KINDS, Collective

ROOTED_KINDS = ("gather", "scatter", "broadcast", "reduce", "sendrecv")
SINGLE_COUNT_KINDS = ("broadcast", "reduce", "allreduce", "sendrecv")


@lru_cache(maxsize=4096)
def check_collective(collective: Collective, world_size: int) -> None:
    if broken := _broken_rule(collective, world_size):
        raise BackendError(f"{collective}: {broken}")


def _broken_rule(collective: Collective, world_size: int) -> str | None:
    kind, team, counts = collective.kind, collective.team, collective.counts
    if kind not in KINDS:
        return f"the kind must be one of {', '.join(KINDS)}"
    if not team or len(set(team)) < len(team) or not all(0 <= rank < world_size for rank in team):
        return f"a team holds distinct ranks from 0 to {world_size - 1}"
    if kind == "sendrecv" and len(team) != 2:
        return "a sendrecv is one pair of ranks"
    if kind in ROOTED_KINDS and collective.root not in team:
        return "the root must be a member of the team"
    if kind not in ROOTED_KINDS and collective.root is not None:
        return f"{kind} takes no root"
    if kind in REDUCING_KINDS and collective.op not in ("sum", "max"):
        return 'the op must be "sum" or "max"'
    if kind not in REDUCING_KINDS and collective.op is not None:
        return f"{kind} takes no op"
    wanted = 1 if kind in SINGLE_COUNT_KINDS else len(team) ** 2 if kind == "alltoall" else len(team)
    if len(counts) != wanted or min(counts) < 0:
        return f"it takes {wanted} count(s), none negative, and got {list(counts)}"
    return None


def check_transfer(transfer: Transfer, world_size: int, device: torch.device) -> None:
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
