"""Our shards, meshes and shardings in JAX's terms, and back."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import jax
import numpy as np
import torch
from jax import numpy as jnp
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from harness.errors import ExecutorError, UnavailableError
from harness.fusion.dtypes import dtype_name
from harness.fusion.graph import Node
from harness.layout.declared import Declared
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding

#: JAX fixes the number of CPU devices when it starts, so ask for more than most runs need.
_FEWEST_DEVICES = 8


def cpu_devices(count: int) -> Sequence[Any]:
    """Return JAX's CPU devices, of which there must be `count`. Rank r is device r."""
    is_chosen = "xla_force_host_platform_device_count" in os.environ.get("XLA_FLAGS", "")
    if not is_chosen and jax.config.jax_num_cpu_devices < 0:
        with suppress(RuntimeError):  # it has started already
            jax.config.update("jax_num_cpu_devices", max(count, _FEWEST_DEVICES))
    devices: Sequence[Any] = jax.devices("cpu")
    if len(devices) < count:
        raise UnavailableError(
            f"JAX started with {len(devices)} CPU device(s), and {count} are needed; "
            f"set XLA_FLAGS=--xla_force_host_platform_device_count={count}"
        )
    return devices


def named_sharding(sharding: Sharding) -> Any:
    """Return `sharding` as JAX's `NamedSharding`."""
    mesh = sharding.mesh
    devices = cpu_devices(max(mesh.ranks) + 1)
    grid = np.array([devices[rank] for rank in mesh.ranks]).reshape(mesh.shape)
    return NamedSharding(Mesh(grid, mesh.axes), PartitionSpec(*[entry or None for entry in sharding.spec]))


def jax_dtype(dtype: torch.dtype) -> Any:
    """Return JAX's dtype of the same name."""
    return jnp.dtype(dtype_name(dtype))


def to_array(node: Node, shards: Mapping[int, torch.Tensor | None]) -> Any:
    """Return the JAX array for `node` whose devices hold the given ranks' shards."""
    sharding = named_sharding(node.sharding)
    pieces = []
    for rank, device in zip(node.sharding.mesh.ranks, sharding.mesh.devices.flat, strict=True):
        shard = shards[rank]
        assert shard is not None
        shard = shard.detach().resolve_conj().resolve_neg()
        bits = shard.view(torch.int16) if shard.dtype == torch.bfloat16 else shard
        pieces.append(jax.device_put(bits.numpy().view(jax_dtype(shard.dtype)), device))
    return jax.make_array_from_single_device_arrays(node.shape, sharding, pieces)


def shards_of(array: Any) -> dict[int, torch.Tensor]:
    """Return each device's shard of `array`, read from that device's own memory."""
    return {shard.device.id: _to_tensor(np.array(shard.data)) for shard in array.addressable_shards}


def declared_by(array: Any) -> Declared:
    """Return the shape and the sharding that `array` says it has."""
    theirs = array.sharding
    if not isinstance(theirs, NamedSharding):
        raise ExecutorError(f"JAX {jax.__version__} was asked for a NamedSharding and gave {theirs}")
    mesh = DeviceMesh(theirs.mesh.device_ids, theirs.mesh.axis_names)
    return Declared(shape=tuple(array.shape), sharding=Sharding(mesh, tuple(theirs.spec)))


def _to_tensor(values: Any) -> torch.Tensor:
    if values.dtype == jnp.bfloat16:
        return torch.from_numpy(values.view(np.int16)).view(torch.bfloat16)
    return torch.from_numpy(values)
