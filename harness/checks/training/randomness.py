"""Every run gets the same random numbers and no dropout, since masks can't agree across shardings."""

import functools
import random
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

import numpy as np
import torch
from torch import nn
from torch.nn import functional as F

from harness import torch_internals

_KERNELS = ("dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout")
#: Attributes under which modules keep the rate that they give a fused kernel, or drop whole paths at.
_RATE = re.compile(r"(\w+_)?(dropout(_p|_prob|_rate)?|p_dropout|pdrop|drop_prob|drop_path_rate|layerdrop)")


def current_seed() -> int:
    """Return a seed that follows from the state of torch's generator, which stays as it is."""
    return zlib.crc32(torch.get_rng_state().numpy().tobytes())


class Randomness:
    """This notes what a function did that was random."""

    def __init__(self) -> None:
        self.had_dropout = False
        self.drew_numbers = False
        self._rates: dict[nn.Module, dict[str, float]] = {}

    @contextmanager
    def fixed(self, seed: int, device: torch.device) -> Iterator[None]:
        """Seed the global generators and switch dropout off. Both are undone afterwards."""
        with ExitStack() as stack:
            stack.enter_context(torch.random.fork_rng([device] if device.type == "cuda" else []))
            stack.callback(random.setstate, random.getstate())
            stack.callback(np.random.set_state, np.random.get_state())
            random.seed(seed)
            np.random.seed(seed)
            torch.default_generator.manual_seed(seed)
            if device.type == "cuda":
                torch.cuda.manual_seed(seed)
            places: list[tuple[Any, str, int, str]] = [(F, "scaled_dot_product_attention", 4, "dropout_p")]
            for namespace in (torch, torch_internals.functional_ops()):
                places += [(namespace, name + suffix, 1, "p") for name in _KERNELS for suffix in ("", "_")]
            for owner, name, position, keyword in places:
                replacement = self._at_rate_zero(getattr(owner, name), position, keyword)
                stack.enter_context(mock.patch.object(owner, name, replacement))
            stack.callback(self._switch_on)
            before = current_seed()
            try:
                yield
            finally:
                self.drew_numbers = current_seed() != before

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
        self.note_call(module)

    def note_call(self, module: nn.Module) -> None:
        self.had_dropout |= module.training and module in self._rates

    def _switch_on(self) -> None:
        """A function may call a module of the user's own, such as a teacher."""
        while self._rates:
            module, rates = self._rates.popitem()
            vars(module).update(rates)

    def _at_rate_zero(self, function: Callable[..., Any], position: int, keyword: str) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            rate = args[position] if len(args) > position else kwargs.get(keyword)
            is_training = keyword != "p" or (args[2] if len(args) > 2 else kwargs.get("train"))
            if not (rate and is_training):
                return function(*args, **kwargs)
            self.had_dropout = True
            if len(args) > position:
                return function(*args[:position], 0.0, *args[position + 1 :], **kwargs)
            return function(*args, **kwargs | {keyword: 0.0})

        return call
