"""A compiled fusion as one step of torch autograd.

The backward pass is a second fusion, built by `grad` and run by the same executor. It saves only the
inputs, and computes again whatever else it needs.
"""

from collections.abc import Callable, Sequence
from contextvars import copy_context
from copy import copy
from math import prod
from typing import Any

import torch
from torch.autograd.function import once_differentiable

from harness.errors import UsageError
from harness.fusion.builder import Fusion
from harness.fusion.dtypes import is_inexact
from harness.fusion.graph import Node

Local = Sequence[torch.Tensor | None]
Compiled = Callable[[Local], Local]


class Outputs(list[torch.Tensor | None]):
    """The list of this rank's output shards that a compiled fusion returns."""

    #: Under autograd, a zero that depends on the call. A rank with no output calls `backward` on this.
    anchor: torch.Tensor | None = None


class Differentiable:
    """A compiled fusion: a function from this rank's input shards to its output shards.

    If one rank runs backward, every rank must.
    """

    def __init__(
        self, fusion: Fusion, forward: Compiled, compile: Callable[[Fusion], Compiled], check: Compiled
    ) -> None:
        self.forward = forward
        self._fusion, self._compile, self._check = _copied(fusion), compile, check
        self._backwards: dict[tuple[int, ...], Compiled] = {}
        # On a GPU, autograd runs backward on a thread of its own, which sees no guard and no replaced pass.
        self._context = copy_context()

    def __call__(self, inputs: Local, *, requires_grad: bool = False) -> Outputs:
        """Run the fusion. A rank that must join backward with no input that needs it sets `requires_grad`."""
        __tracebackhide__ = True
        inputs = self._check(inputs)
        tracked = requires_grad or any(t is not None and t.requires_grad for t in inputs)
        if not (tracked and torch.is_grad_enabled()):
            return Outputs(self.forward(inputs))
        *shards, anchor = _Step.apply(self, torch.zeros((), requires_grad=True), *inputs)
        outputs = Outputs(shards)
        outputs.anchor = anchor
        return outputs

    def backward(self, inputs: Local, cotangents: Local, needed: Sequence[bool]) -> Local:
        """Return the needed gradients, from a fusion compiled with the same passes as the forward one."""
        primals, outputs = self._fusion.inputs, self._fusion.outputs
        everyone = {rank for node in self._fusion.live_nodes() for rank in node.sharding.mesh.ranks}
        # Ranks must build one and the same fusion, and can't know what is needed of an input that they lack.
        wanted = tuple(
            index
            for index, primal in enumerate(primals)
            if is_inexact(primal.dtype) and (needed[index] or primal.sharding.mesh.size < len(everyone))
        )
        seeds = [
            None if g is None else (g * _averaged(t) if t.sharding.partial else g).resolve_conj().contiguous()
            for t, g in zip(outputs, cotangents, strict=True)
            if is_inexact(t.dtype)
        ]
        gradients: list[torch.Tensor | None] = [None] * len(primals)
        if not wanted or not seeds:
            return gradients
        if wanted not in self._backwards:
            fusion = _backward_fusion(self._fusion, wanted)
            self._backwards[wanted] = self._context.run(self._compile, fusion)
        results = self._backwards[wanted]([*inputs, *seeds])
        for index, result in zip(wanted, results, strict=True):
            if result is not None and needed[index]:
                gradients[index] = (
                    result / _averaged(primals[index]) if primals[index].sharding.partial else result
                )
        return gradients


class _Step(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, compiled: Differentiable, hook: torch.Tensor, *inputs: Any) -> tuple[Any, ...]:
        outputs = compiled.forward(inputs)
        context.compiled = compiled
        context.save_for_backward(*inputs)
        return *outputs, torch.zeros_like(hook)

    @staticmethod
    @once_differentiable
    def backward(context: Any, *cotangents: Any) -> tuple[Any, ...]:
        needed = context.needs_input_grad[2:]
        return None, None, *context.compiled.backward(context.saved_tensors, cotangents[:-1], needed)


def _backward_fusion(fusion: Fusion, wanted: Sequence[int]) -> Fusion:
    """Build the fusion from the inputs, and a cotangent for each floating output, to the wanted gradients.

    Every term of a partial sum has the gradient of the whole, so neither of those is partial.
    """
    f = _copied(fusion)
    primals, outputs = [f.inputs[index] for index in wanted], [t for t in f.outputs if is_inexact(t.dtype)]
    cotangents = [
        f.input(t.shape, mesh=t.sharding.mesh, spec=t.sharding.spec, dtype=t.dtype) for t in outputs
    ]
    f.outputs = []
    for gradient in f.grad(outputs, primals, cotangents, allow_unused=True):
        whole = gradient.sharding.reduced()
        f.output(f.set(gradient, mesh=whole.mesh, spec=whole.spec) if gradient.sharding.partial else gradient)
    return f


def _averaged(t: Node) -> int:
    """Return the number of ranks over which a partial tensor is averaged."""
    axes = t.sharding.partial
    if "max" in axes.values():
        raise UsageError(
            f"{t.name} is a partial max, whose terms have no gradient of their own: reduce it first"
        )
    return prod([t.sharding.mesh.axis_size(axis) for axis, reduction in axes.items() if reduction == "avg"])


def _copied(fusion: Fusion) -> Fusion:
    """Nodes are immutable, so only the containers need copying."""
    twin = copy(fusion)
    vars(twin).update({key: copy(value) for key, value in vars(fusion).items()})
    return twin
