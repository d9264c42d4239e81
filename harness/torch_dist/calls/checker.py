"""The checker of a rank exchanges records with the others, waits for matches and spreads failures.

A thread of its own does that while the program is elsewhere. Time is cut into *turns*, such as the phases of
a test, between which all ranks meet.

After a failure each rank *stops*: it posts nothing more, and tells all the others so. Once a rank has heard
that from everyone, it holds every record that there will be. So all ranks launch exactly the calls that were
matched, none is left half done in the library, and the groups can be used again.
"""

import json
import math
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, Protocol

from harness.errors import ClusterError, CollectiveMisuseError, PeerFailedError
from harness.torch_dist.calls import threads
from harness.torch_dist.calls.channel import Channel
from harness.torch_dist.calls.detector import Activity, Detector, Wait
from harness.torch_dist.calls.matching import Matcher, Request
from harness.torch_dist.calls.misuse import Misuse
from harness.torch_dist.calls.record import CREATION, Call, decode, describe, encode
from harness.torch_dist.calls.sites import current_site
from harness.world.socket_world import SocketWorld
from harness.world.transport import Message

__tracebackhide__ = True

_RECORD, _STANDSTILL, _STOPPED = range(3)
_TICK_SECONDS, _BUSY_TICK_SECONDS = 0.1, 0.005
_LONG_WAIT_SECONDS = 0.2
_ANSWER_SECONDS = 3.0
#: A program may count on a shorter timeout to end a wait, so such a wait is no part of a deadlock.
_ENDLESS_SECONDS = 10.0


class OpenWork(Protocol):
    """Open work is an asynchronous call whose result has not been delivered."""

    def conclude(self) -> None:
        """Finish it at the end of a test, and raise if the program should have waited for it."""

    def discard(self) -> None:
        """Give it up after a failure."""


