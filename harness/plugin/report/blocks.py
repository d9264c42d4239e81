"""This module lays out the rectangles that show which block each rank should hold, and what it holds."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import Any, NamedTuple

from harness.layout.box import Box, format_box, overlap, shape_of, volume
from harness.layout.drawing import shown_dims

SIDE = 84
_COLOURS = 8


class Patch(NamedTuple):
    """One labelled rectangle."""

    x: float
    y: float
    width: float
    height: float
    #: A class of the page's style sheet.
    style: str
    label: str


def drawing(picture: Mapping[str, Any]) -> dict[str, Any]:
    """Return the rectangles for a `ValidationError`'s picture, which may have been through JSON."""
    blocks, shape = list(map(_box, picture["blocks"])), picture["shape"]
    dims = shown_dims(blocks or [tuple([(0, extent) for extent in shape])])[-2:]

    def patch(box: Box, style: str, label: str) -> Patch:
        spans = [(box[dim][0] / shape[dim] * SIDE, box[dim][1] / shape[dim] * SIDE) for dim in dims]
        (top, bottom), (left, right) = [(0, SIDE)] * (2 - len(spans)) + spans
        x, y, width, height = (round(value, 1) for value in (left, top, right - left, bottom - top))
        return Patch(x, y, max(width, 2), max(height, 2), style, label if min(width, height) >= 10 else "")

    def showing(place: Box, source: Box) -> Iterator[Patch]:
        """The data of `source`, at `place`."""
        for number, block in enumerate(blocks):
            if volume(part := overlap(block, source)):
                steps = [here - there for (here, _), (there, _) in zip(place, source, strict=True)]
                moved = tuple([(a + step, b + step) for (a, b), step in zip(part, steps, strict=True)])
                yield patch(moved, f"block{number % _COLOURS}", _letter(number))

    def held(rank: Mapping[str, Any]) -> Iterator[Patch]:
        block, moves = _box(rank["block"]), [(_box(a), b and _box(b)) for a, b in rank["moves"]]
        if rank["is_absent"] or not all(shape):
            return
        if moves and moves[0][1] is not None and shape_of(moves[0][1]) != shape_of(moves[0][0]):
            yield from showing(moves[0][1], moves[0][1])  # a shard of another shape is drawn where it is from
            return
        yield from showing(block, block)
        for place, source in moves:
            yield from [patch(place, "empty", "∅")] if source is None else showing(place, source)
        if rank["is_wrong"] and not moves and volume(block):
            yield patch(_box(rank["mismatches"]["box"]) if rank["mismatches"] else block, "damaged", "")

    ranks = [
        {
            "rank": rank["rank"],
            "is_wrong": rank["is_wrong"],
            "should": list(showing(_box(rank["block"]), _box(rank["block"]))),
            "holds": list(held(rank)),
        }
        for rank in picture["ranks"]
    ]
    legend = [(f"block{n % _COLOURS}", _letter(n), format_box(block)) for n, block in enumerate(blocks[:26])]
    axes = zip(("down", "across")[2 - len(dims) :], dims, strict=True)
    caption = ", ".join([picture["label"], *[f"dim {dim} {direction}" for direction, dim in axes]])
    return {"side": SIDE, "caption": caption, "ranks": ranks, "legend": legend}


def _box(spans: Any) -> Box:
    return tuple([(start, stop) for start, stop in spans])


def _letter(number: int) -> str:
    return ascii_uppercase[number % 26] + str(number // 26 or "")
