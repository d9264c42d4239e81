"""This module compares buffers and returned values, whose layouts may have to be inferred."""

from collections.abc import Iterator, Mapping
from functools import reduce
from math import prod

import torch

from harness.checks.training.comparison import BUFFER, RETURNED, Cause, Comparison, Key
from harness.checks.training.distance import distance, excess_over, is_inexact
from harness.checks.training.holdings import Held, covered, distinct, versions
from harness.checks.training.job import Session
from harness.checks.training.records import Value
from harness.checks.training.selection import Piece
from harness.checks.training.store import Blob, Store
from harness.fusion.dtypes import dtype_name
from harness.layout.naming import name_ranks


def compare_pieces(session: Session, key: Key, expected: torch.Tensor, held: list[Held]) -> Comparison:
    """Compare every replica of every piece with `expected`."""
    comparison = Comparison(key, expected=session.store.put(expected), held=held)
    stated = session.job.tolerance
    for actual in versions(tuple(expected.shape), expected.dtype, held, session.store):
        error = distance(actual, expected, is_output=is_compared_as_output(key))
        comparison.error = comparison.error.or_worse(error)
        if stated:
            ratio = excess_over(actual, expected, stated.rtol, stated.atol)
            comparison.stated_ratio = max(comparison.stated_ratio or 0.0, ratio)
    return comparison


def is_compared_as_output(key: Key) -> bool:
    """Return whether a tensor comes from the forward, so that it may hold masks."""
    return key.kind in (RETURNED, BUFFER) and not key.name.startswith("gradient of ")


def compare_value(session: Session, key: Key, ours: Value | None, theirs: Mapping[int, Value]) -> Comparison:
    """Compare the ranks' values with the single process's, `ours`."""

    def wrong(kind: str, label: str, text: str) -> Comparison:
        return Comparison(key, problem=Cause(label, text), problem_kind=kind)

    if ours is None:
        return wrong("missing", "extra value", f"the single process has none, unlike {name_ranks(theirs)}")
    ran = [rank for rank, record in enumerate(session.records) if record.returned]
    lacking = [] if session.job.is_training or key.kind != RETURNED else [r for r in ran if r not in theirs]
    if not theirs or (lacking and not any(value.place for value in theirs.values())):
        return wrong(
            "missing", "missing value", f"it is missing on {name_ranks(lacking) if theirs else 'all ranks'}"
        )
    blobs = {rank: value.content for rank, value in theirs.items() if isinstance(value.content, Blob)}
    if isinstance(ours.content, str) or len(blobs) < len(theirs):
        for rank, value in theirs.items():
            if value.content != ours.content:
                text = f"it is {_shown(value)} on rank {rank} and {_shown(ours)} in the single process"
                return wrong("values", "another value", text)
        return Comparison(key)
    expected = session.store.load(ours.content)
    shape, count = tuple(expected.shape), expected.numel()
    if not session.job.is_training:
        allowed = {
            expected.dtype,
            *[one for record in session.records for one in record.dtypes if one.itemsize < 4],
        }
        for rank, blob in blobs.items():
            if blob.dtype not in (allowed if is_inexact(expected.dtype) else {expected.dtype}):
                text = f"it is {dtype_name(blob.dtype)} on rank {rank}, not {dtype_name(expected.dtype)}"
                return wrong("dtype", "wrong dtype", text)
    readings = list(_readings(session, key, shape, theirs, blobs))
    if not readings:
        for rank, value in theirs.items():
            found, wanted = blobs[rank].shape, value.place.local_shape if value.place else shape
            if value.place and value.place.whole_shape != shape:
                found, wanted = value.place.whole_shape, shape
            if found != wanted:
                return wrong(
                    "shape", "wrong shape", f"its shape is {list(found)} on rank {rank}, not {list(wanted)}"
                )
    compared = [(compare_pieces(session, key, expected, held), note) for held, note in readings]
    comparison, note = min(compared, key=lambda pair: pair[0].error.norm)
    # Another reading must be clearly better than the plain one, which gives the clearer message.
    if 2 * comparison.error.norm >= compared[0][0].error.norm:
        comparison, note = compared[0]
    if note:
        session.note(note)
    if missing := count - int(covered(count, [one.piece.whole for one in comparison.held]).sum()):
        return wrong("missing", "missing value", f"no rank has {missing} of its {count} elements")
    return comparison


def _readings(
    session: Session, key: Key, shape: tuple[int, ...], theirs: Mapping[int, Value], blobs: Mapping[int, Blob]
) -> Iterator[tuple[list[Held], str]]:
    """Yield each way in which the ranks' tensors may make up the whole one, with a note for the summary."""
    store, everything = session.store, Piece.all_of(prod(shape))
    places = {rank: value.place for rank, value in theirs.items()}
    if all(
        (place.whole_shape, place.local_shape) == (shape, blobs[rank].shape)
        if place
        else blobs[rank].shape == shape
        for rank, place in places.items()
    ):
        held = []
        for rank, place in places.items():
            terms = [blobs[other] for other in place.team if other in blobs] if place else []
            blob = _reduced(store, terms, place.reduction) if place and terms else blobs[rank]
            held.append(Held(rank, place.piece if place else everything, blob))
        yield held, ""
        different = [one.blob for one in distinct(held) if one.blob]
        if (
            session.job.is_training
            and key.kind == RETURNED
            and len(different) > 1
            and not any(places.values())
        ):
            for word, blob in (
                ("mean", _reduced(store, list(blobs.values()), "avg")),
                ("sum", _reduced(store, different, "sum")),
                ("sum", _reduced(store, list(blobs.values()), "sum")),
            ):
                note = f"the ranks returned values of their own, whose {word} was compared"
                yield [Held(rank, everything, blob) for rank in blobs], note
    elif (session.job.is_training or key.kind != RETURNED) and not any(places.values()):
        for parts in dict.fromkeys([tuple(blobs.values()), tuple(dict.fromkeys(blobs.values()))]):
            for dim in range(len(shape)):
                others = {(*one.shape[:dim], *one.shape[dim + 1 :], len(one.shape)) for one in parts}
                if (
                    others == {(*shape[:dim], *shape[dim + 1 :], len(shape))}
                    and sum(one.shape[dim] for one in parts) == shape[dim]
                ):
                    blob = store.put(torch.cat([store.load(one) for one in parts], dim))
                    yield [Held(rank, everything, blob) for rank in blobs], ""


def _reduced(store: Store, blobs: list[Blob], reduction: str) -> Blob:
    terms = [store.load(blob) for blob in blobs]
    if reduction == "max":
        return store.put(reduce(torch.maximum, terms))
    dtype = torch.promote_types(terms[0].dtype, torch.float32) if is_inexact(terms[0].dtype) else torch.int64
    total = reduce(torch.add, [term.to(dtype) for term in terms])
    return store.put(total / len(terms) if reduction == "avg" else total)


def _shown(value: Value) -> str:
    return value.content if isinstance(value.content, str) else "a number"
