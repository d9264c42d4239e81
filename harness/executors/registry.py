"""This module finds executors by name: ours, those of installed packages, and `module:Class`."""

import importlib
import os
import sys
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from harness.backends.names import real_backends
from harness.errors import UnavailableError

if TYPE_CHECKING:
    from harness.executors.protocol import Executor

ENTRY_POINT_GROUP = "fusion_harness.executors"
_BUILT_IN = {
    "native": "harness.executors.native.executor:NativeExecutor",
    "nvfuser": "harness.executors.nvfuser.executor:NvfuserExecutor",
    "dtensor": "harness.executors.dtensor.executor:DTensorExecutor",
    "dtensor-compile": "harness.executors.dtensor.executor:CompiledDTensorExecutor",
    "jax": "harness.executors.jax.executor:JaxExecutor",
}


@cache
def executor_paths() -> dict[str, str]:
    """Return name → `module:Class`."""
    return _BUILT_IN | {
        point.name: point.value
        for point in entry_points(group=ENTRY_POINT_GROUP)
        if point.name not in _BUILT_IN
    }


def find_executor(name: str) -> "type[Executor]":
    """Return the class, which may not work here: see its `why_unavailable`."""
    from harness.executors.protocol import Executor

    path = _BUILT_IN.get(name) or (name if ":" in name else executor_paths().get(name))
    if path is None:
        raise UnavailableError(
            f"unknown executor {name!r}; use one of {', '.join(executor_paths())}, or module:Class"
        )
    found: type[Executor] = load_subclass(path, Executor)
    return found


def backends_of(executor: "type[Executor]") -> list[str]:
    """Return the backends that an executor goes with. One that names none goes with installed ones too."""
    from harness.executors.protocol import Executor

    installed = real_backends() if executor.backends is Executor.backends else ()
    return list(dict.fromkeys([*executor.backends, *installed]))


def working_executor(name: str) -> "type[Executor]":
    """Return the executor's class, or raise `UnavailableError` if it doesn't work here."""
    executor = find_executor(name)
    if reason := executor.why_unavailable():
        raise UnavailableError(f"executor {name} doesn't work here: {reason}")
    return executor


def load_subclass(path: str, base: type) -> Any:
    """Import `module:Class`, which may be in the working directory, and must derive from `base`."""
    module, _, attribute = path.partition(":")
    if not module or not attribute:
        raise UnavailableError(f"{path!r} doesn't name a class; write it as module:Class")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError) as error:
        raise UnavailableError(f"can't load {path}: {error}") from error
    if not isinstance(found, type) or not issubclass(found, base):
        raise UnavailableError(f"{path} must be a subclass of harness.{base.__name__}")
    return found
