"""`validate_module` checks a parallelized module's forward and backward, as a step that updates nothing."""

import copy
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.distributed.tensor import DTensor

from harness.checks.context import CheckContext
from harness.checks.training.comparison import AFTERWARDS, GRADIENT, RETURNED
from harness.checks.training.copies import require_whole_module, share
from harness.checks.training.cotangents import Averaging, cotangent_of, part_for
from harness.checks.training.default_device import on_device
from harness.checks.training.distance import is_inexact
from harness.checks.training.dropout import Dropout
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Job
from harness.checks.training.randomness import Randomness
from harness.checks.training.records import Place, pack, unpack
from harness.checks.training.running import run_job
from harness.checks.training.selection import Piece
from harness.checks.training.store import Store
from harness.checks.training.values import Part, layouts_by_name, leaves, mapped, place_of
from harness.errors import PeerFailedError, UsageError
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Tolerance
from harness.validation.cutting import term_of
from harness.validation.layouts import Layout, part_of

__tracebackhide__ = True

_CALL = "validate_module"


def validate_module(
    context: CheckContext,
    module: nn.Module,
    parallelize: Callable[[Any], Any],
    inputs: Sequence[Any] | Mapping[str, Any] | torch.Tensor,
    *,
    kwargs: Mapping[str, Any] | None = None,
    shardings: Mapping[str, Layout] | None = None,
    gradients: bool = True,
    rtol: float | None = None,
    atol: float | None = None,
) -> list[str]:
    """Check `parallelize(copy of module)` against `module`, and return the names of the tensors checked."""
    with context.recording(_CALL) as outcome:
        require_whole_module(module, _CALL)
        tolerance = Tolerance.of(rtol, atol)
        arguments: dict[Any, Any] = dict(
            inputs
            if isinstance(inputs, Mapping)
            else enumerate([inputs] if torch.is_tensor(inputs) else inputs)
        )
        arguments |= kwargs or {}
        default = torch.get_default_device()

        def make_job(store: Store) -> Job:
            check = _ModuleCheck(
                context, store, module, parallelize, arguments, shardings, gradients, default
            )
            return Job(_CALL, module, check.single, check.parallel, check.layouts, False, tolerance)

        compared = run_job(context, outcome, _CALL, make_job).compared
    values = [name for kind, name in compared if kind == RETURNED and not name.endswith(AFTERWARDS)]
    return values + [f"gradient of {name}" for kind, name in compared if kind == GRADIENT]


class _Handover(torch.optim.Optimizer):
    """Its step shows the gradients to the watcher, and changes nothing."""

    def step(self, closure: None = None) -> None:  # type: ignore[override]
        pass


class _Output(NamedTuple):
    name: str
    shape: tuple[int, ...]


