"""This module has the two ends of the channel between a rank and its watchdog."""

import faulthandler
import os
import signal
import socket
import struct
import tempfile
import time
from collections.abc import Collection
from contextlib import suppress

from harness.process.processes import (
    descendants,
    describe_exit,
    halt_on,
    kill_all,
    kill_marked,
    new_marker,
    signal_main_thread,
)
from harness.watchdog.output import LabelledStream
from harness.watchdog.postmortem import UNKNOWN_DEATH, AbortReason, RankSnapshot, format_stack
from harness.watchdog.status import RankState, RankStatus

_DUMP_SIGNAL = signal.SIGRTMIN + 7 if hasattr(signal, "SIGRTMIN") else signal.SIGUSR2
_TAG = struct.Struct("!i")  # a peer's rank, or one of these:
_STREAMS = {-1: "stdout", -2: "stderr"}
_JOINED = -3
_OUTPUT_BYTES = 1 << 16


class WatchdogChannel:
    """What a rank and its watchdog share. It is made before they fork, and its methods are for the rank.

    The lines of `labelled` stdout come out at `stdout`, a descriptor.
    """

    def __init__(self, rank: int, stdout: int = 1) -> None:
        self.labelled = (LabelledStream(1, stdout, rank), LabelledStream(2, 2, rank))
        self.status = RankStatus.shared()
        self.stacks = tempfile.TemporaryFile()  # noqa: SIM115 - lives as long as the process
        self.watchdog_end, self.rank_end = socket.socketpair()
        self.marker = new_marker("UNDER")

    def record_stacks(self) -> None:
        """Dump every thread on a crash or on request, even while C code holds the GIL."""
        faulthandler.enable(self.stacks)
        # The signal would cut a C call's sleep short, and the test would then go on as if it had passed.
        faulthandler.unregister(_DUMP_SIGNAL)
        halt_on(_DUMP_SIGNAL)
        faulthandler.register(_DUMP_SIGNAL, self.stacks, chain=True)

    def hand_over_sockets(self, sockets: dict[int, socket.socket]) -> None:
        """Give the watchdog its connections to the other watchdogs, and close them here."""
        for peer, connection in sockets.items():
            with connection:
                socket.send_fds(self.rank_end, [_TAG.pack(peer)], [connection.fileno()])
        self.rank_end.sendall(_TAG.pack(_JOINED))

    def hand_over_output(self, stream: str, descriptor: int) -> None:
        """Share the file in which `stream` is captured."""
        tag = next(tag for tag, name in _STREAMS.items() if name == stream)
        socket.send_fds(self.rank_end, [_TAG.pack(tag)], [descriptor])


