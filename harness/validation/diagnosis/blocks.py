"""Data that is intact but in the wrong place: whole blocks, or a shard that starts at the wrong offset."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product

from harness.layout.allocation import Order
from harness.layout.box import Box, Shape, overlap, shape_of, volume, whole
from harness.layout.sharding import Sharding
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.causes import Explanation, Move
from harness.validation.diagnosis.lineage import Lineage, grid, known_orders
from harness.validation.diagnosis.sample import (
    Index,
    RankSample,
    Sample,
    index_at,
    is_inside,
    is_near,
    offset_of,
)

#: Each block that holds another's data, and that other.
Swaps = set[tuple[Box, Box]]
_FARTHEST = 64


def misplaced_blocks(sample: Sample, cuts: Sequence[Sharding]) -> Explanation | None:
    """Explain shards that hold whole blocks of the reference in the wrong places."""
    shape = sample.wanted.shape
    for boxes in dict.fromkeys([grid(cut, shape) for cut in cuts]):
        if (found := _sources(sample, boxes)) is None:
            continue
        swaps = {(box, source) for (_, box), source in found.items() if source}
        blank = {box for (_, box), source in found.items() if not source}
        same_grid = [cut for cut in cuts if set(grid(cut, shape)) == set(boxes)]
        if swaps and (named := name_swaps(swaps, same_grid, shape, blank, sample.is_complete)):
            moves: dict[int, list[Move]] = defaultdict(list)
            for (rank, box), source in sorted(found.items(), key=lambda item: item[0]):
                part = overlap(box, sample.blocks[rank])
                moves[rank].append((part, source and _displaced(part, _distance(box, source))))
            return Explanation(*named, moves)
    return None


def name_swaps(
    swaps: Swaps, cuts: Sequence[Sharding], shape: Shape, blank: set[Box], is_complete: bool = True
) -> tuple[str, str] | None:
    """Return the cause and its detail. `blank` are the blocks that hold no data. All `cuts` have one grid."""

    def is_all_of(pairs: Swaps) -> bool:
        moved = {(box, source) for box, source in pairs if box != source}
        return swaps == moved if is_complete else swaps <= moved

    for cut in () if blank else cuts:
        for detail, pairs in _known_mix_ups(cut, shape):
            if is_all_of(pairs) or is_all_of({(source, box) for box, source in pairs}):
                return causes.RANK_ORDER, detail
    for step, neighbour in ((1, "next"), (-1, "previous")):
        for rings in _rings(grid(cuts[0], shape)):
            around = {(box, ring[(at + step) % len(ring)]) for ring in rings for at, box in enumerate(ring)}
            edges = {ring[-1 if step == 1 else 0] for ring in rings}
            along = {(box, source) for box, source in around if box not in edges}
            is_long = min(map(len, rings)) > 2
            if (is_long and is_all_of(around) and not blank) or (
                is_all_of(along) and (blank == edges or (is_long and not blank))
            ):
                return causes.SHIFT, f"each block's place holds the {neighbour} block"
    if blank:
        return None
    if {box for box, _ in swaps} == {source for _, source in swaps}:
        return causes.RANK_ORDER, "every block is there, but in another rank's place"
    return causes.WRONG_BLOCK, "a block is repeated in the place of another"


def wrong_offset(sample: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    """Explain shards that hold the right data, displaced along a dim or in memory."""
    shape, moves = sample.wanted.shape, {}
    # In data that counts up, a constant that was added looks just like a small offset.
    first = sample.wrong[0].value - sample.expected(sample.wrong[0].index)[0]
    is_added = all(is_near(one.value - first, *sample.expected(one.index)) for one in sample.wrong)
    for dim in range(len(shape) - is_added):
        steps = [size * sign for size in range(1, min(shape[dim], _FARTHEST)) for sign in (1, -1)]
        deltas = [tuple([step * (d == dim) for d in range(len(shape))]) for step in steps]
        for rank in sample.mismatches:
            fits = (d for d in deltas if _fits_offset(sample, rank, partial(_wrapped, shape, d)))
            if (delta := next(fits, None)) is None:
                break
            source = _displaced(sample.blocks[rank], delta)
            moves[rank] = [(sample.blocks[rank], source)] if overlap(source, whole(shape)) == source else []
        else:
            return Explanation(causes.OFFSET, f"the data is displaced along dim {dim}", moves)
    buffers = dict.fromkeys([*[grid(cut, shape) for cut in cuts], (whole(shape),)])
    for step in () if is_added else (1, -1, 2, -2, 3, -3, 4, -4):
        for boxes, order in product(buffers, known_orders(sample.wanted, lineage)):
            if all(
                _fits_offset(sample, rank, partial(_slid, boxes, order, step)) for rank in sample.mismatches
            ):
                return Explanation(causes.OFFSET, f"the buffer was read {step:+} elements from its start")
    return None


def _sources(sample: Sample, boxes: Sequence[Box]) -> Mapping[tuple[int, Box], Box | None] | None:
    """(rank, damaged block) → the block that is there, or None for filler. None if some block is neither."""
    cells: dict[tuple[int, Box], list[RankSample]] = defaultdict(list)
    for one in sample.of_wrong_ranks:
        cells[one.rank, next(box for box in boxes if is_inside(one.index, box))].append(one)
    found: dict[tuple[int, Box], Box | None] = {}
    for (rank, box), elements in cells.items():
        if not elements[0].is_wrong:
            continue
        others = [other for other in boxes if other != box and shape_of(other) == shape_of(box)]
        sources = [o for o in others if sample.traces(elements, partial(_plus, _distance(box, o)))]
        if len(sources) > 1 or not (sources or all(sample.is_filler(one.value) for one in elements)):
            return None
        found[rank, box] = sources[0] if sources else None
    return found


def _known_mix_ups(cut: Sharding, shape: Shape) -> Iterator[tuple[str, Swaps]]:
    blocks, mesh, axes = cut.blocks(shape), cut.mesh, cut.sharded_axes
    for along in dict.fromkeys([axes, mesh.axes, *[(axis,) for axis in axes]]):
        ranks = [pair for team in mesh.teams(along) for pair in zip(sorted(team), team, strict=True)]
        yield (
            "blocks were placed in sorted rank order, not mesh order",
            {(blocks[rank], blocks[other]) for rank, other in ranks},
        )
    for a, b in combinations(mesh.axes, 2):
        spec = [[{a: b, b: a}.get(axis, axis) for axis in entry] for entry in cut.spec]
        swapped = Sharding(mesh, spec).blocks(shape)
        yield f"mesh axes {a} and {b} were swapped", {(blocks[rank], swapped[rank]) for rank in blocks}


def _rings(boxes: Sequence[Box]) -> Iterator[list[list[Box]]]:
    """Ways to put the blocks in rows along which they may have shifted."""
    yield [list(boxes)]
    for dim in range(len(boxes[0])):
        rows: dict[Box, list[Box]] = defaultdict(list)
        for box in sorted(boxes):
            rows[box[:dim] + box[dim + 1 :]].append(box)
        if len(rows) < len(boxes):
            yield list(rows.values())


def _fits_offset(sample: Sample, rank: int, origin: Callable[[Index], tuple[Index, bool]]) -> bool:
    """`origin` also says whether it wrapped around. What came from beyond the end may be filler."""
    traced = 0
    for one in sample.elements[rank]:
        source, has_wrapped = origin(one.index)
        if sample.holds(one, source):
            traced += one.is_wrong
        elif not (has_wrapped and sample.is_filler(one.value)):
            return False
    return traced > 3 and 2 * traced >= sum(one.is_wrong for one in sample.elements[rank])


def _wrapped(shape: Shape, delta: Index, index: Index) -> tuple[Index, bool]:
    moved = _plus(delta, index)
    inside = tuple([at % extent for at, extent in zip(moved, shape, strict=True)])
    return inside, inside != moved


def _slid(boxes: Sequence[Box], order: Order, step: int, index: Index) -> tuple[Index, bool]:
    region = next(box for box in boxes if is_inside(index, box))
    offset = offset_of((region,), order, index) + step
    return index_at((region,), order, offset % volume(region)), not 0 <= offset < volume(region)


def _distance(box: Box, source: Box) -> Index:
    return tuple([there - here for (here, _), (there, _) in zip(box, source, strict=True)])


def _plus(delta: Index, index: Index) -> Index:
    return tuple([at + step for at, step in zip(index, delta, strict=True)])


def _displaced(box: Box, delta: Index) -> Box:
    return tuple([(start + step, stop + step) for (start, stop), step in zip(box, delta, strict=True)])
