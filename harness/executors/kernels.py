"""The ops for which torch has a kernel on the CPU, but none on a GPU."""

import torch

from harness.fusion.dtypes import is_inexact
from harness.fusion.graph import Graph

_PRODUCTS = ("matmul", "gemm")


def why_no_kernel(fusion: Graph, device: torch.device) -> str | None:
    """Say which op of `fusion` torch can't run on `device`."""
    if device.type != "cpu" and any(
        node.op in _PRODUCTS and not is_inexact(node.dtype) for node in fusion.live_nodes()
    ):
        return "torch multiplies integer matrices only on the CPU"
    return None
