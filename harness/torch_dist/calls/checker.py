"""The checker of a rank exchanges records with the others, waits for matches and spreads failures.

A thread of its own does that while the program is elsewhere. Time is cut into *turns*, such as the phases of
a test, between which all ranks meet.

After a failure each rank *stops*: it posts nothing more, and tells all the others so. Once a rank has heard
that from everyone, it holds every record that there will be. So all ranks launch exactly the calls that were
matched, none is left half done in the library, and the groups can be used again.
"""

import json
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NoReturn, Protocol

from harness.errors import ClusterError, CollectiveMisuseError, PeerFailedError
from harness.layout.naming import name_ranks
from harness.torch_dist.calls import threads
from harness.torch_dist.calls.channel import Channel
from harness.torch_dist.calls.deadlock import HARNESS, Need, Standstill, deadlock
from harness.torch_dist.calls.matching import Matcher, Request
from harness.torch_dist.calls.misuse import Misuse, Row
from harness.torch_dist.calls.record import CREATION, Call, Site, decode, describe, encode
from harness.torch_dist.calls.sites import current_site, origin_of
from harness.world.socket_world import SocketWorld
from harness.world.transport import Message

__tracebackhide__ = True

_RECORD, _STANDSTILL, _STOPPED = range(3)
_TICK_SECONDS, _BUSY_TICK_SECONDS = 0.1, 0.005
_LONG_WAIT_SECONDS = 0.2
#: A deadlock's table is better for waiting this long until every rank has said where it is.
_TABLE_SECONDS = 0.4
#: A program may count on a shorter timeout to end a wait, so such a wait is no part of a deadlock.
_ENDLESS_SECONDS = 10.0
_REMEMBERED_CALLS = 12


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
        self.has_left = self._is_last = self._is_closed = self._has_raised = False
        self._early: list[Message] = []
        self._history: deque[Call] = deque(maxlen=_REMEMBERED_CALLS)
        self._histories: dict[int, list[Call]] = {}
        self._waiting: dict[int, tuple[Request, float, Site | None]] = {}
        self._callers = {threading.main_thread().ident}
        self._last_active = 0.0
        self._error: ClusterError | None = None
        self._postponed: Misuse | None = None
        self._reset()
        self._thread = threading.Thread(target=self._serve, name="checker of collectives", daemon=True)
        if world.size > 1:
            self._thread.start()

    def begin_turn(self, *, is_last: bool = True) -> None:
        """Begin a turn, once all ranks have ended the one before. Work may outlast any but the last."""
        self._next_turn()
        with self._lock:
            self.has_left, self._is_last, self.misuse, self._error = False, is_last, None, None
            self._has_raised = False
            self._history.clear()
            self.moved_on.clear()
            if self._postponed is not None:
                self._found(self._postponed)
            self._postponed = None
            self._deliver_early()

    def end_turn(self, error: BaseException | None = None) -> ClusterError | None:
        """End this rank's part in a turn, and return the error that it must end with, if a call failed.

        `error` is what the program raised.
        """
        if self.has_left:
            return None
        try:
            if error is None and self._is_last:
                while self.open_work:
                    for work in list(self.open_work):
                        work.conclude()
                with self._lock:
                    unmatched = self._matcher.unmatched() if not self._waiting else []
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
                self.has_left = True
            if self._stopped:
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
        self._next_turn()
        with self._lock:
            self._deliver_early()
        others = [
            frame
            for thread, frame in sys._current_frames().items()
            if thread not in (threading.get_ident(), self._thread.ident)
            and (thread in self._callers or threads.may_call(frame))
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
                self._history.append(call)
                self._callers.add(threading.get_ident())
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
        self._waiting[thread] = (request, started if is_endless else float("inf"), None)
        try:
            while True:
                waited = time.monotonic() - started
                # Another thread may take the message that this one waits for, so naps are short.
                self._channel.sleep(min(0.002 + waited / 10, 0.02))
                if self.poll(request):
                    return True
                if timeout is not None and waited > timeout:
                    return False
                if is_endless and waited > _LONG_WAIT_SECONDS and self._waiting[thread][2] is None:
                    self._waiting[thread] = (request, started, current_site())
        finally:
            self._last_active = time.monotonic()
            if self._waiting.pop(thread)[2] is not None:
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
        ranks = [
            {
                "rank": rank,
                "is_culprit": rank in self.misuse.culprits,
                "calls": [{"what": str(call), "site": str(call.site)} for call in self._histories[rank]],
                "rows": [
                    {"what": row.what, "site": str(row.site or "")}
                    for row in self.misuse.rows
                    if row.rank == rank
                ],
            }
            for rank in sorted(self._histories)
        ]
        return {"kind": "timeline", "ranks": ranks}

    def _reset(self) -> None:
        self._matcher = Matcher(self.rank, self._post, self._found)
        self._first_turn = self._turn
        self._sent, self._received = [0] * self.world.size, [0] * self.world.size
        self._stopped: set[int] = set()
        self._reason = ""
        self._forget_standstills()

    def _forget_standstills(self) -> None:
        self._standstills: dict[int, Standstill] = {}
        self._sample: object = None
        self._deadlocked_at: float | None = None

    def _next_turn(self) -> None:
        if self._stopped:
            self._drain()
        with self._lock:
            self._turn += 1
            self._forget_standstills()
            if self._stopped:
                self._reset()

    def _deliver_early(self) -> None:
        early, self._early = self._early, []
        for message in early:
            self._deliver(message)

    def _post(self, call: Call, peers: tuple[int, ...]) -> None:
        for peer in peers:
            self._sent[peer] += 1
        self._channel.send(peers, _RECORD, self._turn, encode(call))

    def _pump(self) -> None:
        for message in () if self._is_closed else self._channel.take():
            self._deliver(message)

    def _deliver(self, message: Message) -> None:
        peer, kind, turn, text, _ = message
        if turn > self._turn:
            self._early.append(message)
        elif kind == _RECORD and turn >= self._first_turn:
            self._received[peer] += 1
            self._matcher.receive(peer, decode(text))
        elif turn < self._turn:
            pass
        elif kind == _STANDSTILL and text:
            self._standstills[peer] = Standstill.from_json(text)
        elif kind == _STANDSTILL:
            self._standstills.pop(peer, None)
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
        self._histories = {self.rank: list(self._history)}
        text = json.dumps([reason, self.misuse and self.misuse.to_json(), list(map(encode, self._history))])
        self._channel.send(self._channel.peers, _STOPPED, self._turn, text)

    def _have_all_stopped(self) -> bool:
        return bool(self._stopped) and len(self._stopped | self._lost()) == self.world.size

    def _lost(self) -> set[int]:
        """Where a watchdog ends the run when a rank dies, this rank need only wait for that."""
        return set() if self.world.is_watched else self._channel.lost

    def _await_stops(self) -> None:
        while True:
            with self._lock:
                self._pump()
                if not self._stopped or self._have_all_stopped():
                    return
            self._channel.sleep(_BUSY_TICK_SECONDS)

    def _abandon_unmatched(self) -> None:
        for request in self._matcher.unmatched():
            request.settle(is_matched=False)

    def _drain(self) -> None:
        self._await_stops()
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
            if self._waiting or time.monotonic() - self._last_active < _TICK_SECONDS:
                time.sleep(_BUSY_TICK_SECONDS)
            else:
                self._channel.sleep(_TICK_SECONDS)
            is_due = time.monotonic() - examined_at >= _TICK_SECONDS
            if self._waiting and not is_due:
                continue
            with self._lock:
                self._pump()
                if is_due and not self._is_closed:
                    examined_at = time.monotonic()
                    self._examine()

    def _examine(self) -> None:
        """Tell the others if this rank is at a standstill, and see whether that makes a deadlock."""
        if self.world.has_announced_failure and not self.has_left:
            self._stop(f"rank {self.rank} failed")
        if self._stopped:
            if self._have_all_stopped():
                self._abandon_unmatched()
            return
        # Whether a thread sleeps is known only from seeing it twice in the same state.
        sample, earlier = self._take_sample(), self._sample
        self._sample = sample
        state = sample[0] if sample is not None and sample == earlier else None
        if state != self._standstills.get(self.rank):
            self._channel.send(self._channel.peers, _STANDSTILL, self._turn, state.to_json() if state else "")
            self._standstills.pop(self.rank, None)
            self._standstills |= {self.rank: state} if state else {}
        if state is None:
            self._look_for_ended_peers()
        if state is None or not state.is_in_call:
            return
        self.world.observer.waits_for(sorted({rank for need in state.needs for rank in need.ranks}))
        states = self._standstills | {peer: self._standstill_of_lost(peer, state) for peer in self._lost()}
        if (found := deadlock(states)) is None or found.reporter != self.rank:
            self._deadlocked_at = None
            return
        self._deadlocked_at = self._deadlocked_at or time.monotonic()
        if len(states) == self.world.size or time.monotonic() - self._deadlocked_at > _TABLE_SECONDS:
            self._found(found)

    def _look_for_ended_peers(self) -> None:
        """Fail a call that needs a rank which has ended, even if it is only polled, or a GPU waits."""
        ended = {peer: state for peer, state in self._standstills.items() if not state.needs}
        if ended and self._is_last and not self.has_left and not self._waiting:
            for request in self._matcher.unmatched()[:1]:
                obstacle, counts = self._matcher.obstacle(request), (tuple(self._sent), tuple(self._received))
                needs, rows = map(Need, self._matcher.needs(obstacle)), self._rows_of_wait(request, None)
                mine = Standstill(tuple(needs), counts[:1], counts[1:], tuple(rows), is_in_call=True)
                if found := deadlock(ended | {self.rank: mine}):
                    self._found(found)

    def _standstill_of_lost(self, peer: int, mine: Standstill) -> Standstill:
        sent = tuple([(counts[peer],) * self.world.size for counts in mine.received])
        return Standstill((), sent, sent, (Row(peer, "exited"),))

    def _take_sample(self) -> tuple[Standstill, list[float]] | None:
        """Return this rank's standstill and the clocks of threads in C++, or None if it may yet go on."""
        now, waiting = time.monotonic(), dict(self._waiting)
        triggers = self._matcher.triggers()
        if not (waiting or triggers or self._standstills or self._matcher.is_awaited):
            return None
        harness = self.world.wait_state()
        is_in_harness = bool(harness.awaited) and not self.has_left
        awaited: list[tuple[Request, Site | None]] = []
        clocks = []
        frames = sys._current_frames()
        del frames[threading.get_ident()]  # it would hold itself, and so the program's tensors, in a cycle
        self._callers &= frames.keys()
        for thread, frame in frames.items():
            is_main = thread == threading.main_thread().ident
            if thread in waiting:
                request, started, site = waiting[thread]
                if request.is_matched or now - started < _LONG_WAIT_SECONDS:
                    return None
                awaited.append((request, site))
            elif is_main and (self.has_left or is_in_harness):
                pass
            elif thread in self._callers or threads.may_call(frame):
                if threads.is_in_backward(frame) and (waiting or any(one.has_future for one in triggers)):
                    clocks.append(threads.cpu_time(thread))
                elif not threads.is_asleep(frame):
                    return None
                if is_main and not waiting:
                    site = origin_of(frame).site
                    awaited += [(one, site) for one in triggers if one.has_future][:1]
        if not (awaited or self.has_left or is_in_harness):
            return None
        obstacles = dict.fromkeys(map(self._matcher.obstacle, [*(one for one, _ in awaited), *triggers]))
        needs = [Need(ranks) for obstacle in obstacles for ranks in self._matcher.needs(obstacle)]
        rows = [row for request, site in awaited for row in self._rows_of_wait(request, site)]
        if is_in_harness:
            needs.append(Need(tuple(harness.awaited), HARNESS))
            what = f"waiting for {name_ranks(harness.awaited)} in the harness: {harness.call}"
            rows.append(Row(self.rank, what, origin_of(frames[threading.main_thread().ident or 0]).site))
        elif not awaited:
            last = self._history[-1] if self._history else None
            what = f"ended, after {last}" if last else "ended, with no call"
            rows.append(Row(self.rank, what, last.site if last else None))
        state = Standstill(
            tuple(dict.fromkeys(needs)),
            (tuple(self._sent), tuple(harness.sent)),
            (tuple(self._received), tuple(harness.received)),
            tuple(rows),
            is_in_call=bool(awaited) and not self.has_left,
            is_held=bool(self._matcher.held),
        )
        return state, clocks

    def _rows_of_wait(self, request: Request, site: Site | None) -> list[Row]:
        obstacle = self._matcher.obstacle(request)
        ranks = name_ranks({rank for need in self._matcher.needs(obstacle) for rank in need})
        rows = [Row(self.rank, f"waiting for {ranks} in {obstacle.call}", obstacle.call.site)]
        held = [one for one in self._matcher.held if self._matcher.obstacle(one) is obstacle]
        for one in [request] if obstacle is not request else held[:1]:
            rows.append(Row(self.rank, f"which holds back {one.call}", one.call.site))
        if site is not None and site.file and site[:2] != request.call.site[:2]:
            rows.append(Row(self.rank, "and waiting in wait()", site))
        return rows
