"""Boxes: the `(start, stop)` of a rectangular part of a tensor along each dim."""

from collections.abc import Iterator
from math import prod

Shape = tuple[int, ...]
Span = tuple[int, int]
Box = tuple[Span, ...]


def whole(shape: Shape) -> Box:
    """Return the box that covers a whole tensor."""
    return tuple([(0, extent) for extent in shape])


def shape_of(box: Box) -> Shape:
    """Return the extents of `box`."""
    return tuple([stop - start for start, stop in box])


def volume(box: Box) -> int:
    """Return how many elements `box` holds."""
    return prod([stop - start for start, stop in box])


def overlap(a: Box, b: Box) -> Box:
    """Return the part that both hold, which may be empty."""
    return tuple([(max(p, r), max(p, r, min(q, s))) for (p, q), (r, s) in zip(a, b, strict=True)])


def contains(outer: Box, inner: Box) -> bool:
    """Return whether every element of `inner` lies in `outer`."""
    return overlap(outer, inner) == inner or not volume(inner)


def slices(box: Box, within: Box | None = None) -> tuple[slice, ...]:
    """Return the index that picks `box` out of a tensor that holds `within` (by default, everything)."""
    if within is None:
        return tuple([slice(start, stop) for start, stop in box])
    return tuple([slice(p - r, q - r) for (p, q), (r, _) in zip(box, within, strict=True)])


def chunk(span: Span, parts: int, index: int) -> Span:
    """Return part `index` of a span cut as `torch.chunk` cuts: blocks of ⌈n/k⌉, the last short or empty."""
    start, stop = span
    step = -((start - stop) // parts)
    return min(start + index * step, stop), min(start + (index + 1) * step, stop)


def pieces(box: Box, limit: int = 1 << 20) -> Iterator[Box]:
    """Yield `box` in row-major order, as boxes of at most `limit` elements. Working on these saves memory."""
    if volume(box) <= limit:
        yield box
        return
    (start, stop), inner = box[0], box[1:]
    step = max(limit // volume(inner), 1)
    for first in range(start, stop, step):
        for piece in pieces(inner, limit):
            yield ((first, min(first + step, stop)), *piece)


def format_box(box: Box) -> str:
    """Return `box` as an index, such as `[0:2, 3:6]`."""
    return "[" + ", ".join(f"{start}:{stop}" for start, stop in box) + "]"
