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

from harness.cluster.board import Stage
from harness.cluster.identity import OWNER_VARIABLE, Identity, claim_rank
from harness.cluster.lifeboat import open_mpirun_stdout, run_detached
from harness.cluster.links import Links
from harness.cluster.postmortem import Dossier, Ending, Trouble, explain
from harness.cluster.processes import adopt_orphans, signal_when_parent_dies
from harness.cluster.ward import Tie, Ward

#: Runs in keeper 0 with the ending and the stage and status of rank 0, and returns the exit status.
Report = Callable[[Ending, Stage, int], int]

_ASK, _DOSSIER, _EXITED, _LEAVE = range(4)
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_POLL_SECONDS = 0.03
_ANSWER_SECONDS = 10.0
_REPORT_SECONDS = 120.0
#: After Ctrl-C a rank gets this long to tear its fixtures down.
_UNWIND_SECONDS = 3.0
_INTERRUPTED_STATUS = 2


def start_keeper(identity: Identity, report: Report) -> Tie:
    """Fork. This returns in the process that is to run the rank's code, and never in the keeper."""
    tie = Tie()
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
        tie.keepers_end.close()
        # UCX would put its own crash handler in the place of the one that dumps Python's stack.
        os.environ.setdefault("UCX_ERROR_SIGNALS", "")
        tie.record_stacks()
        return tie

    status = 1
    try:
        os.environ[OWNER_VARIABLE] = str(child or parent)
        adopt_orphans()
        if not child:
            os.setsid()  # out of the group that the launcher kills when it sees a rank die
        keeper = _Keeper(identity, Ward(tie, child or parent, is_child=bool(child)), report)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        status = keeper.run()
    except BaseException:
        traceback.print_exc()
    finally:
        _exit(status)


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
    def __init__(self, identity: Identity, ward: Ward, report: Report) -> None:
        self._identity, self._ward, self._report = identity, ward, report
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
        links = Links(ward.star)
        try:
            return self._lead(links) if self._identity.rank == 0 else self._follow(links)
        finally:
            ward.end(_UNWIND_SECONDS if self._signal or ward.board.stage == Stage.STOPPING else 0)

    def _note_signal(self, number: int, _: object) -> None:
        self._signal = number

    def _watch_alone(self) -> int | None:
        """Until the ranks have met, the launcher must end the others. Returns the exit code, once known."""
        ward = self._ward
        if self._signal and self._signal != signal.SIGINT:  # Ctrl-C goes to the whole process group
            ward.send_signal(self._signal)
        self._signal = None
        if ward.has_ended:
            if (ward.exit_code or 0) < 0 and -(ward.exit_code or 0) not in _STOP_SIGNALS:
                self._tell_alone()
            return ward.exit_code or 0
        if ward.trouble()[0] == "overdue":
            self._tell_alone()
            ward.end()
            return 1
        return None

    def _tell_alone(self) -> None:
        ending = explain({self._identity.rank: self._examine()})
        print(f"\n{ending.text or ending.headline}", file=sys.stderr, flush=True)

    def _trouble(self) -> tuple[Trouble, str]:
        self._ward.refresh()
        trouble = self._ward.trouble()
        if self._launcher_pid not in (None, os.getppid()):
            self._signal = self._signal or signal.SIGHUP
        # A signal to the process group kills the rank too, and that is no crash.
        if self._signal and not (trouble[0] == "died" and self._ward.exit_code not in (-self._signal, None)):
            return "signalled", f"interrupted by {signal.Signals(self._signal).name}"
        return trouble

    def _examine(self, *, is_stopping: bool = False) -> Dossier:
        trouble, detail = self._trouble()
        is_stopping = is_stopping or trouble in ("signalled", "stopped")
        dossier = self._ward.examine(trouble, detail, freeze=not is_stopping)
        if trouble == "signalled":
            dossier.status = _INTERRUPTED_STATUS
        if is_stopping:
            self._ward.interrupt(may_be_interrupted=self._signal == signal.SIGINT)
            self._signal = self._signal or signal.SIGINT
        return dossier

    def _lead(self, links: Links) -> int:
        dossiers: dict[int, Dossier] = {}
        exit_codes: dict[int, int] = {}

        def listen() -> None:
            for message in links.pump(_POLL_SECONDS):
                if message.kind == _EXITED:
                    exit_codes[message.peer] = int(message.text)
                else:
                    dossiers[message.peer] = Dossier(**json.loads(message.text))

        while not (dossiers or links.lost or self._trouble()[0]):
            if self._ward.has_ended and len(exit_codes) == len(links.peers):
                return _dismiss(links, self._ward.exit_code or max(exit_codes.values(), default=0))
            listen()

        troubles = {self._trouble()[0], *(dossier.trouble for dossier in dossiers.values())}
        is_stopping = not troubles.isdisjoint(("signalled", "stopped"))
        for peer in links.peers:
            links.send(peer, _ASK, text="stop" if is_stopping else "")
        if not is_stopping:
            self._ward.let_catch_up({dossier.test for dossier in dossiers.values()})
        stage = Stage(self._ward.board.stage)
        dossiers[0] = self._examine(is_stopping=is_stopping)

        def conclude() -> int:
            deadline = time.monotonic() + _ANSWER_SECONDS
            while len(dossiers.keys() | links.lost) < self._identity.size and time.monotonic() < deadline:
                listen()
            for peer in set(links.peers) - dossiers.keys():
                dossiers[peer] = Dossier("lost", "was killed together with its keeper, or cut off")
            is_torn_down = dossiers[0].trouble == "signalled" or not self._ward.is_child
            if is_torn_down and self._mpirun_stdout is not None:
                os.dup2(self._mpirun_stdout, 1)
            return self._report(explain(dossiers), stage, int(self._ward.board.status))

        return _dismiss(links, run_detached(conclude) if self._leads_open_mpi else conclude())

    def _follow(self, links: Links) -> int:
        has_told_exit = False
        patience = float("inf")  # finite once the dossier is sent
        while not links.lost and time.monotonic() < patience:
            request = None
            for message in links.pump(_POLL_SECONDS):
                if message.kind == _LEAVE:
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


def _dismiss(links: Links, status: int) -> int:
    sys.stdout.flush()
    for peer in links.peers:
        links.send(peer, _LEAVE, text=str(status))
    return status
