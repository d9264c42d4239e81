"""This module lists the backends by name. It imports no torch, which may be the very thing that is broken."""

from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points

from harness.errors import UsageError

ENTRY_POINT_GROUP = "fusion_harness.backends"
#: In the order that a run tries them.
BUILT_IN = {
    "ucc": "harness.backends.ucc:UccBackend",
    "mpi": "harness.backends.mpi:MpiBackend",
    "gloo": "harness.backends.c10d:GlooBackend",
    "nccl": "harness.backends.c10d:NcclBackend",
}


@cache
def real_backends() -> dict[str, str]:
    """Return name → `module:Class` for every backend but sim: ours, then those of installed packages."""
    installed = {point.name.lower(): point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
    return BUILT_IN | {name: installed[name] for name in sorted(installed) if name not in ("sim", *BUILT_IN)}


def backend_names() -> tuple[str, ...]:
    """Return the name of every backend, whether or not it works here."""
    return tuple(dict.fromkeys(["sim", "mpi", *real_backends()]))


def check_backend_names(names: Iterable[str]) -> None:
    """Raise `UsageError` for a name that is no backend's."""
    for name in names:
        if name != "sim" and name not in BUILT_IN and name not in real_backends():
            raise UsageError(f"unknown backend {name!r}; choose from {', '.join(backend_names())}")
