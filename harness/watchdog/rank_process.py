"""The two ends of the tie between the process that runs a rank's code and the keeper that watches it."""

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
from harness.watchdog.postmortem import UNKNOWN_DEATH, AbortReason, RankSnapshot, format_stack
from harness.watchdog.status import RankStatus, Stage

_DUMP_SIGNAL = signal.SIGRTMIN + 7 if hasattr(signal, "SIGRTMIN") else signal.SIGUSR2
_TAG = struct.Struct("!i")  # a peer's rank, or one of these:
_STREAMS = {-1: "stdout", -2: "stderr"}
_JOINED = -3
_OUTPUT_BYTES = 1 << 16


class WatchdogChannel:
    """Made before the fork, so that both processes hold all of it. Its methods are for the watched one."""

    def __init__(self) -> None:
        self.board = RankStatus.shared()
        self.stacks = tempfile.TemporaryFile()  # noqa: SIM115 - lives as long as the process
        self.keepers_end, self.wards_end = socket.socketpair()
        self.marker = new_marker("UNDER")

    def record_stacks(self) -> None:
        """Dump every thread on a crash or on request, even while C code holds the GIL."""
        faulthandler.enable(self.stacks)
        # The signal would cut a C call's sleep short, and the test would then go on as if it had passed.
        faulthandler.unregister(_DUMP_SIGNAL)
        halt_on(_DUMP_SIGNAL)
        faulthandler.register(_DUMP_SIGNAL, self.stacks, chain=True)

    def hand_over_star(self, star: dict[int, socket.socket]) -> None:
        for peer, connection in star.items():
            socket.send_fds(self.wards_end, [_TAG.pack(peer)], [connection.fileno()])
        self.wards_end.sendall(_TAG.pack(_JOINED))

    def hand_over_output(self, stream: str, descriptor: int) -> None:
        """Share the file in which `stream` is captured."""
        tag = next(tag for tag, name in _STREAMS.items() if name == stream)
        socket.send_fds(self.wards_end, [_TAG.pack(tag)], [descriptor])


class RankProcess:
    """The watched process, as its keeper sees it. It is the keeper's child, or failing that its parent."""

    def __init__(self, tie: WatchdogChannel, pid: int, is_child: bool) -> None:
        self.board = tie.board
        #: Connections to other keepers, complete once `has_joined`.
        self.star: dict[int, socket.socket] = {}
        self.has_joined = False
        self.has_ended = False
        #: A status or a negated signal number. Only a parent can learn it.
        self.exit_code: int | None = None
        #: A child of the keeper that `end` must leave alive.
        self.spared_pid: int | None = None
        self._tie, self._pid, self.is_child = tie, pid, is_child
        self._outputs: dict[str, int] = {}
        tie.wards_end.close()
        tie.keepers_end.setblocking(False)

    def refresh(self) -> None:
        if self.is_child:
            self._reap()
        else:
            self.has_ended = os.getppid() != self._pid
        with suppress(BlockingIOError):
            while (received := socket.recv_fds(self._tie.keepers_end, _TAG.size, 1))[0]:
                (tag,), descriptors = _TAG.unpack(received[0]), received[1]
                if tag == _JOINED:
                    self.has_joined = True
                elif tag in _STREAMS:
                    self._outputs[_STREAMS[tag]] = descriptors[0]
                else:
                    self.star[tag] = socket.socket(fileno=descriptors[0])

    def trouble(self) -> tuple[AbortReason, str]:
        board, now = self.board, time.monotonic()
        if board.stage == Stage.STOPPING:
            return "stopped", ""
        if self.has_ended and (board.stage != Stage.FINISHED or (self.exit_code or 0) < 0):
            return "died", UNKNOWN_DEATH if self.exit_code is None else describe_exit(self.exit_code)
        if 0 < board.grace_deadline < now:
            return "out of grace", f"for {board.grace:g} s (--rank-grace)"
        if 0 < board.deadline < now:
            return "overdue", board.limit
        return "", ""

    def examine(self, trouble: AbortReason, detail: str, *, freeze: bool) -> RankSnapshot:
        """With `freeze`, also take the stack and suspend the process, which then prints no more."""
        if freeze and not self.has_ended:
            self._request_stack()
            self.send_signal(signal.SIGSTOP)
        if self.has_ended and not self.is_child:
            self.end()  # now, since the launcher has seen the death and is about to kill this keeper
        board = self.board
        return RankSnapshot(
            trouble=trouble,
            detail=detail,
            status=board.status,
            test=board.test,
            phase=board.phase,
            is_settling=board.stage == Stage.SETTLING or (self.has_ended and board.stage == Stage.FINISHED),
            awaited=[int(rank) for rank in board.awaited.split()],
            calls=board.last_calls(),
            failure=board.failure,
            stack=format_stack(_tail(self._tie.stacks.fileno(), 1 << 20)),
            output={stream: _tail(file, _OUTPUT_BYTES) for stream, file in self._outputs.items()},
        )

    def send_signal(self, number: int) -> None:
        if not self.has_ended:
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    def let_catch_up(self, tests: Collection[str]) -> None:
        """Another rank may die in a new test while this one is still reporting the last."""
        deadline = time.monotonic() + 2
        while tests and self.board.test not in tests and not self.has_ended and time.monotonic() < deadline:
            time.sleep(0.01)

    def interrupt(self, *, may_be_interrupted: bool) -> None:
        """Make it tear its fixtures down and report nothing. A second SIGINT would cut that short."""
        self.board.keeper_reports = True
        deadline = time.monotonic() + (0.5 if may_be_interrupted else 0)
        while self.board.stage not in (Stage.STOPPING, Stage.FINISHED):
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
            kill_marked(self._tie.marker)

    def _reap(self) -> None:
        """Adopted children too."""
        with suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._pid:
                    self.has_ended, self.exit_code = True, os.waitstatus_to_exitcode(ended[1])

    def _request_stack(self) -> None:
        stacks = self._tie.stacks.fileno()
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
