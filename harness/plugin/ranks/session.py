"""One rank's pytest session under a launcher: joining the others, or standing down, and finishing together."""

import hashlib
import io
import json
import os
import signal
import sys
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import pytest

from harness.cluster import connect
from harness.cluster.board import Stage
from harness.cluster.identity import Identity, claim_rank
from harness.cluster.keeper import start_keeper
from harness.cluster.launchers import rank_variables
from harness.cluster.postmortem import Ending
from harness.cluster.socket_world import SocketWorld
from harness.cluster.wiring import Connections
from harness.errors import HarnessError
from harness.plugin.ranks import neighbours, selection
from harness.plugin.ranks.collection import compare_collections
from harness.plugin.ranks.journal import ORDERS_VARIABLE, Event, Journal, pack_report, unpack_report
from harness.plugin.ranks.lockstep import Lockstep
from harness.plugin.ranks.recording import Recorder, RelayedTerminal
from harness.plugin.ranks.replay import report_ending
from harness.plugin.ranks.skips import SkipGuard


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def refuse_xdist(config: pytest.Config, identity: Identity) -> bool:
    """Whether pytest-xdist has the run, which it may only where the launcher started one process."""
    options = config.known_args_namespace
    if not (getattr(options, "numprocesses", None) or getattr(options, "tx", None)):
        return False
    if identity.size == 1 and ORDERS_VARIABLE not in os.environ:
        claim_rank()
        return True
    raise pytest.UsageError(
        "pytest-xdist can't run under a launcher: each rank would deal out the tests in its own order, "
        "while all ranks must run the same test at the same time. Pass -n0 or -p no:xdist to pytest."
    )


