"""This module holds every use of torch's private names, so that a new release breaks one file at most.

Each is looked up when it is used, and has a test in `tests/unit/test_torch_internals.py`.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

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
    return backend.barrier(dist.BarrierOptions())


#: Wrappers keep the module that they wrap under these attributes.
WRAPPED_MODULE_NAMES = frozenset({"_fsdp_wrapped_module", "_checkpoint_wrapped_module", "_orig_mod"})


class DataParallel(NamedTuple):
    """This describes how DDP or FSDP reduces the gradients of one module."""

    ranks: tuple[int, ...]
    divisor: float
    #: The dtypes that it was told to compute or reduce in.
    dtypes: tuple[torch.dtype | None, ...]


def data_parallel(module: torch.nn.Module) -> DataParallel | None:
    """Return how DDP, FSDP1 or FSDP2 reduces this module's gradients, or None if none was applied to it."""
    from torch.distributed._composable_state import _get_module_state

    state: Any = _get_module_state(module)
    ddp: Any = getattr(state, "_ddp", module)
    if isinstance(ddp, torch.nn.parallel.DistributedDataParallel):
        hooks = " ".join(getattr(hook, "__qualname__", "") for hook, _ in ddp._comm_hooks)
        low = [dtype for word, dtype in (("bf16", torch.bfloat16), ("fp16", torch.half)) if word in hooks]
        ranks = tuple(dist.get_process_group_ranks(ddp.process_group))
        return DataParallel(ranks, len(ranks), (*low, *_policy_dtypes(ddp.mixed_precision)))
    if hasattr(state, "_mp_policy"):
        groups = getattr(state, "_fsdp_param_groups", None) or [state._fsdp_param_group]
        if (group := groups[0]) is None:
            return None
        ranks = tuple(group.mesh_info.mesh.mesh.flatten().tolist())
        return DataParallel(
            ranks, group.gradient_divide_factor or len(ranks), _policy_dtypes(state._mp_policy)
        )
    if hasattr(state, "sharding_strategy"):
        ranks = tuple(dist.get_process_group_ranks(state.process_group))
        if (across := getattr(state, "_inter_node_pg", None)) is not None:
            me = dist.get_rank()
            ranks = tuple(sorted(a + b - me for a in dist.get_process_group_ranks(across) for b in ranks))
        return DataParallel(ranks, len(ranks), _policy_dtypes(state.mixed_precision))
    return None


def _policy_dtypes(policy: Any) -> tuple[torch.dtype | None, ...]:
    return tuple(getattr(policy, name, None) for name in ("param_dtype", "reduce_dtype", "output_dtype"))


def root_mesh(mesh: Any) -> Any:
    """Return the torch mesh that `mesh` was cut from, or `mesh` itself."""
    return mesh._get_root_mesh()


def is_in_backward() -> bool:
    """Return whether autograd is running, as it is when a checkpoint computes its forward again."""
    return torch._C._current_graph_task_id() != -1


@contextmanager
def running_backward_through(wrapper: Callable[..., Any]) -> Iterator[None]:
    """Within the block, autograd's engine is started by `wrapper(torch's function, *arguments)`."""
    run = torch.autograd._engine_run_backward  # type: ignore[attr-defined]
    try:
        vars(torch.autograd)["_engine_run_backward"] = partial(wrapper, run)
        yield
    finally:
        vars(torch.autograd)["_engine_run_backward"] = run


def are_saved_tensors_hooked() -> bool:
    """Return whether hooks take the tensors that autograd saves, as those of a checkpoint do."""
    return torch._C._autograd._top_saved_tensors_default_hooks(False) is not None


def is_recomputing_selectively() -> bool:
    """Return whether a selective checkpoint is recomputing, which takes some results from its forward."""
    from torch.utils._python_dispatch import _get_current_dispatch_mode_stack
    from torch.utils.checkpoint import _CachedTorchDispatchMode

    return any(isinstance(mode, _CachedTorchDispatchMode) for mode in _get_current_dispatch_mode_stack())


def own_buffers(module: torch.nn.Module) -> Iterator[tuple[str, torch.Tensor, bool]]:
    """Yield the name and tensor of each buffer of this very module, and whether it is in the state dict."""
    for name, buffer in module.named_buffers(recurse=False):
        yield name, buffer, name not in module._non_persistent_buffers_set


def functional_ops() -> Any:
    """Return the namespace through which torch.nn.functional calls the dropout kernels."""
    return sys.modules["torch._VF"]


def argument_names(op: Any) -> list[str]:
    """Return the names of the arguments of a dispatcher's op, in order."""
    return [argument.name for argument in op._schema.arguments]


def group_named(name: Any) -> dist.ProcessGroup:
    """Return the process group that functional collectives know by `name`."""
    return dist.distributed_c10d._resolve_process_group(name)  # type: ignore[attr-defined]


def fake_tensor_mode() -> Any:
    """Return a mode in which new tensors have shapes and no data."""
    from torch._subclasses.fake_tensor import FakeTensorMode

    return FakeTensorMode()


def gloo_options(devices: list[Any], threads: int, timeout: timedelta) -> Any:
    """Return the options of a gloo backend with these network devices and this many threads."""
    options = dist.ProcessGroupGloo._Options()  # type: ignore[attr-defined]
    options._devices, options._threads, options._timeout = devices, threads, timeout
    return options


def set_timeout(options: Any, timeout: timedelta) -> None:
    """Set how long a backend that is made with `options` waits, to connect and in each call."""
    options._timeout = timeout


def set_default_timeout(backend: Any, timeout: timedelta) -> None:
    """Set how long a connected backend waits in each call."""
    backend._set_default_timeout(timeout)


def start_allgather(backend: Any, receive: torch.Tensor, send: torch.Tensor) -> Any:
    """Start an allgather into one flat tensor, and return its work."""
    return backend._allgather_base(receive, send)


def start_reduce_scatter(backend: Any, receive: torch.Tensor, send: torch.Tensor, op: Any) -> Any:
    """Start a reduce-scatter of one flat tensor, and return its work."""
    options = torch._C._distributed_c10d.ReduceScatterOptions()
    options.reduceOp = op
    return backend._reduce_scatter_base(receive, send, options)
