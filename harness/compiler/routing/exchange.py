"""The reshard that always works: each rank fetches the parts of its block from ranks that hold them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import product

from harness.compiler.routing import routes
from harness.compiler.routing.routes import Hop
from harness.layout.box import Box, Shape, overlap, volume
from harness.layout.sharding import Sharding


class Holders:
    """Holders finds the ranks that hold a box of a tensor, without looking at every rank."""

    def __init__(self, shape: Shape, sharding: Sharding) -> None:
        self._mesh = mesh = sharding.mesh
        self._uncut = [index for index, axis in enumerate(mesh.axes) if axis not in sharding.sharded_axes]
        blocks = {rank: box for rank, box in sharding.blocks(shape).items() if volume(box)}
        self._holder = {(self._replica(rank), box): rank for rank, box in blocks.items()}
        self._replicas = list(dict.fromkeys(map(self._replica, blocks)))
        self._spans = [sorted({box[dim] for box in blocks.values()}) for dim in range(len(shape))]
        self._starts = [[start for start, _ in spans] for spans in self._spans]

    def parts(self, box: Box, receiver: int) -> Iterator[tuple[int, Box]]:
        """Yield each holder and its part of `box`, from the receiver's own replica or term if it has one."""
        if not volume(box):
            return
        inside = receiver in self._mesh
        replica = self._replica(receiver) if inside else self._replicas[receiver % len(self._replicas)]
        touched = [
            spans[bisect_right(starts, start) - 1 : bisect_left(starts, stop)]
            for spans, starts, (start, stop) in zip(self._spans, self._starts, box, strict=True)
        ]
        for block in product(*touched):
            yield self._holder[replica, block], overlap(block, box)

    def _replica(self, rank: int) -> tuple[int, ...]:
        coordinate = self._mesh.coordinates[rank]
        return tuple([coordinate[index] for index in self._uncut])


def exchange(shape: Shape, source: Sharding, target: Sharding) -> Hop:
    """Return the hop in which each rank fetches the parts of its new block from ranks that hold them."""
    holders = Holders(shape, source)
    pairs, kept = [], {}
    for receiver, block in target.blocks(shape).items():
        for sender, box in holders.parts(block, receiver):
            if sender == receiver:
                kept[receiver] = box
            else:
                pairs.append(routes.sendrecv(sender, receiver, box))
    return Hop(target, tuple(pairs), kept)
