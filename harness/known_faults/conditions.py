"""What a known fault's entry can say of a fusion: conditions for `when`, changes for `passes_with`."""

from collections.abc import Callable
from typing import Any

import torch

from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.fusion.builder import Fusion
from harness.fusion.graph import Graph, Node, filled
from harness.layout.allocation import row_major
from harness.layout.mesh import DeviceMesh


def _is_reordered(node: Node) -> bool:
    order = node.attrs["dims"] if node.op == "permute" else node.allocation
    return isinstance(order, tuple) and order != row_major(node.ndim)


def _any_tensor(test: Callable[[Node], bool]) -> Callable[[Graph], bool]:
    return lambda fusion: any(map(test, fusion.live_nodes()))


CONDITIONS: dict[str, Callable[[Graph], bool]] = {
    "unsorted_mesh": _any_tensor(
        lambda node: list(node.sharding.mesh.ranks) != sorted(node.sharding.mesh.ranks)
    ),
    "uneven": _any_tensor(lambda node: node.is_uneven),
    "partial": _any_tensor(lambda node: bool(node.sharding.partial)),
    "reordered": _any_tensor(_is_reordered),
    "output_op_reshards": lambda fusion: any(
        node.op != "set" and any(operand.sharding != node.sharding for operand in node.operands)
        for node in fusion.outputs
    ),
    "unit_contraction": _any_tensor(lambda node: node.op == "gemm" and node.operands[0].shape[-1:] == (1,)),
    "operand_twice": _any_tensor(lambda node: len(set(node.operands)) < len(node.operands)),
    "gaps": _any_tensor(lambda node: not node.dense),
    "size_one": _any_tensor(lambda node: 1 in node.shape),
    "empty": _any_tensor(lambda node: node.numel == 0),
    "complex": _any_tensor(lambda node: node.dtype.is_complex),
    "bool": _any_tensor(lambda node: node.dtype == torch.bool),
    "reorder_off": lambda _: not is_enabled(ReorderShardedAxisPass),
}


def _with_sorted_meshes(fusion: Graph) -> Fusion:
    rebuilt = Fusion(fusion.seed)
    nodes: dict[Node, Node] = {}
    for call in fusion.calls:
        given: dict[str, Any] = {key: filled(value, nodes) for key, value in call.arguments.items()}
        given |= call.annotations
        if mesh := given.get("mesh"):
            given["mesh"] = DeviceMesh(torch.tensor(sorted(mesh.ranks)).view(mesh.shape), mesh.axes)
        getattr(rebuilt, call.op)(**given, name=call.name)
        nodes.update(zip(call.results, rebuilt.calls[-1].results, strict=True))
    for output in fusion.outputs:
        rebuilt.output(nodes[output])
    return rebuilt


CHANGES: dict[str, Callable[[Graph], Fusion]] = {"sorted_meshes": _with_sorted_meshes}
