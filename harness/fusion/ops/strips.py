"""Strips: equally wide slices along one dim, stacked on a new first dim. A halo exchange moves them.

Strip i is cut from, or written to, block i + k of the tensor, for one k. So the stack lies on the tensor's
mesh turned by k blocks, and handing it from one k to another is an ordinary reshard between two meshes:

    blocks of t              rank 0    rank 1    rank 2
    strips taken, k = 0      s0        s1        s2          mesh [0, 1, 2]
    strips put,   k = 1      s2        s0        s1          mesh [1, 2, 0]

A stack with one strip too few leaves its last rank empty, so nothing is sent round the end.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

import torch

from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Op, Placement, Site, Use
from harness.fusion.rounding import moves
from harness.layout.box import Box, Shape, Span
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding

Starts = tuple[int, ...]


def block_spans(t: Node, dim: int) -> list[Span]:
    """Return the blocks that `dim` is cut into, in order. Empty ones count once."""
    return sorted({box[dim] for box in t.sharding.blocks(t.shape).values()})


def _stack_sharding(t: Node, dim: int, starts: Starts) -> Sharding:
    """The sharding that leaves each strip with the rank that holds its place in `t`."""
    mesh, spec, spans = t.sharding.mesh, t.sharding.spec, block_spans(t, dim)
    turn = bisect_left(spans, (starts[0] + 1,)) - 1
    blocks = t.sharding.blocks(t.shape)
    ahead: dict[int, int] = {}
    for team in mesh.teams(spec[dim]):
        ring = sorted(team, key=lambda rank: blocks[rank][dim])
        ahead.update(zip(ring, ring[turn:] + ring[:turn], strict=True))
    turned = DeviceMesh.of_shape(mesh.shape, mesh.axes, [ahead[rank] for rank in mesh.ranks])
    return Sharding(turned, [spec[dim], *spec[:dim], (), *spec[dim + 1 :]])


def _stack_fits(stack: Box, block: Box, dim: int, width: int, starts: Starts) -> bool:
    """Whether `stack` is just the strips that touch `block`, each of which lies within it."""
    low, high = block[dim]
    touching = [index for index, start in enumerate(starts) if start < high and start + width > low]
    return (
        touching == list(range(*stack[0]))
        and all(low <= starts[index] <= high - width for index in touching)
        and stack[1:] == (*block[:dim], (0, width), *block[dim + 1 :])
    )


def _shifted(starts: Starts, held: Span, origin: int) -> Starts:
    return tuple([start - origin for start in starts[slice(*held)]])


def _take(t: torch.Tensor, dim: int, width: int, starts: Starts) -> torch.Tensor:
    if not starts:
        return t.new_empty((0, *t.narrow(dim, 0, width).shape))
    return torch.stack([t.narrow(dim, start, width) for start in starts])


def _take_local(site: Site, t: torch.Tensor) -> torch.Tensor:
    attrs = site.node.attrs
    origin = site.operand_blocks[0][attrs["dim"]][0]
    return _take(t, attrs["dim"], attrs["width"], _shifted(attrs["starts"], site.block[0], origin))


def _infer_take(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    t, dim = _first(args), attrs["dim"]
    return (len(attrs["starts"]), *t.shape[:dim], attrs["width"], *t.shape[dim + 1 :]), t.dtype


def _place_take(op: Op, use: Use) -> Placement:
    t = use.operands[0]
    return Placement((t.sharding.reduced(),), _stack_sharding(t, use.attrs["dim"], use.attrs["starts"]))


def _take_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    zeros = f.apply("fill", node.args, {"value": 0}, {})
    attrs = {**node.attrs, "starts": (node.attrs["starts"],), "zeroed": ()}
    return [f.apply("put_strips", [zeros, g], attrs, {})]


def _put(
    t: torch.Tensor, *stacks: torch.Tensor, dim: int, width: int, starts: Sequence[Starts], zeroed: Starts
) -> torch.Tensor:
    """`t` with each stack's strips at its `starts`, and strips of zeros at `zeroed`."""
    result = t.clone()
    for start in zeroed:
        result.narrow(dim, start, width).zero_()
    for stack, places in zip(stacks, starts, strict=True):
        for strip, start in zip(stack, places, strict=True):
            result.narrow(dim, start, width).copy_(strip)
    return result


def _put_local(site: Site, t: torch.Tensor, *stacks: torch.Tensor) -> torch.Tensor:
    attrs = site.node.attrs
    low, high = site.block[attrs["dim"]]
    held = zip(attrs["starts"], site.operand_blocks[1:], strict=True)
    starts = [_shifted(places, box[0], low) for places, box in held]
    zeroed = tuple([start - low for start in attrs["zeroed"] if low <= start < high])
    return _put(t, *stacks, dim=attrs["dim"], width=attrs["width"], starts=starts, zeroed=zeroed)


def _place_put(op: Op, use: Use) -> Placement:
    t = use.operands[0]
    stacks = [_stack_sharding(t, use.attrs["dim"], starts) for starts in use.attrs["starts"]]
    return Placement((t.sharding.reduced(), *stacks), t.sharding.reduced())


def _put_fits(site: Site) -> bool:
    dim, width, (block, *stacks) = site.node.attrs["dim"], site.node.attrs["width"], site.operand_blocks
    held = zip(stacks, site.node.attrs["starts"], strict=True)
    return (
        block == site.block
        and all(_stack_fits(stack, block, dim, width, starts) for stack, starts in held)
        and not any(
            start < edge < start + width for start in site.node.attrs["zeroed"] for edge in block[dim]
        )
    )


def _put_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    attrs = node.attrs
    along = {"dim": attrs["dim"], "width": attrs["width"]}
    overwritten = (*attrs["zeroed"], *[start for starts in attrs["starts"] for start in starts])
    return [
        f.apply("put_strips", [g], {**along, "starts": (), "zeroed": overwritten}, {}),
        *[f.apply("take_strips", [g], {**along, "starts": starts}, {}) for starts in attrs["starts"]],
    ]


def _first(args: Sequence[Node | Scalar]) -> Node:
    assert isinstance(args[0], Node)
    return args[0]


ENTRIES = (
    Op(
        "take_strips",
        _infer_take,
        _take,
        None,
        moves,
        place=_place_take,
        fits=lambda site: _stack_fits(site.block, site.operand_blocks[0], **site.node.attrs),
        run_local=_take_local,
        gradient=_take_gradient,
    ),
    Op(
        "put_strips",
        lambda args, attrs: (_first(args).shape, _first(args).dtype),
        _put,
        None,
        moves,
        place=_place_put,
        fits=_put_fits,
        run_local=_put_local,
        gradient=_put_gradient,
    ),
)
