"""A watchdog is a second process beside each rank, which reports when the rank has crashed or is stuck.

    launcher ── watchdog 0 ── rank 0      The launcher sees only the watchdogs, so a rank's death doesn't
             ├─ watchdog 1 ── rank 1      make it tear the job down. They talk to watchdog 0, which has
             └─ watchdog 2 ── rank 2      the report written and then gives them all one exit status.

A fork copies neither threads nor a live MPI library. Where the process may have those, the roles
swap: the watchdog is the child, and must report before the launcher reacts to a death.
"""

import faulthandler
import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import asdict
from typing import NoReturn

from harness.process.processes import adopt_orphans, signal_when_parent_dies, stdout_afterwards_to
from harness.watchdog.backup import BackupWatchdog
from harness.watchdog.detach import open_mpirun_stdout, run_detached
from harness.watchdog.postmortem import AbortReason, RankSnapshot, RunAbort, explain
from harness.watchdog.rank_process import RankProcess, WatchdogChannel
from harness.watchdog.status import RankState
from harness.world.identity import OWNER_VARIABLE, Identity, claim_rank
from harness.world.transport import Message, Transport

#: Runs in watchdog 0 with the abort and rank 0's state and exit status, and returns the run's exit status.
Report = Callable[[RunAbort, RankState, int], int]

_ASK, _SNAPSHOT, _EXITED, _CLEAR, _CLEARED, _LEAVE, _DEBUGGED = range(7)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_POLL_SECONDS = 0.03
_ANSWER_SECONDS = 10.0
_REPORT_SECONDS = 120.0
#: After Ctrl-C a rank gets this long to tear its fixtures down.
_UNWIND_SECONDS = 5.0
_INTERRUPTED_STATUS = 2


def start_watchdog(
    identity: Identity, channel: WatchdogChannel, report: Report, *, is_supervised: bool
) -> None:
    """Fork. This returns in the process that is to run the rank's code, and never in the watchdog.

    With `is_supervised`, a process above the launcher reports the loss of watchdog 0.
    """
    has_live_state = _has_live_state()
    sys.stdout.flush()
    sys.stderr.flush()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    parent, child = os.getpid(), os.fork()
    if bool(child) == has_live_state:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        if not child:
            signal_when_parent_dies(signal.SIGKILL)
        claim_rank()
        os.environ[channel.marker] = "1"
        channel.watchdog_end.close()
        # UCX would put its own crash handler in the place of the one that dumps Python's stack.
        os.environ.setdefault("UCX_ERROR_SIGNALS", "")
        channel.record_stacks()
        return

    status, backup = 1, None
    try:
        os.environ[OWNER_VARIABLE] = str(child or parent)
        adopt_orphans()
        if not child:
            os.setsid()  # out of the group that the launcher kills when it sees a rank die
        rank = RankProcess(channel, child or parent, is_child=bool(child))
        if child:
            owes_report = identity.rank == 0 and not is_supervised
            backup = BackupWatchdog(
                channel.marker, _loss_reporter(identity, rank, report) if owes_report else None
            )
            rank.spared_pid = backup.pid
        watchdog = _Watchdog(identity, rank, report, backup)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        status = watchdog.run()
    except BaseException:
        traceback.print_exc()
    finally:
        if backup:
            backup.dismiss()
        _exit(status)


def _loss_reporter(identity: Identity, rank: RankProcess, report: Report) -> Callable[[], None]:
    """Return the report for watchdog 0's backup. By the time it runs, mpirun may forward nothing."""
    stdout = open_mpirun_stdout() if identity.launcher in ("openmpi", "mpich") else None
    detail = "was killed together with its watchdog"
    if identity.launcher == "mpich":
        detail += ", as happens under MPICH when any rank calls MPI_Abort"

    def report_loss() -> None:
        state = rank.status.state
        if state in (RankState.RUNNING, RankState.ENDING_ROUND, RankState.STOPPING):
            with stdout_afterwards_to(1 if stdout is None else stdout):
                report(
                    explain({0: rank.examine("lost", detail, freeze=False)}), state, rank.status.exit_status
                )

    return report_loss


