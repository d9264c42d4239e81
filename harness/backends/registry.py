"""This module says which backends work here, and holds the one instance of each."""

import pkgutil
from typing import Any

from harness.backends.crossing import why_limit_is_bypassed
from harness.backends.names import BUILT_IN, check_backend_names, real_backends
from harness.backends.protocol import Backend
from harness.backends.sim import SimBackend
from harness.backends.teams import TeamBackend
from harness.errors import UnavailableError
from harness.world.protocol import World
from harness.world.slices import DEFAULT_SIM_SIZE

_open: dict[tuple[str, World], Backend] = {}
_refusals: dict[Backend, str | None] = {}


def why_unavailable(name: str, world: World) -> str | None:
    """Return why a backend doesn't work here, with the remedy, or None. It talks to no other rank.

    Hosts with the same software give the same answer. `open_backend` finds out if they don't.
    """
    check_backend_names([name])
    if name == "sim":
        return None if world.size == 1 else "sim plays every rank in one process; run it without a launcher"
    try:
        reason: str | None = _class_of(name).why_unavailable(world)
    except ImportError as error:
        return f"{error}; reinstall the package that offers the {name} backend"
    return reason


def require(name: str, world: World) -> None:
    """Raise UnavailableError on every rank if the backend is missing on any. Every rank calls this."""
    reasons = world.allgather(f"open the {name} backend", (why_unavailable(name, world) or "").encode())
    if any(reasons):
        rank, reason = next((rank, reason) for rank, reason in enumerate(reasons) if reason)
        where = "here" if all(reasons) else f"on rank {rank}"
        raise UnavailableError(f"backend {name} doesn't work {where}: {reason.decode()}")


def open_backend(name: str, world: World) -> Backend:
    """Return the backend. The first call for each name is made by every rank; later ones return at once."""
    if (name, world) not in _open:
        require(name, world)
        _open[name, world] = SimBackend(DEFAULT_SIM_SIZE) if name == "sim" else _open_real(name, world)
    backend = _open[name, world]
    if backend not in _refusals:
        _refusals[backend] = why_limit_is_bypassed(backend, world)
    if reason := _refusals[backend]:
        raise UnavailableError(reason)
    return backend


def _class_of(name: str) -> Any:
    return pkgutil.resolve_name(BUILT_IN.get(name) or real_backends()[name])


def _open_real(name: str, world: World) -> Backend:
    backend: TeamBackend[Any] = _class_of(name)(world)
    # Either every rank keeps it or none does, or else only some would open it again.
    world.agree(f"the {name} backend is open")
    world.on_failure(lambda: backend.release_teams(failed=True))
    world.on_close(backend.close)
    return backend
