"""These are the rules by which the ranks' records of one call must agree. All are pure functions."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping

from harness.layout.naming import name_ranks
from harness.torch_dist.calls.misuse import DISAGREEMENT, Misuse, Row, rows_of
from harness.torch_dist.calls.record import CREATION, POINT_TO_POINT, Buffer, Call
from harness.world.wording import fold

Calls = Mapping[int, Call]

#: In these, ranks may give buffers of different sizes, so each transfer is checked at its two ends.
_PAIRWISE = frozenset(
    [
        "all_gather",
        "gather",
        "gather_into_tensor",
        "scatter",
        "reduce_scatter",
        "all_to_all",
        "all_to_all_single",
    ]
)
_GROUP_ADVICE = "Every rank must make every group, also those that it is not in, and in the same order."
_TAG_ADVICE = "NCCL ignores tags, and pairs the sends and receives of two ranks in the order of the calls."


def disagreement(calls: Calls) -> Misuse | None:
    """Return why the calls, which met at the same place in their group's order, are not one call."""
    first = next(iter(calls.values()))
    if first.kind in POINT_TO_POINT:
        return _misfit(calls)
    if first.kind == CREATION:
        found = _differing(calls, "which group to make", lambda call: (call.name, call.group, call.detail))
        return found and found._replace(advice=_GROUP_ADVICE)
    aspects = _ASPECTS[:3] if first.name in _PAIRWISE else _ASPECTS
    for aspect, value_of in aspects:
        if found := _differing(calls, aspect, value_of):
            return found
    return _bad_transfer(calls) if first.name in _PAIRWISE else None


def swapped(earlier: Calls, later: Calls) -> Misuse | None:
    """Return a misuse if two calls that agree in all else were made in opposite orders by some ranks."""
    for rank, call in later.items():
        if not (call.labels and earlier[rank].labels) or _unlabelled(call) != _unlabelled(earlier[rank]):
            return None
    orders = {}
    for rank in later:
        first, second = set(earlier[rank].labels), set(later[rank].labels)
        orders[rank] = (frozenset(first - second), frozenset(second - first))
    for one, ranks in fold(orders).items():
        opposite = [rank for rank, other in orders.items() if one[0] & other[1] and one[1] & other[0]]
        if opposite:
            odd = (
                ()
                if len(ranks) == len(opposite)
                else tuple(ranks if len(ranks) < len(opposite) else sorted(opposite))
            )
            rows = [
                Row(
                    rank, f"{turn}: {calls[rank]}{_names(calls[rank], orders[rank][index])}", calls[rank].site
                )
                for rank in sorted(later)
                for index, (turn, calls) in enumerate((("first", earlier), ("then", later)))
            ]
            headline = f"the ranks make two like calls in opposite orders{_blame(odd)}"
            advice = "Calls are paired by their order in the group, so each tensor meets the other one."
            return Misuse(DISAGREEMENT, headline, tuple(rows), odd, advice)
    return None


def _names(call: Call, distinct: frozenset[str]) -> str:
    names = [label for label in call.labels if label in distinct and not label.startswith("@")]
    return f", with {', '.join(names)}" if names else ""


def _unlabelled(call: Call) -> Hashable:
    return call.name, call.inputs, call.outputs, call.op, call.root


def _squeezed(buffer: Buffer) -> tuple[int, ...]:
    return tuple([size for size in buffer.shape if size != 1]) if buffer.numel else (0,)


def _order(buffer: Buffer) -> tuple[int, ...]:
    """Return the memory order of the dims that `_squeezed` keeps."""
    kept = [dim for dim, size in enumerate(buffer.shape) if size != 1]
    return tuple([kept.index(dim) for dim in buffer.order if dim in kept])


_ASPECTS: list[tuple[str, Callable[[Call], Hashable]]] = [
    ("the collective", lambda call: call.name),
    ("the reduction", lambda call: call.op),
    ("the root", lambda call: call.root),
    ("the number of tensors", lambda call: (len(call.inputs), len(call.outputs))),
    ("the dtype", lambda call: tuple([buffer.dtype for buffer in call.inputs + call.outputs])),
    ("the shape", lambda call: (*map(_squeezed, call.inputs), *[buffer.numel for buffer in call.outputs])),
    ("the memory order", lambda call: tuple(map(_order, call.inputs + call.outputs))),
]


def _differing(calls: Calls, aspect: str, value_of: Callable[[Call], Hashable]) -> Misuse | None:
    camps = sorted(fold({rank: value_of(call) for rank, call in calls.items()}).values(), key=len)
    if len(camps) == 1:
        return None
    has_majority = len(camps[-1]) > len(camps[-2])
    odd = tuple(sorted(set(calls) - set(camps[-1]))) if has_majority else ()
    return Misuse(DISAGREEMENT, f"the ranks disagree on {aspect}{_blame(odd)}", rows_of(calls), odd)


def _blame(odd: tuple[int, ...]) -> str:
    return (
        f"; {name_ranks(odd)} {'is the odd one' if len(odd) == 1 else 'are the odd ones'} out" if odd else ""
    )


def _why_unfit(sent: Buffer, expected: Buffer) -> str | None:
    """A flat buffer fits any shape of its size."""
    if sent.dtype != expected.dtype:
        return "the dtype"
    shapes = _squeezed(sent), _squeezed(expected)
    if sent.numel != expected.numel or (shapes[0] != shapes[1] and min(map(len, shapes)) > 1):
        return "the shape"
    return "the memory order" if _order(sent) != _order(expected) else None


def _misfit(calls: Calls) -> Misuse | None:
    (sender, send), (receiver, receive) = sorted(calls.items(), key=lambda item: item[1].kind != "send")
    aspect = "the tag" if send.tag != receive.tag else _why_unfit(send.inputs[0], receive.outputs[0])
    if aspect is None:
        return None
    headline = f"rank {sender}'s send and rank {receiver}'s receive disagree on {aspect}"
    return Misuse(DISAGREEMENT, headline, rows_of(calls), advice=_TAG_ADVICE if aspect == "the tag" else "")


def _transfers(calls: Calls) -> Iterator[tuple[int, int, Buffer, Buffer]]:
    """Yield each sender and receiver, with what the one sends and the other expects."""
    first = next(iter(calls.values()))
    members = list(enumerate(first.ranks))
    root = [(index, rank) for index, rank in members if rank == first.root]
    for source, sender in root if first.kind == "scatter" else members:
        for target, receiver in root if first.kind == "gather" else members:
            sent = calls[sender].inputs[0 if first.kind in ("allgather", "gather") else target]
            expected = calls[receiver].outputs[0 if first.kind in ("scatter", "reduce_scatter") else source]
            yield sender, receiver, sent, expected


def _bad_transfer(calls: Calls) -> Misuse | None:
    bad = [(*transfer, why) for transfer in _transfers(calls) if (why := _why_unfit(*transfer[2:]))]
    if not bad:
        return None
    counts = Counter([rank for transfer in bad for rank in set(transfer[:2])]).most_common(2)
    odd = (counts[0][0],) if len(counts) == 1 or counts[0][1] > counts[1][1] else ()
    sender, receiver, sent, expected, aspect = bad[0]
    if aspect == "the shape" and calls[sender].kind == "alltoall" and sent.shape[1:] == expected.shape[1:]:
        aspect = "the split sizes"
    advice = f"Rank {sender} sends {sent} to rank {receiver}, which expects {expected}."
    return Misuse(DISAGREEMENT, f"the ranks disagree on {aspect}{_blame(odd)}", rows_of(calls), odd, advice)
