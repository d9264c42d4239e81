"""Checking the memory layout of one output's shards."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from harness.layout.allocation import ANY, Allocation, Order, dense_strides, is_dense, order_of
from harness.validation.actual_expected import Actual


def stride_complaints(allocation: Allocation, seen: Mapping[int, Actual]) -> dict[int, str]:
    """Return how the strides are wrong, for each rank on which they are."""
    complaints = {}
    for rank, shard in seen.items():
        declared = shard.declared.allocation
        if allocation != ANY and not is_dense(shard.shape, shard.strides, allocation):
            complaints[rank] = _misfit(shard, allocation, "should be")
        elif declared is not None and sorted(declared) != list(range(len(shard.shape))):
            complaints[rank] = f"is declared to have allocation {declared}, which is no order of its dims"
        elif declared is not None and not is_dense(shard.shape, shard.strides, declared):
            complaints[rank] = _misfit(shard, declared, f"but its declared allocation {declared} means")
        elif shard.declared.dense and not _is_dense(shard):
            complaints[rank] = f"{_layout(shard)}, which is dense in no order"
    if complaints or allocation != ANY or _share_an_order(seen):
        return complaints
    return {rank: f"{_layout(shard)}; the ranks share no one order" for rank, shard in seen.items()}


def _is_dense(shard: Actual) -> bool:
    return is_dense(shard.shape, shard.strides, order_of(shard.strides))


def _share_an_order(seen: Mapping[int, Actual]) -> bool:
    """A shard says nothing of its size-1 dims, so each only puts some dims before others."""
    constraints: TopologicalSorter[int] = TopologicalSorter()
    for shard in seen.values():
        if 0 not in shard.shape and shard.declared.dense:
            for outer, inner in pairwise([dim for dim in order_of(shard.strides) if shard.shape[dim] > 1]):
                constraints.add(inner, outer)
    try:
        constraints.prepare()
    except CycleError:
        return False
    return True


def _layout(shard: Actual) -> str:
    order = f" (allocation {order_of(shard.strides)})" if _is_dense(shard) else ""
    return f"shape {list(shard.shape)} has strides {shard.strides}{order}"


def _misfit(shard: Actual, order: Order, words: str) -> str:
    return f"{_layout(shard)}, {words} {dense_strides(shard.shape, order)}"
