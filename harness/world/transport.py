"""This module carries framed messages over a set of sockets, with no thread and no blocking send."""

import select
import socket
import struct
from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from harness.world.handshake import LOOPBACK

_HEADER = struct.Struct("!BIIQ")  # kind, round, bytes of text, bytes of payload
_READ_BYTES = 1 << 18


class Message(NamedTuple):
    """One message from a peer, with the number of the round in which it was sent."""

    peer: int
    kind: int
    round: int
    text: str
    payload: bytes


class Transport:
    """The connections to this process's peers.

    What a socket won't take at once is queued, so a wait can be given up without tearing a message.
    """

    def __init__(self, connections: Mapping[int, socket.socket]) -> None:
        #: Peers whose end has closed.
        self.lost: set[int] = set()
        own_ends = (connection.getsockname()[0] for connection in connections.values())
        #: This end's address, and not loopback's if any peer is on another host.
        self.address: str = next((end for end in own_ends if end != LOOPBACK), LOOPBACK)
        self._connections = dict(connections)
        self._peer_at = {connection.fileno(): peer for peer, connection in connections.items()}
        self._unread = {peer: bytearray() for peer in connections}
        self._unsent: dict[int, deque[memoryview]] = {}
        self._scratch = memoryview(bytearray(_READ_BYTES))
        self._poller = select.poll()
        for connection in connections.values():
            connection.setblocking(False)
            self._poller.register(connection, select.POLLIN)

    @property
    def peers(self) -> list[int]:
        return list(self._connections)

    def is_sending(self, peer: int) -> bool:
        return peer in self._unsent

    def send(self, peer: int, kind: int, number: int = 0, text: str = "", payload: bytes = b"") -> None:
        if peer in self.lost:
            return
        encoded = text.encode(errors="backslashreplace")
        frame = b"".join((_HEADER.pack(kind, number, len(encoded), len(payload)), encoded, payload))
        if peer in self._unsent:
            self._unsent[peer].append(memoryview(frame))
        elif (sent := self._write(peer, frame)) < len(frame):
            self._unsent[peer] = deque([memoryview(frame)[sent:]])
            self._poller.modify(self._connections[peer], select.POLLIN | select.POLLOUT)

    def pump(self, seconds: float) -> list[Message]:
        """Block until a socket is ready or the time is up, move what can move, and return whole messages."""
        messages: list[Message] = []
        for descriptor, events in self._poller.poll(max(seconds, 0) * 1000):
            peer = self._peer_at[descriptor]
            if events & select.POLLOUT:
                self._flush(peer)
            if events & ~select.POLLOUT:
                self._read(peer, messages)
        return messages

    def close(self) -> None:
        for peer in self._connections.keys() - self.lost:
            self._drop(peer)

    def _write(self, peer: int, data: bytes | memoryview) -> int:
        try:
            return self._connections[peer].send(data)
        except BlockingIOError:
            return 0
        except OSError:
            return len(data)  # the read side reports the loss, after whatever the peer sent last

    def _flush(self, peer: int) -> None:
        queue = self._unsent[peer]
        while queue:
            sent = self._write(peer, queue[0])
            if sent < len(queue[0]):
                queue[0] = queue[0][sent:]
                return
            queue.popleft()
        del self._unsent[peer]
        self._poller.modify(self._connections[peer], select.POLLIN)

    def _read(self, peer: int, messages: list[Message]) -> None:
        try:
            count = self._connections[peer].recv_into(self._scratch)
        except BlockingIOError:
            return
        except OSError:
            count = 0
        if not count:
            self._drop(peer)
            return
        unread = self._unread[peer]
        unread += self._scratch[:count]
        while len(unread) >= _HEADER.size:
            kind, number, text_bytes, payload_bytes = _HEADER.unpack_from(unread)
            text_end = _HEADER.size + text_bytes
            end = text_end + payload_bytes
            if len(unread) < end:
                break
            text, payload = unread[_HEADER.size : text_end].decode(), bytes(memoryview(unread)[text_end:end])
            messages.append(Message(peer, kind, number, text, payload))
            del unread[:end]

    def _drop(self, peer: int) -> None:
        self.lost.add(peer)
        self._unsent.pop(peer, None)
        self._poller.unregister(self._connections[peer])
        self._connections[peer].close()
