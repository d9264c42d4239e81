"""Our meshes and shardings in DTensor's terms."""

from collections.abc import Sequence

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh as TorchMesh
from torch.distributed.tensor import Partial, Placement, Replicate, Shard, _redistribute
from torch.distributed.tensor.debug import (
    _clear_fast_path_sharding_prop_cache,
    _clear_python_sharding_prop_cache,
)

from harness.backends.default_group import ensure_default_group
from harness.errors import NotExpressibleError
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, format_spec
from harness.world.protocol import World

#: Every gloo group keeps three threads, so the executor's meshes are dropped once there are this many.
_MOST_MESHES = 6
Key = tuple[DeviceMesh, str]


class _Meshes:
    """torch's meshes, and the groups behind them. All ranks make and drop the same ones."""

    def __init__(self) -> None:
        self.made: dict[Key, TorchMesh] = {}
        #: Those that a test holds, which stay for as long as the default group does.
        self.lent: set[Key] = set()
        self.default_group: dist.ProcessGroup | None = None
        #: Rises whenever meshes are dropped. Whatever was built on one must then be built again.
        self.generation = 0

    def get(self, meshes: Sequence[DeviceMesh], world: World, device: torch.device) -> list[TorchMesh]:
        if device.type == "cuda":
            torch.cuda.set_device(device)
        ensure_default_group(world, "nccl" if device.type == "cuda" else "gloo")
        if dist.group.WORLD is not self.default_group:
            self.default_group = dist.group.WORLD
            self.lent.clear()
            self._drop(list(self.made))
        keys = [(mesh, device.type) for mesh in meshes]
        if missing := [key for key in keys if key not in self.made]:
            # Making a group blocks beyond the reach of any deadline, so first see that all ranks are here.
            world.agree(f"make torch's meshes {[mesh for mesh, _ in missing]}")
            spare = [key for key in self.made if key not in self.lent and key not in keys]
            if len(spare) >= _MOST_MESHES:
                self._destroy(spare)
            for mesh, kind in missing:
                self.made[mesh, kind] = TorchMesh(kind, mesh.tolist(), mesh_dim_names=mesh.axes)
        return [self.made[key] for key in keys]

    def _destroy(self, keys: Sequence[Key]) -> None:
        for mesh in [self.made[key] for key in keys]:
            for group in dict.fromkeys(mesh.get_all_groups() if mesh.get_coordinate() is not None else ()):
                if group is not dist.group.WORLD:
                    dist.destroy_process_group(group)
        self._drop(keys)

    def _drop(self, keys: Sequence[Key]) -> None:
        for key in keys:
            # A group's threads end with the last reference to it, and old meshes linger in many caches.
            getattr(self.made.pop(key), "_pg_registry", {}).clear()
        self.generation += 1
        # These caches take a new mesh for an equal old one, and would hand back its destroyed groups.
        _clear_python_sharding_prop_cache()
        _clear_fast_path_sharding_prop_cache()
        _redistribute._gen_transform_infos.cache_clear()
        _redistribute.clear_redistribute_planner_cache()


MESHES = _Meshes()


def torch_mesh(mesh: DeviceMesh, world: World, device: torch.device) -> TorchMesh:
    """torch's mesh with the same ranks, in the same order. Every rank calls this, on the mesh or not."""
    (made,) = MESHES.get([mesh], world, device)
    MESHES.lent.add((mesh, device.type))
    return made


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
