"""The one world of this process, joined on first use and closed at exit."""

import atexit
import os
import sys
from collections.abc import Callable

from harness.errors import ClusterError, print_error
from harness.world.connections import Connections, connect_all
from harness.world.identity import claim_rank, detect_identity
from harness.world.rendezvous import quiet_open_mpi
from harness.world.seconds import parse_seconds
from harness.world.socket_world import SocketWorld
from harness.world.transport import Transport

#: Seconds that one wait may take outside pytest, and that joining may take anywhere. 0 is no limit.
TIMEOUT_VARIABLE = "FUSION_HARNESS_TIMEOUT"
DEFAULT_TIMEOUT = 300.0

_SECONDS_TO_LEAVE_AFTER_ERROR = 10.0
_A_YEAR = 365 * 86400.0

#: Each is given the new world, and spare connections between rank 0 and the others to keep a copy of.
on_join: list[Callable[[SocketWorld, Connections], None]] = []

_world: SocketWorld | None = None


def current_world() -> SocketWorld:
    """Every rank must call this, since the first call waits for the others. Without a launcher, size is 1."""
    global _world
    if _world is None or _world.is_closed:
        identity = detect_identity()
        timeout = parse_seconds(os.environ.get(TIMEOUT_VARIABLE, DEFAULT_TIMEOUT), TIMEOUT_VARIABLE)
        quiet_open_mpi(identity)
        mesh, star = connect_all(identity, timeout or _A_YEAR)
        if identity.launcher:
            claim_rank()
        _world = SocketWorld(identity, Transport(mesh), timeout or None)
        atexit.register(_close_at_exit, _world, os.getpid())
        for callback in on_join:
            callback(_world, star)
        for connection in star.values():
            connection.close()
    return _world


def _close_at_exit(world: SocketWorld, owner: int) -> None:
    if os.getpid() != owner:
        return
    crashed = world.size > 1 and hasattr(sys, "last_value")
    if crashed:
        world.timeout = _SECONDS_TO_LEAVE_AFTER_ERROR
    try:
        world.close(failed=crashed)
    except ClusterError as error:
        # The libraries' own exit handlers would wait for the missing rank for ever.
        sys.stdout.flush()
        os._exit(print_error(error))
