"""The `World` of real ranks, over one TCP connection for each pair.

A call takes two hops: members send to the team's lowest rank, which compares their lines and answers.
"""

import os
import struct
import time
from collections.abc import Callable, Sequence

from harness.errors import CollectiveMismatchError, UsageError
from harness.world.deadlock import describe_mismatch
from harness.world.messenger import CALL, MISMATCH, NOTICE_SECONDS, Messenger

# Where in here a rank waited depends on whether it led the team, and would keep tracebacks from folding.
__tracebackhide__ = True

#: After a peer fails, a collective that it had already served gets this long to finish.
_DRAIN_SECONDS = 0.5
_YIELD_SECONDS = 0.05


class SocketWorld(Messenger):
    def agree(self, call: str, team: Sequence[int] | None = None) -> None:
        self._meet("agree", call, b"", team, lambda _, __: b"")

    def allgather(self, call: str, payload: bytes, team: Sequence[int] | None = None) -> list[bytes]:
        members = self._everyone if team is None else tuple(team)

        def answer(payloads: dict[int, bytes], to: int) -> bytes:
            return _pack([b"" if member == to else payloads[member] for member in members])

        answered, payloads = self._meet("allgather", call, payload, members, answer)
        if payloads:
            return [payloads[member] for member in members]
        parts = _unpack(answered, len(members))
        parts[members.index(self.rank)] = payload
        return parts

    def gather(self, call: str, payload: bytes) -> list[bytes]:
        _, payloads = self._meet("gather", call, payload, None, lambda _, __: b"")
        return [payloads[rank] for rank in sorted(payloads)]

    def broadcast(self, call: str, payload: bytes = b"") -> bytes:
        answered, _ = self._meet("broadcast", call, b"", None, lambda _, __: payload)
        return payload if self.rank == 0 else answered

    def wait(self, done: Callable[[], bool], call: str, team: Sequence[int]) -> None:
        self.observer.called(call)
        if done():
            return
        others = [rank for rank in team if rank != self.rank]
        started = time.monotonic()
        peer_failed_at = None
        is_long = False
        try:
            while not done():
                now = time.monotonic()
                os.sched_yield()
                if now - started < 0.002:
                    continue
                if not is_long and now - started > NOTICE_SECONDS:
                    is_long = True
                    self.observer.waits_for(others)
                # Polling is what moves the data, so naps stay short however long the wait.
                self._pump(0)
                if now - started > _YIELD_SECONDS:
                    time.sleep(0.00002)
                if self._gave_up or self._gone():
                    peer_failed_at = peer_failed_at or now
                    if now - peer_failed_at > _DRAIN_SECONDS:
                        self._raise_peer_failed(call)
                self._check_deadline(started, call, others)
        finally:
            if is_long:
                self.observer.waits_for(())

    def _meet(
        self,
        verb: str,
        call: str,
        payload: bytes,
        team: Sequence[int] | None,
        answer: Callable[[dict[int, bytes], int], bytes],
    ) -> tuple[bytes, dict[int, bytes]]:
        """The leader's answer on a member, and every member's payload on the leader."""
        members = self._members(team)
        line = f"{call}\0{verb} on {'all ranks' if members == self._everyone else list(members)}"
        self.observer.called(call)
        if self.rank in self._gave_up:
            self._raise_peer_failed(call)
        leader = min(members)
        if self.rank != leader:
            self._send(leader, CALL, line, payload)
            (reply,) = self._receive(self._calls, (leader,), line)
            if reply.kind == MISMATCH:
                raise CollectiveMismatchError(reply.text)
            return reply.payload, {}
        others = [member for member in members if member != leader]
        arrived = self._receive(self._calls, others, line)
        if any(message.text != line for message in arrived):
            text = describe_mismatch({leader: line} | {message.peer: message.text for message in arrived})
            for peer in others:
                self._send(peer, MISMATCH, text, b"")
            self._flush(others, call)
            raise CollectiveMismatchError(text)
        payloads = {leader: payload} | {message.peer: message.payload for message in arrived}
        for peer in others:
            self._send(peer, CALL, "", answer(payloads, peer))
        self._flush(others, call)
        return b"", payloads

    def _members(self, team: Sequence[int] | None) -> tuple[int, ...]:
        if team is None:
            return self._everyone
        members = tuple(map(int, team))
        is_valid = len(set(members)) == len(members) and all(0 <= member < self.size for member in members)
        if not is_valid or self.rank not in members:
            raise UsageError(
                f"team {list(members)} must be distinct ranks below {self.size}, with {self.rank} among them"
            )
        return members


def _pack(parts: list[bytes]) -> bytes:
    return b"".join([struct.pack(f"!{len(parts)}Q", *map(len, parts)), *parts])


def _unpack(data: bytes, count: int) -> list[bytes]:
    parts, start = [], 8 * count
    for length in struct.unpack_from(f"!{count}Q", data):
        parts.append(data[start : start + length])
        start += length
    return parts
