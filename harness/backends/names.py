"""The backends' names. This imports no torch, which may be slow or the very thing that is broken."""

from collections.abc import Iterable

from harness.errors import UsageError

BACKENDS = ("sim", "mpi", "ucc", "gloo", "nccl")
#: In the order that a run tries them.
REAL_BACKENDS = ("ucc", "mpi", "gloo", "nccl")


def check_backend_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in BACKENDS:
            raise UsageError(f"unknown backend {name!r}; choose from {', '.join(BACKENDS)}")
