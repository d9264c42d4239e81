"""The matcher pairs this rank's calls with the other ranks' records, in the order that NCCL would.

Calls meet in *queues*: one for the collectives of a group, and one for each direction between two of its
ranks. They run on *streams*, as under NCCL: one for a group's collectives and batches, and one for each peer
of its unbatched sends and receives. A call is *posted* to the other ranks only once the calls before it on
its stream have been matched, so an order that NCCL can't run is a deadlock here too.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any

from harness.torch_dist.calls.agreement import disagreement, swapped
from harness.torch_dist.calls.misuse import Misuse
from harness.torch_dist.calls.record import CREATION, POINT_TO_POINT, Call

#: NCCL's default buffer. A send that fits may end before its receive starts, so it holds nothing back.
BUFFERED_BYTES = 4 << 20


class Request:
    """A request is one of this rank's calls, from when it is made until it is matched."""

    def __init__(
        self, call: Call, batch: Hashable = None, launch: Callable[[Call], None] | None = None
    ) -> None:
        self.call = call
        #: Equal for the sends and receives of one batch, and None outside of one.
        self.batch = batch
        #: Hands the call to the library. It runs once the call is matched, in any thread, and must not block.
        self.launch = launch
        #: Runs once the call has been launched, or abandoned after a failure. It must not block either.
        self.on_settled: Callable[[], None] | None = None
        #: Whether being matched sets off more of the user's code, as a future's callbacks.
        self.has_future = False
        self.is_posted = self.is_matched = self.is_abandoned = False
        self.queue: Hashable = None
        self.stream: Hashable = None
        self.peers: tuple[int, ...] = ()

    def settle(self, *, is_matched: bool) -> None:
        """Launch the call, or give it up."""
        if is_matched and self.launch is not None:
            self.launch(self.call)
        self.is_matched, self.is_abandoned = is_matched, not is_matched
        callback, self.launch, self.on_settled = self.on_settled, None, None
        if callback is not None:
            callback()


