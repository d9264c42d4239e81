"""Faults in the communication library."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch

from harness.backends.protocol import Transfer
from harness.layout.collective import REDUCING_KINDS, Collective
from harness.mutation.fault import BACKEND, Patch, around, fault
from harness.validation.diagnosis import causes

Parts = list[Transfer]
Move = Callable[[Collective, Parts], None]


def moving(kinds: Sequence[str], wrong: Callable[[Move, Collective, Parts], None]) -> list[Patch]:
    """Return patches under which `wrong` does these collectives, given the right way to and each
    member's part.
    """

    def move(right: Move, collective: Collective, parts: Parts) -> None:
        if collective.kind in kinds:
            wrong(right, collective, parts)
        else:
            right(collective, parts)

    return [around("harness.backends.sim._move", move)]


def _sending(kinds: Sequence[str], change: Callable[[list[torch.Tensor]], list[torch.Tensor]]) -> list[Patch]:
    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        sends = change([part.send for part in parts])
        right(collective, [parts[at % len(parts)]._replace(send=send) for at, send in enumerate(sends)])

    return moving(kinds, wrong)


def _reordered(kinds: Sequence[str], reorder: Callable[[Parts], Parts]) -> list[Patch]:
    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        moved = reorder(parts)
        counts = tuple([collective.counts[collective.position[part.rank]] for part in moved])
        right(replace(collective, team=tuple([part.rank for part in moved]), counts=counts), moved)

    return moving(kinds, wrong)


def _calling(change: Callable[[Transfer], Transfer | None]) -> list[Patch]:
    def run(original: Any, self: Any, transfers: Sequence[Transfer]) -> None:
        original(self, list(filter(None, map(change, transfers))))

    return [around("harness.backends.sim.SimBackend.run", run)]


@fault(BACKEND, causes.RANK_ORDER, "pytorch/pytorch#193224")
def group_sorts_its_ranks() -> list[Patch]:
    """An allgather joins the blocks in sorted rank order."""
    return _reordered(["allgather"], lambda parts: sorted(parts, key=lambda part: part.rank))


@fault(BACKEND, causes.SHIFT)
def ring_allgather_one_step_off() -> list[Patch]:
    """An allgather around a ring stores each block one place early."""
    return _reordered(["allgather"], lambda parts: parts[1:] + parts[:1])


@fault(BACKEND, causes.SHIFT)
def ring_reduce_scatter_one_step_off() -> list[Patch]:
    """A reduce-scatter around a ring leaves each block on its owner's neighbour."""
    return _reordered(["reduce_scatter"], lambda parts: parts[-1:] + parts[:-1])


@fault(BACKEND, causes.UNWRITTEN, "NVIDIA/Fuser 082600c9b")
def world_rank_as_team_index() -> list[Patch]:
    """The root is looked up at its world rank in the team, so the real one's data never arrives."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        if collective.root is not None and parts[collective.root % len(parts)].rank == collective.root:
            right(collective, parts)

    return moving(["sendrecv", "broadcast"], wrong)


@fault(BACKEND, causes.UNWRITTEN)
def tail_not_sent() -> list[Patch]:
    """A broadcast moves whole words of four elements, and forgets the rest."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        end = collective.total // 4 * 4
        right(collective, [part._replace(send=part.send[:end], receive=part.receive[:end]) for part in parts])

    return moving(["broadcast"], wrong)


@fault(BACKEND, causes.WRONG_BLOCK)
def scatter_repeats_first_block() -> list[Patch]:
    """A scatter never moves on from the start of the root's buffer."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        whole = torch.cat([part.send for part in parts])
        for part in parts:
            part.receive.copy_(whole[: len(part.receive)])

    return moving(["scatter"], wrong)


@fault(BACKEND, causes.OFFSET)
def read_one_element_late() -> list[Patch]:
    """A send starts one element into its buffer."""
    return _sending(["sendrecv"], lambda sends: [send.roll(-1) for send in sends])


@fault(BACKEND, causes.MISSING)
def last_contribution_dropped() -> list[Patch]:
    """An allreduce stops one member short."""
    return moving(["allreduce"], lambda right, c, parts: _all_receive(right, c, parts[:-1], parts))


@fault(BACKEND, causes.MISSING)
def allreduce_skipped() -> list[Patch]:
    """An allreduce gives each rank its own term back."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        for part in parts:
            part.receive.copy_(part.send)

    return moving(["allreduce"], wrong)


@fault(BACKEND, causes.TWICE)
def first_contribution_twice() -> list[Patch]:
    """A reduction starts from the first term, and then adds all the terms to it."""
    return _sending(["allreduce", "reduce"], lambda sends: [*sends, sends[0]])


@fault(BACKEND, causes.REDUCTION, "pytorch/pytorch#172041")
def average_for_sum() -> list[Patch]:
    """A sum of floats is divided by the size of the team."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        right(collective, parts)
        for part in parts:
            if collective.op == "sum" and part.receive.is_floating_point():
                part.receive.div_(len(parts))

    return moving(REDUCING_KINDS, wrong)


@fault(BACKEND, causes.REPLICAS, "pytorch/pytorch#171916")
def each_rank_sums_in_its_own_order() -> list[Patch]:
    """Each member of an allreduce starts from its own term, so they round differently."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        for at, part in enumerate(parts):
            _all_receive(right, collective, parts[at:] + parts[:at], [part])

    return moving(["allreduce"], wrong)


@fault(BACKEND, causes.REPLICAS)
def bit_flipped_on_one_link() -> list[Patch]:
    """One bit of what the last member of an allgather receives is flipped."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        right(collective, parts)
        parts[-1].receive.view(torch.uint8)[:1].bitwise_xor_(1)

    return moving(["allgather"], wrong)


@fault(BACKEND, causes.PRECISION)
def bfloat16_on_the_wire() -> list[Patch]:
    """An all-to-all compresses float32 to bfloat16."""
    return _sending(
        ["alltoall"], lambda sends: [s.bfloat16().float() if s.dtype == torch.float32 else s for s in sends]
    )


@fault(BACKEND, causes.INPUT_MODIFIED)
def allreduce_in_place() -> list[Patch]:
    """An allreduce leaves the result in its send buffer too."""

    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        right(collective, parts)
        for part in parts:
            part.send.copy_(part.receive)

    return moving(["allreduce"], wrong)


@fault(BACKEND, None, "pytorch/pytorch#115310")
def empty_shard_skips_the_call() -> list[Patch]:
    """A rank with nothing to send stays out of an allgather. On real ranks the others would hang."""
    return _calling(lambda t: None if t.collective.kind == "allgather" and not len(t.send) else t)


@fault(BACKEND, None, "NVIDIA/nccl#1417")
def ranks_disagree_on_a_count() -> list[Patch]:
    """The last member of an allreduce rounds its count down to a multiple of four."""

    def change(transfer: Transfer) -> Transfer:
        collective, rank, send, receive = transfer
        if collective.kind != "allreduce" or rank != collective.team[-1]:
            return transfer
        count = len(send) // 4 * 4
        return Transfer(replace(collective, counts=(count,)), rank, send[:count], receive[:count])

    return _calling(change)


def _all_receive(right: Move, collective: Collective, senders: Parts, receivers: Parts) -> None:
    result = torch.empty_like(receivers[0].receive)
    right(collective, [part._replace(receive=result) for part in senders])
    for part in receivers:
        part.receive.copy_(result)
