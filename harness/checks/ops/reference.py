"""This module finds what the plain call gives, and how far rounding alone can move it."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import cached_property
from typing import Any

import torch

from harness.checks.ops.calls import GRADIENT, Call
from harness.checks.ops.cases import Case
from harness.checks.ops.internals import TorchDispatchMode, leaves_with_paths

RESULT, GRADIENT_OF, AFTERWARDS = "result", "gradient of ", " afterwards"
RANDOM, UNINITIALISED = "its values are random", "its values are uninitialised memory"
_JITTERED_RUNS = 8
_EMPTY_OPS = {"empty", "empty_like", "empty_permuted", "empty_strided", "new_empty", "new_empty_strided"}

#: Makes the cotangent of a result from whole values.
Placer = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]


def observe(call: Call, tensors: Sequence[torch.Tensor], place: Placer) -> dict[str, torch.Tensor]:
    """Make the call, and name all that is checked: its results, its arguments and their gradients."""
    wrt = {
        call.names[at]: one.requires_grad_() for at, one in enumerate(tensors) if at in call.differentiated
    }
    found = {}
    for path, leaf in leaves_with_paths(call(tensors)):
        if isinstance(leaf, bool | int | float | complex):
            leaf = torch.tensor(leaf, dtype=torch.float64 if isinstance(leaf, float) else None)
        if isinstance(leaf, torch.Tensor):
            found[RESULT + path] = leaf
    results = [one for one in found.values() if one.requires_grad]
    found |= {name + AFTERWARDS: tensor for name, tensor in zip(call.names, tensors, strict=True)}
    if wrt and results:
        cotangents = [place(cotangent(one), one) for one in results]
        gradients = torch.autograd.grad(results, list(wrt.values()), cotangents, allow_unused=True)
        found |= {
            GRADIENT_OF + name: one for name, one in zip(wrt, gradients, strict=True) if one is not None
        }
    return found


def cotangent(result: torch.Tensor) -> torch.Tensor:
    """Return the whole tensor to send back through `result`. No neighbours are equal, and none is 0."""
    steps = torch.arange(result.numel(), device=result.device) * 37 % 101
    values = ((steps - 40.5) / 32).view(result.shape)
    return (values * (1 + 0.5j) if result.is_complex() else values).to(result.dtype)


class Reference:
    """A reference is the plain call on tensors laid out as in `case`. Making one raises if the call does."""

    def __init__(self, call: Call, case: Case) -> None:
        self._call, self._case = call, case
        self.values = self._run(call.tensors)
        if any(one.layout != torch.strided or one.is_quantized for one in self.values.values()):
            raise TypeError("a result is not a dense tensor")
        if call.form == GRADIENT and not any(label.startswith(GRADIENT_OF) for label in self.values):
            raise TypeError("the call has no gradient")

    @property
    def has_effect(self) -> bool:
        """Return whether the call returns something that can be compared, or changes an argument."""
        pairs = zip(self._call.names, self._call.tensors, strict=True)
        changed = any(not same(self.values[name + AFTERWARDS], tensor) for name, tensor in pairs)
        return changed or any(label.startswith(RESULT) for label in self.values)

    @cached_property
    def undetermined(self) -> str | None:
        """Return why the arguments don't determine the values, if they don't."""
        with _Probe(fill=3) as probe:
            first = self._run(self._call.tensors)
        if probe.drew:
            return RANDOM
        if probe.filled:
            with _Probe(fill=0):
                second = self._run(self._call.tensors)
            if not all(same(one, second[label]) for label, one in first.items()):
                return UNINITIALISED
        return None

    @cached_property
    def spreads(self) -> dict[str, torch.Tensor]:
        """Return how far each element moves when the inputs change in their last bit."""
        return self._spreads(lambda _: nullcontext())

    @cached_property
    def spreads_of_sums(self) -> dict[str, torch.Tensor]:
        """Return the same when each addition is rounded anew too, as it is if an operand comes in terms."""
        return self._spreads(_RoundingSums)

    def _spreads(self, mode: Callable[[torch.Generator], Any]) -> dict[str, torch.Tensor]:
        generator = torch.Generator().manual_seed(0)
        spreads = {label: torch.zeros(one.shape, dtype=torch.float64) for label, one in self.values.items()}
        for run in range(_JITTERED_RUNS):
            # Some ops refuse a value just above 1, so half of the runs only shrink their inputs.
            inputs = [_jittered(one, generator, only_down=run % 2 == 1) for one in self._call.tensors]
            with suppress(Exception):
                with mode(generator):
                    found = self._run(inputs)
                for label, one in found.items():
                    if one.shape == self.values[label].shape:
                        spreads[label] = spreads[label].maximum(distance(one, self.values[label]))
        return spreads

    def _run(self, tensors: Sequence[torch.Tensor]) -> dict[str, torch.Tensor]:
        copies = [self._case.laid_out(self._call, number, one) for number, one in enumerate(tensors)]
        with torch.enable_grad():
            found = observe(self._call, copies, lambda whole, _: whole)
        return {label: one.detach() for label, one in found.items()}


class References:
    """This cache computes the reference of a call once for each layout in memory."""

    def __init__(self) -> None:
        self._made: dict[tuple[Call, frozenset[int]], Reference | None] = {}

    def of(self, call: Call, case: Case) -> Reference | None:
        """Return the case's reference, or None if the plain call raises, as `view` does for some layouts."""
        key = call, case.rearranged
        if key not in self._made:
            self._made[key] = None
            with suppress(Exception):
                self._made[key] = Reference(call, case)
        return self._made[key]


