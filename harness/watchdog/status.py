"""A rank's status says what the rank is doing. Its watchdog shares the memory, so it outlives a crash."""

import ctypes
import enum
import mmap
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

REMEMBERED_CALLS = 6


class RankState(enum.IntEnum):
    """How far a rank has come. Only the methods of `RankStatus` change it.

    STARTING ─► RUNNING ◄─► ENDING_ROUND
       │           ├─► FINISHED
       ▼           └─► STOPPING
    UNWATCHED
    """

    STARTING = 0
    #: The run has nothing for the harness to do. The watchdog only passes on signals and the exit status.
    UNWATCHED = 1
    RUNNING = 2
    #: The rank has ended a phase of a test and waits for the others to end it too.
    ENDING_ROUND = 3
    #: The rank wants the run to end with `exit_status`, for the reason in `failure`.
    STOPPING = 4
    #: The report is out, and only the process's exit is left.
    FINISHED = 5


_STARTING, _UNWATCHED, _RUNNING, _ENDING_ROUND, _STOPPING, _FINISHED = RankState


class _Text:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def __set_name__(self, owner: type, name: str) -> None:
        self.field = f"_{name}"

    def __get__(self, status: "RankStatus", owner: type) -> str:
        stored: bytes = getattr(status, self.field)
        return stored.decode(errors="replace")

    def __set__(self, status: "RankStatus", text: str) -> None:
        # The end of a traceback says the most.
        setattr(status, self.field, _encode(text)[-self.capacity :])


class RankStatus(ctypes.Structure):
    """The state, test, deadlines and last calls of one rank. Writing it costs no system call.

    Times are on the monotonic clock, and a deadline of 0 is none.
    """

    _state: int
    test = _Text(1 << 14)
    #: The test in which some rank has entered a debugger, after a "#". The watchdogs copy it to all ranks.
    debugged = _Text(1 << 14)
    phase = _Text(64)
    limit = _Text(256)
    failure = _Text(1 << 18)
    awaited = _Text(4096)

    _fields_ = (
        ("_state", ctypes.c_int),
        ("exit_status", ctypes.c_int),
        ("is_interrupted", ctypes.c_bool),
        ("_started", ctypes.c_double),
        ("_deadline", ctypes.c_double),
        ("_grace_deadline", ctypes.c_double),
        ("_grace", ctypes.c_double),
        ("_call_count", ctypes.c_uint64),
        ("_calls", ctypes.c_char * 256 * REMEMBERED_CALLS),
        ("_test", ctypes.c_char * test.capacity),
        ("_debugged", ctypes.c_char * debugged.capacity),
        ("_phase", ctypes.c_char * phase.capacity),
        ("_limit", ctypes.c_char * limit.capacity),
        ("_failure", ctypes.c_char * failure.capacity),
        ("_awaited", ctypes.c_char * awaited.capacity),
    )

    @classmethod
    def shared(cls) -> "RankStatus":
        """Return a status in memory that survives a fork."""
        return cls.from_buffer(mmap.mmap(-1, ctypes.sizeof(cls)))

    @property
    def state(self) -> RankState:
        """How far the rank has come."""
        return RankState(self._state)

    def join(self) -> None:
        """Note that the ranks have met."""
        self._move(_RUNNING, _STARTING)

    def stand_down(self) -> None:
        """Note that the run has no test for the harness."""
        self._move(_UNWATCHED, _STARTING)

    @contextmanager
    def ending_round(self) -> Iterator[None]:
        """Note that the rank has done its part, and waits for the others during the block."""
        self._move(_ENDING_ROUND, _RUNNING)
        try:
            yield
        finally:
            self._move(_RUNNING, _ENDING_ROUND)

    def stop(self, reason: str, exit_status: int) -> None:
        """Ask the watchdogs to end the run."""
        self.failure, self.exit_status = reason, exit_status
        self._move(_STOPPING, _RUNNING, _ENDING_ROUND, _FINISHED)

    def finish(self, exit_status: int) -> None:
        """Note that the report is out."""
        if self._state == _RUNNING:
            self.exit_status, self._state = exit_status, _FINISHED

    def begin(self, test: str, phase: str, seconds: float, limit: str) -> None:
        """Start the clock for a test, or with no `test` for other work. `limit` words a missed deadline."""
        self._started = time.monotonic()
        self._deadline = self._started + seconds if seconds else 0
        self.test, self.phase, self.limit, self._call_count = test, phase, limit, 0

    @contextmanager
    def uncounted(self, at_most: float) -> Iterator[None]:
        """Keep the time that the block takes from counting towards the deadline."""
        deadline, started = self._deadline, time.monotonic()
        self._deadline = deadline and deadline + at_most
        try:
            yield
        finally:
            self._deadline = deadline and deadline + time.monotonic() - started

    def fail(self, failure: str, grace: float) -> None:
        """Note that this rank's phase has raised, and give the others `grace` seconds to end it too."""
        self.failure, self._grace = failure, grace
        self._grace_deadline = time.monotonic() + grace if grace and self._deadline else 0

    def recover(self) -> None:
        """Note that all ranks have ended the phase that raised."""
        self._grace_deadline, self.failure = 0, ""

    def enter_debugger(self) -> None:
        """Lift the deadlines of all ranks for the rest of this test."""
        self.debugged = f"#{self.test}"

    @property
    def is_debugged(self) -> bool:
        """Whether some rank has entered a debugger in this test."""
        return self.debugged == f"#{self.test}"

    @property
    def seconds(self) -> float:
        """How long the current test has run."""
        return time.monotonic() - self._started if self._started else 0.0

    def missed_grace(self) -> str | None:
        """Return the words for the grace period, if it is over."""
        return f"for {self._grace:g} s (--rank-grace)" if self._has_passed(self._grace_deadline) else None

    def missed_deadline(self) -> str | None:
        """Return the words for the deadline, if it has passed."""
        return self.limit if self._has_passed(self._deadline) else None

    def called(self, call: str) -> None:
        """Remember a collective that begins."""
        self._calls[self._call_count % REMEMBERED_CALLS].value = _encode(call)[:255]
        self._call_count += 1

    def waits_for(self, ranks: Sequence[int]) -> None:
        """Remember whom a long wait is for."""
        self.awaited = " ".join(map(str, ranks))

    def last_calls(self) -> list[str]:
        """Return this test's latest collectives, oldest first."""
        numbers = range(max(self._call_count - REMEMBERED_CALLS, 0), self._call_count)
        return [self._calls[number % REMEMBERED_CALLS].value.decode(errors="replace") for number in numbers]

    def _move(self, state: RankState, *allowed_from: RankState) -> None:
        if self._state in allowed_from:
            self._state = state

    def _has_passed(self, deadline: float) -> bool:
        return 0 < deadline < time.monotonic() and not self.is_debugged


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace").replace(b"\0", b"\\0")
