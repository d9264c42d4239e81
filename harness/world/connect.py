"""This module joins the one world of this process, and closes it at exit."""

import atexit
import os
import sys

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

_joined: tuple[SocketWorld, Connections] | None = None


def join_world() -> tuple[SocketWorld, Connections]:
    """Meet the other ranks, unless that has happened. Every rank calls this, since it waits for the others.

    Returns the world, and spare connections between rank 0 and the others, which are for the watchdogs.
    """
    global _joined
    if _joined is None or _joined[0].is_closed:
        identity = detect_identity()
        timeout = parse_seconds(os.environ.get(TIMEOUT_VARIABLE, DEFAULT_TIMEOUT), TIMEOUT_VARIABLE)
        quiet_open_mpi(identity)
        ranks, watchdogs = connect_all(identity, timeout or _A_YEAR)
        if identity.launcher:
            claim_rank()
        _joined = SocketWorld(identity, Transport(ranks), timeout or None), watchdogs
        atexit.register(_close_at_exit, *_joined, os.getpid())
    return _joined


def has_joined() -> bool:
    """Return whether this process has met the other ranks."""
    return _joined is not None


def current_world() -> SocketWorld:
    """Return the world, which is joined if need be. Without a launcher its size is 1."""
    return join_world()[0]


def _close_at_exit(world: SocketWorld, watchdogs: Connections, owner: int) -> None:
    if os.getpid() != owner:
        return
    for connection in watchdogs.values():
        connection.close()
    crashed = world.size > 1 and hasattr(sys, "last_value")
    if crashed:
        world.timeout = _SECONDS_TO_LEAVE_AFTER_ERROR
    try:
        world.close(failed=crashed)
    except ClusterError as error:
        # The libraries' own exit handlers would wait for the missing rank for ever.
        sys.stdout.flush()
        os._exit(print_error(error))
