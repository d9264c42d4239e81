"""Messages between ranks, in turns, with waits that end when another rank fails.

`settle` ends a turn, and every rank reaches it however its turn went. What is left over from a turn is
dropped, so a fault can't leak into the next test.
"""

import json
import os
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import NoReturn, Protocol

from harness.errors import ClusterError, CollectiveMismatchError, DeadlineError, PeerFailedError
from harness.layout.naming import name_ranks
from harness.world.deadlock import WaitState, deadlocked_ranks, describe_mismatch
from harness.world.identity import Identity
from harness.world.transport import Message, Transport

__tracebackhide__ = True

#: Given every rank's (label, payload) on rank 0, makes the answer that all ranks get.
Judge = Callable[[list[tuple[str, bytes]]], bytes]

CALL, MISMATCH, _SETTLE, _SETTLE_AFTER_FAULT, _GAVE_UP, _NOTICE = range(6)
NOTICE_SECONDS = 0.25
#: Most answers come this soon, and waking a process that has gone to sleep takes longer than they do.
_SPIN_SECONDS = 0.002


class Observer(Protocol):
    """Told what the world is doing, for stuck-rank reports."""

    def called(self, call: str) -> None:
        """A collective begins."""

    def waits_for(self, ranks: Sequence[int]) -> None:
        """A wait has grown long, or with no ranks, has ended."""


class _Nobody(Observer):
    def called(self, call: str) -> None:
        pass

    def waits_for(self, ranks: Sequence[int]) -> None:
        pass


