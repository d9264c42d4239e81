"""Our meshes and shardings in DTensor's terms."""

from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh as TorchMesh
from torch.distributed.tensor import DTensor, Partial, Placement, Replicate, Shard, _redistribute

from harness.backends.default_group import ensure_default_group
from harness.backends.devices import default_device
from harness.cluster.world import World
from harness.errors import NotExpressibleError, WorldTooSmallError
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, format_spec

_meshes: dict[tuple[DeviceMesh, str], TorchMesh] = {}
_built_on: "dist.ProcessGroup | None" = None


def torch_mesh(mesh: DeviceMesh, world: World, device: torch.device | None = None) -> TorchMesh:
    """torch's mesh with the same ranks, in the same order. Every rank calls this, on the mesh or not."""
    global _built_on
    if max(mesh.ranks) >= world.size:
        raise WorldTooSmallError(
            f"mesh {mesh} needs {max(mesh.ranks) + 1} ranks, but {world.size} are running"
        )
    device = device or default_device(world)
    if device.type == "cuda":
        torch.cuda.set_device(device)
    ensure_default_group(world, "nccl" if device.type == "cuda" else "gloo")
    if dist.group.WORLD is not _built_on:
        _forget_meshes()
        _built_on = dist.group.WORLD
    if (mesh, device.type) not in _meshes:
        # Making a group blocks beyond the reach of any deadline, so first see that all ranks are here.
        world.agree(f"make torch's mesh {mesh!r}")
        _meshes[mesh, device.type] = TorchMesh(device.type, mesh.tolist(), mesh_dim_names=mesh.axes)
    return _meshes[mesh, device.type]


def why_no_placements(sharding: Sharding) -> str | None:
    for entry in sharding.spec:
        if list(entry) != sorted(entry, key=sharding.mesh.axes.index):
            return "DTensor's public placements cut a dim by its axes in mesh order only"
    return None


def placements(sharding: Sharding) -> tuple[Placement, ...]:
    if reason := why_no_placements(sharding):
        raise NotExpressibleError(f"spec {format_spec(sharding.spec)}: {reason}")
    chosen: dict[str, Placement] = {axis: Partial(op) for axis, op in sharding.partial.items()}
    chosen |= {axis: Shard(dim) for dim, entry in enumerate(sharding.spec) for axis in entry}
    return tuple([chosen.get(axis, Replicate()) for axis in sharding.mesh.axes])


def _forget_meshes() -> None:
    """DTensor's caches take a new mesh for an equal old one, and would hand back its destroyed groups."""
    _meshes.clear()
    propagator: Any = DTensor._op_dispatcher.sharding_propagator
    propagator.propagate_op_sharding.cache_clear()
    torch._C._clear_DTensor_sharding_propagator_cache()
    _redistribute._gen_transform_infos.cache_clear()
    _redistribute.clear_redistribute_planner_cache()