class RankProcess:
    """A rank as its watchdog sees it. It is the watchdog's child, or failing that its parent."""

    def __init__(self, channel: WatchdogChannel, pid: int, is_child: bool) -> None:
        self.status = channel.status
        #: Connections to other watchdogs, complete once `has_joined`.
        self.sockets: dict[int, socket.socket] = {}
        self.has_joined = False
        self.has_ended = False
        #: A status or a negated signal number. Only a parent can learn it.
        self.exit_code: int | None = None
        #: A child of the watchdog that `end` must leave alive.
        self.spared_pid: int | None = None
        self._channel, self._pid, self.is_child = channel, pid, is_child
        self._outputs: dict[str, int] = {}
        channel.rank_end.close()
        channel.watchdog_end.setblocking(False)

    def refresh(self) -> None:
        """Learn whether the rank has ended, and take what it has sent."""
        if self.is_child:
            self._reap()
        else:
            self.has_ended = os.getppid() != self._pid
        for stream in self._channel.labelled:
            stream.forward()
        with suppress(BlockingIOError):
            while (received := socket.recv_fds(self._channel.watchdog_end, _TAG.size, 1))[0]:
                (tag,), descriptors = _TAG.unpack(received[0]), received[1]
                if tag == _JOINED:
                    self.has_joined = True
                elif tag in _STREAMS:
                    self._outputs[_STREAMS[tag]] = descriptors[0]
                else:
                    self.sockets[tag] = socket.socket(fileno=descriptors[0])

    def abort_reason(self) -> tuple[AbortReason, str]:
        """Return why this rank can't go on, and that in words. Both are empty if it can."""
        status = self.status
        if status.state == RankState.STOPPING:
            return "stopped", ""
        if self.has_ended and (status.state != RankState.FINISHED or (self.exit_code or 0) < 0):
            return "died", UNKNOWN_DEATH if self.exit_code is None else describe_exit(self.exit_code)
        if words := status.missed_grace():
            return "out of grace", words
        if words := status.missed_deadline():
            return "overdue", words
        return "", ""

    def examine(self, reason: AbortReason, detail: str, *, freeze: bool) -> RankSnapshot:
        """Return a snapshot. With `freeze`, take the stack and suspend the rank, to silence it."""
        if freeze and not self.has_ended:
            self._request_stack()
            self.send_signal(signal.SIGSTOP)
        if self.has_ended and not self.is_child:
            self.end()  # now, since the launcher has seen the death and is about to kill this watchdog
        status = self.status
        return RankSnapshot(
            reason=reason,
            detail=detail,
            status=status.exit_status,
            test=status.test,
            phase=status.phase,
            is_done=status.state == RankState.ENDING_ROUND
            or (self.has_ended and status.state == RankState.FINISHED),
            awaited=[int(rank) for rank in status.awaited.split()],
            calls=status.last_calls(),
            failure=status.failure,
            stack=format_stack(_tail(self._channel.stacks.fileno(), 1 << 20)),
            output={stream: _tail(file, _OUTPUT_BYTES) for stream, file in self._outputs.items()},
            seconds=status.seconds,
        )

    def send_signal(self, number: int) -> None:
        """Signal the rank, unless it has ended."""
        if not self.has_ended:
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    def let_catch_up(self, tests: Collection[str]) -> None:
        """Wait for the rank to reach one of `tests`, since it may still be reporting the one before."""
        deadline = time.monotonic() + 2
        while tests and self.status.test not in tests and not self.has_ended and time.monotonic() < deadline:
            time.sleep(0.01)

    def interrupt(self, *, may_be_interrupted: bool) -> None:
        """Make the rank tear its fixtures down and report nothing. A second SIGINT would cut that short."""
        self.status.is_interrupted = True
        deadline = time.monotonic() + (0.5 if may_be_interrupted else 0)
        while self.status.state not in (RankState.STOPPING, RankState.FINISHED):
            if time.monotonic() >= deadline:
                self.send_signal(signal.SIGINT)
                return
            time.sleep(0.01)

    def end(self, patience: float = 0) -> None:
        """Kill the process, unless it leaves in time, and all that it started."""
        deadline = time.monotonic() + patience
        while not self.has_ended and time.monotonic() < deadline:
            time.sleep(0.01)
            self.refresh()
        self.send_signal(signal.SIGKILL)
        if self.is_child:
            kill_all(lambda: [process for process in descendants() if process.pid != self.spared_pid])
            self._reap()
        else:
            kill_marked(self._channel.marker)

    def _reap(self) -> None:
        """Adopted children are reaped too."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._pid:
                    self.has_ended, self.exit_code = True, os.waitstatus_to_exitcode(ended[1])

    def _request_stack(self) -> None:
        stacks = self._channel.stacks.fileno()
        signal_main_thread(self._pid, _DUMP_SIGNAL)
        self.send_signal(signal.SIGCONT)
        deadline, size = time.monotonic() + 2, 0
        while time.monotonic() < deadline:
            time.sleep(0.05)
            size, previous = os.fstat(stacks).st_size, size
            if size and size == previous:
                return


def _tail(descriptor: int, limit: int) -> str:
    start = max(os.fstat(descriptor).st_size - limit, 0)
    return os.pread(descriptor, limit, start).decode(errors="replace")
