"""This module runs one rank's pytest session, from joining the other ranks to the shared exit status."""

import hashlib
import io
import json
import os
import signal
import sys
import tempfile
from collections.abc import Generator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any

import pytest

from harness.errors import HarnessError, PeerFailedError
from harness.launch.forkserver import CHANNEL_VARIABLE
from harness.launch.launchers import rank_variables
from harness.plugin import pytest_internals
from harness.plugin.ranks import selection
from harness.plugin.ranks.collection import compare_collections, in_order
from harness.plugin.ranks.coverage import add_coverage, ending_before_coverage, surrender_coverage
from harness.plugin.ranks.journal import (
    Event,
    Journal,
    Recorder,
    RelayedTerminal,
    new_tag,
    pack_report,
    record_warning,
    unpack_report,
)
from harness.plugin.ranks.lockstep import Lockstep
from harness.plugin.ranks.replay import report_abort
from harness.plugin.ranks.settings import SETTINGS, SETTINGS_VARIABLE, seeds_among, take_settings
from harness.plugin.ranks.terminal import Debugger, OutputLabels
from harness.plugin.ranks.worker import Worker
from harness.watchdog.postmortem import RunAbort
from harness.watchdog.rank_process import WatchdogChannel
from harness.watchdog.status import RankState
from harness.watchdog.watchdog import start_watchdog
from harness.world.connect import has_joined, join_world
from harness.world.identity import Identity, claim_rank
from harness.world.raw_mpi import renew_communicators_after_failures
from harness.world.rendezvous import can_start_mpi, quiet_open_mpi, start_mpi
from harness.world.socket_world import SocketWorld

_RECORDER = "harness-recorder"
#: These options name files, which only the process that reports may write.
_REPORT_OPTIONS = ("harness_report", "harness_record_faults")


def refuse_xdist(config: pytest.Config, identity: Identity) -> bool:
    """Return whether pytest-xdist has the run, which it may only where the launcher started one process."""
    options = vars(config.known_args_namespace)
    if CHANNEL_VARIABLE in os.environ or not (options.get("numprocesses") or options.get("tx")):
        return False
    if identity.size == 1 and SETTINGS_VARIABLE not in os.environ:
        claim_rank()
        return True
    raise pytest.UsageError(
        "pytest-xdist can't run under a launcher: each rank would deal out the tests in its own order. "
        "Pass -n0, or run plain `pytest -n JOBS`, which gives each worker ranks of its own."
    )


