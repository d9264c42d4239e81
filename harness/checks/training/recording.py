"""The recorder watches `parallel` on one rank. It never waits for another, so it can't cause a hang."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Any

import torch
from torch import nn
from torch.distributed.tensor import DTensor
from torch.optim import Optimizer

from harness import torch_internals
from harness.checks.context import CheckContext
from harness.checks.training.records import Call, Pass, Record, Slot, Step, Weights
from harness.checks.training.store import Blob, Store
from harness.checks.training.values import Buffers, place_of, place_of_dtensor, value_of
from harness.checks.training.watching import (
    Stepped,
    Watcher,
    first_matrix,
    local,
    loss_scale,
    spread,
)
from harness.torch_dist.calls.patches import listening
from harness.validation.layouts import Layout

__tracebackhide__ = True

#: Of a submodule's outputs in one step, this many are sampled, each with at most so many rows and elements.
_CALLS, _ROWS, _ELEMENTS = 8, 128, 1 << 14
WEIGHT_SAMPLE = 1024


class Recorder(Watcher):
    """The recorder stores what the optimizers got and made, and samples of what the modules did."""

    def __init__(
        self,
        context: CheckContext,
        module: nn.Module,
        seed: int,
        store: Store,
        layouts: Mapping[str, Layout],
        progress: Callable[[str], None],
    ) -> None:
        super().__init__(module, seed, context.device)
        self._context, self._store, self._progress = context, store, progress
        self._record = Record()
        for name, tensor in (*module.named_parameters(), *module.named_buffers()):
            if name in layouts and (place := place_of(layouts[name], tuple(tensor.shape), context.rank)):
                self._record.stated[name] = place
        self._slots: dict[torch.Tensor, Slot] = {}
        self._pending: dict[torch.Tensor, tuple[Blob, Blob | None]] = {}
        self._calls: Counter[str] = Counter()
        self._buffers = Buffers(store, self._record.stated)
        self._used: dict[str, tuple[nn.Module, str, int]] = {}
        self._meshes: dict[Any, None] = {}
        self._listening = ExitStack()
        self._step_communicates = False

    def record(self, function: Callable[[nn.Module], Mapping[str, Any]]) -> Record:
        """Run `function`, which returns its results by name."""
        record = self._record
        with self._listening:
            results = self.run(function)
        for name, leaf in results.items():
            if value := value_of(self._store, leaf):
                record.returned[name] = value
        record.passes[-1].buffers = self._buffers.values(self)
        for name, (module, owner, identity) in self._used.items():
            weight = dict(self.weights_of(module, owner)).get(name)
            is_resident = isinstance(weight, nn.Parameter) and id(weight) == identity
            if weight is not None and is_resident and (weights := self._sample(weight)):
                record.final_weights[name] = weights
        for module in self.names:
            if wrapper := torch_internals.data_parallel(module):
                self.dtypes |= {dtype for dtype in wrapper.dtypes if dtype is not None}
        record.dtypes, record.had_dropout, record.axes = self.dtypes, self.dropout.was_used, self._axes()
        return record

    def found(self, module: nn.Module, name: str | None) -> None:
        self._buffers.note_first(module, name)

    def computed(self, module: nn.Module, name: str) -> None:
        seen = self._record.passes[-1].weights
        for key, weight in self.weights_of(module, name):
            self.dtypes.add(weight.dtype)
            if key not in seen and (weights := self._sample(weight)):
                seen[key], self._used[key] = weights, (module, name, id(weight))

    def returned(self, module: nn.Module, name: str | None, output: Any) -> None:
        if name is None or self._calls[name] >= _CALLS or torch_internals.is_in_backward():
            return
        if (matrix := first_matrix(output)) is None or not (rows := _rows(matrix)).numel():
            return
        self._calls[name] += 1
        call = Call(name, self.microbatches, self._store.put(rows))
        self._record.passes[-1].calls.append(call)

        def keep(gradient: torch.Tensor | None) -> None:
            if gradient is not None:
                call.gradient = self._store.put(_rows(gradient))

        if matrix.grad_fn is not None:
            matrix.register_hook(keep)

    def redrew_mask(self, name: str) -> None:
        self._record.passes[-1].redrawn.add(name)

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        self._listening.close()
        names = self.parameter_names() if any(one not in self._slots for one, _ in tensors) else {}
        scale = loss_scale(optimizer)
        for tensor, _ in tensors:
            if tensor not in self._slots:
                self._slots[tensor] = self._slot(tensor, names.get(tensor))
            gradient = tensor.grad
            # The optimizer does the same to a gradient that is still partial.
            if isinstance(gradient, DTensor) and isinstance(tensor, DTensor):
                with torch.no_grad():
                    gradient = gradient.redistribute(placements=tensor.placements)
            if gradient is not None:
                gradient = local(gradient) if scale == 1 else local(gradient) / scale
            self._pending[tensor] = (
                self._store.put(local(tensor)),
                None if gradient is None else self._store.put(gradient),
            )
        self._step_communicates = False
        self._listening.enter_context(listening(self._note_collective))

    def after_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        self._listening.close()
        for tensor, options in dict(tensors).items():
            slot = self._slots[tensor]
            if not slot.steps and local(tensor).numel():
                self._record.slots.append(slot)
            after = self._store.put(local(tensor))
            slot.steps.append(Step(*self._pending.pop(tensor), after, options, self._step_communicates))
        if any(self.step_of(tensor) > self.steps for tensor, _ in tensors):
            self._record.passes[-1].buffers = self._buffers.values(self)
            self._record.passes[-1].microbatches = self.microbatches
            self._record.passes.append(Pass())
            self._calls.clear()
            self._progress(f"the parallel run has taken step {self.steps + 1}")

    def _note_collective(self, _: object) -> None:
        self._step_communicates = True

    def _slot(self, tensor: torch.Tensor, name: str | None) -> Slot:
        self.dtypes.add(tensor.dtype)
        if not isinstance(tensor, DTensor):
            return Slot(name, None)
        self._meshes[tensor.device_mesh] = None
        return Slot(name, place_of_dtensor(tensor))

    def _sample(self, weight: torch.Tensor) -> Weights | None:
        """Return None for a tensor that an optimizer updates itself, and for one whose memory was freed."""
        if (
            weight in self._slots
            or not (values := local(weight)).untyped_storage().nbytes()
            or values.is_meta
        ):
            return None
        return Weights(tuple(values.shape), self._store.put(spread(values.reshape(-1), WEIGHT_SAMPLE)))

    def _axes(self) -> dict[str, tuple[int, ...]]:
        axes: dict[str, tuple[int, ...]] = {}
        for mesh in self._context.meshes:
            for axis in mesh.axes:
                axes[axis] = next((team for team in mesh.teams([axis]) if self._context.rank in team), ())
        for theirs in [one for held in self._meshes for one in (torch_internals.root_mesh(held), held)]:
            if (here := theirs.get_coordinate()) is not None:
                for dim, axis in enumerate(theirs.mesh_dim_names or ()):
                    axes[axis] = tuple(theirs.mesh[*here[:dim], :, *here[dim + 1 :]].tolist())
        return axes


def _rows(matrix: torch.Tensor) -> torch.Tensor:
    rows = local(matrix).flatten(0, -2)
    return spread(rows, min(max(_ELEMENTS // max(rows.shape[1], 1), 4), _ROWS))
