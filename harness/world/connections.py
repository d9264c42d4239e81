"""From a first contact to a connection between every pair of ranks."""

import json
import os
import socket
import time
from contextlib import suppress
from pathlib import Path

from harness.errors import ClusterError, HarnessError, UsageError
from harness.world.handshake import LOOPBACK, admit, dial
from harness.world.identity import Identity
from harness.world.rendezvous import TOKEN_VARIABLE, rendezvous

#: The network interface for the control plane across hosts. By default each one is tried.
INTERFACE_VARIABLE = "FUSION_HARNESS_INTERFACE"

Connections = dict[int, socket.socket]

_MESH, _STAR = 0, 1
_MAX_ADDRESSES = 32


def connect_all(identity: Identity, timeout: float) -> tuple[Connections, Connections]:
    """A connection to every other rank, and a star around rank 0 for those who watch the ranks."""
    if identity.size == 1:
        return {}, {}
    try:
        opened = _open(identity, time.monotonic() + timeout)
    except OSError as error:
        if isinstance(error, HarnessError):
            raise
        raise ClusterError(f"rank {identity.rank} could not join the other ranks: {error}") from error
    for connection in opened.values():
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    mesh = {peer: connection for (peer, channel), connection in opened.items() if channel == _MESH}
    star = {peer: connection for (peer, channel), connection in opened.items() if channel == _STAR}
    return mesh, star


def _open(identity: Identity, deadline: float) -> dict[tuple[int, int], socket.socket]:
    rank, size = identity.rank, identity.size
    with rendezvous(identity, deadline) as exchange:
        places = exchange(_place())
        is_one_host = len(set(places)) == 1
        with socket.create_server((LOOPBACK if is_one_host else "", 0), backlog=socket.SOMAXCONN) as listener:
            card = {
                "hosts": [] if is_one_host else _addresses(),
                "port": listener.getsockname()[1],
                "secret": os.urandom(32).hex() if rank == 0 else "",
            }
            cards = [json.loads(text) for text in exchange(json.dumps(card))]
            secret = (cards[0]["secret"] + os.environ.get(TOKEN_VARIABLE, "")).encode()
            opened = {}
            for peer in range(rank):
                hosts = [LOOPBACK] if places[peer] == places[rank] else cards[peer]["hosts"]
                for channel in _channels(peer):
                    opened[peer, channel] = dial(
                        hosts,
                        cards[peer]["port"],
                        secret,
                        rank=rank,
                        peer=peer,
                        channel=channel,
                        deadline=deadline,
                    )
            expected = [(peer, channel) for peer in range(rank + 1, size) for channel in _channels(rank)]
            return opened | admit(listener, secret, rank=rank, expected=expected, deadline=deadline)


def _channels(lower_rank: int) -> tuple[int, ...]:
    return (_MESH, _STAR) if lower_rank == 0 else (_MESH,)


def _place() -> str:
    """Equal on ranks that share a loopback interface, which a host name alone doesn't prove."""
    parts = [socket.gethostname()]
    with suppress(OSError):
        parts.append(Path("/proc/sys/kernel/random/boot_id").read_text().strip())
    with suppress(OSError):
        parts.append(os.readlink("/proc/self/ns/net"))
    return " ".join(parts)


def _addresses() -> list[str]:
    import psutil

    wanted = os.environ.get(INTERFACE_VARIABLE)
    found = [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET
        and not address.address.startswith("127.")
        and wanted in (None, name)
    ]
    if not found:
        where = f"{INTERFACE_VARIABLE}={wanted}" if wanted else "this host"
        raise UsageError(f"the ranks are on several hosts, but {where} has no IPv4 address beside loopback")
    return found[:_MAX_ADDRESSES]
