"""What each output of a fusion should be."""

from collections.abc import Sequence
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.dtypes import describe, is_inexact, wide
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Graph, Node
from harness.layout.allocation import Allocation
from harness.layout.box import Box, pieces, slices, whole
from harness.validation import slabs
from harness.validation.actual_expected import Actual, Expected, Tolerance
from harness.validation.shards import as_tensor


def expected_outputs(
    fusion: Graph,
    source: slabs.Source,
    allocations: Sequence[Allocation | None],
    expected: Sequence[torch.Tensor] | None = None,
    tolerance: Tolerance | None = None,
    bitwise_replicas: bool = False,
) -> list[Expected]:
    """Return what each output should be.

    `expected` replaces the reference's values, but not its error estimates.
    """
    largest: dict[Node, float] = {}

    def measured(node: Node, box: Box) -> torch.Tensor:
        block = source(node, box)
        largest[node] = max(largest.get(node, 0.0), _largest(block))
        return block

    references = slabs.references(fusion, measured)
    if expected is not None:
        references = list(map(_replaced, references, expected))
    scale = min(filter(None, largest.values()), default=0.0)
    return [
        Expected(
            f"output {index}", reference, node.dtype, node.sharding, order, tolerance, bitwise_replicas, scale
        )
        for index, (node, reference, order) in enumerate(
            zip(fusion.outputs, references, allocations, strict=True)
        )
    ]


def checked_expected(fusion: Graph, expected: Any) -> list[torch.Tensor]:
    """Return a caller's own unsharded results, or raise unless there is one of the right shape for each
    output.
    """
    given = expected if isinstance(expected, list | tuple) else [expected]
    if len(given) != len(fusion.outputs):
        raise ShardingError(
            f"expected has {len(given)} tensors, but the fusion has {len(fusion.outputs)} outputs"
        )
    tensors = [
        Actual.of(as_tensor(tensor, f"expected[{index}]")).load() for index, tensor in enumerate(given)
    ]
    for index, (node, tensor) in enumerate(zip(fusion.outputs, tensors, strict=True)):
        if tuple(tensor.shape) != node.shape or not torch.can_cast(tensor.dtype, node.dtype):
            raise ShardingError(
                f"expected[{index}] is {describe(tensor.dtype, tuple(tensor.shape))}, "
                f"but the unsharded output is {describe(node.dtype, node.shape)}"
            )
    return tensors


def _replaced(ours: Estimate, theirs: torch.Tensor) -> Estimate:
    value = theirs.to(ours.value.dtype)
    if ours.sigma is None or wide(theirs.dtype) == theirs.dtype:
        return ours._replace(value=value)
    return ours._replace(value=value, sigma=ours.sigma * 2**0.5)  # theirs was rounded too


def _largest(tensor: torch.Tensor) -> float:
    if not tensor.numel() or not is_inexact(tensor.dtype):
        return 0.0
    parts = pieces(whole(tuple(tensor.shape)))
    return max(float(tensor[slices(part)].abs().nan_to_num(0, 0).max()) for part in parts)
