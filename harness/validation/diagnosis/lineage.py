"""What is known of how a tensor came to be: the ways that it was cut and laid out before."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations

from harness.fusion.estimate import Estimate
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.placement import placement_as_built
from harness.fusion.ops.table import OPS
from harness.layout.allocation import Order, row_major, with_outermost
from harness.layout.box import Box, Shape, volume
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Expected

_MOST_CUTS, _MOST_BLOCKS = 12, 256
_GUESSED_PARTS = (2, 3, 4, 6, 8)


@dataclass(frozen=True)
class Lineage:
    """A Lineage is a tensor together with the fusion that made it."""

    fusion: Graph
    node: Node
    #: The reference for the node and its ancestors. Empty where they are too large to keep.
    estimates: Mapping[Node, Estimate] = field(default_factory=dict)

    @cached_property
    def ancestors(self) -> list[Node]:
        """Return the node and all that it depends on, the latest first."""
        return self.fusion.upstream_of([self.node])[::-1]

    @cached_property
    def alike(self) -> list[Node]:
        """Return the ancestors that have the node's shape."""
        return [node for node in self.ancestors if node.shape == self.node.shape]


def cuts_of(wanted: Expected, lineage: Lineage | None) -> list[Sharding]:
    """Return the shardings that the tensor has or may have had, the likeliest first."""
    earlier = _guessed_cuts(wanted) if lineage is None else _known_cuts(lineage)
    cuts = dict.fromkeys([cut.reduced().padded(len(wanted.shape)) for cut in (wanted.sharding, *earlier)])
    return [cut for cut in cuts if 1 < len(grid(cut, wanted.shape)) <= _MOST_BLOCKS][:_MOST_CUTS]


def grid(cut: Sharding, shape: Shape) -> tuple[Box, ...]:
    """Return the distinct blocks that hold anything, in mesh order."""
    return tuple([box for box in dict.fromkeys(cut.blocks(shape).values()) if volume(box)])


def team_sizes(wanted: Expected, lineage: Lineage | None) -> list[int]:
    """Return how many ranks may have worked together on the tensor."""
    meshes = {wanted.sharding.mesh, *[node.sharding.mesh for node in (lineage.ancestors if lineage else ())]}
    return sorted({size for mesh in meshes for size in (*mesh.shape, mesh.size)} - {1})


def known_orders(wanted: Expected, lineage: Lineage | None) -> list[Order]:
    """Return the memory orders that the fusion asks for, and the row-major one."""
    asked = [wanted.allocation, *[node.allocation for node in (lineage.alike[:4] if lineage else ())]]
    return list(
        dict.fromkeys([*[order for order in asked if isinstance(order, tuple)], row_major(len(wanted.shape))])
    )


def likely_orders(wanted: Expected, lineage: Lineage | None) -> list[Order]:
    """Return the memory orders to try, which for up to four dims is all of them."""
    known, dims = known_orders(wanted, lineage), row_major(len(wanted.shape))
    if len(dims) <= 4:
        return list(dict.fromkeys([*known, *permutations(dims)]))
    turned = [with_outermost(dims, [dim]) for dim in dims[:8]]
    return list(dict.fromkeys([*known, *turned, dims[::-1], (*dims[:-2], dims[-1], dims[-2])]))


def _known_cuts(lineage: Lineage) -> Iterator[Sharding]:
    for node in lineage.alike[:_MOST_CUTS]:
        yield node.sharding
        if node.op != "input":
            yield placement_as_built(OPS[node.op], node).result


def _guessed_cuts(wanted: Expected) -> Iterator[Sharding]:
    """A replica may have been gathered along its replicated axes, and a lone shard from any small team."""
    sharding, shape = wanted.sharding.reduced().padded(len(wanted.shape)), wanted.shape
    free = sharding.replicated_axes
    for axes in dict.fromkeys([free, *[(axis,) for axis in free]]):
        for dim in range(len(shape)):
            yield Sharding(sharding.mesh, [e + axes if d == dim else e for d, e in enumerate(sharding.spec)])
    for parts in _GUESSED_PARTS if sharding.mesh.size == 1 else ():
        for dim in range(len(shape)):
            if shape[dim] > parts:
                yield Sharding(DeviceMesh(range(parts)), (None,) * dim + ("x",))
