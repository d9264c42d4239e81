"""Whether the collectives that nvFuser posts bring every rank its block, by playing them on boxes."""

import graphlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from harness.executors.nvfuser.audit.remarks import Remark
from harness.executors.nvfuser.audit.reshards import Reshard
from harness.executors.nvfuser.audit.slices import check_copy, divisible_extent, label_of
from harness.executors.nvfuser.audit.timeline import Post
from harness.executors.nvfuser.program import Program
from harness.executors.protocol import Finding
from harness.layout.box import Box, chunk
from harness.layout.collective import REDUCING_KINDS, Collective
from harness.layout.naming import name_ranks
from harness.layout.sharding import Sharding


class Exchange(NamedTuple):
    """An exchange is one collective, or one send with its receive, as all of its ranks take part in it."""

    collective: Collective
    names: tuple[str, ...]
    #: How many just like it each of those ranks has posted before.
    repeat: int


#: Each exchange, with what each rank posts for it.
Exchanges = Mapping[Exchange, Mapping[int, Post]]


def matched(programs: Mapping[int, Sequence[Sequence[Post]]]) -> tuple[Exchanges, list[Finding]]:
    """Pair up the ranks' groups of posts, and find the ways in which ranks would wait for each other."""
    posts: dict[Exchange, dict[int, Post]] = defaultdict(dict)
    sorter: graphlib.TopologicalSorter[Exchange] = graphlib.TopologicalSorter()
    for rank, groups in programs.items():
        seen: Counter[object] = Counter()
        exchanges: list[list[Exchange]] = [[]]
        for group in groups:
            exchanges.append([])
            for post in group:
                exchange = Exchange(post.collective, post.names, seen[post.collective, post.names])
                seen[post.collective, post.names] += 1
                posts[exchange][rank] = post
                exchanges[-1].append(exchange)
        for earlier, later in pairwise(exchanges):
            for exchange in later:
                sorter.add(exchange, *earlier)
    findings = []
    try:
        posts = {exchange: posts[exchange] for exchange in sorter.static_order()}
    except graphlib.CycleError:
        text = "ranks post their collectives in different orders, and so may wait for ever"
        findings.append(Finding("posting-order", "the program", text))
    for (collective, names, _), members in posts.items():
        absent = set(collective.team) - set(members)
        # A send to oneself needs a receive too, and so would show as two posts.
        if absent or (not names and len(members) == 1):
            what = f"{collective} for {names[1]}" if names else str(collective)
            text = f"{what} is never joined by {name_ranks(absent or set(members))}"
            findings.append(Finding("never-joined", str(collective), text))
    return posts, findings


def check_teams(reshard: Reshard, collectives: Sequence[Collective]) -> Iterator[Finding]:
    """Check the collectives that carry out a resharding outside any loop."""
    old, new = reshard.sender.sharding, reshard.receiver.sharding
    if old is None or new is None:
        raise ValueError(f"{reshard} lacks a mesh")
    # Only who holds which block matters, so any extents that every cut divides will do.
    teams = prod({len(collective.team) for collective in collectives})
    shape = [old.mesh.size * new.mesh.size * teams] * len(reshard.dims)
    held = old.blocks(shape)
    needed = Sharding(new.mesh, [dim.axes for dim in reshard.targets]).blocks(shape)
    move = f"from {old} to {new}"
    reached: set[int] = set()
    for collective in collectives:
        is_right = _deliveries(reshard, collective, held, needed)
        reached.update(is_right)
        if wrong := [rank for rank in is_right if not is_right[rank]]:
            problem = f"{collective} brings the wrong blocks to {name_ranks(wrong)}, {move}"
            yield reshard.finding("wrong-blocks", problem)
    if missed := set(needed) - reached:
        yield reshard.finding("no-blocks", f"no collective brings anything to {name_ranks(missed)}, {move}")


def check_iteration(
    program: Program, reshards: Mapping[str, Reshard], exchange: Exchange, posts: Mapping[int, Post]
) -> Iterator[Remark]:
    """Check one exchange of a stream loop: it must bring each rank the very slice that it writes."""
    sent = {rank: post.sent for rank, post in posts.items() if post.sent}
    received = {rank: post.received for rank, post in posts.items() if post.received}
    for side, parts in ("send", sent), ("receive", received):
        for part in parts.values():
            if part.has_gaps:
                text = f"{part.tensor.name} is communicated in slices that have gaps in memory"
                yield Finding(f"{side}-buffer-gaps", label_of(program, part.tensor), text)
    if not sent or not received or set(posts) != set(exchange.collective.team):
        return
    if not exchange.names:
        yield from check_copy(program, *sent.values(), *received.values())
        return
    reshard = reshards[exchange.names[1]]
    extent = divisible_extent(*sent.values(), *received.values()) * len(exchange.collective.team)
    needed = {}
    for rank, part in received.items():
        spans = dict(zip([dim.id for dim in part.tensor.dims], part.box(extent), strict=True))
        needed[rank] = tuple([spans.get(dim.id, (0, extent)) for dim in reshard.targets])
    held = {rank: part.box(extent) for rank, part in sent.items()}
    for rank, is_right in _deliveries(reshard, exchange.collective, held, needed).items():
        if not is_right:
            problem = f"{exchange.collective} brings the wrong blocks into {received[rank]}"
            yield reshard.finding("wrong-blocks", problem)


def _deliveries(
    reshard: Reshard, collective: Collective, held: Mapping[int, Box], needed: Mapping[int, Box]
) -> dict[int, bool]:
    """Rank → whether what reaches it is what it needs, for each rank that needs something and gets any."""
    gathered, scattered = (
        next(filter(cut, reshard.dims), None) for cut in (reshard.gathered, reshard.scattered)
    )
    reduces = collective.kind in REDUCING_KINDS
    return {
        rank: (sorted(boxes) if reduces else boxes) == _split(needed[rank], gathered, len(boxes) or 1)
        and (reduces == reshard.reduces or len(boxes) <= 1)
        for rank, boxes in _arrivals(collective, held, scattered).items()
        if rank in needed
    }


def _arrivals(collective: Collective, held: Mapping[int, Box], scattered: int | None) -> dict[int, list[Box]]:
    """Rank → the boxes that reach it, in team order."""
    kind, team, root = collective.kind, collective.team, collective.root
    senders = [root] if root is not None and kind in ("broadcast", "scatter", "sendrecv") else team
    sent = [held[rank] for rank in senders if rank in held]
    if kind in ("scatter", "reduce_scatter", "alltoall"):
        pieces = [_split(box, scattered, len(team)) for box in sent]
        return {rank: [parts[place] for parts in pieces] for place, rank in enumerate(team)}
    if kind == "sendrecv":
        return dict.fromkeys([rank for rank in team if rank != root] or team, sent)
    return dict.fromkeys(team if root is None or kind == "broadcast" else [root], sent)


def _split(box: Box, dim: int | None, parts: int) -> list[Box]:
    if dim is None:
        return [box] * parts
    return [(*box[:dim], chunk(box[dim], parts, index), *box[dim + 1 :]) for index in range(parts)]
