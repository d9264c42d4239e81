"""This module takes a DTensor that a fusion gave back apart, for checking."""

from dataclasses import replace

import torch
from torch.distributed.tensor import DTensor

from harness.errors import ExecutorError
from harness.layout.declared import Declared
from harness.layout.sharding import Sharding
from harness.torch_dist.placements import declared_by, local_tensor, sharding_of


def unwrap(dtensor: DTensor) -> tuple[torch.Tensor | None, Sharding, Declared]:
    """Return this rank's shard, or None off the mesh, and what the DTensor says of itself."""
    if (sharding := sharding_of(dtensor)) is None:
        raise ExecutorError(f"DTensor gave placements {dtensor.placements}, which no fusion asks for")
    return local_tensor(dtensor), sharding, replace(declared_by(dtensor), sharding=sharding)
