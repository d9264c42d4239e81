"""This module checks shards from any source against a tensor."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch

from harness.errors import UsageError
from harness.fusion.estimate import Estimate
from harness.layout.allocation import as_allocation, row_major
from harness.layout.arguments import as_integer
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual, Expected, Tolerance
from harness.validation.checks import check_and_explain


def assert_shards(
    shards: Mapping[int, torch.Tensor | None],
    reference: torch.Tensor,
    sharding: Sharding,
    allocation: Any = None,
    *,
    rtol: float | None = None,
    atol: float | None = None,
    bitwise_replicas: bool = False,
) -> None:
    """Raise `ValidationError` unless `shards` is `reference` under `sharding`, dense in `allocation`.

    No allocation means row-major, and "any" means one dense order that all ranks share. The comparison is
    exact unless a tolerance is given.
    """
    __tracebackhide__ = True
    if not isinstance(shards, Mapping):
        raise UsageError(f"shards must map ranks to tensors, not be a {type(shards).__name__}")
    if not isinstance(sharding, Sharding):
        raise UsageError(f"expected a Sharding, as in Sharding(mesh, spec), not {sharding!r}")
    value, tolerance = Actual.of(as_tensor(reference, "the reference")).load(), Tolerance.of(rtol, atol)
    order = as_allocation(allocation, value.ndim) or row_major(value.ndim)
    estimate, padded = Estimate(value, moved=tolerance is None), sharding.padded(value.ndim)
    wanted = Expected("the tensor", estimate, value.dtype, padded, order, tolerance, bitwise_replicas)
    evidence = {
        as_integer(rank, "a rank"): [Actual.of(as_tensor(shard, f"rank {rank}'s shard"))]
        for rank, shard in shards.items()
        if shard is not None
    }
    check_and_explain([wanted], evidence).enforce()


def as_tensor(value: Any, what: str) -> torch.Tensor:
    """Return `value` as a plain strided tensor. A NumPy array will do, and keeps its strides."""
    tensor = torch.as_tensor(value) if isinstance(value, np.ndarray) else value
    if not isinstance(tensor, torch.Tensor):
        raise UsageError(f"{what} must be a tensor, not a {type(value).__name__}")
    if hasattr(tensor, "device_mesh"):
        raise UsageError(f"{what} must be a plain tensor, not a DTensor; see to_local() and full_tensor()")
    if tensor.is_meta or tensor.layout != torch.strided:
        raise UsageError(f"{what} must hold strided data, not be a meta or a sparse tensor")
    return tensor
