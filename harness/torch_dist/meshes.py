"""This module makes torch's device meshes from ours, and keeps their process groups few."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh as TorchMesh

from harness import torch_internals
from harness.backends.default_group import ensure_default_group
from harness.layout.mesh import DeviceMesh
from harness.world.protocol import World

#: Every gloo group keeps three threads, so those that no test holds are destroyed once there are this many.
_MOST_SPARE_GROUPS = 16


@dataclass
class _Made:
    mesh: TorchMesh
    #: The keys of its groups, on all ranks.
    groups: set[str]
    #: Whether a test holds it. It then stays for as long as the default group does.
    is_lent: bool = False


class MeshCache:
    """The torch meshes of this process. Meshes share the group of any team that they have in common.

    All ranks make and drop the same meshes.
    """

    def __init__(self) -> None:
        #: Rises whenever meshes are dropped. Whatever was built on one must then be built again.
        self.generation = 0
        self._made: dict[tuple[DeviceMesh, str], _Made] = {}
        self._groups: dict[str, Any] = {}
        self._default_group: dist.ProcessGroup | None = None

    def get(
        self, meshes: Sequence[DeviceMesh], world: World, device: torch.device, *, lend: bool = False
    ) -> list[TorchMesh]:
        """Return torch's meshes with the same ranks, in the same order. Every rank calls this."""
        init_process_group(world, device)
        if dist.group.WORLD is not self._default_group:
            self._default_group = dist.group.WORLD
            self._groups.clear()
            self._drop(list(self._made))
        keys = [(mesh, device.type) for mesh in meshes]
        if missing := [key for key in keys if key not in self._made]:
            # Making a group blocks beyond the reach of any deadline, so first see that all ranks are here.
            world.agree(f"make torch's meshes {[mesh for mesh, _ in missing]}")
            if len(self._spare_groups(keys)) >= _MOST_SPARE_GROUPS:
                self.drop_spare(keys)
            for key in missing:
                self._made[key] = self._make(*key)
        for key in keys:
            self._made[key].is_lent |= lend
        return [self._made[key].mesh for key in keys]

    def drop_spare(self, needed: Sequence[tuple[DeviceMesh, str]] = ()) -> None:
        """Drop the meshes that no test holds, and destroy the groups that only they used."""
        for key in self._spare_groups(needed):
            if isinstance(group := self._groups.pop(key), dist.ProcessGroup):
                dist.destroy_process_group(group)
        self._drop([key for key, made in self._made.items() if not made.is_lent and key not in needed])

    def _spare_groups(self, needed: Sequence[tuple[DeviceMesh, str]]) -> list[str]:
        kept = [made.groups for key, made in self._made.items() if made.is_lent or key in needed]
        return [key for key in self._groups if not any(key in groups for groups in kept)]

    def _make(self, mesh: DeviceMesh, device_type: str) -> _Made:
        used = set()

        def shared(make: Callable[..., Any], **arguments: Any) -> Any:
            key = repr(sorted(item for item in arguments.items() if item[0] != "group_desc"))
            if key not in self._groups:
                self._groups[key] = make(**arguments)
            used.add(key)
            return self._groups[key]

        # torch still chooses each group's ranks and their order, since that is under test too.
        with torch_internals.making_mesh_groups_through(shared):
            return _Made(TorchMesh(device_type, mesh.tolist(), mesh_dim_names=mesh.axes), used)

    def _drop(self, keys: Sequence[tuple[DeviceMesh, str]]) -> None:
        for key in keys:
            torch_internals.forget_groups(self._made.pop(key).mesh)
        self.generation += 1
        torch_internals.clear_dtensor_caches()


MESHES = MeshCache()


def init_process_group(world: World, device: torch.device) -> None:
    """Set up torch's default group for `device`, unless there is one. Every rank calls this."""
    if device.type == "cuda":
        torch.cuda.set_device(device)
    ensure_default_group(world, "nccl" if device.type == "cuda" else "gloo")
