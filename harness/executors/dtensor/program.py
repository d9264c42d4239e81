"""A fusion as a function from DTensors to DTensors."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import fx
from torch.distributed.device_mesh import DeviceMesh as TorchMesh
from torch.distributed.tensor import DTensor

from harness.executors.dtensor.ops import function_for, takes_whole
from harness.executors.steps import Step, steps_of
from harness.fusion.graph import Graph, Node, filled, tensors_in
from harness.layout.allocation import dense_strides
from harness.layout.mesh import DeviceMesh
from harness.torch_dist.placements import placements

Function = Callable[..., Any]


def dtensor_steps(fusion: Graph) -> list[Step]:
    """Return the steps of `fusion`, with each call that torch has one function for as one step."""
    return steps_of(fusion, takes_whole)


class Program:
    """A program is one rank's part of a fusion, as a function from its input shards to DTensors.

    DTensor infers the placements of a tensor with no annotation, and each output is redistributed to the
    fusion's sharding. `wrap` gets each run of ops between gradients as a module, and may compile it.
    """

    def __init__(
        self,
        fusion: Graph,
        meshes: Mapping[DeviceMesh, TorchMesh],
        rank: int,
        wrap: Callable[[Any], Function],
    ) -> None:
        self._fusion, self._meshes, self._rank = fusion, meshes, rank
        steps = [step for step in dtensor_steps(fusion) if self._holds(step.results[0])]
        self._gradients = [step for step in steps if step.op == "grad"]
        self._primals = {node for step in self._gradients for node in tensors_in(step.attrs["inputs"])}
        self._stages: list[Step | tuple[Function, list[Node], list[Node]]] = []
        for stretch in self._stretches(steps):
            if stretch[0].op == "grad":
                self._stages += stretch
            else:
                later = steps[steps.index(stretch[-1]) + 1 :]
                module, reads, writes = self._trace(stretch, {n for step in later for n in step.operands})
                self._stages.append((wrap(module), reads, writes))

    def __call__(self, shards: Sequence[torch.Tensor | None]) -> list[DTensor | None]:
        values: dict[Node, Any] = {}
        for node, shard in zip(self._fusion.inputs, shards, strict=True):
            if shard is not None:
                self._store(values, [node], [self._from_local(node, shard)])
        for stage in self._stages:
            if isinstance(stage, Step):
                self._store(values, stage.results, self._differentiate(stage, values))
            else:
                function, reads, writes = stage
                self._store(values, writes, function(*[values[node] for node in reads]))
        return [values.get(node) for node in self._fusion.outputs]

    def _holds(self, node: Node) -> bool:
        return self._rank in node.sharding.mesh

    def _stretches(self, steps: Sequence[Step]) -> list[list[Step]]:
        """A gradient stands alone, and a stretch ends at a tensor that a gradient is taken for."""
        stretches: list[list[Step]] = []
        for _, group in groupby(steps, lambda step: step.op == "grad"):
            stretches.append([])
            for step in group:
                stretches[-1].append(step)
                if self._primals.intersection(step.results):
                    stretches.append([])
        return [stretch for stretch in stretches if stretch]

    def _trace(self, steps: Sequence[Step], needed: set[Node]) -> tuple[Any, list[Node], list[Node]]:
        """Straight-line code, so that torch.compile sees nothing of ours but the ops."""
        made = [node for step in steps for node in step.results]
        reads = list(dict.fromkeys(node for step in steps for node in step.operands if node not in made))
        writes = [node for node in made if node in needed or node in self._fusion.outputs]
        graph = fx.Graph()
        values = {node: graph.placeholder(f"tensor{node.index}") for node in reads}
        for step in steps:
            (node,) = step.results
            attrs = {key: filled(value, values) for key, value in step.attrs.items()}
            values[node] = graph.call_function(self._function(step), filled(step.args, values), attrs)
        graph.output(tuple([values[node] for node in writes]))
        return fx.GraphModule(torch.nn.Module(), graph), reads, writes

    def _function(self, step: Step) -> Function:
        op = function_for(step)
        (node,) = step.results
        target = placements(node.sharding) if node.annotated or node in self._fusion.outputs else None

        def function(*args: Any, **attrs: Any) -> Any:
            result: Any = op(*args, **attrs)
            return result if target is None else result.redistribute(placements=target)

        function.__name__ = step.op
        return function

    def _differentiate(self, step: Step, values: Mapping[Node, Any]) -> list[Any]:
        outputs, primals, cotangents = (
            [values[node] for node in tensors_in(step.attrs[key])]
            for key in ("output", "inputs", "cotangent")
        )
        seeds = [
            (output, cotangent.to(output.dtype))
            for output, cotangent in zip(outputs, cotangents or map(torch.ones_like, outputs), strict=True)
            if output.requires_grad
        ]
        gradients = torch.autograd.grad(
            [output for output, _ in seeds],
            primals,
            [cotangent for _, cotangent in seeds],
            # The tensors that feed a later gradient must be on the tape too.
            create_graph=self._is_differentiated(step),
            retain_graph=step is not self._gradients[-1],
            materialize_grads=True,
        )
        return [
            gradient.redistribute(placements=placements(node.sharding))  # type: ignore[attr-defined]
            for gradient, node in zip(gradients, step.results, strict=True)
        ]

    def _is_differentiated(self, step: Step) -> bool:
        reached = set(step.results)
        for node in self._fusion.nodes:
            if reached.intersection(node.operands):
                reached.add(node)
        return any(reached.intersection(tensors_in(later.attrs["output"])) for later in self._gradients)

    def _store(self, values: dict[Node, Any], nodes: Sequence[Node], tensors: Sequence[Any]) -> None:
        for node, tensor in zip(nodes, tensors, strict=True):
            if node in self._primals:
                # A fresh alias, since `set` may give back the very tensor that it was handed.
                tensor = tensor.view_as(tensor) if tensor.requires_grad else tensor.detach().requires_grad_()
            values[node] = tensor

    def _from_local(self, node: Node, shard: torch.Tensor) -> DTensor:
        order = node.input_order
        strides = dense_strides(node.shape, order)
        if not node.dense:
            # Every rank must declare the same strides. These tell DTensor that no two dims can be merged.
            strides = tuple([2 * step for step in dense_strides([n + 1 for n in node.shape], order)])
        return DTensor.from_local(
            shard,
            self._meshes[node.sharding.mesh],
            placements(node.sharding),
            shape=torch.Size(node.shape),
            stride=strides,
        )
