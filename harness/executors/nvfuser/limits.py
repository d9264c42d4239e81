"""What a `FusionDefinition` has no way to state."""

from harness.executors.nvfuser.operations import OPERATIONS
from harness.fusion.dtypes import dtype_name, is_inexact
from harness.fusion.graph import Graph, Node


def why_inexpressible(fusion: Graph, reorder: bool) -> str | None:
    """Return what in `fusion` can't be stated, with or without the reorder pass, or None."""
    for node in fusion.live_nodes():
        # With its passes, nvFuser infers the other shardings for itself.
        is_stated = node.annotated or node in fusion.outputs or not reorder
        if reason := _why_not_op(node) or (is_stated and _why_not_sharding(node)):
            return reason
    return None


def _why_not_op(node: Node) -> str | None:
    if node.op != "input" and node.op not in OPERATIONS:
        return f"nvFuser has no {node.op}"
    if node.op == "matmul" and not is_inexact(node.dtype):
        return f"nvFuser has no matmul of {dtype_name(node.dtype)}"
    if node.op in ("slice", "slice_grad") and node.attrs["step"] != 1:
        return "nvFuser has no slice with a step"
    if node.op == "causal_mask" and any(node.operands[0].sharding.spec[-2:] + node.sharding.spec[-2:]):
        return "nvFuser can't mask by position along a sharded dim"
    return None


def _why_not_sharding(node: Node) -> str | None:
    sharding = node.sharding
    if sharding.partial:
        return "nvFuser has no partial values"
    if sharding.mesh.ndim > 3:
        return "nvFuser's meshes have at most three axes"
    if node.is_uneven:
        return "nvFuser has no uneven splits"
    return None
