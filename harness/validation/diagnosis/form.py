"""Why shards have the wrong shape, or the wrong strides."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from harness.layout.allocation import ANY, dense_strides, is_dense, order_of, same_strides
from harness.layout.box import Box, Shape, pieces, shape_of, slices, volume
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual, Expected
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.blocks import name_swaps
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.lineage import Lineage, team_sizes
from harness.validation.diagnosis.sample import MOST_RANKS
from harness.validation.values import wrong_elements

_COMPARED = 1 << 12


def explain_shapes(
    wanted: Expected, seen: Mapping[int, Actual], lineage: Lineage | None
) -> Explanation | None:
    """Explain shards of the wrong shape."""
    blocks = wanted.sharding.blocks(wanted.shape)
    odd = [rank for rank, shard in seen.items() if shard.shape != shape_of(blocks[rank])]
    if not odd or any(len(s.shape) != len(wanted.shape) or s.dtype != wanted.dtype for s in seen.values()):
        return None

    def holds(rank: int, box: Box) -> bool:
        """Whether the shard begins with that part of the tensor. A term can't be told from another."""
        if not volume(box) or wanted.sharding.partial:
            return True
        start = next(pieces(box, _COMPARED))
        return not wrong_elements(wanted, start, [seen[rank].load()[slices(start, box)]]).any()

    def is_cut_as(other: Mapping[int, Box]) -> bool:
        return all(shard.shape == shape_of(other[rank]) for rank, shard in seen.items()) and all(
            holds(rank, other[rank]) for rank in list(seen)[:MOST_RANKS]
        )

    def cut_as(cause: str, detail: str, other: Mapping[int, Box]) -> Explanation:
        return Explanation(cause, detail, {rank: [(blocks[rank], other[rank])] for rank in odd})

    for detail, other in _other_splits(wanted, lineage):
        if is_cut_as(other):
            return cut_as(causes.SPLIT, detail, other)
    if wanted.sharding.mesh.size <= MOST_RANKS and not wanted.sharding.partial:
        boxes = list(dict.fromkeys(blocks.values()))
        found = {
            rank: next(
                (b for b in (blocks[rank], *boxes) if shape_of(b) == shard.shape and holds(rank, b)), None
            )
            for rank, shard in seen.items()
        }
        sources = {rank: box for rank, box in found.items() if box is not None and box != blocks[rank]}
        swaps = {(blocks[rank], box) for rank, box in sources.items()}
        if None not in found.values() and (
            named := name_swaps(swaps, [wanted.sharding], wanted.shape, set())
        ):
            return Explanation(*named, {rank: [(blocks[rank], box)] for rank, box in sources.items()})
    for rank in odd[:MOST_RANKS]:
        allowed = _padded_extents(wanted, blocks[rank], lineage)
        if not all(map(set.__contains__, allowed, seen[rank].shape)) or not holds(rank, blocks[rank]):
            return None
    return Explanation(
        causes.PADDING, "the data is right, but is followed by the padding that evens out the blocks"
    )


def explain_strides(
    wanted: Expected, seen: Mapping[int, Actual], wrong_ranks: Sequence[int], lineage: Lineage | None
) -> Explanation | None:
    """Explain shards that have the right values but the wrong strides."""
    blocks, shards = wanted.sharding.blocks(wanted.shape), {rank: seen[rank] for rank in wrong_ranks}
    if all(is_dense(shard.shape, shard.strides, order_of(shard.strides)) for shard in shards.values()):
        order = order_of(shards[wrong_ranks[0]].strides)
        if wanted.allocation != ANY and not is_dense(
            seen[wrong_ranks[0]].shape, seen[wrong_ranks[0]].strides, wanted.allocation or ()
        ):
            return Explanation(
                causes.ALLOCATION_ORDER, f"allocation {wanted.allocation} was ignored for {order}"
            )
        return Explanation(
            causes.ALLOCATION_ORDER, "the shards aren't in the one order that they are held to"
        )
    for rank, shard in shards.items():
        order = order_of(shard.strides)
        extents = _padded_extents(wanted, blocks[rank], lineage)
        if len(extents) > 6 or not any(
            same_strides(shard.shape, shard.strides, dense_strides(shape, order))
            for shape in product(*extents)
        ):
            return None
    return Explanation(
        causes.PADDING, "the strides are those of a shard that was padded to even out the blocks"
    )


def _padded_extents(wanted: Expected, block: Box, lineage: Lineage | None) -> list[set[int]]:
    """For each dim, the block's extent, the longest block's, and those of equal blocks joined."""
    longest = map(max, zip(*map(shape_of, wanted.sharding.blocks(wanted.shape).values()), strict=True))
    sizes = team_sizes(wanted, lineage)
    return [
        {own, most, *[-(-extent // size) * size for size in sizes for extent in (own, most) if own == total]}
        for own, most, total in zip(shape_of(block), longest, wanted.shape, strict=True)
    ]


def _other_splits(wanted: Expected, lineage: Lineage | None) -> Iterator[tuple[str, Mapping[int, Box]]]:
    sharding, shape = wanted.sharding.padded(len(wanted.shape)), wanted.shape
    mesh = sharding.mesh
    yield (
        "the remainder was spread over the blocks, as by tensor_split, not chunk",
        _balanced(sharding, shape),
    )
    specs = [node.sharding.spec for node in (lineage.alike if lineage else ()) if node.sharding.mesh == mesh]
    for dims in product(range(-1, len(shape)), repeat=mesh.ndim) if mesh.ndim <= 2 else ():
        for axes in (list(zip(mesh.axes, dims, strict=True))[::step] for step in (1, -1)):
            specs.append(tuple([tuple([a for a, d in axes if d == dim]) for dim in range(len(shape))]))
    for other in (Sharding(mesh, spec) for spec in dict.fromkeys(specs)):
        yield f"the shards are those of {other}", other.blocks(shape)


def _balanced(sharding: Sharding, shape: Shape) -> dict[int, Box]:
    mesh, blocks = sharding.mesh, {}
    for rank, coordinate in mesh.coordinates.items():
        box = []
        for dim, entry in enumerate(sharding.spec):
            place = 0
            for axis in entry:
                place = place * mesh.axis_size(axis) + coordinate[mesh.axis_index(axis)]
            size, spare = divmod(shape[dim], sharding.parts(dim))
            box.append((place * size + min(place, spare), (place + 1) * size + min(place + 1, spare)))
        blocks[rank] = tuple(box)
    return blocks
