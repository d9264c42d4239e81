"""Whether the collectives that nvFuser posts bring every rank its block, by playing them on boxes."""

import graphlib
from collections.abc import Iterator, Mapping, Sequence
from math import prod

from harness.executors.nvfuser.audit.reshards import Reshard
from harness.executors.nvfuser.host import Posted
from harness.executors.protocol import Finding
from harness.layout.box import Box, chunk
from harness.layout.collective import REDUCING_KINDS, Collective
from harness.layout.naming import name_ranks
from harness.layout.sharding import Sharding


def merged(programs: Mapping[int, Sequence[Posted]]) -> tuple[list[Posted], list[Finding]]:
    """Every rank's collectives as one list, and the ways in which ranks would wait for each other."""
    sorter: graphlib.TopologicalSorter[Posted] = graphlib.TopologicalSorter()
    for program in programs.values():
        for place, posted in enumerate(program):
            sorter.add(posted, *program[max(place - 1, 0) : place])
    findings = []
    try:
        everything = list(sorter.static_order())
    except graphlib.CycleError:
        everything = list(dict.fromkeys([posted for program in programs.values() for posted in program]))
        findings.append(
            Finding(
                "posting-order",
                "the program",
                "ranks post their collectives in different orders, and so may wait for ever",
            )
        )
    for posted in everything:
        if absent := {rank for rank in posted.collective.team if posted not in programs.get(rank, ())}:
            findings.append(
                Finding(
                    "never-joined",
                    str(posted.collective),
                    f"{posted.collective} for {posted.result} is never joined by {name_ranks(absent)}",
                )
            )
    return everything, findings


def team_findings(reshard: Reshard, collectives: Sequence[Collective]) -> Iterator[Finding]:
    old, new = reshard.sender.sharding, reshard.receiver.sharding
    if old is None or new is None:
        raise ValueError(f"{reshard} lacks a mesh")
    # Only who holds which block matters, so any extents that every cut divides will do.
    teams = prod({len(collective.team) for collective in collectives})
    shape = [old.mesh.size * new.mesh.size * teams] * len(reshard.dims)
    held = old.blocks(shape)
    needed = Sharding(new.mesh, [dim.axes for dim in reshard.targets]).blocks(shape)
    gathered, scattered = (
        next(filter(cut, reshard.dims), None) for cut in (reshard.gathered, reshard.scattered)
    )
    move = f"from {old} to {new}"
    reached: set[int] = set()
    for collective in collectives:
        arrivals = {r: boxes for r, boxes in _arrivals(collective, held, scattered).items() if r in needed}
        reached.update(arrivals)
        reduces = collective.kind in REDUCING_KINDS
        wrong = [
            rank
            for rank, boxes in arrivals.items()
            if (sorted(boxes) if reduces else boxes) != _split(needed[rank], gathered, len(boxes) or 1)
            or (reduces != reshard.reduces and len(boxes) > 1)
        ]
        if wrong:
            problem = f"{collective} brings the wrong blocks to {name_ranks(wrong)}, {move}"
            yield reshard.finding("wrong-blocks", problem)
    if missed := set(needed) - reached:
        yield reshard.finding("no-blocks", f"no collective brings anything to {name_ranks(missed)}, {move}")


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
