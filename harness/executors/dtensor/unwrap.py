"""What a DTensor holds on this rank, and what it says of itself."""

from collections.abc import Sequence
from dataclasses import replace
from math import prod
from typing import Any

import torch
from torch.distributed._functional_collectives import AsyncCollectiveTensor
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard

from harness.errors import NotExpressibleError
from harness.layout.allocation import is_dense, order_of
from harness.layout.declared import Declared
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import REDUCTIONS, Sharding


def unwrap(dtensor: DTensor) -> tuple[torch.Tensor | None, Sharding, Declared]:
    """The local tensor, with its strides as they are, or None off the mesh."""
    sharding, shape, order = sharding_of(dtensor), tuple(dtensor.shape), order_of(dtensor.stride())
    declared = Declared(order, shape, sharding)
    if not is_dense(shape, dtensor.stride(), order):
        declared = replace(declared, allocation=None, dense=False)
    if dtensor.device_mesh.get_coordinate() is None:
        return None, sharding, declared
    with torch.no_grad():
        local = dtensor.to_local()
    return (local.wait() if isinstance(local, AsyncCollectiveTensor) else local).detach(), sharding, declared


def sharding_of(dtensor: DTensor) -> Sharding:
    theirs = dtensor.device_mesh
    unnamed = [f"axis{index}" for index in range(theirs.ndim)] if theirs.ndim > 3 else None
    mesh = DeviceMesh(theirs.mesh, theirs.mesh_dim_names or unnamed)
    spec: list[list[str]] = [[] for _ in range(dtensor.ndim)]
    partial = {}
    # Last axis first: a strided shard says how many blocks the later axes have already cut.
    for axis, placement in reversed(list(zip(mesh.axes, dtensor.placements, strict=True))):
        if type(placement) is Partial and placement.reduce_op in REDUCTIONS:
            partial[axis] = placement.reduce_op
        elif isinstance(placement, Shard) or hasattr(placement, "split_factor"):
            cut: Any = placement
            spec[cut.dim].insert(_position(cut, [mesh.axis_size(other) for other in spec[cut.dim]]), axis)
        elif not isinstance(placement, Replicate):
            raise NotExpressibleError(
                f"placement {placement!r} has no Sharding; redistribute the DTensor first"
            )
    return Sharding(mesh, spec, partial)


def _position(placement: Any, sizes: Sequence[int]) -> int:
    """Where `placement` falls, major to minor, among axes of these sizes that cut the same dim."""
    for position in range(len(sizes) + 1):
        if prod(sizes[:position]) == getattr(placement, "split_factor", 1):
            return position
    raise NotExpressibleError(
        f"placement {placement!r} gives a rank several blocks; redistribute the DTensor first"
    )
