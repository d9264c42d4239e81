"""One rank's buffers and streams: each slice must be produced once, and read only after it has arrived.

Each stream has a vector clock, which says how much of every other stream's work is known to be done before
its own next statement. A posted communication counts as a stream of its own.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.executors.nvfuser.audit.slices import Part
from harness.executors.nvfuser.program import Tensor

CALLER = "the caller's stream"


class InFlight:
    """An instance is the stream of one posted communication."""


class _Access(NamedTuple):
    part: Part
    stream: Hashable
    time: int


@dataclass
class Buffer:
    """A buffer is one allocation, with every access to it so far."""

    writes: list[_Access] = field(default_factory=list)
    reads: list[_Access] = field(default_factory=list)
    is_freed: bool = False


class View(NamedTuple):
    """A view is what a tensor's name is bound to: a buffer, or one slice of it."""

    buffer: Buffer
    part: Part


class Memory:
    """A memory follows one rank's accesses, and gives `report` each one that is wrong."""

    def __init__(self, report: Callable[[Tensor, str, str], None]) -> None:
        #: The current stream.
        self.stream: Hashable = CALLER
        self._report = report
        self._clocks: dict[Hashable, dict[Hashable, int]] = defaultdict(dict)

    def post(self) -> InFlight:
        """Return the stream of a communication that starts after the current stream's work so far."""
        stream = InFlight()
        self._clocks[stream] = dict(self._clocks[self.stream])
        return stream

    def wait_for(self, other: Hashable) -> None:
        """Make the current stream wait for the work so far of another."""
        clock = self._clocks[self.stream]
        for stream, time in list(self._clocks[other].items()):
            clock[stream] = max(clock.get(stream, 0), time)

    def write(self, view: View, by: InFlight | None = None) -> Part:
        """Record a write by the current stream, or by a communication."""
        buffer, part = view
        if buffer.is_freed:
            self._report(part.tensor, "freed-early", "is written after it has been freed")
        if any(part.share_of(earlier.part) for earlier in buffer.writes):
            self._report(part.tensor, "produced-twice", "has a slice that is produced twice")
        buffer.writes.append(self._access(part, by))
        return part

    def read(self, view: View, how: str = "read", by: InFlight | None = None) -> Part:
        """Record a read by the current stream, or by a communication that it has just posted."""
        buffer, part = view
        writes = [write for write in buffer.writes if part.share_of(write.part)]
        distinct = {write.part.slicing: write.part for write in writes}
        if buffer.is_freed:
            self._report(part.tensor, "freed-early", f"is {how} after it has been freed")
        elif sum(map(part.share_of, distinct.values())) < 1:
            self._report(part.tensor, "not-produced", f"is {how} with a slice that hasn't been produced")
        elif not all(map(self._is_done, writes)):
            self._report(part.tensor, "read-early", f"is {how} with no wait for the work that produces it")
        buffer.reads.append(self._access(part, by))
        return part

    def free(self, view: View) -> None:
        """Record that the current stream gives a buffer back."""
        buffer, part = view
        # torch keeps the buffers of a communication alive until it is done.
        uses = [one for one in (*buffer.writes, *buffer.reads) if not isinstance(one.stream, InFlight)]
        if not all(map(self._is_done, uses)):
            self._report(part.tensor, "freed-early", "is freed while another stream may still use it")
        buffer.is_freed = True

    def _access(self, part: Part, by: InFlight | None) -> _Access:
        stream = by or self.stream
        clock = self._clocks[stream]
        clock[stream] = clock.get(stream, 0) + 1
        return _Access(part, stream, clock[stream])

    def _is_done(self, access: _Access) -> bool:
        return self._clocks[self.stream].get(access.stream, 0) >= access.time
