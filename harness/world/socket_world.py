"""This module implements `World` over one TCP connection for each pair of ranks.

A call takes two hops: members send to the team's lowest rank, which compares their lines and answers. Calls
are grouped in rounds. Every rank reaches `end_round` however its round went, and messages left over from a
round are dropped, so a failure can't leak into the next test.
"""

import json
import os
import struct
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NoReturn, Protocol

from harness.errors import ClusterError, CollectiveMismatchError, DeadlineError, PeerFailedError, UsageError
from harness.layout.naming import name_ranks
from harness.world.deadlock import WaitState, deadlocked_ranks, describe_mismatch
from harness.world.identity import Identity
from harness.world.protocol import Combine
from harness.world.transport import Message, Transport

# Where in here a rank waited depends on whether it led the team, and would keep tracebacks from folding.
__tracebackhide__ = True

_CALL, _MISMATCH, _ROUND_ENDED, _ROUND_FAILED, _FAILED, _WAITING = range(6)
_LONG_WAIT_SECONDS = 0.25
#: Most answers come this soon, and waking a process that has gone to sleep takes longer than they do.
_SPIN_SECONDS = 0.002
#: After a peer fails, a collective that it had already served gets this long to finish.
_DRAIN_SECONDS = 0.5
_YIELD_SECONDS = 0.05


class Observer(Protocol):
    """An observer is told what the world is doing, for stuck-rank reports."""

    def called(self, call: str) -> None:
        """A collective begins."""

    def waits_for(self, ranks: Sequence[int]) -> None:
        """A wait has grown long, or with no ranks, has ended."""


class _Nobody(Observer):
    def called(self, call: str) -> None:
        pass

    def waits_for(self, ranks: Sequence[int]) -> None:
        pass