def widened(tensor: torch.Tensor) -> torch.Tensor:
    """Return the values in double precision, on the CPU."""
    return tensor.to("cpu", torch.complex128 if tensor.is_complex() else torch.float64)


def distance(one: torch.Tensor, other: torch.Tensor) -> torch.Tensor:
    """Return how far elements are apart: 0 for two NaNs, and infinity for a NaN and a number."""
    wide, other_wide = widened(one), widened(other)
    gap = (wide - other_wide).abs().nan_to_num(torch.inf, torch.inf)
    if one.dtype == other.dtype == torch.int64:  # doubles don't tell large neighbours apart
        return gap.maximum((one.cpu() != other.cpu()).double())
    return gap.masked_fill((wide == other_wide) | (wide.isnan() & other_wide.isnan()), 0)


def same(one: torch.Tensor, other: torch.Tensor) -> bool:
    """Return whether shapes and values are equal, NaNs included."""
    return one.shape == other.shape and not distance(one, other).any()


def _jittered(tensor: torch.Tensor, generator: torch.Generator, only_down: bool) -> torch.Tensor:
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return tensor
    noise = torch.rand(tensor.shape, generator=generator, dtype=torch.float64)
    factor = 1 + 1.5 * torch.finfo(tensor.dtype).eps * (-noise if only_down else 2 * noise - 1)
    return (widened(tensor) * factor).to(tensor.device, tensor.dtype)


class _RoundingSums(TorchDispatchMode):
    """This changes the last bit of the first operand of each addition, so that `x - max(x)` isn't exact."""

    def __init__(self, generator: torch.Generator) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._generator = generator

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in (torch.ops.aten.add.Tensor, torch.ops.aten.sub.Tensor) and torch.is_tensor(args[0]):
            args = (_jittered(args[0], self._generator, only_down=False), *args[1:])
        return func(*args, **(kwargs or {}))


class _Probe(TorchDispatchMode):
    """The probe notices draws of random numbers, and fills the memory that `empty` gives."""

    def __init__(self, fill: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._fill, self.drew, self.filled = fill, False, False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func.namespace == "aten" and torch.Tag.nondeterministic_seeded not in func.tags:
            result = func(*args, **kwargs)
            if func.overloadpacket.__name__ in _EMPTY_OPS:
                self.filled = True
                result.untyped_storage().fill_(self._fill * 21)
            return result
        before = _generator_states(kwargs.get("generator"))
        result = func(*args, **kwargs)
        self.drew |= not all(map(torch.equal, before, _generator_states(kwargs.get("generator"))))
        return result


def _generator_states(own: torch.Generator | None) -> list[torch.Tensor]:
    states = [torch.get_rng_state(), *([own.get_state()] if own else [])]
    return [*states, torch.cuda.get_rng_state()] if torch.cuda.is_initialized() else states
