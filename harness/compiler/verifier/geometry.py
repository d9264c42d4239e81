"""Which elements a stretch of memory holds, and which term of a partial value a rank holds."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, product
from typing import NamedTuple

from harness.compiler.program import Buffer
from harness.layout.allocation import Order
from harness.layout.box import Box, contains, format_box, volume
from harness.layout.sharding import Sharding


class Elements(NamedTuple):
    """Elements stands for those of a box, in the order of `dims`, which leaves out dims that it doesn't
    step along.
    """

    box: Box
    dims: Order

    def __str__(self) -> str:
        return f"{format_box(self.box)} in order {self.dims}"


class Memory:
    """A Memory is one rank's memory for one buffer."""

    def __init__(self, boxes: Sequence[Box], order: Order) -> None:
        self.boxes = [box for box in boxes if volume(box)]
        self._starts = [0, *accumulate(map(volume, self.boxes))]
        self._order = order

    def read(self, offset: int, count: int) -> Elements | None:
        """Return what `count` elements from `offset` on are, or None if they aren't one box."""
        index = bisect_right(self._starts, offset) - 1
        if not 0 <= index < len(self.boxes) or offset + count > self._starts[index + 1]:
            return None
        box = list(self.boxes[index])
        first, last = offset - self._starts[index], offset - self._starts[index] + count - 1
        for dim in reversed(self._order):
            start, stop = box[dim]
            (first, low), (last, high) = divmod(first, stop - start), divmod(last, stop - start)
            if first != last and (low, high) != (0, stop - start - 1):
                return None
            box[dim] = (start + low, start + high + 1)
        return Elements(tuple(box), tuple([dim for dim in self._order if box[dim][1] - box[dim][0] > 1]))


class Memories:
    """Memories gives each rank's memory for one buffer. Ranks that are laid out alike share one object."""

    def __init__(self, buffer: Buffer) -> None:
        self._buffer, self._blocks = buffer, buffer.blocks
        self._known: dict[object, Memory] = {}

    def __getitem__(self, rank: int) -> Memory:
        staged = self._buffer.staged
        key = self._blocks.get(rank) if staged is None else tuple(map(id, staged.get(rank, ())))
        if key not in self._known:
            own = [self._blocks[rank]] if rank in self._blocks else []
            boxes = own if staged is None else [box for run in staged.get(rank, ()) for box in run]
            self._known[key] = Memory(boxes, self._buffer.allocation or ())
        return self._known[key]


def tiles(boxes: Sequence[Box], target: Box) -> bool:
    """Return whether each element of `target`, and no other, is in exactly one of `boxes`."""
    boxes = [box for box in boxes if volume(box)]
    if len(boxes) < 2:
        return boxes == [target] or not (boxes or volume(target))
    if not all(contains(target, box) for box in boxes):
        return False
    # Boxes add up to another just if their signed corners do, and that takes no pairwise comparison.
    cut = [dim for dim, span in enumerate(target) if any(box[dim] != span for box in boxes)]
    corners: Counter[tuple[int, ...]] = Counter()
    for box, sign in (*[(box, 1) for box in boxes], (target, -1)):
        for ends in product((0, 1), repeat=len(cut)):
            corners[tuple([box[dim][end] for dim, end in zip(cut, ends, strict=True)])] += sign * (-1) ** sum(
                ends
            )
    return not any(corners.values())


def partial_axes(sharding: Sharding) -> dict[int, str]:
    """Return the reduction of each partial axis that has more than one term, by the axis's index."""
    mesh = sharding.mesh
    return {mesh.axis_index(axis): op for axis, op in sharding.partial.items() if mesh.axis_size(axis) > 1}
