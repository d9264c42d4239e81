"""This module holds every use of torch's private names, so that a new release breaks one file at most.

Each is looked up when it is used, and has a test in `tests/unit/test_torch_internals.py`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
import torch.distributed as dist


def registered_groups() -> list[dist.ProcessGroup]:
    """Return the process groups that this rank is in, oldest first."""
    return list(dist.distributed_c10d._world.pg_map)


def number_groups_from(first: int) -> None:
    """Make torch name the next process group `first`, and count on from there."""
    dist.distributed_c10d._world.group_count = first


def unregister_groups() -> None:
    """Make every process group unreachable by its name, which is how functional collectives call it."""
    dist.distributed_c10d._unregister_all_process_groups()  # type: ignore[attr-defined]


def abort_groups() -> None:
    """Destroy every process group without waiting for its calls."""
    dist.distributed_c10d._abort_process_group()


def nccl_connects_eagerly() -> bool:
    """Return whether the `nccl` backend is `ProcessGroupNCCL2`, which must be told its device at once."""
    c10d = dist.distributed_c10d
    return hasattr(c10d, "ProcessGroupNCCL2") and c10d._use_nccl2_override() is not False


@contextmanager
def making_mesh_groups_through(wrapper: Callable[..., Any]) -> Iterator[None]:
    """Within the block, a new `DeviceMesh` gets each group from `wrapper(torch's function, **arguments)`."""
    module = torch.distributed.device_mesh
    makers = {name: getattr(module, name) for name in ("new_group", "split_group")}
    try:
        vars(module).update({name: partial(wrapper, make) for name, make in makers.items()})
        yield
    finally:
        vars(module).update(makers)


def forget_groups(mesh: Any) -> None:
    """Let a mesh's groups end, although the mesh lingers in torch's caches. Before 2.11 it holds none."""
    vars(mesh).get("_pg_registry", {}).clear()


def clear_dtensor_caches() -> None:
    """Empty the caches that take a new mesh for an equal old one, and would hand back its groups."""
    from torch.distributed.tensor import _redistribute, debug

    debug._clear_python_sharding_prop_cache()
    debug._clear_fast_path_sharding_prop_cache()
    _redistribute._gen_transform_infos.cache_clear()
    _redistribute.clear_redistribute_planner_cache()


def waited_for(tensor: torch.Tensor) -> torch.Tensor:
    """Return the result of a functional collective once it has arrived, and any other tensor as it is."""
    from torch.distributed._functional_collectives import AsyncCollectiveTensor

    return tensor.wait() if isinstance(tensor, AsyncCollectiveTensor) else tensor


def strided_shard(dim: int, split_factor: int) -> Any:
    """Return the placement that gives a rank its piece of each of `split_factor` parts of a dim."""
    from torch.distributed.tensor.placement_types import _StridedShard

    return _StridedShard(dim, split_factor=split_factor)


def shard_order(dtensor: Any) -> dict[int, tuple[int, ...]] | None:
    """Return tensor dim → the mesh dims that cut it, major to minor. None if a rank holds several blocks."""
    spec = dtensor._spec
    if any(hasattr(placement, "split_factor") for placement in spec.placements):
        # torch 2.10 has no such flag, and always reads a strided shard as an order if it can.
        if getattr(spec, "use_strided_shard_as_shard_order", True) is False:
            return None
        order = spec._maybe_convert_StridedShard_to_shard_order(spec.placements, spec.mesh)
    else:
        order = spec.shard_order or spec.compute_default_shard_order(spec.placements)
    return None if order is None else {entry.tensor_dim: tuple(entry.mesh_dims) for entry in order}


def unchecked_barrier(group: dist.ProcessGroup) -> Any:
    """Start a barrier on a group's CPU backend, past the kernels in which calls are checked."""
    backend: Any = group._get_backend(torch.device("cpu"))
    return backend.barrier(dist.BarrierOptions())  # type: ignore[attr-defined]
