"""These are the private names of torch that the training checks need."""

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed._composable_state import _get_module_state
from torch.distributed._functional_collectives import AsyncCollectiveTensor

#: Wrappers keep the module that they wrap under these attributes.
WRAPPED = frozenset({"_fsdp_wrapped_module", "_checkpoint_wrapped_module", "_orig_mod"})


class DataParallel(NamedTuple):
    """This describes how DDP or FSDP reduces the gradients of one module."""

    ranks: tuple[int, ...]
    divisor: float
    #: The dtypes that it was told to compute or reduce in.
    dtypes: tuple[torch.dtype | None, ...]


def data_parallel(module: nn.Module) -> DataParallel | None:
    """Return how DDP, FSDP1 or FSDP2 reduces this module's gradients, or None if none was applied to it."""
    state: Any = _get_module_state(module)
    ddp: Any = getattr(state, "_ddp", module)
    if isinstance(ddp, nn.parallel.DistributedDataParallel):
        hooks = " ".join(getattr(hook, "__qualname__", "") for hook, _ in ddp._comm_hooks)
        low = [dtype for word, dtype in (("bf16", torch.bfloat16), ("fp16", torch.half)) if word in hooks]
        ranks = tuple(dist.get_process_group_ranks(ddp.process_group))
        return DataParallel(ranks, len(ranks), (*low, *_dtypes(ddp.mixed_precision)))
    if hasattr(state, "_mp_policy"):
        groups = getattr(state, "_fsdp_param_groups", None) or [state._fsdp_param_group]
        if (group := groups[0]) is None:
            return None
        ranks = tuple(group.mesh_info.mesh.mesh.flatten().tolist())
        return DataParallel(ranks, group.gradient_divide_factor or len(ranks), _dtypes(state._mp_policy))
    if hasattr(state, "sharding_strategy"):
        ranks = tuple(dist.get_process_group_ranks(state.process_group))
        if (across := getattr(state, "_inter_node_pg", None)) is not None:
            me = dist.get_rank()
            ranks = tuple(sorted(a + b - me for a in dist.get_process_group_ranks(across) for b in ranks))
        return DataParallel(ranks, len(ranks), _dtypes(state.mixed_precision))
    return None


def _dtypes(policy: Any) -> tuple[torch.dtype | None, ...]:
    return tuple(getattr(policy, name, None) for name in ("param_dtype", "reduce_dtype", "output_dtype"))


def root_mesh(mesh: Any) -> Any:
    """Return the torch mesh that `mesh` was cut from, or `mesh` itself."""
    return mesh._get_root_mesh()


def waited_for(tensor: torch.Tensor) -> torch.Tensor:
    """Return a plain tensor for the result of a functional collective."""
    return tensor.wait() if isinstance(tensor, AsyncCollectiveTensor) else tensor


def is_in_backward() -> bool:
    """Return whether autograd is running, as it is when a checkpoint computes its forward again."""
    return torch._C._current_graph_task_id() != -1


def own_buffers(module: nn.Module) -> Iterator[tuple[str, torch.Tensor, bool]]:
    """Yield the name and tensor of each buffer of this very module, and whether it is in the state dict."""
    for name, buffer in module.named_buffers(recurse=False):
        yield name, buffer, name not in module._non_persistent_buffers_set


def functional_ops() -> Any:
    """Return the namespace through which torch.nn.functional calls the dropout kernels."""
    return sys.modules["torch._VF"]