class Messenger:
    def __init__(self, identity: Identity, links: Transport, timeout: float | None) -> None:
        self.rank, self.size = identity.rank, identity.size
        self.local_rank, self.local_size = identity.local_rank, identity.local_size
        self.address = links.address
        self.epoch = 0
        #: Seconds that one wait may take. None where something else keeps the deadline.
        self.timeout = timeout
        #: Whether a watcher ends the run when a rank dies, so that this one need only wait for that.
        self.is_watched = False
        self.is_closed = self.is_abandoned = False
        self.observer: Observer = _Nobody()
        self._links = links
        self._everyone = tuple(range(self.size))
        self._fault_callbacks: list[Callable[[], None]] = []
        self._close_callbacks: list[Callable[[], None]] = []
        self._turn = 0
        self._early: list[Message] = []
        self._begin_turn()

    def on_failure(self, callback: Callable[[], None]) -> None:
        self._fault_callbacks.append(callback)

    def on_close(self, callback: Callable[[], None]) -> None:
        self._close_callbacks.append(callback)

    def announce_failure(self, reason: str = "failed") -> None:
        """Tell the others that this rank makes no more calls in this turn. An empty reason blames nobody."""
        if self.rank not in self._gave_up:
            self._gave_up[self.rank] = reason
            for peer in self._links.peers:
                self._links.send(peer, _GAVE_UP, self._turn, reason)

    def settle(
        self, label: str, payload: bytes = b"", judge: Judge | None = None, *, fault: bool = False
    ) -> bytes:
        """End the turn on all ranks together, and return what `judge` makes of their payloads.

        If any rank had a fault or was cut off in a call, the epoch rises and the fault callbacks run.
        """
        kind = _SETTLE_AFTER_FAULT if fault or self._was_cut_off else _SETTLE
        if self.rank == 0:
            arrived = self._receive(self._settling, self._everyone[1:], label)
            if any(message.kind == _SETTLE_AFTER_FAULT for message in arrived):
                kind = _SETTLE_AFTER_FAULT
            entries = [(label, payload), *((message.text, message.payload) for message in arrived)]
            answer = judge(entries) if judge else b""
            for peer in self._everyone[1:]:
                self._links.send(peer, kind, self._turn, "", answer)
            self._flush(self._everyone[1:], label)
        else:
            self._links.send(0, kind, self._turn, label, payload)
            ((_, kind, _, _, answer),) = self._receive(self._settling, (0,), label)
        self._turn += 1
        self._begin_turn()
        if kind == _SETTLE_AFTER_FAULT:
            self.epoch += 1
            for callback in list(self._fault_callbacks):
                callback()
        return answer

    def close(self, *, fault: bool = False) -> None:
        """Wait for every rank to get here, run the close callbacks and hang up."""
        if self.is_closed or self.is_abandoned:
            return
        self.is_closed = True
        with ExitStack() as stack:
            stack.callback(self._links.close)
            if fault:
                self.announce_failure()
            self.settle("(has finished)", fault=fault)
            stack.callback(self.settle, "(has closed its backends)")
            for callback in self._close_callbacks:
                stack.callback(callback)

    def abandon(self) -> None:
        """Leave without waiting for anyone. Later calls raise, and closing does nothing."""
        self._gave_up[self.rank] = "was interrupted"
        self.is_abandoned = True

    def _send(self, peer: int, kind: int, text: str, payload: bytes) -> None:
        self._sent[peer] += 1
        self._links.send(peer, kind, self._turn, text, payload)

    def _flush(self, peers: Sequence[int], call: str) -> None:
        started = time.monotonic()
        while slow := [peer for peer in peers if self._links.is_sending(peer)]:
            self._pump(NOTICE_SECONDS)
            self._check_deadline(started, call, slow)

    def _receive(self, inbox: dict[int, deque[Message]], peers: Sequence[int], line: str) -> list[Message]:
        """The next message of each peer. Only a failure among those still awaited ends the wait early."""
        is_settling = inbox is self._settling
        call = line.partition("\0")[0]
        started = time.monotonic()
        announced: list[int] = []
        try:
            while awaited := [peer for peer in peers if not inbox.get(peer)]:
                if not self._gone().isdisjoint(awaited) or not (
                    is_settling or self._gave_up.keys().isdisjoint(awaited)
                ):
                    self._raise_peer_failed(call)
                waited = time.monotonic() - started
                if waited >= NOTICE_SECONDS:
                    if announced != awaited:
                        announced = awaited
                        self._announce(WaitState(line, awaited, self._sent, self._received, is_settling))
                    # The table is better for waiting a little until every rank has said where it is.
                    if len(self._notices) == self.size or waited > 4 * NOTICE_SECONDS:
                        self._check_deadlock()
                self._check_deadline(started, call, awaited)
                if waited < _SPIN_SECONDS:
                    os.sched_yield()
                self._pump(0 if waited < _SPIN_SECONDS else NOTICE_SECONDS)
        finally:
            if announced:
                self.observer.waits_for(())
        for peer in peers:
            self._received[peer] += 1
        return [inbox[peer].popleft() for peer in peers]

    def _announce(self, notice: WaitState) -> None:
        self.observer.waits_for(notice.awaited)
        self._notices[self.rank] = notice
        for peer in self._links.peers:
            self._links.send(peer, _NOTICE, self._turn, json.dumps(notice))

    def _check_deadlock(self) -> None:
        stuck = deadlocked_ranks(self._notices)
        if self.rank in stuck:
            lines = {
                rank: notice.call for rank, notice in self._notices.items() if rank in stuck or notice.is_done
            }
            self._cut_off(
                CollectiveMismatchError(describe_mismatch(lines)), "found that the ranks' calls differ"
            )

    def _check_deadline(self, started: float, call: str, awaited: Sequence[int]) -> None:
        if self.timeout and time.monotonic() - started > self.timeout:
            text = f"rank {self.rank} waited {self.timeout:g} s for {name_ranks(awaited)} in: {call}"
            self._cut_off(DeadlineError(text), "ran out of time")

    def _gone(self) -> set[int]:
        return set() if self.is_watched else self._links.lost

    def _raise_peer_failed(self, call: str) -> NoReturn:
        causes = dict.fromkeys(self._gone(), "is gone") | {
            rank: why for rank, why in self._gave_up.items() if why
        }
        cause = (
            "; ".join(f"rank {rank} {why}" for rank, why in sorted(causes.items())) or "another rank failed"
        )
        self._cut_off(PeerFailedError(f"{cause}, so rank {self.rank} stopped waiting in: {call}"), "")

    def _cut_off(self, error: ClusterError, reason: str) -> NoReturn:
        self._was_cut_off = True
        self.announce_failure(reason)
        raise error

    def _begin_turn(self) -> None:
        self._calls: dict[int, deque[Message]] = {}
        self._settling: dict[int, deque[Message]] = {}
        self._gave_up: dict[int, str] = {}
        self._notices: dict[int, WaitState] = {}
        self._sent, self._received = [0] * self.size, [0] * self.size
        self._was_cut_off = False
        early, self._early = self._early, []
        for message in early:
            self._file(message)

    def _pump(self, seconds: float) -> None:
        for message in self._links.pump(seconds):
            self._file(message)

    def _file(self, message: Message) -> None:
        if message.turn > self._turn:
            self._early.append(message)
        elif message.turn < self._turn:
            pass
        elif message.kind == _GAVE_UP:
            self._gave_up[message.peer] = message.text
        elif message.kind == _NOTICE:
            self._notices[message.peer] = WaitState(*json.loads(message.text))
        else:
            inbox = self._calls if message.kind in (CALL, MISMATCH) else self._settling
            inbox.setdefault(message.peer, deque()).append(message)
