"""The detector announces when this rank is at a standstill, and finds deadlocks among all announcements."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.layout.naming import name_ranks
from harness.torch_dist.calls import threads
from harness.torch_dist.calls.deadlock import HARNESS, Need, Standstill, deadlock
from harness.torch_dist.calls.matching import Matcher, Request
from harness.torch_dist.calls.misuse import Misuse, Row
from harness.torch_dist.calls.record import Call, Site
from harness.torch_dist.calls.sites import origin_of
from harness.world.socket_world import SocketWorld

#: A deadlock's table is better for waiting this long until every rank has said where it is.
_TABLE_SECONDS = 0.4
_REMEMBERED_CALLS = 12


class Wait(NamedTuple):
    """A wait of one thread for a call to be matched."""

    request: Request
    #: Where it waits, once it has waited long and has no timeout to end it.
    site: Site | None = None


@dataclass
class Activity:
    """The activity of a rank is what the checker knows of its calls and threads."""

    #: How many records it has sent to and received from each rank.
    sent: list[int]
    received: list[int]
    history: deque[Call] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_CALLS))
    #: The threads that wait, and those that have made a call, by their idents.
    waits: dict[int, Wait] = field(default_factory=dict)
    callers: set[int | None] = field(default_factory=lambda: {threading.main_thread().ident})
    #: Whether the program has ended its part in the turn, and whether work may not outlast the turn.
    has_left: bool = False
    is_last_turn: bool = False


class Detector:
    """The detector of one turn. It tells the other ranks through `announce`, where "" takes the last back."""

    def __init__(
        self, world: SocketWorld, matcher: Matcher, activity: Activity, announce: Callable[[str], None]
    ) -> None:
        self._world, self._rank, self._matcher = world, world.rank, matcher
        self._activity, self._announce = activity, announce
        self._others: dict[int, Standstill] = {}
        self._mine: Standstill | None = None
        self._sample: object = None
        self._deadlocked_at: float | None = None

    def receive(self, peer: int, text: str) -> None:
        """Take another rank's announcement."""
        if text:
            self._others[peer] = Standstill.from_json(text)
        else:
            self._others.pop(peer, None)

    def examine(self, lost: Collection[int]) -> Misuse | None:
        """Look at this rank once more, and return a deadlock if it is the one to report it."""
        # Whether a thread sleeps is known only from seeing it twice in the same state.
        sample, earlier = self._take_sample(), self._sample
        self._sample = sample
        mine = sample[0] if sample is not None and sample == earlier else None
        if mine != self._mine:
            self._mine = mine
            self._announce(mine.to_json() if mine else "")
        if mine is None:
            return self._wait_for_ended_rank()
        if not mine.is_in_call:
            return None
        self._world.observer.waits_for(sorted({rank for need in mine.needs for rank in need.ranks}))
        states = self._others | {self._rank: mine} | {peer: self._exited(peer, mine) for peer in lost}
        if (found := deadlock(states)) is None or found.reporter != self._rank:
            self._deadlocked_at = None
            return None
        self._deadlocked_at = self._deadlocked_at or time.monotonic()
        is_due = len(states) == self._world.size or time.monotonic() - self._deadlocked_at > _TABLE_SECONDS
        return found if is_due else None

    def _wait_for_ended_rank(self) -> Misuse | None:
        """A call that needs a rank which has ended is lost, even if it is only polled, or a GPU waits."""
        activity = self._activity
        ended = {peer: state for peer, state in self._others.items() if not state.needs}
        if not ended or not activity.is_last_turn or activity.has_left or activity.waits:
            return None
        for request in self._matcher.unmatched():
            needs = tuple(map(Need, self._matcher.needs(self._matcher.obstacle(request))))
            if all(not ended.keys().isdisjoint(need.ranks) for need in needs):
                counts = (tuple(activity.sent),), (tuple(activity.received),)
                mine = Standstill(needs, *counts, tuple(self._rows(Wait(request))), is_in_call=True)
                return deadlock(ended | {self._rank: mine})
        return None

    def _exited(self, peer: int, mine: Standstill) -> Standstill:
        sent = tuple([(counts[peer],) * self._world.size for counts in mine.received])
        return Standstill((), sent, sent, (Row(peer, "exited"),))

    def _take_sample(self) -> tuple[Standstill, list[float]] | None:
        """Return this rank's standstill and the clocks of its threads in C++, or None if it may yet go on."""
        activity, triggers = self._activity, self._matcher.triggers()
        waits, futures = dict(activity.waits), [request for request in triggers if request.has_future]
        if not (waits or triggers or self._others or self._matcher.is_awaited):
            return None
        if any(wait.site is None or wait.request.is_matched for wait in waits.values()):
            return None
        harness = self._world.wait_state()
        is_in_harness = bool(harness.awaited) and not activity.has_left
        frames, main = sys._current_frames(), threading.main_thread().ident or 0
        del frames[threading.get_ident()]  # it would hold itself, and so the program's tensors, in a cycle
        activity.callers &= frames.keys()
        is_main_known = activity.has_left or is_in_harness
        clocks = []
        for thread, frame in frames.items():
            if thread in waits or (thread == main and is_main_known):
                continue
            if threads.is_in_backward(frame) and (waits or futures):
                clocks.append(threads.cpu_time(thread))
            elif (thread in activity.callers or threads.may_call(frame)) and not threads.is_asleep(frame):
                return None
        awaited = list(waits.values())
        if not (awaited or is_main_known):
            if not futures:
                return None
            awaited = [Wait(futures[0], origin_of(frames[main]).site)]
        obstacles = dict.fromkeys(
            map(self._matcher.obstacle, [*(wait.request for wait in awaited), *triggers])
        )
        needs = [Need(ranks) for obstacle in obstacles for ranks in self._matcher.needs(obstacle)]
        rows = [row for wait in awaited for row in self._rows(wait)]
        if is_in_harness:
            needs.append(Need(tuple(harness.awaited), HARNESS))
            what = f"waiting for {name_ranks(harness.awaited)} in the harness: {harness.call}"
            rows.append(Row(self._rank, what, origin_of(frames[main]).site))
        elif not awaited and activity.history:
            rows.append(Row(self._rank, f"ended, after {activity.history[-1]}", activity.history[-1].site))
        elif not awaited:
            rows.append(Row(self._rank, "ended, with no call"))
        state = Standstill(
            tuple(dict.fromkeys(needs)),
            (tuple(activity.sent), tuple(harness.sent)),
            (tuple(activity.received), tuple(harness.received)),
            tuple(rows),
            is_in_call=bool(awaited) and not activity.has_left,
            is_held=bool(self._matcher.held),
        )
        return state, clocks

    def _rows(self, wait: Wait) -> list[Row]:
        request, site = wait
        obstacle = self._matcher.obstacle(request)
        ranks = name_ranks({rank for need in self._matcher.needs(obstacle) for rank in need})
        rows = [Row(self._rank, f"waiting for {ranks} in {obstacle.call}", obstacle.call.site)]
        held = [one for one in self._matcher.held if self._matcher.obstacle(one) is obstacle]
        for one in [request] if obstacle is not request else held[:1]:
            rows.append(Row(self._rank, f"which holds back {one.call}", one.call.site))
        if site is not None and site.file and site[:2] != request.call.site[:2]:
            rows.append(Row(self._rank, "and waiting in wait()", site))
        return rows
