"""The reference for large tensors, a slab at a time, so that only the result is ever held whole.

That works for an output with a dim that no op mixes. Any other is evaluated in one go.
"""

from collections.abc import Callable
from dataclasses import replace

import torch

from harness.fusion.dtypes import wide
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.table import OPS
from harness.fusion.reference import evaluate
from harness.layout.box import Box, Span, shape_of, slices, whole

#: (input, box) → that part of it.
Source = Callable[[Node, Box], torch.Tensor]
#: Node → its dim that runs with the slabs, or None where every slab needs all of it.
Cuts = dict[Node, int | None]
SLAB_ELEMENTS = 1 << 20
_SLABS_WORTH_CUTTING = 8


def references(fusion: Graph, source: Source) -> list[Estimate]:
    """Return the reference for each output."""
    if max(node.numel for node in fusion.nodes) >= _SLABS_WORTH_CUTTING * SLAB_ELEMENTS:
        cuts = [_best_cuts(fusion, output) for output in fusion.outputs]
        if all(cuts):
            return [_by_slabs(one, source) for one in cuts]
    estimates = evaluate(fusion, [source(node, whole(node.shape)) for node in fusion.inputs])
    return [estimates[node] for node in fusion.outputs]


def _best_cuts(fusion: Graph, output: Node) -> Cuts:
    composed = {node for call in fusion.calls if len(call.nodes) > 1 or call.reference for node in call.nodes}
    dims = sorted(range(output.ndim), key=lambda dim: -output.shape[dim]) if output.numel else []
    return next(
        (cuts for dim in dims if (cuts := _traced(fusion, output, dim)) and composed.isdisjoint(cuts)), {}
    )


def _traced(fusion: Graph, output: Node, dim: int) -> Cuts:
    """Follow one dim of the output back to the inputs. Empty if an op works along it."""
    cuts: Cuts = {output: dim}
    for node in reversed(fusion.nodes):
        if node not in cuts or node.op == "input":
            continue
        along: list[int | None] = [None] * len(node.operands)
        if (cut := cuts[node]) is not None:
            labelling = OPS[node.op].labels
            labels = labelling and labelling(node.operands, node.attrs, node.shape)
            if not labels or labels.result[cut] is None or "shape" in node.attrs:
                return {}
            label = labels.result[cut]
            along = [dims.index(label) if label in dims else None for dims in labels.operands]
        if any(cuts.setdefault(operand, at) != at for operand, at in zip(node.operands, along, strict=True)):
            return {}
    return cuts


def _by_slabs(cuts: Cuts, source: Source) -> Estimate:
    output, dim = next(iter(cuts.items()))
    assert dim is not None
    extent = output.shape[dim]
    step = max(SLAB_ELEMENTS * extent // max(node.numel for node in cuts if cuts[node] is not None), 1)
    uncut = {
        node: source(node, whole(node.shape)) for node in cuts if node.op == "input" and cuts[node] is None
    }
    value, sigma, may_be_nan, moved = None, None, None, True
    for start in range(0, extent, step):
        boxes = {node: _box(node, at, (start, min(start + step, extent))) for node, at in cuts.items()}
        slab = _slab(boxes, output, lambda node, box: uncut[node] if node in uncut else source(node, box))
        value = slab.value.new_empty(output.shape) if value is None else value
        value = value.to(torch.promote_types(value.dtype, slab.value.dtype))
        value[slices(boxes[output])], moved = slab.value, moved and slab.moved
        if slab.sigma is not None:
            narrow = slab.sigma if wide(output.dtype) == output.dtype else _rounded_up(slab.sigma)
            sigma = narrow.new_zeros(output.shape) if sigma is None else sigma
            sigma[slices(boxes[output])] = narrow
        if slab.may_be_nan is not None:
            may_be_nan = slab.may_be_nan.new_zeros(output.shape) if may_be_nan is None else may_be_nan
            may_be_nan[slices(boxes[output])] = slab.may_be_nan
    assert value is not None
    return Estimate(value, sigma, moved, may_be_nan=may_be_nan)


def _box(node: Node, dim: int | None, span: Span) -> Box:
    return tuple([span if at == dim else full for at, full in enumerate(whole(node.shape))])


def _slab(boxes: dict[Node, Box], output: Node, source: Source) -> Estimate:
    """Evaluate a copy of the graph in which each node is only its box."""
    small: dict[Node, Node] = {}
    for node in sorted(boxes, key=lambda node: node.index):
        args = tuple([small[arg] if isinstance(arg, Node) else arg for arg in node.args])
        small[node] = replace(node, index=len(small), args=args, shape=shape_of(boxes[node]))
    graph = Graph()
    graph.nodes, graph.outputs = list(small.values()), [small[output]]
    return evaluate(graph, [source(node, boxes[node]) for node in small if node.op == "input"])[small[output]]


def _rounded_up(sigma: torch.Tensor) -> torch.Tensor:
    """An error estimate needs few digits, and bfloat16 takes a quarter of the memory."""
    narrow = sigma.bfloat16()
    return (narrow.view(torch.int16) + (narrow < sigma)).view(torch.bfloat16)
