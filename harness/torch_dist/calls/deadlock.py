"""These pure functions tell, from what waiting ranks announce, that their waits can never end."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from harness.layout.naming import name_ranks
from harness.torch_dist.calls.misuse import DEADLOCK, Misuse, Row
from harness.torch_dist.calls.record import Site

#: The two kinds of message that a rank can wait for: a record of a call, and one of the harness's own.
RECORDS, HARNESS = range(2)
_NCCL_ADVICE = (
    "gloo may survive this order, but NCCL runs such calls one after another. Give sends and receives that "
    "cross to one batch_isend_irecv, or make them in the same order on both ranks."
)


class Need(NamedTuple):
    """A need is one way for a rank to go on: a message from each of `ranks`."""

    ranks: tuple[int, ...]
    source: int = RECORDS


class Standstill(NamedTuple):
    """A standstill is what a rank announces when none of its threads can go on by itself."""

    #: The rank does nothing more until one of these is met. With none, it has ended.
    needs: tuple[Need, ...]
    #: How many messages it has sent to and taken from each rank, for each source.
    sent: tuple[tuple[int, ...], ...]
    received: tuple[tuple[int, ...], ...]
    rows: tuple[Row, ...]
    #: Whether it waits for a call of torch.distributed, and so can raise.
    is_in_call: bool = False
    #: Whether it waits for a call that an earlier one holds back, as under NCCL.
    is_held: bool = False

    def to_json(self) -> str:
        return json.dumps(self)

    @staticmethod
    def from_json(text: str) -> "Standstill":
        needs, sent, received, rows, is_in_call, is_held = json.loads(text)
        return Standstill(
            tuple([Need(tuple(ranks), source) for ranks, source in needs]),
            tuple(map(tuple, sent)),
            tuple(map(tuple, received)),
            tuple([Row(rank, what, site and Site(*site)) for rank, what, site in rows]),
            is_in_call,
            is_held,
        )


def stuck_ranks(states: Mapping[int, Standstill]) -> dict[int, list[int]]:
    """Return the ranks that can never go on, each with the stuck ranks that it waits for.

    An old announcement does no harm: a rank goes on only through a message, which the counts would show.
    """
    stuck = set(states)
    while True:
        waits = {rank: [_silent(states, rank, need, stuck) for need in states[rank].needs] for rank in stuck}
        if len(still := {rank for rank in stuck if all(waits[rank])}) == len(stuck):
            return {rank: sorted({peer for peers in waits[rank] for peer in peers}) for rank in sorted(stuck)}
        stuck = still


def _silent(states: Mapping[int, Standstill], rank: int, need: Need, stuck: set[int]) -> list[int]:
    taken = states[rank].received[need.source]
    return [
        peer for peer in need.ranks if peer in stuck and states[peer].sent[need.source][rank] == taken[peer]
    ]


def deadlock(states: Mapping[int, Standstill]) -> Misuse | None:
    """Return the deadlock, if a rank waits in torch.distributed for something that can't come."""
    waits = stuck_ranks(states)
    if not (waiting := [rank for rank in waits if states[rank].is_in_call]):
        return None
    path = [waiting[0]]
    while waits[path[-1]] and path[-1] not in path[:-1]:
        # A rank that has ended explains more than one that waits too.
        path.append(min(waits[path[-1]], key=lambda peer: (bool(waits[peer]), peer not in path)))
    if waits[path[-1]]:
        cycle = path[path.index(path[-1]) :]
        chain, culprits = ", which waits for ".join(f"rank {rank}" for rank in cycle[1:]), cycle[:-1]
        headline = f"deadlock: rank {cycle[0]} waits for {chain}"
    else:
        culprits = [peer for peer in waits[path[-2]] if not waits[peer]]
        chain = ", which waits for ".join([*(f"rank {rank}" for rank in path[1:-1]), name_ranks(culprits)])
        headline = f"deadlock: rank {path[0]} waits for {chain}, which ended without making that call"
    rows = [row for rank in dict.fromkeys([waiting[0], *waits]) for row in states[rank].rows]
    advice = _NCCL_ADVICE if any(states[rank].is_held for rank in path) else ""
    return Misuse(DEADLOCK, headline, tuple(rows), tuple(sorted(culprits)), advice)