class RankSession:
    """The plugin that connects this pytest process to its watchdog and to the other ranks.

    The constructor forks the watchdog, so call it before any conftest can start MPI.
    """

    def __init__(self, config: pytest.Config, identity: Identity) -> None:
        self._config, self._identity, self._is_leader = config, identity, identity.rank == 0
        self._settings = settings = take_settings()
        self._worker: Worker | None = None
        labelled_stdout = 1
        if settings is None:
            with tempfile.TemporaryFile() as file:
                self._journal = Journal(os.dup(file.fileno()), new_tag())
        else:
            config.stash[SETTINGS] = settings
            settings.override(config.known_args_namespace)  # pytest-cov starts from these
            numbers = (identity.rank, identity.size, identity.local_rank, identity.local_size)
            os.environ.update(rank_variables(*numbers))  # for tests that set up torch's default group
            if settings.is_on_demand:
                os.set_inheritable(descriptor := int(os.environ.pop(CHANNEL_VARIABLE)), False)
                self._journal = Journal(descriptor, settings.tag)
                self._worker = Worker(config, descriptor, self._journal if self._is_leader else None)
            else:
                self._journal, labelled_stdout = Journal(os.dup(1), settings.tag), 2
                if not self._is_leader:
                    os.dup2(2, 1)  # stdout carries rank 0's journal
        self._channel = WatchdogChannel(identity.rank, labelled_stdout)
        self._status = self._channel.status
        quiet_open_mpi(identity)
        report = partial(_pass_on_abort if settings else _report_abort, self._journal)
        start_watchdog(identity, self._channel, report, is_supervised=settings is not None)

        self._world: SocketWorld | None = None
        self._lockstep: Lockstep | None = None
        self._done = settings.done if settings else 0
        self._has_work = False
        #: Rank 0 alone writes to the terminal. What another writes is kept in case the ranks never join.
        self._held = io.StringIO()
        self._terminal: Any = None
        self._collect_errors: list[Event] = []
        self._stop_reason = ""

    def show(self, line: str) -> bool:
        """Send a line to the controller's terminal at once. Return False if there is no controller."""
        if self._settings:
            self._journal.write("text", text=f"\n{line}\n")
            self._journal.flush()
        return self._settings is not None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        if self._settings:
            self._settings.override(config.option)
        try:
            return (yield)
        except pytest.UsageError:
            if self._is_leader or self._status.state != RankState.FINISHED:
                raise
            return pytest.ExitCode.USAGE_ERROR  # rank 0 has said it

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        if self._worker or not self._is_leader:
            if config.getoption("basetemp", None):  # each pytest empties the one that it is given
                config.option.basetemp = f"{config.option.basetemp}-rank{self._identity.rank}"
            if self._settings:
                config.option.log_file = os.devnull

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionstart(self) -> Generator[None]:
        config, settings = self._config, self._settings
        self._channel.record_stacks()  # again, since pytest has pointed them at stderr
        for stream, descriptor in pytest_internals.capture_files(config).items():
            self._channel.hand_over_output(stream, descriptor)
        if self._is_leader and not self._worker:
            config.pluginmanager.register(Recorder(config, self._journal), _RECORDER)
        if not self._is_leader or self._done or self._worker:
            self._terminal = pytest_internals.swap_terminal(config, self._held)
        elif settings:
            pytest_internals.set_interactive(config, settings.is_on_terminal)
            pytest_internals.swap_terminal(config, RelayedTerminal(self._journal))
        uses_cache = any(config.getoption(name, False) for name in ("lf", "failedfirst", "newfirst"))
        was_asked_for = selection.mpi_was_asked_for(config) or config.getoption("rank_timeout") is not None
        if settings or was_asked_for or uses_cache or has_joined():
            lockstep = self._join()
            if uses_cache:
                empty: Event = {"cache/lastfailed": {}, "cache/nodeids": []}
                own = {key: config.cache.get(key, default) for key, default in empty.items()}
                pytest_internals.adopt_cache(config, lockstep.exchange("(has started)", {}, lambda _: own))
        if self._worker:
            config.pluginmanager.register(self._worker, "harness-worker")
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> Generator[None]:
        if "multidevice" in metafunc.fixturenames:  # which backends it gets depends on the world
            self._join()
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_report_collectionfinish(self) -> str | None:
        is_quiet = self._config.getoption("verbose", 0) < 0
        return None if is_quiet else f"ranks: {self._identity.size}, started by {self._identity.launcher}"

    @pytest.hookimpl(trylast=True)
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
        if not (has_joined() or self._has_work or self._collect_errors or not session.items):
            self._stand_down()
            return (yield)
        lockstep = self._join()
        if self._worker or not self._is_leader:
            pytest_internals.swap_terminal(self._config, RelayedTerminal(None))
        if self._settings or not self._is_leader:
            self._leave_reporting()
        if self._worker:
            self._worker.agree_on_tests(lockstep, self._collect_errors)
        else:
            self._agree_on_tests(lockstep, session)
        return (yield)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        if self._done:
            del session.items[: self._done]
            pytest_internals.count_as_reported(self._config, self._done)
            if self._is_leader:
                pytest_internals.swap_terminal(self._config, RelayedTerminal(self._journal))
        self._journal.is_batching = True
        return (yield from ending_before_coverage(session, self._end_tests))

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        error = excinfo.value
        if isinstance(error, pytest.Session.Interrupted):  # every rank raises it alike
            self._stop_reason = f"Interrupted: {error}"
        elif not isinstance(error, pytest.exit.Exception):
            self._stop("KeyboardInterrupt", pytest.ExitCode.INTERRUPTED)
        elif (
            error.returncode == 0
            and self._lockstep
            and (reason := self._lockstep.why_not_all_exit(error.msg))
        ):
            self._stop(reason, pytest.ExitCode.INTERRUPTED)
        else:
            self._stop(
                error.msg, pytest.ExitCode.INTERRUPTED if error.returncode is None else error.returncode
            )

    @pytest.hookimpl(tryfirst=True)
    def pytest_internalerror(self, excrepr: object) -> None:
        self._stop(f"internal error\n{excrepr}", pytest.ExitCode.INTERNAL_ERROR)

    @pytest.hookimpl(wrapper=True, tryfirst=True, specname="pytest_sessionfinish")
    def pytest_sessionfinish_first(self) -> Generator[None]:
        if self._status.is_interrupted:
            self._stop("KeyboardInterrupt", pytest.ExitCode.INTERRUPTED)
        return (yield)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self._lockstep is None or self._status.state == RankState.STOPPING:
            return
        with suppress(pytest.exit.Exception):
            statuses = self._lockstep.exchange("(is closing)", {"status": int(session.exitstatus)}, list)
            session.exitstatus = next((entry["status"] for entry in statuses if entry["status"]), 0)
        if self._settings and self._is_leader:
            pytest_internals.summarize_for_conftests(session)
            pytest_internals.swap_terminal(self._config, RelayedTerminal(None))
            properties = pytest_internals.suite_properties(self._config)
            status = int(session.exitstatus)
            self._journal.write("finished", status=status, reason=self._stop_reason, properties=properties)
        if self._settings:
            session.exitstatus = 0  # the journal has the status, and mpirun would add its own complaint
        self._status.finish(session.exitstatus)

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self) -> None:
        self._channel.record_stacks()
        if self._world is not None and self._status.state == RankState.FINISHED:
            # No rank leaves before rank 0 has printed, since a launcher may then end the others.
            sys.stdout.flush()
            self._world.is_watched = False
            with suppress(PeerFailedError):  # the watchdogs say why
                self._world.close()
        elif self._status.state in (RankState.RUNNING, RankState.ENDING_ROUND):
            self._stop(f"pytest ended early: {sys.exception()}", pytest.ExitCode.INTERNAL_ERROR)

    def _join(self) -> Lockstep:
        """Meet the other ranks, unless that has happened, and put the world in the watchdogs' care."""
        if self._lockstep is not None:
            return self._lockstep
        config, identity = self._config, self._identity
        seconds = selection.overhead_seconds(config)
        limit = f"for {seconds:g} s waiting for the others, who may have no multidevice test"
        self._status.begin("", "", seconds, limit)
        try:
            world, watchdog_sockets = join_world()
            world.timeout, world.is_watched, world.observer = None, True, self._status
            self._world = world
            self._status.join()
            world.on_failure(self._status.recover)  # first, so that the grace doesn't cover making new teams
            self._channel.hand_over_sockets(watchdog_sockets)
            # Starting MPI is a collective, which must not fall inside a test that some rank has left.
            if can_start_mpi(identity):
                start_mpi(identity)
                renew_communicators_after_failures(world)
        except HarnessError as error:
            self._stop(str(error), pytest.ExitCode.USAGE_ERROR)
            raise pytest.UsageError(str(error)) from None
        address = self._settings.terminal if self._settings else None
        debugger = Debugger(config, identity.rank, self._channel, address)
        self._lockstep = Lockstep(config, world, self._status, debugger)
        self._lockstep.allow_overhead("collection")
        config.pluginmanager.register(debugger, "harness-debugger")
        config.pluginmanager.register(self._lockstep, "harness-lockstep")
        if config.getoption("capture", "no") in ("no", "tee-sys"):
            config.pluginmanager.register(OutputLabels(self._channel), "harness-output-labels")
        return self._lockstep

    def _stand_down(self) -> None:
        """Leave a run that has no test for the harness as it would be without this plugin."""
        self._status.stand_down()
        if self._terminal is not None:
            pytest_internals.swap_terminal(self._config, self._terminal)
            self._terminal.write(self._held.getvalue())
        self._config.pluginmanager.unregister(name=_RECORDER)
        self._config.pluginmanager.unregister(self)

    def _agree_on_tests(self, lockstep: Lockstep, session: pytest.Session) -> None:
        config = self._config
        tests = [item.nodeid for item in session.items]
        mine = {"tests": tests, "errors": self._collect_errors, "seeds": seeds_among(vars(config.option))}
        agreed = lockstep.exchange("(has collected)", mine, compare_collections)
        reported = {error["nodeid"] for error in self._collect_errors}
        for error in agreed["errors"]:
            if error["nodeid"] not in reported:
                config.hook.pytest_collectreport(report=unpack_report(config, error))
        vars(config.option).update(agreed["seeds"])
        session.items[:] = in_order(session.items, agreed["tests"])
        lockstep.positions = {item: position for position, item in enumerate(session.items)}
        if self._is_leader:
            digest = hashlib.sha256(json.dumps(tests).encode()).hexdigest()
            self._journal.write("collected", count=len(session.items), digest=digest)

    def _end_tests(self) -> bool:
        config, identity, lockstep = self._config, self._identity, self._join()
        self._journal.is_batching = False
        self._journal.flush()
        lockstep.allow_overhead("the end of the session")
        if "mpi4py.MPI" in sys.modules and identity.size > 1 and not identity.has_mpi:
            text = "tests loaded MPI, but mpirun did not start these ranks, so MPI sees one rank"
            record_warning(config, ["PytestWarning", text, __file__, 0, "runtest", ""])

        def gather_coverage(entries: list[Event]) -> None:
            for dump in filter(None, (entry["coverage"] for entry in entries)):
                if self._settings:
                    self._journal.write("coverage", dump=dump)
                else:
                    add_coverage(config, dump)

        is_reporter = self._is_leader and not self._settings
        mine = {"coverage": None if is_reporter else surrender_coverage(config)}
        lockstep.exchange("(has run its last test)", mine, gather_coverage)
        return True

    def _leave_reporting(self) -> None:
        vars(self._config.option).update(dict.fromkeys(_REPORT_OPTIONS))
        self._config.pluginmanager.unregister(name=selection.EMPTY_RUN_GUARD)
        pytest_internals.stop_writing_junit(self._config)
        pytest_internals.stop_writing_cache(self._config)

    def _stop(self, reason: str, status: int) -> None:
        """End the run, and leave the report to watchdog 0, since the other ranks may be anywhere."""
        if self._world is None or self._status.state == RankState.STOPPING:
            return
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with suppress(OSError):  # the controller has gone
            self._journal.flush()
        self._config.pluginmanager.unregister(name=_RECORDER)
        pytest_internals.swap_terminal(self._config, RelayedTerminal(None))
        self._leave_reporting()
        self._world.abandon()
        self._status.stop(reason, status)


def _pass_on_abort(journal: Journal, abort: RunAbort, state: RankState, status: int) -> int:
    with suppress(OSError):  # the controller has gone
        journal.write("abort", abort=asdict(abort))
    return 0


def _report_abort(journal: Journal, abort: RunAbort, state: RankState, status: int) -> int:
    if state == RankState.FINISHED:
        print(f"after the last test, {abort.text or abort.headline}")
        return status or int(abort.status)
    return report_abort(journal.read(), abort)
