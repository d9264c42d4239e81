"""One collective of each kind, from the blocks that its members hold and want."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from harness.compiler.program import Route
from harness.layout.box import Box, overlap, volume
from harness.layout.collective import Collective
from harness.layout.sharding import Sharding

Blocks = Mapping[int, Box]
Team = tuple[int, ...]


class Hop(NamedTuple):
    """A Hop is one step on the way to a sharding. With no routes, every rank already holds what it needs."""

    sharding: Sharding
    routes: tuple[Route, ...] = ()
    kept: Blocks = MappingProxyType({})


def gather(team: Team, held: Blocks, root: int | None = None) -> Route:
    """Return a gather, or with no root an allgather."""
    run = tuple([held[rank] for rank in team])
    members, counts = _joined(team, root, run)
    collective = Collective("allgather" if root is None else "gather", members, root, counts)
    sent = {rank: (held[rank],) for rank in team}
    return Route(collective, sent, dict.fromkeys(team if root is None else (root,), run))


def scatter(team: Team, wanted: Blocks, root: int) -> Route:
    """Return a scatter of each member's block from `root`."""
    run = tuple([wanted[rank] for rank in team])
    members, counts = _joined(team, root, run)
    received = {rank: (wanted[rank],) for rank in team}
    return Route(Collective("scatter", members, root, counts), {root: run}, received)


def broadcast(team: Team, box: Box, root: int) -> Route:
    """Return a broadcast of `box` from `root`."""
    collective = Collective("broadcast", _joined(team, root, ())[0], root, (volume(box),))
    return Route(collective, {root: (box,)}, dict.fromkeys([rank for rank in team if rank != root], (box,)))


def reduce(team: Team, box: Box, op: str, root: int | None = None) -> Route:
    """Return a reduce, or with no root an allreduce. A root outside the team contributes the identity."""
    kind, run = "allreduce" if root is None else "reduce", (box,)
    collective = Collective(kind, _joined(team, root, ())[0], root, (volume(box),), op)
    return Route(collective, dict.fromkeys(team, run), dict.fromkeys(team if root is None else (root,), run))


def reduce_scatter(team: Team, wanted: Blocks, op: str) -> Route:
    """Return a reduction that leaves each member its block of the result."""
    run = tuple([wanted[rank] for rank in team])
    collective = Collective("reduce_scatter", team, None, tuple(map(volume, run)), op)
    return Route(collective, dict.fromkeys(team, run), {rank: (wanted[rank],) for rank in team})


def alltoall(team: Team, held: Blocks, wanted: Blocks) -> Route:
    """Return an alltoall from the blocks that the members hold to those that they want."""
    sent = {rank: tuple([overlap(held[rank], wanted[peer]) for peer in team]) for rank in team}
    received = dict(zip(team, zip(*sent.values(), strict=True), strict=True))
    counts = tuple([volume(box) for run in sent.values() for box in run])
    return Route(Collective("alltoall", team, None, counts), sent, received)


def sendrecv(sender: int, receiver: int, box: Box) -> Route:
    """Return a send of `box` from one rank to another."""
    collective = Collective("sendrecv", (sender, receiver), sender, (volume(box),))
    return Route(collective, {sender: (box,)}, {receiver: (box,)})


def _joined(team: Team, root: int | None, run: tuple[Box, ...]) -> tuple[Team, tuple[int, ...]]:
    """The team and its counts, with an outside root last."""
    counts = tuple(map(volume, run))
    return (team, counts) if root is None or root in team else ((*team, root), (*counts, 0))
