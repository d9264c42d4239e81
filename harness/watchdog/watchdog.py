"""A second process beside each rank, which can still speak when the rank has crashed or is stuck.

    launcher ── keeper 0 ── rank 0        The launcher sees only the keepers, so a rank's death doesn't
             ├─ keeper 1 ── rank 1        make it tear the job down. Keepers talk to keeper 0, which has
             └─ keeper 2 ── rank 2        the report written and then gives them all one exit status.

A fork copies neither threads nor a live MPI library. Where the process may have those, the roles
swap: the keeper is the child, and must report before the launcher reacts to a death.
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
from harness.watchdog.status import Stage
from harness.world.identity import OWNER_VARIABLE, Identity, claim_rank
from harness.world.transport import Transport

#: Runs in keeper 0 with the ending and the stage and status of rank 0, and returns the exit status.
Report = Callable[[RunAbort, Stage, int], int]

_ASK, _DOSSIER, _EXITED, _CLEAR, _CLEARED, _LEAVE = range(6)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_POLL_SECONDS = 0.03
_ANSWER_SECONDS = 10.0
_REPORT_SECONDS = 120.0
#: After Ctrl-C a rank gets this long to tear its fixtures down.
_UNWIND_SECONDS = 3.0
_INTERRUPTED_STATUS = 2


def start_keeper(identity: Identity, report: Report, *, is_supervised: bool = False) -> WatchdogChannel:
    """Fork. This returns in the process that is to run the rank's code, and never in the keeper.

    With `is_supervised`, a process above the launcher reports the loss of keeper 0.
    """
    tie = WatchdogChannel()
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
        os.environ[tie.marker] = "1"
        tie.keepers_end.close()
        # UCX would put its own crash handler in the place of the one that dumps Python's stack.
        os.environ.setdefault("UCX_ERROR_SIGNALS", "")
        tie.record_stacks()
        return tie

    status, standby = 1, None
    try:
        os.environ[OWNER_VARIABLE] = str(child or parent)
        adopt_orphans()
        if not child:
            os.setsid()  # out of the group that the launcher kills when it sees a rank die
        ward = RankProcess(tie, child or parent, is_child=bool(child))
        if child:
            owes_report = identity.rank == 0 and not is_supervised
            standby = BackupWatchdog(
                tie.marker, _loss_reporter(identity, ward, report) if owes_report else None
            )
            ward.spared_pid = standby.pid
        keeper = _Keeper(identity, ward, report, standby)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        status = keeper.run()
    except BaseException:
        traceback.print_exc()
    finally:
        if standby:
            standby.dismiss()
        _exit(status)


def _loss_reporter(identity: Identity, ward: RankProcess, report: Report) -> Callable[[], None]:
    """For the standby of keeper 0. By the time it runs, mpirun may be gone and forward nothing."""
    stdout = open_mpirun_stdout() if identity.launcher in ("openmpi", "mpich") else None
    detail = "was killed together with its keeper"
    if identity.launcher == "mpich":
        detail += ", as happens under MPICH when any rank calls MPI_Abort"

    def report_loss() -> None:
        stage = Stage(ward.board.stage)
        if stage in (Stage.RUNNING, Stage.SETTLING, Stage.STOPPING):
            with stdout_afterwards_to(1 if stdout is None else stdout):
                report(explain({0: ward.examine("lost", detail, freeze=False)}), stage, ward.board.status)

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


class _Keeper:
    def __init__(
        self, identity: Identity, ward: RankProcess, report: Report, standby: BackupWatchdog | None
    ) -> None:
        self._identity, self._ward, self._report, self._standby = identity, ward, report, standby
        self._has_cleared = False
        self._signal: int | None = None
        self._leads_open_mpi = identity.rank == 0 and identity.launcher == "openmpi"
        self._mpirun_stdout = open_mpirun_stdout() if self._leads_open_mpi else None
        # Ranks started by hand may outlive their shell.
        self._launcher_pid = os.getppid() if ward.is_child and identity.launcher != "env" else None
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._note_signal)

    def run(self) -> int:
        ward = self._ward
        while not ward.has_joined:
            time.sleep(_POLL_SECONDS)
            ward.refresh()
            if not ward.has_joined and (code := self._watch_alone()) is not None:
                return code
        links = Transport(ward.star)
        try:
            return self._lead(links) if self._identity.rank == 0 else self._follow(links)
        finally:
            self._clear()

    def _clear(self) -> None:
        """End the rank and all that it started."""
        if not self._has_cleared:
            self._ward.end(_UNWIND_SECONDS if self._signal or self._ward.board.stage == Stage.STOPPING else 0)
            self._has_cleared = True

    def _note_signal(self, number: int, _: object) -> None:
        self._signal = number

    def _watch_alone(self) -> int | None:
        """Until the ranks have met, the launcher must end the others. Returns the exit code, once known."""
        ward = self._ward
        if self._signal and self._signal != signal.SIGINT:  # Ctrl-C goes to the whole process group
            ward.send_signal(self._signal)
        self._signal = None
        if ward.has_ended:
            code = ward.exit_code or 0
            if code < 0:
                if -code not in _STOP_SIGNALS:
                    self._tell_alone()
                ward.end()
            return code
        if ward.trouble()[0] == "overdue":
            self._tell_alone()
            ward.end()
            return 1
        return None

    def _tell_alone(self) -> None:
        ending = explain({self._identity.rank: self._examine()})
        print(f"\n{ending.text or ending.headline}", file=sys.stderr, flush=True)

    def _trouble(self) -> tuple[AbortReason, str]:
        self._ward.refresh()
        trouble = self._ward.trouble()
        if self._launcher_pid not in (None, os.getppid()):
            self._signal = self._signal or signal.SIGHUP
        # A signal to the process group kills the rank too, and that is no crash.
        if self._signal and not (trouble[0] == "died" and self._ward.exit_code not in (-self._signal, None)):
            return "signalled", f"interrupted by {signal.Signals(self._signal).name}"
        return trouble

    def _examine(self, *, is_stopping: bool = False) -> RankSnapshot:
        trouble, detail = self._trouble()
        is_stopping = is_stopping or trouble in ("signalled", "stopped")
        snapshot = self._ward.examine(trouble, detail, freeze=not is_stopping)
        if trouble == "signalled":
            snapshot.status = _INTERRUPTED_STATUS
        if is_stopping:
            self._ward.interrupt(may_be_interrupted=self._signal == signal.SIGINT)
            self._signal = self._signal or signal.SIGINT
        return snapshot

    def _lead(self, links: Transport) -> int:
        snapshots: dict[int, RankSnapshot] = {}
        exit_codes: dict[int, int] = {}

        def listen() -> None:
            for message in links.pump(_POLL_SECONDS):
                if message.kind == _EXITED:
                    exit_codes[message.peer] = int(message.text)
                else:
                    snapshots[message.peer] = RankSnapshot(**json.loads(message.text))

        while not (snapshots or links.lost or self._trouble()[0]):
            if self._ward.has_ended and len(exit_codes) == len(links.peers):
                return self._dismiss(links, self._ward.exit_code or max(exit_codes.values(), default=0))
            listen()

        troubles = {self._trouble()[0], *(snapshot.trouble for snapshot in snapshots.values())}
        is_stopping = not troubles.isdisjoint(("signalled", "stopped"))
        for peer in links.peers:
            links.send(peer, _ASK, text="stop" if is_stopping else "")
        if not is_stopping:
            self._ward.let_catch_up({snapshot.test for snapshot in snapshots.values()})
        stage = Stage(self._ward.board.stage)
        snapshots[0] = self._examine(is_stopping=is_stopping)

        def conclude() -> int:
            deadline = time.monotonic() + _ANSWER_SECONDS
            while len(snapshots.keys() | links.lost) < self._identity.size and time.monotonic() < deadline:
                listen()
            for peer in set(links.peers) - snapshots.keys():
                snapshots[peer] = RankSnapshot("lost", "was killed together with its keeper, or cut off")
            is_torn_down = snapshots[0].trouble == "signalled" or not self._ward.is_child
            if is_torn_down and self._mpirun_stdout is not None:
                os.dup2(self._mpirun_stdout, 1)
            status = self._report(explain(snapshots), stage, int(self._ward.board.status))
            if self._standby:
                self._standby.note_report()
            return status

        return self._dismiss(links, run_detached(conclude) if self._leads_open_mpi else conclude())

    def _dismiss(self, links: Transport, status: int) -> int:
        """Launchers kill every keeper once one leaves with a failure, so all must have cleared by then."""
        sys.stdout.flush()
        for peer in links.peers:
            links.send(peer, _CLEAR, text=str(status))
        self._clear()
        busy, deadline = set(links.peers), time.monotonic() + _ANSWER_SECONDS
        while busy - links.lost and time.monotonic() < deadline:
            busy -= {message.peer for message in links.pump(_POLL_SECONDS) if message.kind == _CLEARED}
        for peer in links.peers:
            links.send(peer, _LEAVE)
        return status

    def _follow(self, links: Transport) -> int:
        has_told_exit = False
        patience = float("inf")  # finite once the dossier is sent
        while not links.lost and time.monotonic() < patience:
            request = None
            for message in links.pump(_POLL_SECONDS):
                if message.kind == _CLEAR:
                    self._clear_and_wait(links)
                    return int(message.text)
                request = message.text
            if patience < float("inf"):
                continue
            if self._trouble()[0] or request is not None:
                links.send(0, _DOSSIER, text=json.dumps(asdict(self._examine(is_stopping=bool(request)))))
                patience = time.monotonic() + _REPORT_SECONDS
            elif self._ward.has_ended and not has_told_exit:
                links.send(0, _EXITED, text=str(self._ward.exit_code or 0))
                has_told_exit = True
        if self._identity.rank == 1:
            print("\nrank 0 was killed together with its keeper, or cut off", file=sys.stderr)
        return 1

    def _clear_and_wait(self, links: Transport) -> None:
        self._clear()
        links.send(0, _CLEARED)
        deadline = time.monotonic() + _UNWIND_SECONDS + _ANSWER_SECONDS
        while not links.lost and time.monotonic() < deadline:
            if any(message.kind == _LEAVE for message in links.pump(_POLL_SECONDS)):
                return