class SocketWorld:
    """The `World` of this process, whose methods that protocol describes."""

    def __init__(self, identity: Identity, transport: Transport, timeout: float | None) -> None:
        self.rank, self.size = identity.rank, identity.size
        self.local_rank, self.local_size = identity.local_rank, identity.local_size
        self.address = transport.address
        self.epoch = 0
        #: Seconds that one wait may take. None where something else keeps the deadline.
        self.timeout = timeout
        #: Whether a watchdog ends the run when a rank dies, so that this one need only wait for that.
        self.is_watched = False
        self.is_closed = self.is_abandoned = False
        self.observer: Observer = _Nobody()
        self._transport = transport
        self._everyone = tuple(range(self.size))
        self._failure_callbacks: list[Callable[[], None]] = []
        self._close_callbacks: list[Callable[[], None]] = []
        self._round = 0
        self._long_wait: WaitState | None = None
        self._early: list[Message] = []
        self._begin_round()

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
                if not is_long and now - started > _LONG_WAIT_SECONDS:
                    is_long = True
                    self.observer.waits_for(others)
                # Polling is what moves the data, so naps stay short however long the wait.
                self._pump(0)
                if now - started > _YIELD_SECONDS:
                    time.sleep(0.00002)
                if self._failed or self._gone():
                    peer_failed_at = peer_failed_at or now
                    if now - peer_failed_at > _DRAIN_SECONDS:
                        self._raise_peer_failed(call)
                self._check_deadline(started, call, others)
        finally:
            if is_long:
                self.observer.waits_for(())

    def wait_state(self) -> WaitState:
        """Return the long wait that this rank is in, with nobody awaited if none. Any thread may ask."""
        state, sent, received = self._long_wait, list(self._sent), list(self._received)
        if state is None or state is not self._long_wait:
            return WaitState("", [], sent, received, False)
        return WaitState(state.call.partition("\0")[0], state.awaited, sent, received, state.is_done)

    @property
    def has_announced_failure(self) -> bool:
        """Whether this rank has told the others that it makes no more calls in this round."""
        return self.rank in self._failed

    def on_failure(self, callback: Callable[[], None]) -> None:
        self._failure_callbacks.append(callback)

    def on_close(self, callback: Callable[[], None]) -> None:
        self._close_callbacks.append(callback)

    def announce_failure(self, reason: str = "failed") -> None:
        if self.rank not in self._failed:
            self._failed[self.rank] = reason
            for peer in self._transport.peers:
                self._transport.send(peer, _FAILED, self._round, reason)

    def end_round(
        self, label: str, payload: bytes = b"", combine: Combine | None = None, *, failed: bool = False
    ) -> bytes:
        kind = _ROUND_FAILED if failed or self._was_cut_off else _ROUND_ENDED
        if self.rank == 0:
            arrived = self._receive(self._ending, self._everyone[1:], label)
            if any(message.kind == _ROUND_FAILED for message in arrived):
                kind = _ROUND_FAILED
            entries = [(label, payload), *((message.text, message.payload) for message in arrived)]
            answer = combine(entries) if combine else b""
            for peer in self._everyone[1:]:
                self._transport.send(peer, kind, self._round, "", answer)
            self._flush(self._everyone[1:], label)
        else:
            self._transport.send(0, kind, self._round, label, payload)
            ((_, kind, _, _, answer),) = self._receive(self._ending, (0,), label)
        self._round += 1
        self._begin_round()
        if kind == _ROUND_FAILED:
            self.epoch += 1
            for callback in list(self._failure_callbacks):
                callback()
        return answer

    def close(self, *, failed: bool = False) -> None:
        """Wait for every rank to get here, run the close callbacks and hang up."""
        if self.is_closed or self.is_abandoned:
            return
        self.is_closed = True
        with ExitStack() as stack:
            stack.callback(self._transport.close)
            if failed:
                self.announce_failure()
            self.end_round("(has finished)", failed=failed)
            stack.callback(self.end_round, "(has closed its backends)")
            for callback in self._close_callbacks:
                stack.callback(callback)

    def abandon(self) -> None:
        """Leave without waiting for anyone. Later calls raise, and closing does nothing."""
        self._failed[self.rank] = "was interrupted"
        self.is_abandoned = True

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
        if self.rank in self._failed:
            self._raise_peer_failed(call)
        leader = min(members)
        if self.rank != leader:
            self._send(leader, _CALL, line, payload)
            (reply,) = self._receive(self._calls, (leader,), line)
            if reply.kind == _MISMATCH:
                raise CollectiveMismatchError(reply.text)
            return reply.payload, {}
        others = [member for member in members if member != leader]
        arrived = self._receive(self._calls, others, line)
        if any(message.text != line for message in arrived):
            text = describe_mismatch({leader: line} | {message.peer: message.text for message in arrived})
            for peer in others:
                self._send(peer, _MISMATCH, text, b"")
            self._flush(others, call)
            raise CollectiveMismatchError(text)
        payloads = {leader: payload} | {message.peer: message.payload for message in arrived}
        for peer in others:
            self._send(peer, _CALL, "", answer(payloads, peer))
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

    def _send(self, peer: int, kind: int, text: str, payload: bytes) -> None:
        self._sent[peer] += 1
        self._transport.send(peer, kind, self._round, text, payload)

    def _flush(self, peers: Sequence[int], call: str) -> None:
        started = time.monotonic()
        while slow := [peer for peer in peers if self._transport.is_sending(peer)]:
            self._pump(_LONG_WAIT_SECONDS)
            self._check_deadline(started, call, slow)

    def _receive(self, inbox: dict[int, deque[Message]], peers: Sequence[int], line: str) -> list[Message]:
        """The next message of each peer. Only a failure among those still awaited ends the wait early."""
        is_ending = inbox is self._ending
        call = line.partition("\0")[0]
        started = time.monotonic()
        announced: list[int] = []
        try:
            while awaited := [peer for peer in peers if not inbox.get(peer)]:
                if not self._gone().isdisjoint(awaited) or not (
                    is_ending or self._failed.keys().isdisjoint(awaited)
                ):
                    self._raise_peer_failed(call)
                waited = time.monotonic() - started
                if waited >= _LONG_WAIT_SECONDS:
                    if announced != awaited:
                        announced = awaited
                        self._announce(WaitState(line, awaited, self._sent, self._received, is_ending))
                    # The table is better for waiting a little until every rank has said where it is.
                    if len(self._waits) == self.size or waited > 4 * _LONG_WAIT_SECONDS:
                        self._check_deadlock()
                self._check_deadline(started, call, awaited)
                if waited < _SPIN_SECONDS:
                    os.sched_yield()
                self._pump(0 if waited < _SPIN_SECONDS else _LONG_WAIT_SECONDS)
        finally:
            if announced:
                self._long_wait = None
                self.observer.waits_for(())
        for peer in peers:
            self._received[peer] += 1
        return [inbox[peer].popleft() for peer in peers]

    def _announce(self, state: WaitState) -> None:
        self.observer.waits_for(state.awaited)
        self._waits[self.rank] = self._long_wait = state
        for peer in self._transport.peers:
            self._transport.send(peer, _WAITING, self._round, json.dumps(state))

    def _check_deadlock(self) -> None:
        stuck = deadlocked_ranks(self._waits)
        if self.rank in stuck:
            lines = {
                rank: state.call for rank, state in self._waits.items() if rank in stuck or state.is_done
            }
            self._cut_off(
                CollectiveMismatchError(describe_mismatch(lines)), "found that the ranks' calls differ"
            )

    def _check_deadline(self, started: float, call: str, awaited: Sequence[int]) -> None:
        if self.timeout and time.monotonic() - started > self.timeout:
            text = f"rank {self.rank} waited {self.timeout:g} s for {name_ranks(awaited)} in: {call}"
            self._cut_off(DeadlineError(text), "ran out of time")

    def _gone(self) -> set[int]:
        return set() if self.is_watched else self._transport.lost

    def _raise_peer_failed(self, call: str) -> NoReturn:
        causes = dict.fromkeys(self._gone(), "is gone") | {
            rank: why for rank, why in self._failed.items() if why
        }
        cause = (
            "; ".join(f"rank {rank} {why}" for rank, why in sorted(causes.items())) or "another rank failed"
        )
        self._cut_off(PeerFailedError(f"{cause}, so rank {self.rank} stopped waiting in: {call}"), "")

    def _cut_off(self, error: ClusterError, reason: str) -> NoReturn:
        self._was_cut_off = True
        self.announce_failure(reason)
        raise error

    def _begin_round(self) -> None:
        self._calls: dict[int, deque[Message]] = {}
        self._ending: dict[int, deque[Message]] = {}
        self._failed: dict[int, str] = {}
        self._waits: dict[int, WaitState] = {}
        self._sent, self._received = [0] * self.size, [0] * self.size
        self._was_cut_off = False
        early, self._early = self._early, []
        for message in early:
            self._deliver(message)

    def _pump(self, seconds: float) -> None:
        for message in self._transport.pump(seconds):
            self._deliver(message)

    def _deliver(self, message: Message) -> None:
        if message.round > self._round:
            self._early.append(message)
        elif message.round < self._round:
            pass
        elif message.kind == _FAILED:
            self._failed[message.peer] = message.text
        elif message.kind == _WAITING:
            self._waits[message.peer] = WaitState(*json.loads(message.text))
        else:
            inbox = self._calls if message.kind in (_CALL, _MISMATCH) else self._ending
            inbox.setdefault(message.peer, deque()).append(message)


def _pack(parts: list[bytes]) -> bytes:
    return b"".join([struct.pack(f"!{len(parts)}Q", *map(len, parts)), *parts])


def _unpack(data: bytes, count: int) -> list[bytes]:
    parts, start = [], 8 * count
    for length in struct.unpack_from(f"!{count}Q", data):
        parts.append(data[start : start + length])
        start += length
    return parts
