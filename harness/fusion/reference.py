"""The oracle: a fusion on whole tensors in double precision, with an error estimate for each element.

It never calls a sharding rule or a pass.
"""

from collections.abc import Collection, Mapping, Sequence
from math import prod
from typing import Any

import torch

from harness.fusion.dtypes import is_inexact
from harness.fusion.graph import Call, Graph, Node
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import Estimate, rounded, widened


def evaluate(
    fusion: Graph, inputs: Sequence[torch.Tensor], keep: Collection[Node] = ()
) -> dict[Node, Estimate]:
    """The estimate for each output and each live node in `keep`. The rest are freed after their last use."""
    nodes = fusion.live_nodes()
    compositions = {node: call for call in fusion.calls if call.reference for node in call.results}
    last_use = {operand: node for node in nodes for operand in _needs(node, compositions.get(node))}
    kept = {*fusion.outputs, *keep}
    given = dict(zip(fusion.inputs, inputs, strict=True))
    estimates: dict[Node, Estimate] = {}
    for node in nodes:
        if node.op == "input":
            estimate = Estimate(given[node].detach().cpu(), moved=True)
        else:
            op = OPS[node.op]
            estimate = op.estimate(op, node, [estimates[a] if isinstance(a, Node) else a for a in node.args])
        if node in compositions:
            estimate = _by_torch(compositions[node], node, estimate, estimates)
        estimates[node] = _split_into_terms(node, estimate)
        for operand in _needs(node, compositions.get(node)):
            if last_use[operand] is node and operand not in kept:
                estimates.pop(operand, None)
    return estimates


def tensors_in(value: Any) -> list[Node]:
    """The nodes in one argument of a call."""
    if isinstance(value, tuple):
        return [node for item in value for node in tensors_in(item)]
    return [value] if isinstance(value, Node) else []


def _needs(node: Node, call: Call | None) -> list[Node]:
    return node.operands + (tensors_in(tuple(call.arguments.values())) if call else [])


def _by_torch(call: Call, node: Node, estimate: Estimate, estimates: Mapping[Node, Estimate]) -> Estimate:
    """A composition's value comes from torch, so that a wrong composition can't agree with itself."""
    assert call.reference is not None
    exact = estimate.sigma is None

    def value(argument: Any) -> Any:
        if isinstance(argument, tuple):
            return tuple(map(value, argument))
        if isinstance(argument, Node):
            return estimates[argument].value if exact else widened(estimates[argument])
        return argument

    result = call.reference(**{key: value(argument) for key, argument in call.arguments.items()})
    chosen = result if isinstance(result, torch.Tensor) else result[call.results.index(node)]
    return estimate._replace(value=chosen.to(estimate.value.dtype))


def _split_into_terms(node: Node, estimate: Estimate) -> Estimate:
    """A tensor that is held as a partial sum is rounded once for each term, and again as they are added."""
    partial = node.sharding.partial
    if not partial:
        return estimate
    terms = prod([node.sharding.mesh.axis_size(axis) for axis in partial])
    if "max" in partial.values() or not is_inexact(node.dtype):
        return estimate._replace(moved=False)
    value = widened(estimate)
    sigma = rounded(value, estimate.sigma, node.dtype, value.abs() * (1 + terms / 2) ** 0.5)
    return Estimate(value, sigma, coherent=estimate.coherent)
