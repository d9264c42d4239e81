"""What a rank is doing, kept in memory that its keeper shares, so that it outlives a crash."""

import ctypes
import enum
import mmap
from collections.abc import Sequence

REMEMBERED_CALLS = 6


class Stage(enum.IntEnum):
    STARTING = 0
    #: The run has nothing for the harness to do. The keeper only passes on signals and the exit status.
    UNWATCHED = 1
    RUNNING = 2
    #: The rank has ended a phase of a test and waits for the others to end it too.
    SETTLING = 3
    #: The rank wants the run to end with `status`, for the reason in `failure`.
    STOPPING = 4
    #: The report is out, and only the process's exit is left.
    FINISHED = 5


class _Text:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def __set_name__(self, owner: type, name: str) -> None:
        self.field = f"_{name}"

    def __get__(self, board: "RankStatus", owner: type) -> str:
        stored: bytes = getattr(board, self.field)
        return stored.decode(errors="replace")

    def __set__(self, board: "RankStatus", text: str) -> None:
        # The end of a traceback says the most.
        setattr(board, self.field, _encode(text)[-self.capacity :])


class RankStatus(ctypes.Structure):
    """Writing costs no system call. Times are on the monotonic clock, and a deadline of 0 is none."""

    test = _Text(1 << 14)
    phase = _Text(64)
    limit = _Text(256)
    failure = _Text(1 << 18)
    awaited = _Text(4096)

    _fields_ = (
        ("stage", ctypes.c_int),
        ("status", ctypes.c_int),
        ("keeper_reports", ctypes.c_bool),
        ("deadline", ctypes.c_double),
        ("grace_deadline", ctypes.c_double),
        ("grace", ctypes.c_double),
        ("call_count", ctypes.c_uint64),
        ("_calls", ctypes.c_char * 256 * REMEMBERED_CALLS),
        ("_test", ctypes.c_char * test.capacity),
        ("_phase", ctypes.c_char * phase.capacity),
        ("_limit", ctypes.c_char * limit.capacity),
        ("_failure", ctypes.c_char * failure.capacity),
        ("_awaited", ctypes.c_char * awaited.capacity),
    )

    @classmethod
    def shared(cls) -> "RankStatus":
        return cls.from_buffer(mmap.mmap(-1, ctypes.sizeof(cls)))

    def called(self, call: str) -> None:
        self._calls[self.call_count % REMEMBERED_CALLS].value = _encode(call)[:255]
        self.call_count += 1

    def waits_for(self, ranks: Sequence[int]) -> None:
        self.awaited = " ".join(map(str, ranks))

    def last_calls(self) -> list[str]:
        numbers = range(max(self.call_count - REMEMBERED_CALLS, 0), self.call_count)
        return [self._calls[number % REMEMBERED_CALLS].value.decode(errors="replace") for number in numbers]


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace").replace(b"\0", b"\\0")
