"""One rank's ties to its run: its keeper, the other ranks and the journal."""

import io
import os
import signal
import time
from dataclasses import asdict

import pytest

from harness.errors import HarnessError
from harness.launch.launchers import rank_variables
from harness.plugin import pytest_internals
from harness.plugin.ranks import selection
from harness.plugin.ranks.journal import Journal
from harness.plugin.ranks.lockstep import Lockstep
from harness.plugin.ranks.orders import take_orders
from harness.plugin.ranks.replay import report_ending
from harness.watchdog.postmortem import RunAbort
from harness.watchdog.status import Stage
from harness.watchdog.watchdog import start_keeper
from harness.world import connect
from harness.world.connections import Connections
from harness.world.identity import Identity
from harness.world.rendezvous import can_start_mpi, quiet_open_mpi, start_mpi
from harness.world.socket_world import SocketWorld


class Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Membership:
    """Making one forks the keeper, so it must come before any conftest can start MPI."""

    def __init__(self, config: pytest.Config, identity: Identity) -> None:
        self._config, self._identity = config, identity
        self._is_leader = identity.rank == 0
        self._orders = take_orders()
        self._journal = Journal(self._orders.tag if self._orders else None)
        if self._orders:
            numbers = (identity.rank, identity.size, identity.local_rank, identity.local_size)
            os.environ.update(rank_variables(*numbers))  # for tests that set up torch's default group
            if not self._is_leader:
                os.dup2(2, 1)  # stdout carries rank 0's journal
        quiet_open_mpi(identity)
        self._tie = start_keeper(identity, self._report_ending, is_supervised=bool(self._orders))
        self._board = self._tie.board
        self._lockstep: Lockstep | None = None
        self._world: SocketWorld | None = None
        connect.on_join.append(self._adopt_world)

    def _report_ending(self, ending: RunAbort, stage: Stage, status: int) -> int:
        """Runs in keeper 0, which forked before `__init__` had ended. `status` is the session's."""
        if self._orders:
            self._journal.write("ending", ending=asdict(ending))
            return 0
        if stage == Stage.FINISHED:
            print(f"after the last test, {ending.text or ending.headline}")
            return status or int(ending.status)
        return report_ending(self._journal.read(), ending)

    def _adopt_world(self, world: SocketWorld, star: Connections) -> None:
        if self._board.stage == Stage.STARTING:
            self._world = world
            world.timeout, world.is_watched, world.observer = None, True, self._board
            self._board.stage = Stage.RUNNING
            self._tie.hand_over_star(star)

    def _join(self) -> Lockstep:
        if self._lockstep is None:
            if seconds := selection.run_timeout(self._config):
                seconds = max(seconds, selection.MIN_OVERHEAD_SECONDS)
                self._board.limit = (
                    f"for {seconds:g} s waiting for the others, who may have no multidevice test"
                )
                self._board.deadline = time.monotonic() + seconds
            try:
                world = connect.current_world()
                # Starting MPI is a collective, which must not fall inside a test that some rank has left.
                if can_start_mpi(self._identity):
                    start_mpi(self._identity)
            except HarnessError as error:
                self._stop(str(error), pytest.ExitCode.USAGE_ERROR)
                raise pytest.UsageError(str(error)) from None
            self._lockstep = Lockstep(self._config, world, self._board)
            self._lockstep.allow_overhead("collection")
            self._config.pluginmanager.register(self._lockstep, "harness-lockstep")
        return self._lockstep

    def _leave_reporting(self) -> None:
        self._config.option.harness_report = None
        pytest_internals.stop_writing_junit(self._config)
        pytest_internals.stop_writing_cache(self._config)

    def _stop(self, reason: str, status: int) -> None:
        """Leave the report to keeper 0, since the other ranks may be anywhere."""
        if self._world is None or self._board.stage == Stage.STOPPING:
            return
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._journal.flush()
        self._config.pluginmanager.unregister(name="harness-recorder")
        pytest_internals.swap_terminal(self._config, Nowhere())
        self._leave_reporting()
        self._world.abandon()
        self._board.failure, self._board.status, self._board.stage = reason, status, Stage.STOPPING
