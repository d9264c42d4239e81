"""This module connects every pair of ranks, once they have met at the rendezvous."""

import hmac
import json
import os
import socket
import time
from contextlib import suppress
from pathlib import Path

from harness.errors import ClusterError, HarnessError, UsageError
from harness.world.handshake import LOOPBACK, admit, dial
from harness.world.identity import Identity
from harness.world.key import KEYS_DIFFER
from harness.world.rendezvous import rendezvous

#: The network interface for the control plane across hosts. By default each one is tried.
INTERFACE_VARIABLE = "FUSION_HARNESS_INTERFACE"

Connections = dict[int, socket.socket]

_RANKS, _WATCHDOGS = 0, 1
_MAX_ADDRESSES = 32


def connect_all(identity: Identity, timeout: float) -> tuple[Connections, Connections]:
    """Return a connection to every other rank, and for the watchdogs one more between each and rank 0."""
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
    ranks = {peer: connection for (peer, channel), connection in opened.items() if channel == _RANKS}
    watchdogs = {peer: connection for (peer, channel), connection in opened.items() if channel == _WATCHDOGS}
    return ranks, watchdogs


def _open(identity: Identity, deadline: float) -> dict[tuple[int, int], socket.socket]:
    rank, size = identity.rank, identity.size
    with rendezvous(identity, deadline) as (exchange, key):
        places = exchange(_place())
        is_one_host = len(set(places)) == 1
        with socket.create_server((LOOPBACK if is_one_host else "", 0), backlog=socket.SOMAXCONN) as listener:
            endpoint = {
                "hosts": [] if is_one_host else _addresses(),
                "port": listener.getsockname()[1],
                "nonce": (nonce := os.urandom(32).hex()),
                "proof": _proof(key, nonce),
            }
            endpoints = [json.loads(text) for text in exchange(json.dumps(endpoint))]
            if any(one["proof"] != _proof(key, one["nonce"]) for one in endpoints):
                raise ClusterError(KEYS_DIFFER)
            secret = endpoints[0]["nonce"].encode() + key
            opened = {}
            for peer in range(rank):
                hosts = [LOOPBACK] if places[peer] == places[rank] else endpoints[peer]["hosts"]
                for channel in _channels(peer):
                    opened[peer, channel] = dial(
                        hosts,
                        endpoints[peer]["port"],
                        secret,
                        rank=rank,
                        peer=peer,
                        channel=channel,
                        deadline=deadline,
                    )
            expected = [(peer, channel) for peer in range(rank + 1, size) for channel in _channels(rank)]
            return opened | admit(listener, secret, rank=rank, expected=expected, deadline=deadline)


def _proof(key: bytes, nonce: str) -> str:
    return hmac.digest(key, f"endpoint {nonce}".encode(), "sha256").hex()


def _channels(lower_rank: int) -> tuple[int, ...]:
    return (_RANKS, _WATCHDOGS) if lower_rank == 0 else (_RANKS,)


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
