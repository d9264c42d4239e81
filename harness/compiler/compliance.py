"""Whether a buffer's memory already is what a collective reads or writes.

A collective sees a run of boxes end to end, each dense in one order that both sides share. Two ranks'
shards of a 2×4 tensor cut on dim 1, gathered:

    the collective writes   a a a a b b b b
    allocation (1, 0)       a a a a b b b b    complies
    allocation (0, 1)       a a b b a a b b    doesn't
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

from harness.compiler.program import Buffer, Reshard, Run
from harness.layout.allocation import Order, dense_strides, is_dense
from harness.layout.box import Box, Shape, shape_of, volume

#: For each route of a reshard, rank → where its run starts in that rank's memory.
Offsets = list[dict[int, int]]


class Side:
    """A Side is the sending or the receiving side of a reshard."""

    def __init__(self, step: Reshard, sending: bool) -> None:
        self.runs: list[Mapping[int, Run]] = [
            route.sent if sending else route.received for route in step.routes
        ]
        self._kept = step.kept

    def offsets(self, buffer: Buffer, order: Order) -> Offsets | None:
        """Return where the runs lie if `buffer` is dense in `order`, or None if one of them doesn't lie
        there.
        """
        if not buffer.dense:
            return None
        blocks = buffer.blocks
        # Teammates share one run object, so a large team is looked at once.
        known: dict[tuple[int, Box | None], int | None] = {}
        offsets: Offsets = [{} for _ in self.runs]
        for runs, found in zip(self.runs, offsets, strict=True):
            for rank, run in runs.items():
                if buffer.staged is not None:
                    offset = offset_in_staging(buffer.staged.get(rank, ()), run)
                elif (key := (id(run), blocks[rank])) in known:
                    offset = known[key]
                else:
                    offset = known[key] = _offset_in_block(blocks[rank], order, run)
                if offset is None:
                    return None
                found[rank] = offset
        return offsets

    def staging(self) -> dict[int, tuple[Run, ...]]:
        """Return what a staging buffer for this side holds on each rank."""
        held: dict[int, list[Run]] = {rank: [(box,)] for rank, box in self._kept.items()}
        for runs in self.runs:
            for rank, run in runs.items():
                if run not in held.setdefault(rank, []):
                    held[rank].append(run)
        return {rank: tuple(runs) for rank, runs in held.items()}

    @cached_property
    def cut_dims(self) -> tuple[int, ...]:
        """Return the dims along which a run's boxes follow each other, slowest first.

        These belong outermost.
        """
        run = max(self._distinct_runs(), key=len, default=())
        boxes = [box for box in run if volume(box)]
        first_change = {
            dim: next((index for index, box in enumerate(boxes) if box[dim] != boxes[0][dim]), 0)
            for dim in range(len(boxes[0]) if boxes else 0)
        }
        return tuple(
            sorted([dim for dim in first_change if first_change[dim]], key=lambda d: -first_change[d])
        )

    def reads_alike(self, a: Order, b: Order) -> bool:
        """Return whether every box has the same layout in both orders, as it does where only size-1
        dims move.
        """
        return a == b or all(is_dense(shape, dense_strides(shape, a), b) for shape in self._box_shapes)

    @cached_property
    def _box_shapes(self) -> set[Shape]:
        return {shape_of(box) for run in (*self._distinct_runs(), self._kept.values()) for box in run}

    def _distinct_runs(self) -> Iterator[Run]:
        return iter({id(run): run for runs in self.runs for run in runs.values()}.values())


def offset_in_staging(held: tuple[Run, ...], run: Run) -> int | None:
    """Return where `run` starts in a staging buffer that holds `held`, or None if it is not there."""
    offset = 0
    for candidate in held:
        if candidate is run or candidate == run:
            return offset
        offset += sum(map(volume, candidate))
    return None


def _offset_in_block(block: Box, order: Order, run: Run) -> int | None:
    strides = dense_strides(shape_of(block), order)
    first = end = None
    for box in run:
        if count := volume(box):
            start = sum(
                [(p - r) * stride for (p, _), (r, _), stride in zip(box, block, strides, strict=True)]
            )
            if not is_dense(shape_of(box), strides, order) or end not in (None, start):
                return None
            first, end = start if first is None else first, start + count
    return first or 0
