"""Dropout is switched off in every run, since masks can't agree across shardings.

That would hide a checkpoint which recomputes with another mask. So each backward gives the generator a seed
of its own, and a dropout that finds this seed has been run again without the state that its forward had.
"""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

import torch
from torch import nn
from torch.nn import functional as F

from harness import torch_internals

__tracebackhide__ = True

_KERNELS = ("dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout")
#: Attributes under which modules keep the rate that they give a fused kernel, or drop whole paths at.
_RATE = re.compile(r"(\w+_)?(dropout(_p|_prob|_rate)?|p_dropout|pdrop|drop_prob|drop_path_rate|layerdrop)")
_BACKWARD_SEED = 1 << 62 | 0xD20


class Dropout:
    """This switches dropout off, and notes where it would have run.

    `running` is the caller's stack of module calls. `on_redraw` is called where a mask would be drawn anew.
    """

    def __init__(
        self,
        device: torch.device,
        running: Sequence[nn.Module] = (),
        on_redraw: Callable[[], None] = lambda: None,
    ) -> None:
        self.was_used = False
        self._device, self._running, self._on_redraw = device, running, on_redraw
        self._rates: dict[nn.Module, dict[str, float]] = {}
        self._is_in_backward = False

    @contextmanager
    def switched_off(self) -> Iterator[None]:
        """Run torch's kernels at a rate of 0. Afterwards, modules have their own rates again."""
        replacements = [(F, "scaled_dot_product_attention", self._attention(F.scaled_dot_product_attention))]
        for owner in (torch, torch_internals.functional_ops()):
            for name in [kernel + suffix for kernel in _KERNELS for suffix in ("", "_")]:
                replacements.append((owner, name, self._kernel(getattr(owner, name), name.endswith("_"))))
        with ExitStack() as stack:
            for owner, name, replacement in replacements:
                stack.enter_context(mock.patch.object(owner, name, replacement))
            run_backward = torch.compiler.disable(self._run_backward, recursive=False)
            stack.enter_context(torch_internals.running_backward_through(run_backward))
            stack.callback(self._switch_on)
            yield

    def switch_off(self, module: nn.Module) -> None:
        """Set the dropout rates that this very module keeps to 0."""
        is_dropout = re.search("Dropout|StochasticDepth", type(module).__name__)
        for name, rate in vars(module).items():
            if (
                type(rate) is float
                and 0 < rate <= 1
                and (_RATE.fullmatch(name) or (is_dropout and name == "p"))
            ):
                self._rates.setdefault(module, {})[name] = rate
                setattr(module, name, 0.0)
        self.was_used |= self._has_rate(module)

    def note_call(self, module: nn.Module) -> None:
        """Note a call of a module. One that drops whole paths calls no kernel at a rate of 0."""
        if self._has_rate(module):
            self.was_used = True
            if not any(module.children()) and not any(True for _ in module.parameters()):
                self._note_mask()

    def _has_rate(self, module: nn.Module) -> bool:
        return module.training and module in self._rates

    def _switch_on(self) -> None:
        """A function may call a module of the user's own, such as a teacher."""
        while self._rates:
            module, rates = self._rates.popitem()
            vars(module).update(rates)

    def _kernel(self, function: Callable[..., Any], is_in_place: bool) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(input: torch.Tensor, p: float, train: bool) -> Any:
            output = function(input, 0.0 if train else p, train)
            if not train:
                return output
            self._note_rate(p)
            if torch.compiler.is_compiling() or not torch_internals.are_saved_tensors_hooked():
                return output
            # A checkpoint recomputes only as far as its last saved tensor, so save one in the mask's place.
            mask = torch.ones((), dtype=output.dtype, device=output.device)
            return output.mul_(mask) if is_in_place else output * mask

        return call

    def _attention(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            if len(args) > 4:
                self._note_rate(args[4])
                return function(*args[:4], 0.0, *args[5:], **kwargs)
            if "dropout_p" not in kwargs:
                return function(*args, **kwargs)
            self._note_rate(kwargs["dropout_p"])
            return function(*args, **kwargs | {"dropout_p": 0.0})

        return call

    def _note_rate(self, rate: float) -> None:
        """A rate of 0 may be one that `switch_off` took from the module which is running."""
        if rate:
            self.was_used = True
        if not torch.compiler.is_compiling() and (rate or any(map(self._has_rate, self._running[-1:]))):
            self._note_mask()

    def _note_mask(self) -> None:
        # Without autograd it is a dropout of gradients. A selective checkpoint may have kept the first mask.
        if (
            self._is_in_backward
            and self._generator().initial_seed() == _BACKWARD_SEED
            and torch.is_grad_enabled()
            and not torch_internals.is_recomputing_selectively()
        ):
            self._on_redraw()

    def _run_backward(self, run: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if not self.was_used or self._is_in_backward:
            return run(*args, **kwargs)
        generator = self._generator()
        state, self._is_in_backward = generator.get_state(), True
        generator.manual_seed(_BACKWARD_SEED)
        try:
            return run(*args, **kwargs)
        finally:
            generator.set_state(state)
            self._is_in_backward = False

    def _generator(self) -> torch.Generator:
        if self._device.type != "cuda":
            return torch.default_generator
        index = torch.cuda.current_device() if self._device.index is None else self._device.index
        return torch.cuda.default_generators[index]