class Matcher:
    """The matcher of one rank. It sends through `post`, tells misuses to `report`, and never waits."""

    def __init__(
        self, rank: int, post: Callable[[Call, tuple[int, ...]], None], report: Callable[[Misuse], None]
    ) -> None:
        self._rank, self._post, self._report = rank, post, report
        self._mine: dict[Hashable, deque[Request]] = {}
        self._theirs: dict[tuple[Hashable, int], deque[Call]] = {}
        self._streams: dict[Hashable, dict[Request, None]] = {}
        #: The calls that earlier ones keep from being posted.
        self.held: list[Request] = []
        self._from_any: list[Request] = []
        self._labelled: dict[Hashable, dict[int, Call]] = {}
        self._broken: set[Hashable] = set()
        #: Once set, nothing more is posted. What has been posted is still matched and launched.
        self.is_closed = False

    def add(self, request: Request) -> None:
        """Take a call that this rank has just made."""
        if request.call.kind == "recv" and request.call.root is None:
            self._from_any.append(request)
            self._choose_sources()
        else:
            self._enqueue(request)

    def receive(self, peer: int, call: Call) -> None:
        """Take another rank's record."""
        queue = _queue_of(call, peer)
        self._theirs.setdefault((queue, peer), deque()).append(call)
        self._match(queue)
        if self._from_any:
            self._choose_sources()

    def unmatched(self) -> list[Request]:
        """Return this rank's calls that have not met the others' yet."""
        return [*(request for queue in self._mine.values() for request in queue), *self._from_any]

    @property
    def is_awaited(self) -> bool:
        """Whether another rank has posted a call that this one has not made."""
        return bool(self._theirs)

    def obstacle(self, request: Request) -> Request:
        """Return the posted call that must be matched before this one can be: itself, or an earlier one."""
        while request not in self._from_any:
            first = self._mine[request.queue][0]
            earlier = first if first is not request else None if request.is_posted else self._holder(request)
            if earlier is None:
                break
            request = earlier
        return request

    def needs(self, request: Request) -> Iterator[tuple[int, ...]]:
        """Yield each set of ranks whose next calls could match a call that nothing holds back."""
        if request in self._from_any:
            yield from [(rank,) for rank in request.call.ranks if rank != self._rank]
        else:
            yield tuple([peer for peer in request.peers if (request.queue, peer) not in self._theirs])

    def triggers(self) -> list[Request]:
        """Return the calls whose match would make this rank post more, even while all its threads wait."""
        with_future = [request for request in self.unmatched() if request.has_future]
        return [*self.held, *self._from_any, *with_future]

    def _enqueue(self, request: Request, is_on_stream: bool = True) -> None:
        call = request.call
        request.queue = _queue_of(call, self._rank)
        if call.root is not None and call.kind in POINT_TO_POINT:
            request.peers = (call.root,)
            request.stream = (call.group, call.ranks, call.root if request.batch is None else None)
        else:
            request.peers = tuple([rank for rank in call.ranks if rank != self._rank])
            request.stream = (call.group, call.ranks, None)
        if not is_on_stream or call.kind == CREATION:
            request.stream = request
        self._mine.setdefault(request.queue, deque()).append(request)
        self._streams.setdefault(request.stream, {})[request] = None
        if self._holder(request) is None:
            self._send(request)
            self._match(request.queue)
        else:
            self.held.append(request)

    def _holder(self, request: Request) -> Request | None:
        """Return the earliest call that keeps this one from being posted."""
        stream = self._streams[request.stream]
        newest = reversed(stream)
        if next(newest) is request and (last := next(newest, None)) is not None:
            # A long run of like calls would otherwise take quadratic time.
            is_alike = last.queue == request.queue and last.batch == request.batch
            if is_alike and last.is_posted and not self.held:
                return None
        for earlier in stream:
            if earlier is request:
                break
            is_beside = earlier.queue == request.queue or _is_buffered(earlier.call)
            if not (earlier.is_posted and is_beside) and (
                request.batch is None or earlier.batch != request.batch
            ):
                return earlier
        for earlier in self.held:
            if earlier is request:
                break
            if earlier.queue == request.queue:
                return earlier
        return None

    def _send(self, request: Request) -> None:
        request.is_posted = True
        self._post(request.call, request.peers)

    def _match(self, queue: Hashable) -> None:
        queues = [queue]
        while queues:
            if self._match_first(queues[-1]):
                queues += self._release()
            else:
                queues.pop()

    def _match_first(self, queue: Hashable) -> bool:
        if (mine := self._mine.get(queue)) is None or not mine[0].is_posted or queue in self._broken:
            return False
        request = mine[0]
        calls = {self._rank: request.call}
        for peer in request.peers:
            if (theirs := self._theirs.get((queue, peer))) is None:
                return False
            calls[peer] = theirs[0]
        misuse = _disagreement(tuple(sorted(calls.items())))
        earlier = self._labelled.pop(queue, None)
        if misuse is None and all(call.labels for call in calls.values()):
            self._labelled[queue] = calls
            if earlier is not None and earlier != calls:
                misuse = swapped(earlier, calls)
        if misuse is not None:
            self._broken.add(queue)
            self._report(misuse)
            return False
        for peer in request.peers:
            _pop_first(self._theirs, (queue, peer))
        _pop_first(self._mine, queue)
        del self._streams[request.stream][request]
        if not self._streams[request.stream]:
            del self._streams[request.stream]
        request.stream = None
        request.settle(is_matched=True)
        return True

    def _release(self) -> list[Hashable]:
        """Post the calls that are no longer held back, and return their queues."""
        queues = []
        for request in [] if self.is_closed else list(self.held):
            if self._holder(request) is None:
                self.held.remove(request)
                self._send(request)
                queues.append(request.queue)
        return queues

    def _choose_sources(self) -> None:
        """Turn each receive from any rank into one from a rank whose next send has its tag."""
        for request in [] if self.is_closed else list(self._from_any):
            for peer in request.call.ranks:
                call = request.call._replace(root=peer)
                queue = _queue_of(call, self._rank)
                sends, claimed = self._theirs.get((queue, peer), ()), len(self._mine.get(queue, ()))
                if len(sends) > claimed and sends[claimed].tag == call.tag:
                    self._from_any.remove(request)
                    request.call = call
                    self._enqueue(request, is_on_stream=False)
                    break


def _queue_of(call: Call, caller: int) -> Hashable:
    if call.kind in POINT_TO_POINT:
        return call.group, call.ranks, *((caller, call.root) if call.kind == "send" else (call.root, caller))
    return None if call.kind == CREATION else call.group, call.ranks


def _is_buffered(call: Call) -> bool:
    return call.kind == "send" and call.inputs[0].nbytes <= BUFFERED_BYTES


@lru_cache(maxsize=1024)
def _disagreement(calls: tuple[tuple[int, Call], ...]) -> Misuse | None:
    return disagreement(dict(calls))


def _pop_first(queues: dict[Any, deque[Any]], key: Hashable) -> None:
    queues[key].popleft()
    if not queues[key]:
        del queues[key]