class RankSession:
    """Making one forks the keeper, so it must come before any conftest can start MPI."""

    def __init__(self, config: pytest.Config, identity: Identity) -> None:
        self._config, self._identity = config, identity
        self._is_leader = identity.rank == 0
        self._orders: Event = json.loads(os.environ.pop(ORDERS_VARIABLE, "{}"))
        self._journal = Journal(self._orders.get("tag"))
        if self._orders:
            numbers = (identity.rank, identity.size, identity.local_rank, identity.local_size)
            os.environ.update(rank_variables(*numbers))  # for tests that set up torch's default group
            if not self._is_leader:
                os.dup2(2, 1)  # stdout carries rank 0's journal
        self._tie = start_keeper(identity, self._report_ending)
        self._board = self._tie.board
        self._lockstep: Lockstep | None = None
        self._world: SocketWorld | None = None
        self._is_configured = self._has_work = False
        self._held = io.StringIO()
        self._terminal: Any = None
        self._collect_errors: list[Event] = []
        self._stop_reason = ""
        connect.on_join.append(self._adopt_world)

    def _report_ending(self, ending: Ending, stage: Stage) -> int:
        """Runs in keeper 0."""
        if self._journal.is_relayed:
            self._journal.write("ending", ending=asdict(ending))
            return 0
        if stage == Stage.FINISHED:
            print(f"after the last test, {ending.text or ending.headline}")
            return int(self._board.status or ending.status)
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
            except HarnessError as error:
                raise pytest.UsageError(str(error)) from None
            self._lockstep = Lockstep(self._config, world, self._board)
            self._lockstep.allow_overhead("collection")
            self._config.pluginmanager.register(self._lockstep, "harness-lockstep")
        return self._lockstep

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self) -> Generator[None, int, int]:
        try:
            return (yield)
        except pytest.UsageError:
            if self._is_leader or self._board.stage != Stage.FINISHED:
                raise
            return pytest.ExitCode.USAGE_ERROR  # rank 0 has said it

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        if not self._is_leader:
            if config.getoption("basetemp", None):  # each pytest empties the one that it is given
                config.option.basetemp = f"{config.option.basetemp}-rank{self._identity.rank}"
            if self._orders:
                config.option.log_file = os.devnull
        if config.getoption("maxfail", 0):
            config.option.maxfail -= self._orders.get("failures", 0)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionstart(self) -> Generator[None]:
        config = self._config
        self._tie.record_stacks()  # again, since pytest has pointed them at stderr
        for stream, descriptor in neighbours.capture_files(config).items():
            self._tie.hand_over_output(stream, descriptor)
        if self._is_leader:
            config.pluginmanager.register(Recorder(config, self._journal), "harness-recorder")
        if not self._is_leader or self._orders.get("done"):
            self._terminal = neighbours.swap_terminal(config, self._held)
        elif self._orders:
            neighbours.swap_terminal(config, RelayedTerminal(self._journal))
        uses_cache = any(config.getoption(name, False) for name in ("lf", "failedfirst", "newfirst"))
        was_asked_for = selection.mpi_was_asked_for(config) or config.getoption("rank_timeout") is not None
        if self._orders or was_asked_for or uses_cache:
            lockstep = self._join()
            if uses_cache:
                remembered = [config.cache.get("cache/lastfailed", {}), config.cache.get("cache/nodeids", [])]
                neighbours.adopt_cache(config, *lockstep.exchange("(has started)", {}, lambda _: remembered))
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_report_collectionfinish(self) -> str | None:
        is_quiet = self._config.getoption("verbose", 0) < 0
        return None if is_quiet else f"ranks: {self._identity.size}, started by {self._identity.launcher}"

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._has_work = self._has_work or selection.concerns_ranks(item)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_make_collect_report(self) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if report.failed:
            self._collect_errors.append(pack_report(self._config, report))
        return report

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> Generator[None]:
        if isinstance(sys.exception(), KeyboardInterrupt | pytest.exit.Exception):
            return (yield)
        # A rank with an error or no tests can't know whether the others have multidevice tests.
        if not (self._world or self._has_work or self._collect_errors or not session.items):
            self._stand_down()
            return (yield)
        self._agree_on_tests(session)
        return (yield)

    def _stand_down(self) -> None:
        self._board.stage = Stage.UNWATCHED
        if self._terminal is not None:
            neighbours.swap_terminal(self._config, self._terminal)
            self._terminal.write(self._held.getvalue())
        self._config.pluginmanager.unregister(name="harness-recorder")
        self._config.pluginmanager.unregister(self)

    def _agree_on_tests(self, session: pytest.Session) -> None:
        config, lockstep = self._config, self._join()
        if not self._is_leader:
            neighbours.swap_terminal(config, _Nowhere())
            config.pluginmanager.unregister(name="pdbinvoke")
        if not self._is_leader or self._orders:
            self._leave_reporting()
        else:
            config.pluginmanager.register(SkipGuard(), "harness-skip-guard")
        tests = [item.nodeid for item in session.items]
        mine = {"tests": tests, "errors": self._collect_errors}
        agreed = lockstep.exchange("(has collected)", mine, compare_collections)
        reported = {error["nodeid"] for error in self._collect_errors}
        for error in agreed["errors"]:
            if error["nodeid"] not in reported:
                config.hook.pytest_collectreport(report=unpack_report(config, error))
        if not agreed["is_same"]:
            session.items.clear()
        lockstep.positions = {item: position for position, item in enumerate(session.items)}
        if self._is_leader:
            digest = hashlib.sha256(json.dumps(tests).encode()).hexdigest()
            self._journal.write("collected", count=len(session.items), digest=digest)

    def _leave_reporting(self) -> None:
        neighbours.stop_writing_junit(self._config)
        neighbours.stop_writing_cache(self._config)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        """Inside pytest-cov's wrapper, which reports as soon as this returns."""
        config, lockstep = self._config, self._join()
        if done := self._orders.get("done"):
            del session.items[:done]
            neighbours.count_as_reported(config, done)
            if self._is_leader:
                neighbours.swap_terminal(config, RelayedTerminal(self._journal))
        try:
            result = yield
        except (session.Failed, session.Interrupted):
            lockstep.allow_overhead("the end of the session")
            raise
        lockstep.allow_overhead("the end of the session")

        def gather_coverage(entries: list[Event]) -> None:
            for dump in filter(None, (entry["coverage"] for entry in entries)):
                if self._orders:
                    self._journal.write("coverage", dump=dump)
                else:
                    neighbours.add_coverage(config, dump)

        is_reporter = self._is_leader and not self._orders
        mine = {"coverage": None if is_reporter else neighbours.surrender_coverage(config)}
        lockstep.exchange("(has run its last test)", mine, gather_coverage)
        return result

    def pytest_runtest_logstart(self, nodeid: str, location: object) -> None:
        if self._orders and self._is_leader:
            self._journal.write("test", nodeid=nodeid, location=location)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        error = excinfo.value
        if isinstance(error, pytest.Session.Interrupted):  # every rank raises it alike
            self._stop_reason = f"Interrupted: {error}"
        elif isinstance(error, pytest.exit.Exception):
            status = pytest.ExitCode.INTERRUPTED if error.returncode is None else error.returncode
            self._stop(error.msg, status)
        else:
            self._stop("KeyboardInterrupt", pytest.ExitCode.INTERRUPTED)

    @pytest.hookimpl(tryfirst=True)
    def pytest_internalerror(self, excrepr: object) -> None:
        self._stop(f"internal error\n{excrepr}", pytest.ExitCode.INTERNAL_ERROR)

    def _stop(self, reason: str, status: int) -> None:
        """Leave the report to keeper 0, since the other ranks may be anywhere."""
        if self._world is None or self._board.stage == Stage.STOPPING:
            return
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        self._config.pluginmanager.unregister(name="harness-recorder")
        neighbours.swap_terminal(self._config, _Nowhere())
        self._leave_reporting()
        self._world.abandon()
        self._board.failure, self._board.status, self._board.stage = reason, status, Stage.STOPPING

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._lockstep is None or self._world is None or self._board.stage == Stage.STOPPING:
            return
        with suppress(pytest.exit.Exception):
            statuses = self._lockstep.exchange("(is closing)", {"status": int(session.exitstatus)}, list)
            session.exitstatus = next((entry["status"] for entry in statuses if entry["status"]), 0)
        self._world.close()
        if self._orders and self._is_leader:
            self._summarize_for_local_plugins(session)
            neighbours.swap_terminal(self._config, _Nowhere())
            properties = getattr(neighbours.junit(self._config), "global_properties", [])
            status = int(session.exitstatus)
            self._journal.write("finished", status=status, reason=self._stop_reason, properties=properties)
        self._board.status, self._board.stage = session.exitstatus, Stage.FINISHED

    def _summarize_for_local_plugins(self, session: pytest.Session) -> None:
        """The process that writes the report loads installed plugins, but no conftest."""
        manager = self._config.pluginmanager
        if not (reporter := manager.get_plugin("terminalreporter")):
            return

        def package(plugin: object) -> str:
            return str(getattr(plugin, "__name__", type(plugin).__module__)).partition(".")[0]

        installed = {"_pytest", "harness", *(package(plugin) for plugin, _ in manager.list_plugin_distinfo())}
        others = [plugin for plugin in manager.get_plugins() if package(plugin) in installed]
        summarize = manager.subset_hook_caller("pytest_terminal_summary", others)
        summarize(terminalreporter=reporter, exitstatus=session.exitstatus, config=self._config)

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self) -> None:
        self._tie.record_stacks()
        if self._board.stage in (Stage.RUNNING, Stage.SETTLING):
            self._stop(f"pytest ended early: {sys.exception()}", pytest.ExitCode.INTERNAL_ERROR)