def _has_live_state() -> bool:
    mpi, torch = sys.modules.get("mpi4py.MPI"), sys.modules.get("torch")
    has_mpi = mpi is not None and mpi.Is_initialized()
    return has_mpi or threading.active_count() > 1 or (torch is not None and torch.cuda.is_initialized())


def _exit(code: int) -> NoReturn:
    """Exit handlers belong to the rank. A negative code is a signal to die of, as the rank did."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
        if code < 0:
            faulthandler.disable()
            if -code in _STOP_SIGNALS:
                signal.signal(-code, signal.SIG_DFL)
            os.kill(os.getpid(), -code)
    finally:
        os._exit(code if code >= 0 else 128 - code)


class _Watchdog:
    def __init__(
        self, identity: Identity, rank: RankProcess, report: Report, backup: BackupWatchdog | None
    ) -> None:
        self._identity, self._rank, self._report, self._backup = identity, rank, report, backup
        self._has_cleared = False
        self._debugged = ""
        self._signal: int | None = None
        self._leads_open_mpi = identity.rank == 0 and identity.launcher == "openmpi"
        self._mpirun_stdout = open_mpirun_stdout() if self._leads_open_mpi else None
        # Ranks started by hand may outlive their shell.
        self._launcher_pid = os.getppid() if rank.is_child and identity.launcher != "env" else None
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._note_signal)

    def run(self) -> int:
        rank = self._rank
        while not rank.has_joined:
            time.sleep(_POLL_SECONDS)
            rank.refresh()
            if not rank.has_joined and (code := self._watch_alone()) is not None:
                return code
        transport = Transport(rank.sockets)
        try:
            return self._lead(transport) if self._identity.rank == 0 else self._follow(transport)
        finally:
            self._clear()

    def _clear(self) -> None:
        """End the rank and all that it started."""
        if not self._has_cleared:
            self._rank.end(
                _UNWIND_SECONDS if self._signal or self._rank.status.state == RankState.STOPPING else 0
            )
            self._has_cleared = True

    def _note_signal(self, number: int, _: object) -> None:
        self._signal = number

    def _watch_alone(self) -> int | None:
        """Until the ranks have met, the launcher must end the others. Returns the exit code, once known."""
        rank = self._rank
        if self._signal and self._signal != signal.SIGINT:  # Ctrl-C goes to the whole process group
            rank.send_signal(self._signal)
        self._signal = None
        if rank.has_ended:
            code = rank.exit_code or 0
            if code < 0:
                if -code not in _STOP_SIGNALS:
                    self._tell_alone()
                rank.end()
            return code
        if rank.abort_reason()[0] == "overdue":
            self._tell_alone()
            rank.end()
            return 1
        return None

    def _tell_alone(self) -> None:
        abort = explain({self._identity.rank: self._examine()})
        print(f"\n{abort.text or abort.headline}", file=sys.stderr, flush=True)

    def _abort_reason(self) -> tuple[AbortReason, str]:
        self._rank.refresh()
        reason = self._rank.abort_reason()
        if self._launcher_pid not in (None, os.getppid()):
            self._signal = self._signal or signal.SIGHUP
        # A signal to the process group kills the rank too, and that is no crash.
        if self._signal and not (reason[0] == "died" and self._rank.exit_code not in (-self._signal, None)):
            return "signalled", f"interrupted by {signal.Signals(self._signal).name}"
        return reason

    def _examine(self, *, is_stopping: bool = False) -> RankSnapshot:
        reason, detail = self._abort_reason()
        is_stopping = is_stopping or reason in ("signalled", "stopped")
        snapshot = self._rank.examine(reason, detail, freeze=not is_stopping)
        if reason == "signalled":
            snapshot.status = _INTERRUPTED_STATUS
        if is_stopping:
            self._rank.interrupt(may_be_interrupted=self._signal == signal.SIGINT)
            self._signal = self._signal or signal.SIGINT
        return snapshot

    def _receive(self, transport: Transport) -> list[Message]:
        """Wait a moment for messages, and keep all ranks told of a debugger that any has entered."""
        messages = transport.pump(_POLL_SECONDS)
        status = self._rank.status
        for message in messages:
            if message.kind == _DEBUGGED:
                status.debugged = message.text
                if self._identity.rank:
                    self._debugged = message.text
        if status.debugged != self._debugged:
            self._debugged = status.debugged
            for peer in transport.peers:
                transport.send(peer, _DEBUGGED, text=self._debugged)
        return [message for message in messages if message.kind != _DEBUGGED]

    def _lead(self, transport: Transport) -> int:
        snapshots: dict[int, RankSnapshot] = {}
        exit_codes: dict[int, int] = {}

        def listen() -> None:
            for message in self._receive(transport):
                if message.kind == _EXITED:
                    exit_codes[message.peer] = int(message.text)
                else:
                    snapshots[message.peer] = RankSnapshot(**json.loads(message.text))

        while not (snapshots or transport.lost or self._abort_reason()[0]):
            if self._rank.has_ended and len(exit_codes) == len(transport.peers):
                return self._dismiss(transport, self._rank.exit_code or max(exit_codes.values(), default=0))
            listen()

        reasons = {self._abort_reason()[0], *(snapshot.reason for snapshot in snapshots.values())}
        is_stopping = not reasons.isdisjoint(("signalled", "stopped"))
        for peer in transport.peers:
            transport.send(peer, _ASK, text="stop" if is_stopping else "")
        if not is_stopping:
            self._rank.let_catch_up({snapshot.test for snapshot in snapshots.values()})
        state = self._rank.status.state
        snapshots[0] = self._examine(is_stopping=is_stopping)

        def conclude() -> int:
            deadline = time.monotonic() + _ANSWER_SECONDS
            while (
                len(snapshots.keys() | transport.lost) < self._identity.size and time.monotonic() < deadline
            ):
                listen()
            for peer in set(transport.peers) - snapshots.keys():
                snapshots[peer] = RankSnapshot("lost", "was killed together with its watchdog, or cut off")
            is_torn_down = snapshots[0].reason == "signalled" or not self._rank.is_child
            if is_torn_down and self._mpirun_stdout is not None:
                os.dup2(self._mpirun_stdout, 1)
            status = self._report(explain(snapshots), state, self._rank.status.exit_status)
            if self._backup:
                self._backup.note_report()
            return status

        return self._dismiss(transport, run_detached(conclude) if self._leads_open_mpi else conclude())

    def _dismiss(self, transport: Transport, status: int) -> int:
        """Launchers kill every watchdog once one leaves with a failure, so all must have cleared by then."""
        sys.stdout.flush()
        for peer in transport.peers:
            transport.send(peer, _CLEAR, text=str(status))
        self._clear()
        busy, deadline = set(transport.peers), time.monotonic() + _ANSWER_SECONDS
        while busy - transport.lost and time.monotonic() < deadline:
            busy -= {message.peer for message in transport.pump(_POLL_SECONDS) if message.kind == _CLEARED}
        for peer in transport.peers:
            transport.send(peer, _LEAVE)
        return status

    def _follow(self, transport: Transport) -> int:
        has_told_exit = False
        patience = float("inf")  # finite once the snapshot is sent
        while not transport.lost and time.monotonic() < patience:
            request = None
            for message in self._receive(transport):
                if message.kind == _CLEAR:
                    self._clear_and_wait(transport)
                    return int(message.text)
                request = message.text
            if patience < float("inf"):
                continue
            if self._abort_reason()[0] or request is not None:
                transport.send(
                    0, _SNAPSHOT, text=json.dumps(asdict(self._examine(is_stopping=bool(request))))
                )
                patience = time.monotonic() + _REPORT_SECONDS
            elif self._rank.has_ended and not has_told_exit:
                transport.send(0, _EXITED, text=str(self._rank.exit_code or 0))
                has_told_exit = True
        if self._identity.rank == 1:
            print("\nrank 0 was killed together with its watchdog, or cut off", file=sys.stderr)
        return 1

    def _clear_and_wait(self, transport: Transport) -> None:
        self._clear()
        transport.send(0, _CLEARED)
        deadline = time.monotonic() + _UNWIND_SECONDS + _ANSWER_SECONDS
        while not transport.lost and time.monotonic() < deadline:
            if any(message.kind == _LEAVE for message in transport.pump(_POLL_SECONDS)):
                return
