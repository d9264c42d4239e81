"""This module opens TCP connections between ranks that prove to each other that they hold a secret."""

import hmac
import os
import selectors
import socket
import struct
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress

from harness.errors import ClusterError, DeadlineError
from harness.layout.naming import name_ranks
from harness.world.key import KEYS_DIFFER

LOOPBACK = "127.0.0.1"

_HELLO = struct.Struct("!II16s")  # the caller's rank, the channel, a nonce
_PROOF_BYTES = 32
_CONNECT_SECONDS = 3.0
_REFUSAL = b"fusion-harness: wrong key".ljust(_PROOF_BYTES)
#: A caller with the wrong secret may be a stranger, so the rank that it claims to be gets this long to come.
_SECONDS_AFTER_REFUSAL = 15.0


def _proof(secret: bytes, role: str, listener_rank: int, hello: bytes) -> bytes:
    return hmac.digest(secret, f"{role} {listener_rank} ".encode() + hello, "sha256")


def receive_exactly(connection: socket.socket, count: int) -> bytes:
    """Return the next `count` bytes, or raise `ConnectionError`."""
    data = b""
    while len(data) < count:
        if not (chunk := connection.recv(count - len(data))):
            raise ConnectionError("the other end closed the connection")
        data += chunk
    return data


def dial(
    hosts: Sequence[str], port: int, secret: bytes, *, rank: int, peer: int, channel: int = 0, deadline: float
) -> socket.socket:
    """Connect to `peer` at the first of `hosts` where it answers, trying until the deadline."""
    problem: object = "no address"
    while time.monotonic() < deadline:
        for host in hosts:
            try:
                with ExitStack() as on_error:
                    connection = socket.create_connection((host, port), _CONNECT_SECONDS)
                    on_error.enter_context(connection)
                    hello = _HELLO.pack(rank, channel, os.urandom(16))
                    connection.settimeout(max(deadline - time.monotonic(), 0.1))
                    connection.sendall(hello + _proof(secret, "caller", peer, hello))
                    answer = receive_exactly(connection, _PROOF_BYTES)
                    if answer == _REFUSAL and len(hosts) == 1:
                        raise ClusterError(f"rank {peer} refused rank {rank}: {KEYS_DIFFER}")
                    if not hmac.compare_digest(answer, _proof(secret, "listener", peer, hello)):
                        raise ConnectionError("what listens there is not part of this run")
                    on_error.pop_all()
                    return connection
            except OSError as error:
                problem = error
        time.sleep(0.02)
    raise DeadlineError(
        f"rank {rank} could not reach rank {peer} at {' or '.join(hosts)}, port {port}: {problem}"
    )


def admit(
    listener: socket.socket, secret: bytes, *, rank: int, expected: Iterable[tuple[int, int]], deadline: float
) -> dict[tuple[int, int], socket.socket]:
    """Accept one connection for each (rank, channel). A stranger is dropped and holds nobody up."""
    missing = set(expected)
    admitted: dict[tuple[int, int], socket.socket] = {}
    greetings: dict[socket.socket, bytes] = {}
    refused_at: dict[tuple[int, int], float] = {}
    full_length = _HELLO.size + _PROOF_BYTES
    with selectors.DefaultSelector() as selector:
        selector.register(listener, selectors.EVENT_READ, listener)
        while missing and (left := _seconds_left(deadline, refused_at)) > 0:
            for key, _ in selector.select(min(left, 60)):
                connection: socket.socket = key.data
                if connection is listener:
                    connection, _ = listener.accept()
                    greetings[connection] = b""
                    selector.register(connection, selectors.EVENT_READ, connection)
                    continue
                chunk = b""
                with suppress(OSError):
                    chunk = connection.recv(full_length - len(greetings[connection]))
                greetings[connection] += chunk
                if chunk and len(greetings[connection]) < full_length:
                    continue
                selector.unregister(connection)
                greeting = greetings.pop(connection)
                hello, proof = greeting[: _HELLO.size], greeting[_HELLO.size :]
                if len(greeting) < full_length or (caller := _HELLO.unpack(hello)[:2]) not in missing:
                    connection.close()
                elif hmac.compare_digest(proof, _proof(secret, "caller", rank, hello)):
                    connection.sendall(_proof(secret, "listener", rank, hello))
                    missing.remove(caller)
                    refused_at.pop(caller, None)
                    admitted[caller] = connection
                else:
                    refused_at.setdefault(caller, time.monotonic())
                    with connection, suppress(OSError):
                        connection.sendall(_REFUSAL)
    for connection in [*greetings, *(admitted.values() if missing else ())]:
        connection.close()
    if refused_at:
        raise ClusterError(
            f"rank {rank} refused {name_ranks({peer for peer, _ in refused_at})}: {KEYS_DIFFER}"
        )
    if missing:
        raise DeadlineError(f"{name_ranks({peer for peer, _ in missing})} never connected to rank {rank}")
    return admitted


def _seconds_left(deadline: float, refused_at: Mapping[tuple[int, int], float]) -> float:
    return min([deadline, *(at + _SECONDS_AFTER_REFUSAL for at in refused_at.values())]) - time.monotonic()
