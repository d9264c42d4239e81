"""A sharding and its memory order, drawn for a terminal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from math import prod
from textwrap import shorten

from harness.layout.allocation import ANY, Allocation, Order, dense_strides
from harness.layout.box import Box, Shape, Span, shape_of
from harness.layout.naming import name_ranks
from harness.layout.sharding import Sharding

_MOST_BLOCKS, _MOST_PANELS, _MOST_ELEMENTS, _WIDEST = 8, 3, 6, 18


def draw(sharding: Sharding, shape: Shape, allocation: Allocation) -> str:
    """Return a drawing of which ranks hold which block, and of the first shard's memory."""
    blocks = sharding.blocks(shape)
    lines = list(_blocks(blocks))
    lines += [f"ranks along {axis} hold terms of a {op}" for axis, op in sharding.partial.items()]
    rank, box = next(iter(blocks.items()))
    if allocation == ANY:
        lines.append("memory order: any dense one")
    elif prod(shape_of(box)) > 1:
        lines += _memory(rank, shape_of(box), allocation)
    return "\n".join(line.rstrip() for line in lines)


def shown_dims(boxes: Sequence[Box]) -> list[int]:
    """Return the dims along which the boxes differ, with others added to make at least two if there are
    as many.
    """
    dims = range(len(boxes[0]))
    cut = [dim for dim in dims if len({box[dim] for box in boxes}) > 1]
    return sorted(cut + [dim for dim in dims if dim not in cut][: max(2 - len(cut), 0)])


def _blocks(blocks: Mapping[int, Box]) -> Iterator[str]:
    dims = shown_dims(list(blocks.values()))
    holders: dict[tuple[Span, ...], list[int]] = defaultdict(list)
    for rank, box in blocks.items():
        holders[tuple([box[dim] for dim in dims])].append(rank)
    spans = [sorted({key[at] for key in holders}) for at in range(len(dims))]
    if not dims:
        yield f"a scalar, on {name_ranks(holders[()])}"
        return
    depth = max(len(dims) - 2, 0)
    rows, columns = spans[-2] if len(dims) > 1 else [None], spans[-1]
    down, across = f"dim {dims[-2]} ↓" if len(dims) > 1 else "", f"dim {dims[-1]} →"
    for panel in islice(product(*spans[:depth]), _MOST_PANELS):
        if panel:
            yield ", ".join(f"dim {dim} at {_span(span)}" for dim, span in zip(dims, panel, strict=False))
        cells = [
            [
                shorten(
                    name_ranks(holders[(*panel, *([row] if row else []), column)]), _WIDEST, placeholder=" …"
                )
                for column in columns[:_MOST_BLOCKS]
            ]
            for row in rows[:_MOST_BLOCKS]
        ]
        sides = [_span(row) if row else "" for row in rows[:_MOST_BLOCKS]]
        yield from _boxed(down, across, sides, list(map(_span, columns[:_MOST_BLOCKS])), cells)
    drawn = min(prod(map(len, spans[:depth])), _MOST_PANELS) * len(cells) * len(cells[0])
    if left := prod(map(len, spans)) - drawn:
        yield f"… and {left} more blocks"


def _boxed(
    down: str, across: str, sides: list[str], heads: list[str], cells: list[list[str]]
) -> Iterator[str]:
    margin = max(map(len, [down, *sides]))
    width = max(len(text) for row in (heads, *cells) for text in row) + 2

    def rule(left: str, middle: str, right: str) -> str:
        return f"{'':{margin}} {left}{middle.join(['─' * width] * len(heads))}{right}"

    yield f"{down:>{margin}}  {' '.join(head.center(width) for head in heads)}  {across}"
    for at, (side, row) in enumerate(zip(sides, cells, strict=True)):
        yield rule(*("├┼┤" if at else "┌┬┐"))
        yield f"{side:>{margin}} │{'│'.join(text.center(width) for text in row)}│"
    yield rule(*"└┴┘")


def _memory(rank: int, shape: Shape, order: Order) -> Iterator[str]:
    strides = dense_strides(shape, order)
    nesting = ", then ".join(map(str, order))
    yield f"memory order: dim {nesting}, from the outside in"
    yield f"rank {rank}'s shard is {list(shape)} with strides {strides}, so its offsets are:"
    (height, width), (down, across) = (1, *shape)[-2:], (0, *strides)[-2:]
    digits = len(str(prod(shape) - 1))
    faces = list(islice(product(*[range(min(n, _MOST_PANELS + 1)) for n in shape[:-2]]), _MOST_PANELS + 1))
    panels = []
    for face in faces[:_MOST_PANELS]:
        start = sum(at * stride for at, stride in zip(face, strides, strict=False))
        panel = [f"[{', '.join(map(str, face))}, :, :]"] if face else []
        for row in range(min(height, _MOST_ELEMENTS)):
            offsets = [start + row * down + column * across for column in range(min(width, _MOST_ELEMENTS))]
            panel.append(" ".join(f"{at:{digits}}" for at in offsets) + " …" * (width > _MOST_ELEMENTS))
        panels.append(panel + [f"{'⋮':>{digits}}"] * (height > _MOST_ELEMENTS))
    size = max(len(line) for panel in panels for line in panel)
    for at, parts in enumerate(zip(*panels, strict=True)):
        more = "    …" * (at == 0 and len(faces) > _MOST_PANELS)
        yield "  " + "    ".join(part.ljust(size) for part in parts) + more


def _span(span: Span) -> str:
    return f"{span[0]}:{span[1]}"
