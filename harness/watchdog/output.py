"""Uncaptured output passes through the watchdog, which starts each line with the number of the rank."""

import fcntl
import os
import select
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_CHUNK_BYTES = 1 << 16
#: A rank that never stops printing keeps its watchdog from other work for this long at a time.
_BUSY_SECONDS = 0.2
_PAUSE_SECONDS = 0.002
_DRAIN_SECONDS = 2.0
#: Written after each block, so that half a line isn't joined to the next block's output.
_END_OF_BLOCK = b"\0fusion-harness: end of block\0"


class LabelledStream:
    """A pipe that stands in for a rank's stdout or stderr. It is made before the watchdog forks."""

    def __init__(self, descriptor: int, destination: int, rank: int) -> None:
        self._descriptor, self._destination, self._label = descriptor, destination, b"[rank %d] " % rank
        self._reading, self._writing = os.pipe()
        self._unfinished = bytearray()

    @contextmanager
    def redirected(self) -> Iterator[None]:
        """In the rank: send the block's output through the watchdog, and wait until that has taken it."""
        saved = os.dup(self._descriptor)
        _flush()
        os.dup2(self._writing, self._descriptor)
        with ExitStack() as stack:
            stack.callback(os.close, saved)
            stack.callback(os.write, self._writing, _END_OF_BLOCK)
            stack.callback(self._wait_until_read)
            stack.callback(os.dup2, saved, self._descriptor)
            stack.callback(_flush)
            yield

    def forward(self) -> None:
        """In the watchdog: pass on what has arrived. Half a line is ended once the rank has gone quiet."""
        deadline, patience = time.monotonic() + _BUSY_SECONDS, 0.0
        while time.monotonic() < deadline and select.select([self._reading], [], [], patience)[0]:
            *ended, going_on = os.read(self._reading, _CHUNK_BYTES).split(_END_OF_BLOCK)
            for data in ended:
                self._take(data, held_back=0)
            self._take(going_on, held_back=_CHUNK_BYTES)  # mpirun takes minutes over a line of many megabytes
            patience = _PAUSE_SECONDS
        if self._unfinished and not patience:
            self._write(self._unfinished)

    def _take(self, data: bytes, held_back: int) -> None:
        """Write the whole lines, and the rest too if it has reached `held_back` bytes."""
        lines, newline, rest = data.rpartition(b"\n")
        if newline:
            self._write(self._unfinished + lines)
        self._unfinished += rest
        if self._unfinished and len(self._unfinished) >= held_back:
            self._write(self._unfinished)

    def _write(self, lines: bytearray) -> None:
        self._unfinished = bytearray()
        text = self._label + lines.replace(b"\n", b"\n" + self._label) + b"\n"
        start = 0
        with suppress(OSError):  # nobody reads any more
            while start < len(text):
                # A pipe keeps a write of this size apart from those of other ranks.
                end = text.rfind(b"\n", start, start + select.PIPE_BUF) + 1 or text.index(b"\n", start) + 1
                start += os.write(self._destination, memoryview(text)[start:end])

    def _wait_until_read(self) -> None:
        deadline = time.monotonic() + _DRAIN_SECONDS
        while any(fcntl.ioctl(self._reading, termios.FIONREAD, bytes(4))) and time.monotonic() < deadline:
            time.sleep(_PAUSE_SECONDS)


def _flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
