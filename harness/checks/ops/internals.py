"""This module holds the private names of torch that the check of ops uses."""

from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.tensor import DTensor
from torch.utils import _pytree
from torch.utils._python_dispatch import TorchDispatchMode

from harness.torch_internals import argument_names, group_named, waited_for

__all__ = ["TorchDispatchMode"]


def leaves_with_paths(tree: Any) -> list[tuple[str, Any]]:
    """Return the leaves of nested containers, each with the Python that reaches it, such as "[0]"."""
    if isinstance(tree, torch.Tensor):
        return [("", tree)]
    return [(_pytree.keystr(path), leaf) for path, leaf in _pytree.tree_flatten_with_path(tree)[0]]


def map_tensors(function: Callable[[torch.Tensor], Any], tree: Any) -> Any:
    """Return the same nested containers, with `function` applied to each tensor. A `torch.Size` stays one."""
    return _pytree.tree_map(
        lambda leaf: function(leaf) if isinstance(leaf, torch.Tensor) else leaf,
        tree,
        is_leaf=lambda node: isinstance(node, torch.Size),
    )


def local_tensor(dtensor: DTensor) -> torch.Tensor:
    """Return the local tensor as it is stored, once any collective that fills it has ended."""
    return waited_for(dtensor._local_tensor)


def cuts_in_mesh_order(dtensor: DTensor) -> bool:
    """Return whether axes that cut the same dim do so from the first to the last."""
    entries = getattr(dtensor._spec, "shard_order", None) or ()
    return all(list(entry.mesh_dims) == sorted(entry.mesh_dims) for entry in entries)


def group_of_call(op: Any, args: tuple[Any, ...]) -> dist.ProcessGroup | None:
    """Return the process group of a dispatched op, or None if the op is no collective."""
    if op.namespace not in ("_c10d_functional", "_dtensor", "c10d"):
        return None
    for name, value in zip(argument_names(op), args, strict=False):
        if name == "process_group":
            return dist.ProcessGroup.unbox(value)
        if name == "group_name":
            group: dist.ProcessGroup = group_named(value) if isinstance(value, str) else value
            return group
    return None