class Checker:
    """The checker of this rank. Every rank makes one at the same time."""

    def __init__(self, world: SocketWorld) -> None:
        self.world, self.rank = world, world.rank
        self.open_work: dict[OpenWork, None] = {}
        #: How many calls this rank has made, and the device types on which they moved data in this turn.
        self.call_count = 0
        self.moved_on: set[str] = set()
        #: The misuse of this turn, whichever rank found it.
        self.misuse: Misuse | None = None
        #: Whether the library may hold a call that will never end.
        self.is_dirty = False
        #: Each runs in the main thread when a turn ends.
        self.on_turn_end: list[Callable[[], None]] = []
        self._channel = Channel.connect(world)
        self._lock = threading.RLock()
        self._turn = 0
        self._is_closed = self._has_raised = False
        self._early: list[Message] = []
        self._activity = Activity([0] * world.size, [0] * world.size)
        self._histories: dict[int, list[Call]] = {}
        self._last_active = 0.0
        self._error: ClusterError | None = None
        self._postponed: Misuse | None = None
        self._reset()
        self._detector = Detector(world, self._matcher, self._activity, self._announce)
        self._thread = threading.Thread(target=self._serve, name="checker of collectives", daemon=True)
        if world.size > 1:
            self._thread.start()

    @property
    def has_left(self) -> bool:
        """Whether this rank has ended its part in the turn."""
        return self._activity.has_left

    def begin_turn(self, *, is_last: bool = True) -> None:
        """Begin a turn, once all ranks have ended the one before. Work may outlast any but the last."""
        with self._next_turn():
            self._activity.has_left, self._activity.is_last_turn = False, is_last
            self.misuse, self._error, self._has_raised = None, None, False
            self._activity.history.clear()
            self.moved_on.clear()
            postponed, self._postponed = self._postponed, None
            if postponed is not None:
                self._found(postponed)

    def end_turn(self, error: BaseException | None = None) -> ClusterError | None:
        """End this rank's part in a turn, and return the error that it must end with, if a call failed.

        `error` is what the program raised.
        """
        if self.has_left:
            return None
        try:
            if error is None and self._activity.is_last_turn:
                while self.open_work:
                    for work in list(self.open_work):
                        work.conclude()
                with self._lock:
                    unmatched = self._matcher.unmatched() if not self._activity.waits else []
                for request in unmatched:
                    self.wait(request)
        except ClusterError:
            pass  # it is kept, and returned below
        except Exception as late:
            error = late
            raise
        finally:
            with self._lock:
                if error is not None:
                    self._stop(f"rank {self.rank} failed")
                self._activity.has_left = True
            # A rank that is stuck with the GIL can't answer, and must not keep this one from reporting.
            if self._stopped and self._await_stops(_ANSWER_SECONDS):
                self._drain()
            for callback in self.on_turn_end:
                callback()
        # An error of the program's own, which no call raised, is not hidden behind another rank's misuse.
        is_involved = self.misuse is not None and (self.misuse.reporter == self.rank or error is None)
        return self._error_for(None) if self._has_raised or is_involved else None

    def recover(self) -> bool:
        """Start afresh after a failure. Every rank calls this, and learns whether all groups are idle."""
        with self._lock:
            self._stop("a rank failed")
        with self._next_turn():
            self._postponed = None
        others = [
            frame
            for thread, frame in sys._current_frames().items()
            if thread not in (threading.get_ident(), self._thread.ident)
            and (thread in self._activity.callers or threads.may_call(frame))
        ]
        is_idle = not self.is_dirty and all(map(threads.is_asleep, others))
        self.is_dirty = False
        return all(self.world.allgather("see whether torch's groups are idle", b"idle" if is_idle else b""))

    def close(self) -> None:
        """Hang up. No other rank may need this one any more."""
        with self._lock:
            self._is_closed = True
        if self._thread.is_alive():
            self._thread.join()
        self._channel.close()

    def start(self, request: Request) -> None:
        """Take a call that this thread is making."""
        call = request.call
        self.world.observer.called(f"{describe(call)} at {call.site.place}")
        with self._lock:
            if not self._stopped:
                self.call_count += call.kind != CREATION
                self._activity.history.append(call)
                self._activity.callers.add(threading.get_ident())
                self._last_active = time.monotonic()
                self._matcher.add(request)
                return
        raise self._error_for(call)

    def when_settled(
        self, request: Request, callback: Callable[[], None], *, has_future: bool = False
    ) -> None:
        """Run `callback`, which must not block, once a call has been launched or abandoned."""
        with self._lock:
            if request.is_matched or request.is_abandoned:
                callback()
            else:
                request.on_settled, request.has_future = callback, has_future

    def poll(self, request: Request) -> bool:
        """Return whether a call has been matched. Raise if it never will be."""
        with self._lock:
            if not request.is_matched:
                self._pump()
            if request.is_matched:
                return True
            if not (request.is_abandoned or self._have_all_stopped()):
                return False
        raise self._error_for(request.call)

    def wait(self, request: Request, timeout: float | None = None) -> bool:
        """Wait until a call is matched, and return False if the time ran out. Raise if it never will be."""
        if self.poll(request):
            return True
        thread, started = threading.get_ident(), time.monotonic()
        is_endless = timeout is None or timeout > _ENDLESS_SECONDS
        waits = self._activity.waits
        waits[thread] = Wait(request)
        try:
            while True:
                waited = time.monotonic() - started
                # Another thread may take the message that this one waits for, so naps are short.
                self._channel.sleep(min(0.002 + waited / 10, 0.02))
                if self.poll(request):
                    return True
                if timeout is not None and waited > timeout:
                    return False
                if is_endless and waited > _LONG_WAIT_SECONDS and waits[thread].site is None:
                    waits[thread] = Wait(request, current_site())
        finally:
            self._last_active = time.monotonic()
            if waits.pop(thread).site is not None:
                self.world.observer.waits_for(())

    def fail(self, misuse: Misuse) -> NoReturn:
        """Raise a misuse that this rank has committed, and stop the others."""
        with self._lock:
            self._found(misuse)
        if self.misuse is None:
            raise CollectiveMisuseError(str(misuse), misuse.kind)
        raise self._error_for(None)

    def timeline(self) -> dict[str, Any] | None:
        """Return the turn's misuse with each rank's last calls, as a picture for the HTML report."""
        if self.misuse is None:
            return None
        self._await_stops()
        ranks = []
        for rank in sorted(self._histories):
            calls = [{"what": str(call), "site": str(call.site)} for call in self._histories[rank]]
            rows = [
                {"what": row.what, "site": str(row.site or "")}
                for row in self.misuse.rows
                if row.rank == rank
            ]
            if calls and calls[-1] in rows:  # or it would look as if the call had been made twice
                calls.pop()
            ranks.append(
                {"rank": rank, "is_culprit": rank in self.misuse.culprits, "calls": calls, "rows": rows}
            )
        return {"kind": "timeline", "ranks": ranks}

    def _reset(self) -> None:
        self._matcher = Matcher(self.rank, self._post, self._found)
        self._first_turn = self._turn
        self._activity.sent, self._activity.received = [0] * self.world.size, [0] * self.world.size
        self._stopped: set[int] = set()
        self._reason = ""

    @contextmanager
    def _next_turn(self) -> Iterator[None]:
        """The block runs in the new turn, before any of its messages."""
        with self._lock:
            self._pump()
        if self._stopped:
            self._await_stops()
            self._drain()
        with self._lock:
            self._turn += 1
            if self._stopped:
                self._reset()
            self._detector = Detector(self.world, self._matcher, self._activity, self._announce)
            yield
            early, self._early = self._early, []
            for message in early:
                self._deliver(message)

    def _announce(self, standstill: str) -> None:
        self._channel.send(self._channel.peers, _STANDSTILL, self._turn, standstill)

    def _post(self, call: Call, peers: tuple[int, ...]) -> None:
        for peer in peers:
            self._activity.sent[peer] += 1
        self._channel.send(peers, _RECORD, self._turn, encode(call))

    def _pump(self) -> None:
        for message in () if self._is_closed else self._channel.take():
            self._deliver(message)

    def _deliver(self, message: Message) -> None:
        peer, kind, turn, text, _ = message
        if turn > self._turn:
            self._early.append(message)
        elif kind == _RECORD and turn >= self._first_turn:
            self._activity.received[peer] += 1
            self._matcher.receive(peer, decode(text))
        elif turn < self._turn:
            pass
        elif kind == _STANDSTILL:
            self._detector.receive(peer, text)
        else:
            reason, misuse, history = json.loads(text)
            if misuse is not None:
                self._adopt(Misuse.from_json(misuse))
            self._stop(reason)
            self._stopped.add(peer)
            self._histories[peer] = list(map(decode, history))

    def _found(self, misuse: Misuse) -> None:
        if self.has_left and not self._stopped:
            self._postponed = misuse  # the other ranks may be in the next turn already
        else:
            self._adopt(misuse)
            self._stop(misuse.headline)

    def _adopt(self, misuse: Misuse) -> None:
        """Keep the first misuse, or this rank's own. Of one that several ranks commit, all keep the same."""
        if self.misuse is None:
            is_better = True
        elif self.misuse.is_like(misuse):
            is_known_to_all = misuse.reporter != self.rank or not self._stopped
            is_better = is_known_to_all and misuse.reporter < self.misuse.reporter
        else:
            is_better = self.misuse.reporter != self.rank == misuse.reporter
        if is_better:
            self.misuse, self._error = misuse, None

    def _stop(self, reason: str) -> None:
        if self._stopped:
            return
        self._stopped, self._reason, self._matcher.is_closed = {self.rank}, reason, True
        self._histories = {self.rank: list(self._activity.history)}
        text = json.dumps(
            [reason, self.misuse and self.misuse.to_json(), list(map(encode, self._activity.history))]
        )
        self._channel.send(self._channel.peers, _STOPPED, self._turn, text)

    def _have_all_stopped(self) -> bool:
        return bool(self._stopped) and len(self._stopped | self._lost()) == self.world.size

    def _lost(self) -> set[int]:
        """Where a watchdog ends the run when a rank dies, this rank need only wait for that."""
        return set() if self.world.is_watched else self._channel.lost

    def _await_stops(self, seconds: float = math.inf) -> bool:
        """Without a limit this ends too, if the ranks have met since: each was running then."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with self._lock:
                self._pump()
                if not self._stopped or self._have_all_stopped():
                    return True
            self._channel.sleep(_BUSY_TICK_SECONDS)
        return False

    def _abandon_unmatched(self) -> None:
        for request in self._matcher.unmatched():
            request.settle(is_matched=False)

    def _drain(self) -> None:
        with self._lock:
            self._abandon_unmatched()
        for work in list(self.open_work):
            work.discard()

    def _error_for(self, call: Call | None) -> ClusterError:
        """One rank raises the misuse, so that the report has it once. The others only stop waiting."""
        misuse, self._has_raised = self.misuse, True
        if misuse is not None and misuse.reporter == self.rank:
            if not isinstance(self._error, CollectiveMisuseError):
                self._error = CollectiveMisuseError(str(misuse), misuse.kind)
        elif call is not None or self._error is None:
            stopped = f"so rank {self.rank} stopped" + (f" in {call}" if call else "")
            text = f"{self._reason}, {stopped}" if misuse is None else f"{misuse}\n  ({stopped})"
            self._error = PeerFailedError(text)
        return self._error

    def _serve(self) -> None:
        examined_at = 0.0
        while not self._is_closed:
            # While the program makes calls, its threads take the messages. Waking too would slow them.
            if self._activity.waits or time.monotonic() - self._last_active < _TICK_SECONDS:
                time.sleep(_BUSY_TICK_SECONDS)
            else:
                self._channel.sleep(_TICK_SECONDS)
            is_due = time.monotonic() - examined_at >= _TICK_SECONDS
            if self._activity.waits and not is_due:
                continue
            with self._lock:
                self._pump()
                if is_due and not self._is_closed:
                    examined_at = time.monotonic()
                    self._examine()

    def _examine(self) -> None:
        if self.world.has_announced_failure and not self.has_left:
            self._stop(f"rank {self.rank} failed")
        if self._have_all_stopped():
            self._abandon_unmatched()
        elif not self._stopped and (found := self._detector.examine(self._lost())):
            self._found(found)
