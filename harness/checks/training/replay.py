"""A replay runs `single` again with jitter. How far it ends up from the reference is rounding noise."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import nn
from torch.optim import Optimizer

from harness.checks.training.comparison import BUFFER, GRADIENT, RETURNED, UPDATE, Comparison, Key
from harness.checks.training.distance import Distance, coarsest, distance
from harness.checks.training.holdings import Whole
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Session
from harness.checks.training.results import is_compared_as_output
from harness.checks.training.single import Interruption, SingleRun
from harness.checks.training.updates import beyond_rounding, change
from harness.checks.training.values import as_tensor
from harness.checks.training.watching import Stepped, local

__tracebackhide__ = True


class Replay(SingleRun):
    """A replay moves the weights, and the submodules' outputs and their gradients, by a rounding each."""

    def __init__(
        self,
        session: Session,
        stepped: Sequence[Whole],
        jitter: Jitter | None,
        wanted: Sequence[Comparison] = (),
    ) -> None:
        super().__init__(session, jitter)
        self._stepped = iter(stepped)
        self._wholes: dict[torch.Tensor, Whole] = {}
        self._wanted = {one.key: one for one in wanted}
        self._updated = {key.name for key in self._wanted if key.kind == UPDATE}
        self._old: dict[torch.Tensor, torch.Tensor] = {}
        self._moved: set[torch.Tensor] = set()
        self._has_weights = functools.cache(lambda module: any(True for _ in module.parameters()))
        self.noise: dict[Key, Distance] = {}
        for module in self.module.modules():
            self.found(module, None)

    def measure(self) -> None:
        """Fill `noise`. The run ends as soon as nothing more is wanted of it."""
        try:
            returned = self.call()
        except Interruption:
            return
        self._measure_buffers()
        for name, leaf in returned.items():
            if isinstance(value := as_tensor(leaf), torch.Tensor):
                self._measure(Key(self.steps + 1, RETURNED, name), value)

    def is_done(self) -> bool:
        return not self._wanted

    def found(self, module: nn.Module, name: str | None) -> None:
        for parameter in module.parameters(recurse=False):
            if self.jitter and parameter not in self._moved:
                parameter.data.copy_(self.jitter(parameter.data, len(self._moved)))
                self._moved.add(parameter)

    def returned(self, module: nn.Module, name: str | None, output: Any) -> Any:
        if self.jitter and isinstance(output, torch.Tensor) and self._has_weights(module):
            return self.jitter.through(output, (name, self.steps))
        return None

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        for tensor in dict(tensors):
            if tensor not in self._wholes:
                whole = next(self._stepped, None)
                if whole is None or whole.shape != tuple(tensor.shape):
                    raise Interruption
                self._wholes[tensor] = whole
            whole = self._wholes[tensor]
            if (key := Key(self.step_of(tensor), GRADIENT, whole.name)) in self._wanted:
                self._measure(key, self._as_sent(self.gradient_of(optimizer, tensor), key))
            if whole.name in self._updated:
                self._old[tensor] = tensor.detach().to("cpu", copy=True)
                self.feed(optimizer, tensor, self._moved_gradient(optimizer, whole, tensor))
            elif self.session.job.is_training and type(optimizer).__module__.startswith("torch.optim."):
                # The weights are replaced after the step, so the optimizer is spared its work and its state.
                self.feed(optimizer, tensor, None)
        if self.is_done():
            raise Interruption

    def after_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        for tensor in dict(tensors):
            if (old := self._old.pop(tensor, None)) is not None:
                key = Key(self.step_of(tensor), UPDATE, self._wholes[tensor].name)
                self._measure_update(key, old, tensor.detach().cpu())
        self.adopt_weights(self._wholes, tensors)
        self.restore_gradients()
        if self.ends_a_step(tensors):
            self._measure_buffers()
            self.session.progress(f"measuring the rounding noise of step {self.steps + 1}")
        if self.is_done():
            raise Interruption

    def _as_sent(self, gradient: torch.Tensor, key: Key) -> torch.Tensor:
        """Where only the parallel run uses float16, each rank's share of a small gradient may underflow."""
        if (
            not self.jitter
            or self.jitter.precision != torch.half
            or torch.half in {*self.dtypes, gradient.dtype}
        ):
            return gradient
        ranks = len(self.session.records)
        return self.jitter(gradient / ranks, key) * ranks

    def _moved_gradient(
        self, optimizer: Optimizer, whole: Whole, tensor: torch.Tensor
    ) -> torch.Tensor | None:
        # Muon orthogonalises in bfloat16, whatever the weights are.
        precision = torch.bfloat16 if "muon" in type(optimizer).__name__.lower() else coarsest(tensor.dtype)
        return self.parallel_gradient(
            whole, tensor, self.jitter and replace(self.jitter, precision=precision)
        )

    def _measure(self, key: Key, actual: torch.Tensor) -> None:
        if (expected := self._expected(key)) is not None and expected.shape == actual.shape:
            self.noise[key] = distance(actual.cpu(), expected, is_output=is_compared_as_output(key))

    def _measure_update(self, key: Key, old: torch.Tensor, new: torch.Tensor) -> None:
        if (expected := self._expected(key)) is not None:
            sizes = torch.maximum(old.abs(), new.abs())
            error = beyond_rounding(change(old, new) - expected, sizes, coarsest(new.dtype))
            self.noise[key] = distance(expected + error, expected)

    def _measure_buffers(self) -> None:
        for _, name, buffer, _ in self.buffers():
            self._measure(Key(self.steps + 1, BUFFER, name), local(buffer))

    def _expected(self, key: Key) -> torch.Tensor | None:
        wanted = self._wanted.pop(key, None)
        return self.store.load(wanted.expected) if wanted and wanted.expected else None
