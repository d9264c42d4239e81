"""One rank's pytest session under a launcher: joining the others or standing down, and finishing."""

import hashlib
import io
import json
import os
import sys
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import pytest

from harness.errors import PeerFailedError
from harness.plugin import pytest_internals
from harness.plugin.ranks import selection
from harness.plugin.ranks.collection import compare_collections
from harness.plugin.ranks.coverage import add_coverage, surrender_coverage
from harness.plugin.ranks.journal import Event, pack_report, unpack_report
from harness.plugin.ranks.membership import Membership, Nowhere
from harness.plugin.ranks.orders import ORDERS_VARIABLE
from harness.plugin.ranks.recording import Recorder, RelayedTerminal
from harness.plugin.ranks.skips import SkipGuard
from harness.watchdog.status import Stage
from harness.world.identity import Identity, claim_rank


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


class RankSession(Membership):
    def __init__(self, config: pytest.Config, identity: Identity) -> None:
        super().__init__(config, identity)
        self._done = self._orders.done if self._orders else 0
        self._has_work = False
        self._held = io.StringIO()
        self._terminal: Any = None
        self._collect_errors: list[Event] = []
        self._stop_reason = ""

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
        if self._orders and config.getoption("maxfail", 0):
            config.option.maxfail -= self._orders.failures
        if self._orders and selection.has_debugger(config):
            raise pytest.UsageError("a debugger needs a terminal: use `mpirun -np N pytest --pdb`")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionstart(self) -> Generator[None]:
        config = self._config
        self._tie.record_stacks()  # again, since pytest has pointed them at stderr
        for stream, descriptor in pytest_internals.capture_files(config).items():
            self._tie.hand_over_output(stream, descriptor)
        if self._is_leader:
            config.pluginmanager.register(Recorder(config, self._journal), "harness-recorder")
        if not self._is_leader or self._done:
            self._terminal = pytest_internals.swap_terminal(config, self._held)
        elif self._orders:
            pytest_internals.set_interactive(config, self._orders.is_on_terminal)
            pytest_internals.swap_terminal(config, RelayedTerminal(self._journal))
        uses_cache = any(config.getoption(name, False) for name in ("lf", "failedfirst", "newfirst"))
        was_asked_for = selection.mpi_was_asked_for(config) or config.getoption("rank_timeout") is not None
        if self._orders or was_asked_for or uses_cache:
            lockstep = self._join()
            if uses_cache:
                remembered = [config.cache.get("cache/lastfailed", {}), config.cache.get("cache/nodeids", [])]
                pytest_internals.adopt_cache(
                    config, *lockstep.exchange("(has started)", {}, lambda _: remembered)
                )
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
            pytest_internals.swap_terminal(self._config, self._terminal)
            self._terminal.write(self._held.getvalue())
        self._config.pluginmanager.unregister(name="harness-recorder")
        self._config.pluginmanager.unregister(self)

    def _agree_on_tests(self, session: pytest.Session) -> None:
        config, lockstep = self._config, self._join()
        if not self._is_leader:
            pytest_internals.swap_terminal(config, Nowhere())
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

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        """Inside pytest-cov's wrapper, which reports as soon as this returns."""
        config, lockstep = self._config, self._join()
        if self._done:
            del session.items[: self._done]
            pytest_internals.count_as_reported(config, self._done)
            if self._is_leader:
                pytest_internals.swap_terminal(config, RelayedTerminal(self._journal))
        self._journal.is_batching = True
        try:
            result = yield
        except (session.Failed, session.Interrupted):
            self._end_tests()
            raise
        self._end_tests()
        if "mpi4py.MPI" in sys.modules and self._identity.size > 1 and not self._identity.has_mpi:
            text = f"tests loaded MPI, but {self._identity.launcher} is no MPI launcher, so MPI sees one rank"
            config.issue_config_time_warning(pytest.PytestWarning(text), stacklevel=1)

        def gather_coverage(entries: list[Event]) -> None:
            for dump in filter(None, (entry["coverage"] for entry in entries)):
                if self._orders:
                    self._journal.write("coverage", dump=dump)
                else:
                    add_coverage(config, dump)

        is_reporter = self._is_leader and not self._orders
        mine = {"coverage": None if is_reporter else surrender_coverage(config)}
        lockstep.exchange("(has run its last test)", mine, gather_coverage)
        return result

    def _end_tests(self) -> None:
        self._journal.is_batching = False
        self._journal.flush()
        self._join().allow_overhead("the end of the session")

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logstart(self, nodeid: str, location: object) -> None:
        if self._orders and self._is_leader:
            self._journal.write("test", nodeid=nodeid, location=location)
        self._journal.flush()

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

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_sessionfinish")
    def pytest_sessionfinish_first(self) -> Generator[None]:
        if self._board.keeper_reports:
            self._stop("KeyboardInterrupt", pytest.ExitCode.INTERRUPTED)
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._lockstep is None or self._world is None or self._board.stage == Stage.STOPPING:
            return
        with suppress(pytest.exit.Exception):
            statuses = self._lockstep.exchange("(is closing)", {"status": int(session.exitstatus)}, list)
            session.exitstatus = next((entry["status"] for entry in statuses if entry["status"]), 0)
        if self._orders and self._is_leader:
            pytest_internals.summarize_for_conftests(session)
            pytest_internals.swap_terminal(self._config, Nowhere())
            properties = getattr(pytest_internals.junit(self._config), "global_properties", [])
            status = int(session.exitstatus)
            self._journal.write("finished", status=status, reason=self._stop_reason, properties=properties)
        if self._orders:
            session.exitstatus = 0  # the journal has the status, and mpirun would add its own complaint
        self._board.status, self._board.stage = session.exitstatus, Stage.FINISHED

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self) -> None:
        self._tie.record_stacks()
        if self._world is not None and self._board.stage == Stage.FINISHED:
            # No rank leaves before rank 0 has printed, since a launcher may then end the others.
            sys.stdout.flush()
            self._world.is_watched = False
            with suppress(PeerFailedError):  # the keepers say why
                self._world.close()
        if self._board.stage in (Stage.RUNNING, Stage.SETTLING):
            self._stop(f"pytest ended early: {sys.exception()}", pytest.ExitCode.INTERNAL_ERROR)
