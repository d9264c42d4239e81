"""These pure functions turn the ranks' records into the traffic model's collectives, in bytes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from harness.errors import UsageError
from harness.layout.collective import Collective
from harness.torch_dist.calls.record import Buffer, Call


def payload_bytes(call: Call) -> int:
    """Return the size of a call's inputs or of its outputs, whichever is larger."""
    return max(_size(call.inputs), _size(call.outputs))


def collectives_of(calls_by_rank: Sequence[Sequence[Call]]) -> Iterator[tuple[str, Collective]]:
    """Yield each collective once, with its line, given every rank's calls. A barrier moves nothing."""
    met: dict[tuple[object, ...], dict[int, Call]] = {}
    for rank, calls in enumerate(calls_by_rank):
        counts: Counter[tuple[object, ...]] = Counter()
        for call in calls:
            if call.kind not in ("recv", "barrier"):
                queue = (call.group, call.ranks, rank if call.kind == "send" else None)
                counts[queue] += 1
                met.setdefault((*queue, counts[queue]), {})[rank] = call
    for members in met.values():
        rank, call = next(iter(members.items()))
        if call.kind != "send" and len(members) < len(call.ranks):
            raise UsageError(
                f"only some ranks recorded {call} at {call.site.place}; record it on all of them"
            )
        yield f"{call.name} at {call.site.place}", _collective(rank, members)


def _collective(rank: int, members: dict[int, Call]) -> Collective:
    call = members[rank]
    if call.kind == "send":
        assert call.root is not None
        return Collective("sendrecv", (rank, call.root), rank, (_size(call.inputs),))
    calls = [members[member] for member in call.ranks]
    if call.kind == "alltoall":
        counts = [buffer.nbytes for one in calls for buffer in one.inputs]
    elif call.kind in ("allgather", "gather"):
        counts = [_size(one.inputs) for one in calls]
    elif call.kind in ("reduce_scatter", "scatter"):
        counts = [_size(one.outputs) for one in calls]
    else:
        counts = [_size(call.inputs)]
    return Collective(call.kind, call.ranks, call.root, tuple(counts), call.op)


def _size(buffers: Sequence[Buffer]) -> int:
    return sum([buffer.nbytes for buffer in buffers])
