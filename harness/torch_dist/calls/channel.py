"""The channel carries records between ranks. It has sockets of its own, since the world's calls block."""

import json
import os
import select
import socket
import time
from collections.abc import Iterable, Mapping

from harness.world.handshake import admit, dial
from harness.world.protocol import World
from harness.world.transport import Message, Transport

_CONNECT_SECONDS = 120.0


class Channel:
    """A connection to every other rank. `sleep` is for any thread at any time, the rest for one at a time."""

    def __init__(self, connections: Mapping[int, socket.socket]) -> None:
        self._transport = Transport(connections)
        self._descriptors = {peer: connection.fileno() for peer, connection in connections.items()}
        self.peers = tuple(connections)

    @staticmethod
    def connect(world: World) -> "Channel":
        """Connect all ranks. Every rank calls this."""
        deadline = time.monotonic() + _CONNECT_SECONDS
        with socket.create_server((world.address, 0), backlog=socket.SOMAXCONN) as listener:
            mine = json.dumps([world.address, listener.getsockname()[1], os.urandom(32).hex()]).encode()
            ends = [json.loads(end) for end in world.allgather("connect the checker of collectives", mine)]
            secret, rank = ends[0][2].encode(), world.rank
            connections = {
                peer: dial([host], port, secret, rank=rank, peer=peer, deadline=deadline)
                for peer, (host, port, _) in enumerate(ends[:rank])
            }
            expected = [(peer, 0) for peer in range(rank + 1, world.size)]
            admitted = admit(listener, secret, rank=rank, expected=expected, deadline=deadline)
        connections |= {peer: connection for (peer, _), connection in admitted.items()}
        for connection in connections.values():
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return Channel(connections)

    @property
    def lost(self) -> set[int]:
        """The ranks whose end has closed."""
        return self._transport.lost

    def send(self, peers: Iterable[int], kind: int, turn: int, text: str) -> None:
        """Send a message to each peer, without blocking."""
        for peer in peers:
            self._transport.send(peer, kind, turn, text)

    def take(self) -> list[Message]:
        """Return the messages that have arrived."""
        return self._transport.pump(0)

    def sleep(self, seconds: float) -> None:
        """Sleep until there is something to `take`, or for this long."""
        poller = select.poll()
        for peer, descriptor in self._descriptors.items():
            if peer not in self.lost:
                poller.register(descriptor, select.POLLIN | select.POLLOUT * self._transport.is_sending(peer))
        poller.poll(seconds * 1000)

    def close(self) -> None:
        self._transport.close()
