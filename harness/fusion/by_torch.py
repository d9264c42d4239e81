"""The values of compositions and gradients, from torch, so that a wrong one can't agree with itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from harness.fusion.dtypes import accumulator, is_inexact, wide
from harness.fusion.graph import Call, Graph, Node, filled, tensors_in
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import run_wide


def compositions_of(fusion: Graph) -> dict[Node, Call]:
    """Return the call behind each result that torch has a function for."""
    calls = [call for call in fusion.calls if call.reference or call.op == "grad"]
    return {node: call for call in calls for node in call.results}


def composed(call: Call, value_of: Callable[[Node], torch.Tensor]) -> Sequence[torch.Tensor]:
    """Return the results of a composition other than `grad`."""
    assert call.reference is not None
    values = {node: value_of(node) for node in call.operands}
    arguments = {key: filled(argument, values) for key, argument in call.arguments.items()}
    if call.op == "rms_norm" and arguments.get("eps") is None:  # torch would take that of float64
        arguments["eps"] = torch.finfo(accumulator(call.results[0].dtype)).eps
    with sdpa_kernel(SDPBackend.MATH):  # the fused kernels have no second derivative
        results = call.reference(**arguments)
    return [results] if isinstance(results, torch.Tensor) else results


class Tape:
    """A Tape holds all that the given `grad` calls differentiate, on whole tensors under torch autograd."""

    def __init__(self, fusion: Graph, compositions: Mapping[Node, Call], calls: Sequence[Call]) -> None:
        self._compositions = compositions
        self._values: dict[Node, torch.Tensor] = {}
        self._gradients: dict[Call, Sequence[torch.Tensor]] = {}
        self.nodes = {node for call in calls for node in call.operands}
        for node in reversed(fusion.nodes):
            if node in self.nodes:
                self.nodes.update(compositions[node].operands if node in compositions else node.operands)

    def record(self, node: Node, value: torch.Tensor) -> None:
        """Add a node with the reference's own value, so that the derivative is taken where the
        reference is.
        """
        with _recording():
            value = value.detach().to(wide(value.dtype), copy=True)
            if is_inexact(node.dtype):
                made = None if node.op == "input" else self._replayed(node)
                tracked = made is not None and made.requires_grad
                value = _Pinned.apply(made, value) if tracked else value.requires_grad_()
        self._values[node] = value

    def gradients(self, call: Call) -> Sequence[torch.Tensor]:
        """Return torch's results for one call of `grad`."""
        if call not in self._gradients:
            outputs, inputs, cotangents = (
                [self._values[node] for node in tensors_in(call.arguments.get(key))]
                for key in ("output", "inputs", "cotangent")
            )
            with _recording():
                self._gradients[call] = torch.autograd.grad(
                    outputs,
                    inputs,
                    cotangents or None,
                    retain_graph=True,
                    create_graph=not self.nodes.isdisjoint(call.results),
                    materialize_grads=True,
                )
        return self._gradients[call]

    def _replayed(self, node: Node) -> torch.Tensor:
        if call := self._compositions.get(node):
            results = self.gradients(call) if call.op == "grad" else composed(call, self._values.__getitem__)
            return results[call.results.index(node)]
        return run_wide(
            OPS[node.op], node, [self._values[a] if isinstance(a, Node) else a for a in node.args]
        )


class _Pinned(torch.autograd.Function):
    """`value`, with the derivatives of `made`."""

    @staticmethod
    def forward(context: Any, made: torch.Tensor, value: torch.Tensor) -> torch.Tensor:
        return value.clone()

    @staticmethod
    def backward(context: Any, *cotangents: torch.Tensor) -> tuple[torch.Tensor, None]:
        return cotangents[0], None


@contextmanager
def _recording() -> Iterator[None]:
    """The caller may have turned autograd off."""
    with torch.inference_mode(False), torch.enable_grad():
        yield
