"""The checks keep their own tensors on the CPU, whatever default device the user's code has set."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

import torch

__tracebackhide__ = True

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def on_device(device: torch.device, function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Return `function`, run with this default device."""

    def call(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        # Setting a default device slows every op down, so it is not set needlessly.
        if torch.compiler.is_compiling() or torch.get_default_device() == device:
            return function(*args, **kwargs)
        with device:
            return function(*args, **kwargs)

    return call


def on_cpu(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Return `function`, run with the CPU as the default device."""
    return on_device(torch.device("cpu"), function)
