"""The steps that communicate."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from math import prod

from harness.compiler.compliance import Offsets
from harness.compiler.program import Buffer, Reshard
from harness.compiler.verifier.geometry import Elements, Memories, Memory, partial_axes, tiles
from harness.layout.box import Box, contains, format_box, overlap, volume
from harness.layout.collective import REDUCING_KINDS, SINGLE_COUNT_KINDS, Collective

#: Ranks, each with an offset into its buffer.
Ends = list[tuple[int, int]]


def check_reshard(
    step: Reshard, sends: Offsets, receives: Offsets, source: Buffer, result: Buffer
) -> Iterator[str]:
    """Yield what is wrong with a step that communicates."""
    held, wanted = Memories(source), Memories(result)
    if not source.dense:
        yield f"{source.name} has gaps, which a collective would send as data"
    written: dict[int, list[Sequence[Box]]] = {rank: [] for rank in result.blocks}
    for route, send, receive in zip(step.routes, sends, receives, strict=True):
        collective = route.collective
        yield from _check_agreement(collective, send, receive, source, result)
        yield from _check_terms(collective, list(send), list(receive), source, result)
        senders = _distinct(held, send, collective.kind in REDUCING_KINDS)
        receivers = _distinct(wanted, receive, collective.kind in ("allgather", "broadcast", "allreduce"))
        boxes: dict[int, list[Box]] = {rank: [] for rank in receive}
        for origins, destinations, count in _flows(
            collective, set(senders.values()), set(receivers.values())
        ):
            read = [(rank, held[rank].read(send[rank] + at, count)) for rank, at in origins]
            for rank, at in destinations:
                put = wanted[rank].read(receive[rank] + at, count)
                for sender, taken in read:
                    if taken is None or taken != put:
                        sent = f"rank {sender} sends {_show(taken)}"
                        yield f"in {collective}, {sent}, which rank {rank} takes for {_show(put)}"
                boxes[rank] += [put.box] if put else []
        for rank in receive:
            written[rank].append(boxes[receivers[rank]])
    for rank, box in step.kept.items():
        if volume(box) and (rank not in written or not any(contains(part, box) for part in held[rank].boxes)):
            yield f"rank {rank} keeps {format_box(box)}, which it doesn't hold"
        if partial_axes(source.sharding) != partial_axes(result.sharding):
            yield f"rank {rank} takes its own term of a partial value for the whole"
        written[rank].append([box])
    yield from _check_coverage(written, wanted, result)


def _check_agreement(
    collective: Collective,
    send: Mapping[int, int],
    receive: Mapping[int, int],
    source: Buffer,
    result: Buffer,
) -> Iterator[str]:
    """Every rank reads this one record, so they agree if it is well-formed and each can do its part."""
    kind, team = collective.kind, collective.team
    if broken := collective.broken_rule():
        yield f"{collective} is malformed: {broken}"
    for rank in (*send, *receive):
        if rank not in collective.position:
            yield f"rank {rank} waits in {collective}, which it isn't a member of"
    for rank in team:
        if rank not in send and collective.send_size(rank) and kind not in REDUCING_KINDS:
            yield f"rank {rank} has nothing to send in {collective}"
        if (rank in send and rank not in source.sharding.mesh) or (
            rank in receive and rank not in result.sharding.mesh
        ):
            yield f"rank {rank} has no buffer for {collective}"
        if rank not in receive and collective.receive_size(rank):
            yield f"rank {rank} has nowhere to receive {collective}"


def _check_terms(
    collective: Collective, senders: list[int], receivers: list[int], source: Buffer, result: Buffer
) -> Iterator[str]:
    old, new = partial_axes(source.sharding), partial_axes(result.sharding)
    if not new.items() <= old.items() or (new and not source.sharding.mesh.has_grid_of(result.sharding.mesh)):
        yield "a collective can't make a value partial"
    mesh = source.sharding.mesh

    def term(rank: int, axes: Sequence[int]) -> tuple[int, ...]:
        return tuple([mesh.coordinates[rank][index] for index in axes])

    if new and len({term(rank, list(new)) for rank in (*senders, *receivers)}) > 1:
        yield f"{collective} mixes terms of a value that stays partial"
    reduced = [index for index in old if index not in new]
    if collective.kind not in REDUCING_KINDS:
        if reduced:
            yield f"{collective} moves one term of a partial value, which needs reducing"
        return
    if any(old[index] != collective.op for index in reduced):
        yield f"{collective} reduces a {old[reduced[0]]}-partial value"
    terms = {term(rank, reduced) for rank in senders}
    if not len(senders) == len(terms) == prod([mesh.shape[index] for index in reduced]):
        yield f"{collective} doesn't take each term exactly once"


def _distinct(memories: Memories, offsets: Mapping[int, int], alike: bool) -> dict[int, int]:
    """Rank → one that stands for it. Where all do the same, ranks that are laid out alike need one check."""
    first: dict[tuple[Memory, int], int] = {}
    return {
        rank: first.setdefault((memories[rank], at), rank) if alike else rank for rank, at in offsets.items()
    }


def _flows(
    collective: Collective, senders: set[int], receivers: set[int]
) -> Iterator[tuple[Ends, Ends, int]]:
    """Each stretch that the collective moves: from where, to where, and how long."""
    kind, team = collective.kind, collective.team
    flows: list[tuple[Ends, Ends, int]] = []
    if kind in SINGLE_COUNT_KINDS:
        flows = [([(rank, 0) for rank in senders], [(rank, 0) for rank in receivers], collective.total)]
    elif kind == "alltoall":
        filled = dict.fromkeys(team, 0)
        for sender in team:
            counts = collective.send_counts(sender)
            for receiver, start, count in zip(team, accumulate(counts, initial=0), counts, strict=False):
                flows.append(([(sender, start)], [(receiver, filled[receiver])], count))
                filled[receiver] += count
    else:
        counts = collective.counts
        for member, start, count in zip(team, accumulate(counts, initial=0), counts, strict=False):
            if kind in ("gather", "allgather"):
                flows.append(([(member, 0)], [(rank, start) for rank in receivers], count))
            else:
                flows.append(([(rank, start) for rank in senders], [(member, 0)], count))
    return (flow for flow in flows if flow[2])


def _check_coverage(
    written: Mapping[int, list[Sequence[Box]]], wanted: Memories, result: Buffer
) -> Iterator[str]:
    checked = set()
    for rank, groups in written.items():
        if (key := (wanted[rank], *map(id, groups))) in checked:
            continue
        checked.add(key)
        boxes, parts = [box for group in groups for box in group if volume(box)], wanted[rank].boxes
        if sorted(boxes) != sorted(parts) and not all(
            tiles([overlap(box, part) for box in boxes], part) for part in parts
        ):
            yield f"rank {rank} doesn't get each element of {format_box(result.blocks[rank])} exactly once"


def _show(elements: Elements | None) -> str:
    return "memory that isn't one block" if elements is None else str(elements)
