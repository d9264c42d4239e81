"""This module translates between DTensor's placements and our shardings, and reads what a rank holds."""

from dataclasses import replace
from typing import Any

import torch
from torch.distributed.tensor import DTensor, Partial, Placement, Replicate, Shard

from harness import torch_internals
from harness.errors import NotExpressibleError, ShardingError
from harness.layout.allocation import dense_strides, is_dense, order_of, row_major
from harness.layout.box import chunk
from harness.layout.declared import Declared
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import REDUCTIONS, Sharding, format_spec


def why_no_placements(sharding: Sharding) -> str | None:
    """Return why DTensor's public placements can't state `sharding`, or None if they can."""
    for entry in sharding.spec:
        if list(entry) != sorted(entry, key=sharding.mesh.axes.index):
            return "DTensor's public placements cut a dim by its axes in mesh order only"
    return None


def placements(sharding: Sharding) -> tuple[Placement, ...]:
    """Return DTensor's placements for `sharding`, one for each mesh axis."""
    if reason := why_no_placements(sharding):
        raise NotExpressibleError(f"spec {format_spec(sharding.spec)}: {reason}")
    chosen: dict[str, Placement] = {axis: Partial(op) for axis, op in sharding.partial.items()}
    chosen |= {axis: Shard(dim) for dim, entry in enumerate(sharding.spec) for axis in entry}
    return tuple([chosen.get(axis, Replicate()) for axis in sharding.mesh.axes])


def local_tensor(dtensor: DTensor) -> torch.Tensor | None:
    """Return this rank's tensor, with its strides as they are, or None off the mesh."""
    if dtensor.device_mesh.get_coordinate() is None:
        return None
    with torch.no_grad():
        return torch_internals.waited_for(dtensor.to_local()).detach()


def declared_by(dtensor: DTensor) -> Declared:
    """Return the whole shape and the allocation order that a DTensor says it has."""
    shape, order = tuple(dtensor.shape), order_of(dtensor.stride())
    declared = Declared(order, shape)
    if is_dense(shape, dtensor.stride(), order):
        return declared
    return replace(declared, allocation=None, dense=False)


def mesh_of(dtensor: DTensor) -> DeviceMesh:
    """Return a DTensor's mesh. Of a sub-mesh, that is the one which this rank is on."""
    theirs = dtensor.device_mesh
    unnamed = [f"axis{index}" for index in range(theirs.ndim)] if theirs.ndim > 3 else None
    return DeviceMesh(theirs.mesh, theirs.mesh_dim_names or unnamed)


def partial_of(dtensor: DTensor) -> dict[str, str]:
    """Return mesh axis → reduction for the partial placements. One that can't be checked is an error."""
    partial = {}
    for axis, placement in zip(mesh_of(dtensor).axes, dtensor.placements, strict=True):
        if type(placement) is Partial and placement.reduce_op in REDUCTIONS:
            partial[axis] = placement.reduce_op
        elif not (isinstance(placement, Replicate) or _is_shard(placement)):
            raise ShardingError(f"placement {placement!r} can't be checked; redistribute the DTensor first")
    return partial


def sharding_of(dtensor: DTensor) -> Sharding | None:
    """Return a DTensor's sharding, or None if a rank holds several blocks of it."""
    mesh, partial, order = mesh_of(dtensor), partial_of(dtensor), torch_internals.shard_order(dtensor)
    if order is None:
        return None
    spec = [[mesh.axes[axis] for axis in order.get(dim, ())] for dim in range(dtensor.ndim)]
    return Sharding(mesh, spec, partial)


def local_positions(dtensor: DTensor) -> list[torch.Tensor] | None:
    """Return, for each dim, the positions along it that this rank holds. None off the mesh."""
    if (coordinate := dtensor.device_mesh.get_coordinate()) is None:
        return None
    cuts: list[Any] = list(dtensor.placements)
    if (order := torch_internals.shard_order(dtensor)) is None:
        steps = [(axis, getattr(cut, "split_factor", 1)) for axis, cut in enumerate(cuts) if _is_shard(cut)]
    else:
        steps = [(axis, 1) for axes in order.values() for axis in axes]
    positions = [torch.arange(extent) for extent in dtensor.shape]
    for axis, parts in steps:
        held, size = positions[cuts[axis].dim], dtensor.device_mesh.size(axis)
        spans = [chunk(chunk((0, len(held)), parts, part), size, coordinate[axis]) for part in range(parts)]
        positions[cuts[axis].dim] = torch.cat([held[start:stop] for start, stop in spans])
    return positions


def local_indices(dtensor: DTensor) -> torch.Tensor | None:
    """Return the flat index in the whole tensor of each local element, or None off the mesh."""
    if (positions := local_positions(dtensor)) is None:
        return None
    indices = torch.zeros((), dtype=torch.int64)
    for along, stride in zip(positions, dense_strides(dtensor.shape, row_major(dtensor.ndim)), strict=True):
        indices = indices[..., None] + along * stride
    return indices


def _is_shard(placement: Placement) -> bool:
    return isinstance(placement, Shard) or hasattr(placement, "split_factor")
