"""One fault that can be planted, and the ways to plant one."""

import pkgutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import wraps
from typing import Any
from unittest.mock import patch

Patch = AbstractContextManager[Any]
PASS, LOWERING, BACKEND, EXECUTOR = "pass", "lowering", "backend", "executor"


@dataclass(frozen=True)
class Fault:
    """A Fault is a defect that can be patched into the native executor, its compiler or sim."""

    name: str
    place: str
    summary: str
    #: What a diagnosis should say. None where the fault leaves no wrong shard to diagnose.
    cause: str | None
    #: The public report of a real system that had it.
    source: str | None
    plant: Callable[[], list[Patch]]


def fault(
    place: str, cause: str | None = None, source: str | None = None
) -> Callable[[Callable[[], list[Patch]]], Fault]:
    """Make a `Fault` of a function that gives the patches.

    The function's name and docstring become the fault's.
    """

    def describe(plant: Callable[[], list[Patch]]) -> Fault:
        return Fault(plant.__name__.replace("_", "-"), place, plant.__doc__ or "", cause, source, plant)

    return describe


def around(target: str, wrapper: Callable[..., Any]) -> Patch:
    """Call `wrapper(original, ...)` in the place of `target`, which is a dotted path."""
    original = pkgutil.resolve_name(target)

    @wraps(original)
    def replacement(*args: Any, **keywords: Any) -> Any:
        return wrapper(original, *args, **keywords)

    return patch(target, replacement)