class _ModuleCheck:
    """This makes the two functions of a job from a module's inputs, which are rank 0's on every rank."""

    def __init__(
        self,
        context: CheckContext,
        store: Store,
        module: nn.Module,
        parallelize: Callable[[Any], Any],
        arguments: Mapping[int | str, Any],
        shardings: Mapping[str, Layout] | None,
        gradients: bool,
        default_device: torch.device,
    ) -> None:
        self._context, self._parallelize, self._gradients = context, parallelize, gradients
        self._arguments, self._default_device = arguments, default_device
        given = {
            path: leaf
            for key, value in arguments.items()
            for path, leaf in leaves(value, f"input {key}")
            if isinstance(leaf, torch.Tensor)
        }
        if any(isinstance(tensor, DTensor) for tensor in given.values()):
            raise UsageError("validate_module takes the unsharded module and whole inputs, but got a DTensor")
        blobs = share(context.world, store, _CALL, "an input", list(given.values()))
        self._inputs = {
            path: torch.empty_like(own, device="cpu").copy_(store.load(blob))
            for (path, own), blob in zip(given.items(), blobs, strict=True)
        }
        self._outputs = self._name_outputs(module)
        names = [*self._inputs, *[one.name for one in self._outputs.values()]]
        names += [name for name, _ in (*module.named_parameters(), *module.named_buffers())]
        self.layouts = layouts_by_name(shardings, names, "shardings")

    def single(self, module: nn.Module, jitter: Jitter | None) -> dict[str, Any]:
        module.to(self._context.device)
        inputs = {path: jitter(one, path) if jitter else one for path, one in self._inputs.items()}
        primals, passed, outputs = self._forward(module, inputs)
        if self._gradients:
            roots = {name: one for name, one in outputs.items() if getattr(one, "requires_grad", False)}
            if not roots:
                raise UsageError("no output of the module has a gradient; pass gradients=False")
            cotangents = [
                cotangent_of(name, tuple(one.shape), one.dtype).to(one) for name, one in roots.items()
            ]
            torch.autograd.backward([*roots.values()], cotangents)
            _hand_over(module)
        outputs |= {path + AFTERWARDS: one for path, one in passed.items()}
        return outputs | {f"gradient of {path}": one for path, one in _gradients(primals).items()}

    def parallel(self, module: nn.Module) -> dict[str, Any]:
        module, rank = self._parallelized(module), self._context.rank
        stated = [one.mesh for one in self.layouts.values() if isinstance(one, Sharding)]
        theirs = [one.device_mesh.get_coordinate() for one in module.parameters() if isinstance(one, DTensor)]
        if (stated and rank not in stated[0]) or (theirs and all(one is None for one in theirs)):
            return {}
        places = {path: self._place(path, tuple(one.shape)) for path, one in self._inputs.items()}
        inputs = {path: self._shard(path, one, places[path]) for path, one in self._inputs.items()}
        primals, passed, results = self._forward(module, inputs)
        averaging = Averaging(
            module, rank, [(self.layouts.get(p), one.shape) for p, one in self._inputs.items()]
        )
        roots = []
        for name, shape in self._outputs.values():
            if isinstance(output := results.get(name), torch.Tensor):
                place = self._place(name, shape)
                if name in self.layouts and not isinstance(output, DTensor):
                    results[name] = Part(output, place)
                if self._gradients and output.requires_grad:
                    whole = averaging.weighted(cotangent_of(name, shape, output.dtype))
                    roots += [] if (part := part_for(output, whole, place)) is None else [(output, part)]
        if roots:
            torch.autograd.backward([output for output, _ in roots], [part for _, part in roots])
        if self._gradients:
            _hand_over(module)
        results |= {path + AFTERWARDS: Part(one, places[path]) for path, one in passed.items()}
        for path, gradient in _gradients(primals).items():
            place = places[path]._replace(team=())
            results[f"gradient of {path}"] = averaging.input_gradient(gradient, place, self.layouts.get(path))
        return results

    def _parallelized(self, module: nn.Module) -> nn.Module:
        before = _form(module.to(self._context.device))
        if (returned := on_device(self._default_device, self._parallelize)(module)) is not None:
            module = returned
        if not isinstance(module, nn.Module):
            raise UsageError(f"parallelize must return a module or None, not a {type(module).__name__}")
        if _form(module) == before and not self.layouts:
            raise UsageError(
                "no parameter became a DTensor or was cut, and no shardings were given, so nothing sharded "
                "would be checked; do the plan's names match the module's?"
            )
        return module

    def _name_outputs(self, module: nn.Module) -> dict[str, _Output]:
        """Return the names and shapes of the unsharded module's outputs, by their paths."""
        world, found = self._context.world, {}
        failure = ""
        if world.rank == 0:
            self._outputs = {}
            try:
                device = self._context.device
                with Randomness().fixed(0, device), Dropout(device).switched_off(), torch.no_grad():
                    outputs = self._forward(copy.deepcopy(module).to(device), self._inputs)[2]
            except Exception as error:
                world.broadcast(_CALL, pack((f"{type(error).__name__}: {error}", {})))
                raise
            tensors = {
                path: tuple(one.shape) for path, one in outputs.items() if isinstance(one, torch.Tensor)
            }
            found = {
                path: (f"output {number}", shape) for number, (path, shape) in enumerate(tensors.items())
            }
        failure, found = unpack(world.broadcast(_CALL, pack((failure, found))))
        if failure:
            raise PeerFailedError(f"the unsharded module raised on rank 0: {failure}")
        if not found:
            raise UsageError("the module returns no tensor, so there is nothing to check")
        return {path: _Output(*one) for path, one in found.items()}

    def _forward(
        self, module: nn.Module, inputs: Mapping[str, torch.Tensor]
    ) -> tuple[dict[str, torch.Tensor], dict[str, torch.Tensor], dict[str, Any]]:
        """Return the inputs as leaves, the copies of them that the module got, and its results by name."""
        primals = {
            path: one.to(self._context.device, copy=True).requires_grad_(
                self._gradients and is_inexact(one.dtype)
            )
            for path, one in inputs.items()
        }
        passed = {path: one.clone() for path, one in primals.items()}
        arguments = {
            key: mapped(lambda path, _: passed[path], value, f"input {key}")
            for key, value in self._arguments.items()
        }
        positional = [arguments.pop(key) for key in list(arguments) if isinstance(key, int)]
        returned = on_device(self._default_device, module)(
            *positional, **{str(key): value for key, value in arguments.items()}
        )
        named = {
            self._outputs[path].name if path in self._outputs else path: leaf
            for path, leaf in leaves(returned, "output")
        }
        return primals, passed, named

    def _shard(self, path: str, whole: torch.Tensor, place: Place) -> torch.Tensor:
        layout = self.layouts.get(path)
        if isinstance(layout, Sharding):
            part = place.piece.whole.take(whole).view(place.local_shape)
            return term_of(part, place.whole_shape, layout.padded(whole.ndim), self._context.rank)
        cut = part_of(layout, whole.clone()) if layout else None
        return whole if cut is None else cut

    def _place(self, name: str, shape: tuple[int, ...]) -> Place:
        if name not in self.layouts:
            return Place(shape, shape, Piece.all_of(math.prod(shape)))
        if (place := place_of(self.layouts[name], shape, self._context.rank)) is None:
            raise UsageError(f"rank {self._context.rank} runs the module, but has no part of {name}")
        return place


def _hand_over(module: nn.Module) -> None:
    if parameters := list(module.parameters()):
        _Handover(parameters, {}).step()


def _gradients(primals: Mapping[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {
        path: torch.zeros_like(one) if one.grad is None else one.grad
        for path, one in primals.items()
        if one.requires_grad
    }


def _form(module: nn.Module) -> list[Any]:
    """Return what any kind of parallelism changes about a module."""
    return [
        (name, type(one), [(type(p), p.shape) for p in one.parameters(recurse=False)])
        for name, one in module.named_modules()
    ]
