"""Ops that only rearrange: permute, expand and reshape."""

from collections.abc import Iterator, Sequence
from math import prod

import torch

from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, Placement, Site, Use
from harness.fusion.ops.pointwise import broadcast_dims
from harness.fusion.rounding import moves
from harness.layout.box import Box, Shape, chunk, shape_of, volume
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Sharding


def _infer_permute(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    (t,) = args
    assert isinstance(t, Node)
    return tuple([t.shape[dim] for dim in attrs["dims"]]), t.dtype


def _infer_given_shape(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    (t,) = args
    assert isinstance(t, Node)
    return attrs["shape"], t.dtype


def _permute_labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    return Labels([range(len(shape))], attrs["dims"])


def _expand_labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    return Labels([broadcast_dims(operands[0].shape, shape)], range(len(shape)))


def _reshape_groups(old: Shape, new: Shape) -> Iterator[tuple[list[int], list[int]]]:
    """The shortest runs of old and new dims that hold the same elements. A size-1 dim may have no partner."""
    i = j = 0
    while i < len(old) or j < len(new):
        old_unit, new_unit = i < len(old) and old[i] == 1, j < len(new) and new[j] == 1
        start_i, start_j = i, j
        i, j = i + (old_unit or not new_unit), j + (new_unit or not old_unit)
        while (left := prod(old[start_i:i])) != (right := prod(new[start_j:j])):
            i, j = (i + 1, j) if left < right else (i, j + 1)
        yield list(range(start_i, i)), list(range(start_j, j))


def _cuts_alike(mesh: DeviceMesh, entry: Entry, old: Sequence[int], new: Sequence[int]) -> bool:
    """Whether cutting the first of either run of extents gives every rank the same elements."""

    def edges(extents: Sequence[int]) -> list[int]:
        spans = [(0, extents[0])]
        for parts in map(mesh.axis_size, entry):
            spans = [chunk(span, parts, index) for span in spans for index in range(parts)]
        return [stop * prod(extents[1:]) for _, stop in spans]

    return edges(old) == edges(new)


def _place_reshape(op: Op, use: Use) -> Placement:
    """A run of dims stays sharded through its outermost dim, to which the axes of the others move."""
    old, new, source = use.operands[0].shape, use.shape, use.shardings[0]
    if old == new:
        return Placement((source.reduced(),), source.reduced())
    before: list[Entry] = [()] * len(old)
    after: list[Entry] = [()] * len(new)
    for old_dims, new_dims in _reshape_groups(old, new) if prod(old) else ():
        if old_dims and new_dims:
            extents = [old[dim] for dim in old_dims], [new[dim] for dim in new_dims]
            entry: Entry = ()
            for axis in [axis for dim in old_dims for axis in source.spec[dim]]:
                if _cuts_alike(source.mesh, (*entry, axis), *extents):
                    entry = (*entry, axis)
            before[old_dims[0]] = after[new_dims[0]] = entry
    return Placement((Sharding(source.mesh, before),), Sharding(source.mesh, after))


def _flat_runs(box: Box, shape: Shape) -> tuple[int, list[tuple[int, int]]]:
    """The row-major indices of a box, as a first one and the fewest (count, step) loops, innermost first."""
    first, step = 0, 1
    loops: list[tuple[int, int]] = []
    for (start, stop), extent in zip(reversed(box), reversed(shape), strict=True):
        first += start * step
        if loops and loops[-1][0] * loops[-1][1] == step:
            loops[-1] = (loops[-1][0] * (stop - start), loops[-1][1])
        elif stop - start > 1:
            loops.append((stop - start, step))
        step *= extent
    return first, loops


def _reshape_fits(site: Site) -> bool:
    (source,) = site.operand_blocks
    if not volume(source) or not volume(site.block):
        return volume(source) == volume(site.block)
    return _flat_runs(source, site.node.operands[0].shape) == _flat_runs(site.block, site.node.shape)


def inverse(order: Sequence[int]) -> list[int]:
    """Return the permutation that undoes `order`."""
    return sorted(range(len(order)), key=order.__getitem__)


ENTRIES = (
    Op(
        "permute",
        _infer_permute,
        lambda t, dims: t.permute(dims),
        _permute_labels,
        moves,
        gradient=lambda f, node, g: [f.permute(g, inverse(node.attrs["dims"]))],
    ),
    Op(
        "expand",
        _infer_given_shape,
        lambda t, shape: t.expand(shape),
        _expand_labels,
        moves,
        run_local=lambda site, t: t.expand(shape_of(site.block)),
        gradient=lambda f, node, g: [g],
    ),
    Op(
        "reshape",
        _infer_given_shape,
        lambda t, shape: t.reshape(shape),
        None,
        moves,
        place=_place_reshape,
        fits=_reshape_fits,
        run_local=lambda site, t: t.reshape(shape_of(site.block)),
        gradient=lambda f, node, g: [f.reshape(g, node.operands[0].shape)],
    ),
)
