"""Backends by name: which ones work here, and the one instance of each."""

import importlib
from typing import Protocol, cast

from harness.backends.devices import default_device
from harness.backends.protocol import Backend
from harness.backends.sim import SimBackend
from harness.cluster.world import World
from harness.errors import UnavailableError, UsageError

__all__ = ["BACKENDS", "default_device", "open_backend", "why_unavailable"]

BACKENDS = ("sim", "mpi", "ucc", "gloo", "nccl")
_CLASSES = {
    "mpi": ("harness.backends.mpi", "MpiBackend"),
    "ucc": ("harness.backends.ucc", "UccBackend"),
    "gloo": ("harness.backends.c10d", "GlooBackend"),
    "nccl": ("harness.backends.c10d", "NcclBackend"),
}


class _BackendClass(Protocol):
    def __call__(self, world: World) -> Backend: ...

    def why_unavailable(self, world: World) -> str | None: ...


_reasons: dict[tuple[str, World], str | None] = {}
_open: dict[tuple[str, World], Backend] = {}


def _load(name: str) -> _BackendClass:
    module, attribute = _CLASSES[name]
    return cast(_BackendClass, getattr(importlib.import_module(module), attribute))


def why_unavailable(name: str, world: World) -> str | None:
    if name not in BACKENDS:
        raise UsageError(f"unknown backend {name!r}; choose from {', '.join(BACKENDS)}")
    if name == "sim":
        return None if world.size == 1 else "sim plays every rank in one process; run it without a launcher"
    try:
        return _load(name).why_unavailable(world)
    except ModuleNotFoundError as error:
        return str(error)


def open_backend(name: str, world: World) -> Backend:
    if reason := why_unavailable(name, world):
        raise UnavailableError(f"backend {name} doesn't work here: {reason}")
    if (name, world) not in _open:
        _open[name, world] = SimBackend(4) if name == "sim" else _load(name)(world)
    return _open[name, world]
