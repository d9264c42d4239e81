"""Memory that was written in one layout and read in another.

A layout is a run of boxes end to end, each dense in an order. An element's index gives its offset in the
layout that was read, and that offset gives the element that was written there.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import permutations, product
from typing import NamedTuple

import torch

from harness.fusion.ops.placement import placement_as_built
from harness.fusion.ops.table import OPS
from harness.layout.allocation import Order, dense_strides, row_major
from harness.layout.box import Box, Shape, overlap, shape_of, volume, whole
from harness.layout.sharding import Sharding
from harness.validation.cutting import laid_out
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.blocks import name_swaps
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.lineage import Lineage, grid, known_orders, likely_orders
from harness.validation.diagnosis.sample import Index, RankSample, Sample, index_at, is_inside, offset_of

Run = tuple[Box, ...]


class Nesting(NamedTuple):
    """A Nesting is a buffer for each box of `outer`, which `inner` cuts into the parts that ranks send
    or receive.
    """

    outer: Run
    inner: Run

    def around(self, index: Index) -> tuple[Box, Run]:
        """Return the outer box that holds `index`, and its parts."""
        box = next(box for box in self.outer if is_inside(index, box))
        return box, tuple([part for other in self.inner if volume(part := overlap(box, other))])


def misread_order(sample: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    """Explain a buffer that was written in one order and read in another."""
    known, orders = known_orders(sample.wanted, lineage), likely_orders(sample.wanted, lineage)
    pairs = [(a, b) for a, b in product(orders, orders) if len(orders) <= 6 or a == b or {a, b} & {*known}]
    pairs.sort(key=lambda pair: (pair[0] != pair[1], pair[1] not in known[:1], not {*pair} <= {*known}))
    for nesting in _nestings(sample, cuts):
        around, elements = cache(nesting.around), _in_damaged_parts(sample, nesting)
        is_flat = nesting.outer == nesting.inner
        for (written, read), gathers in product(pairs, (True,) if is_flat else (True, False)):

            def origin(index: Index, a: Order = written, b: Order = read, gathers: bool = gathers) -> Index:
                box, parts = around(index)  # noqa: B023
                source, target = (parts, (box,)) if gathers else ((box,), parts)
                return index_at(source, a, offset_of(target, b, index))

            if sample.traces(elements, origin):
                detail = _misreading(around(elements[0].index)[1], written, read, gathers)
                return Explanation(causes.ALLOCATION_ORDER, detail)
    return None


def misordered_parts(sample: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    """Explain blocks of unequal size in another order, where none lands just where another belongs."""
    shape = sample.wanted.shape
    for cut in cuts:
        boxes = grid(cut, shape)
        if len(set(map(shape_of, boxes))) == 1:
            continue
        holders = {box: rank for rank, box in sorted(cut.blocks(shape).items(), reverse=True)}
        runs = [tuple(sorted(boxes, key=holders.__getitem__)), boxes[1:] + boxes[:1], boxes[-1:] + boxes[:-1]]
        runs += permutations(boxes) if len(boxes) <= 4 else [boxes[::-1]]
        for run, order in product(dict.fromkeys(runs), likely_orders(sample.wanted, lineage)):
            for written, read in ((run, boxes), (boxes, run)):
                if sample.traces(sample.of_wrong_ranks, partial(_reread, written, read, order)):
                    swaps = {
                        (box, source) for box, source in zip(read, written, strict=True) if box != source
                    }
                    if not all(any(is_inside(one.index, box) for one in sample.wrong) for box, _ in swaps):
                        continue
                    named = name_swaps(swaps, [cut], shape, set())
                    return named and Explanation(*named)
    return None


def misread_padding(sample: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    """Explain short blocks that were padded to the size of the others, with the padding read as data."""
    shape = sample.wanted.shape
    for cut, order in product(cuts, likely_orders(sample.wanted, lineage)):
        boxes = tuple(dict.fromkeys(cut.blocks(shape).values()))
        if len(set(map(shape_of, boxes))) == 1:
            continue
        full = tuple(map(max, zip(*map(shape_of, boxes), strict=True)))
        padded = {box: tuple([(at, at + n) for (at, _), n in zip(box, full, strict=True)]) for box in boxes}
        for is_joined in (False, True):

            def origin(index: Index, order: Order = order, is_joined: bool = is_joined) -> Index | None:
                run = [box for box in boxes if is_joined or is_inside(index, box)]  # noqa: B023
                which, offset = divmod(offset_of(run, order, index), volume(whole(full)))  # noqa: B023
                source = index_at((padded[run[which]],), order, offset)  # noqa: B023
                return source if is_inside(source, run[which]) else None

            if sample.traces(sample.of_wrong_ranks, origin):
                detail = f"short blocks were padded to {list(full)}, and the padding was read as data"
                return Explanation(causes.PADDING, detail)
    return None


def misread_gaps(sample: Sample, lineage: Lineage | None) -> Explanation | None:
    """Explain an input whose gaps were read as data."""
    for node in lineage.alike if lineage else ():
        if node.dense:
            continue
        boxes = grid(node.sharding, node.shape)
        order = node.input_order
        origin = partial(_through_gaps, boxes, order)
        in_gaps = [one for one in sample.of_wrong_ranks if origin(one.index) is None]
        others = [one for one in sample.of_wrong_ranks if origin(one.index) is not None]
        is_poisoned = in_gaps and all(sample.is_poison(one.value) for one in in_gaps)
        if is_poisoned and (not any(one.is_wrong for one in others) or sample.traces(others, origin)):
            return Explanation(causes.GAPS, f"{node.name} has gaps, but was read as if it were dense")
    return None


def skipped_reshard(sample: Sample, lineage: Lineage | None) -> Explanation | None:
    """Explain ranks that reshaped the shard that they had, where they needed another."""
    for node in lineage.alike if lineage else ():
        if node.op != "reshape":
            continue
        operand, placed = node.operands[0], placement_as_built(OPS[node.op], node).result
        held, made = operand.sharding.blocks(operand.shape), placed.blocks(node.shape)
        sources = {box: held[rank] for rank, box in made.items() if rank in held}
        if len(sources) != len({*made.values()}) or any(volume(a) != volume(b) for a, b in sources.items()):
            continue
        if sample.traces(
            sample.of_wrong_ranks, partial(_reshaped_in_place, sources, operand.shape, node.shape)
        ):
            detail = f"each rank made {node.name} by reshaping the shard of {operand.name} that it had"
            return Explanation(causes.NO_RESHARD, detail)
    return None


def _reshaped_in_place(sources: dict[Box, Box], old: Shape, new: Shape, index: Index) -> Index:
    box, before, after = (
        next(b for b in sources if is_inside(index, b)),
        row_major(len(old)),
        row_major(len(new)),
    )
    source = index_at((sources[box],), before, offset_of((box,), after, index))
    return index_at((whole(new),), after, offset_of((whole(old),), before, source))


def _reread(written: Run, read: Run, order: Order, index: Index) -> Index:
    return index_at(written, order, offset_of(read, order, index))


def _through_gaps(boxes: Run, order: Order, index: Index) -> Index | None:
    box = next(box for box in boxes if is_inside(index, box))
    offset, source, strides = offset_of((box,), order, index), list(index), _gapped(shape_of(box), order)
    for dim in order:
        step, offset = divmod(offset, strides[dim])
        source[dim] = box[dim][0] + step
    return tuple(source) if not offset and is_inside(tuple(source), box) else None


@cache
def _gapped(shape: Shape, order: Order) -> tuple[int, ...]:
    nowhere = torch.device("meta")
    return laid_out(torch.empty(shape, device=nowhere), order, nowhere, dense=False).stride()


def _nestings(sample: Sample, cuts: Sequence[Sharding]) -> Iterator[Nesting]:
    shape = sample.wanted.shape
    everything, own = (whole(shape),), grid(sample.wanted.sharding, shape)
    others = [grid(cut, shape) for cut in cuts]
    shared = [tuple([p for a in own for b in other if volume(p := overlap(a, b))]) for other in others[:4]]
    pairs = [(run, run) for run in (own, *others, everything, *shared)]
    pairs += [pair for other in others for pair in ((own, other), (other, own), (everything, other))]
    return (Nesting(*pair) for pair in dict.fromkeys(pairs))


def _in_damaged_parts(sample: Sample, nesting: Nesting) -> list[RankSample]:
    """A rank's own part may never have been in a buffer, so a part that is wholly right is left out."""
    if nesting.outer != nesting.inner:
        return sample.of_wrong_ranks
    part = cache(lambda index: next(box for box in nesting.outer if is_inside(index, box)))
    damaged = {(one.rank, part(one.index)) for one in sample.wrong}
    return [one for one in sample.of_wrong_ranks if (one.rank, part(one.index)) in damaged]


def _misreading(parts: Run, written: Order, read: Order, gathers: bool) -> str:
    cut = [dim for dim in written if len({part[dim] for part in parts}) > 1]
    is_same = dense_strides(shape_of(parts[0]), written) == dense_strides(shape_of(parts[0]), read)
    if cut and is_same:
        how = "joined" if gathers else "cut"
        return f"a buffer in allocation order {read} was {how} along dim {cut[0]} as if that were outermost"
    return f"a buffer was written in allocation order {written} and read in order {read}"
