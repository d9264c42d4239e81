"""A fusion as an nvFuser `FusionDefinition`, with its meshes, shardings and allocation domains."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.executors.nvfuser.operations import OPERATIONS, expanded_dims, materialize
from harness.executors.nvfuser.probe import refusals
from harness.executors.nvfuser.products import is_biased_linear, linear
from harness.executors.nvfuser.steps import Steps, Value
from harness.executors.nvfuser.style import Style
from harness.fusion.graph import Graph, Node
from harness.layout.allocation import ANY, Allocation, dense_strides, row_major
from harness.layout.box import shape_of

#: Ops that, given the right arguments, have nothing to compute.
_MAY_ALIAS = ("set", "detach", "conj", "cast", "permute", "reshape", "expand", "cat", "sum", "amax")


@dataclass(frozen=True)
class Request:
    """A request holds all that a translation depends on. It is sent to the worker."""

    nodes: Sequence[Node]
    outputs: Sequence[Node]
    style: Style
    #: True for `fd.execute`, which has ReorderShardedAxisPass, and False for `MultiDeviceExecutor`.
    reorder: bool
    #: Rank → the rank that nvFuser is told instead.
    relabel: Mapping[int, int] = field(default_factory=dict)
    #: The products that nvFuser's `linear` computes together with the bias that is added to them.
    biased: Collection[Node] = ()

    @classmethod
    def of(cls, fusion: Graph, style: Style, reorder: bool) -> "Request":
        """Return the request for `fusion`."""
        nodes = fusion.live_nodes()
        uses = Counter([*fusion.outputs, *[operand for node in nodes for operand in node.operands]])
        sums = [call.results[0] for call in fusion.calls if call.op in ("linear", "gemm")]
        biased = {node.operands[0] for node in sums if is_biased_linear(node) and uses[node.operands[0]] == 1}
        return cls(nodes, list(fusion.outputs), style, reorder, biased=biased)

    @property
    def inputs(self) -> list[Node]:
        return [node for node in self.nodes if node.op == "input"]

    @property
    def ranks(self) -> list[int]:
        return sorted({rank for node in self.nodes for rank in node.sharding.mesh.ranks})


def define(request: Request) -> Any:
    """Return the `FusionDefinition` for a request."""
    import nvfuser_direct as nvfuser

    with refusals(), nvfuser.FusionDefinition() as fd:
        # MultiDeviceExecutor propagates no shardings, so it must be told every one.
        steps = Steps(fd, request.style, request.relabel, annotate_all=not request.reorder)
        values: dict[Node, Value] = {}
        for node in request.nodes:
            if node not in request.biased:
                value, allocation = _value(steps, node, values, request), _allocation(node, request)
                values[node] = steps.settle(value, node, node in request.outputs, allocation)
        for node in request.outputs:
            # An input with gaps can't be returned as it is.
            output = (
                values[node]
                if node.dense
                else steps.settle(values[node], node, True, node.boundary_allocation)
            )
            fd.add_output(output.tv)
        steps.schedule()
    return fd


def stand_in(node: Node, device: torch.device | str) -> torch.Tensor:
    """Return zeros laid out as a shard of input `node`. nvFuser wants one even off the mesh."""
    shape = shape_of(next(iter(node.sharding.blocks(node.shape).values())))
    order = node.input_order
    strides = [stride * (1 if node.dense else 2) for stride in dense_strides(shape, order)]
    return torch.empty_strided(shape, strides, dtype=node.dtype, device=device).zero_()


def _value(steps: Steps, node: Node, values: Mapping[Node, Value], request: Request) -> Value:
    if node.op == "input":
        return steps.input(node)
    if node.operands[0] in request.biased:
        product, bias = node.operands
        return linear(steps, node, *[values[operand] for operand in (*product.operands, bias)])
    value = OPERATIONS[node.op](
        steps, node, *[values[arg] if isinstance(arg, Node) else arg for arg in node.args]
    )
    # An expanded dim has stride 0, so it can be neither dense nor cut.
    is_cut = any(node.sharding.spec[dim] for dim in expanded_dims(value))
    return materialize(steps, value) if is_cut or node in request.outputs or node.allocation else value


def _allocation(node: Node, request: Request) -> Allocation:
    if node.op != "input" and node in request.outputs:
        # nvFuser can't be asked for any dense order. Left free, it would return a view.
        return (
            row_major(node.ndim)
            if node.allocation == ANY and _is_view_with_gaps(node)
            else node.boundary_allocation
        )
    return ANY if node.allocation is None else node.allocation


def _is_view_with_gaps(node: Node) -> bool:
    if node.op == "slice" or not node.dense:
        return True
    if node.op not in _MAY_ALIAS or (node.op == "set" and node.operands[0].sharding != node.sharding):
        return False
    return node.operands[0].numel == node.numel and _is_view_with_gaps(node.operands[0])
