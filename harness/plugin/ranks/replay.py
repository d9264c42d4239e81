"""This module writes the report of a run from its journal, in a pytest session that runs no test.

The reports go through pytest's usual hooks, so the summary, JUnit and installed plugins are the real ones.
No conftest is loaded, since it may start MPI or expect to be a rank.
"""

import io
import os
import sys
import time
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import Any

import pytest

from harness.plugin import pytest_internals
from harness.plugin.ranks.collection import collect_error
from harness.plugin.ranks.coverage import add_coverage
from harness.plugin.ranks.journal import Event, RunningTest, record_warning, unpack_report
from harness.plugin.ranks.merging import abort_reports
from harness.watchdog.postmortem import RunAbort
from harness.world.identity import OWNER_VARIABLE

_OPTIONS_FOR_RUNNING = (
    *("plugins", "override_ini", "inifilename", "rootdir", "confcutdir", "noconftest"),
    *("capture", "pythonwarnings", "log_", "usepdb", "trace", "lf", "failedfirst", "newfirst", "stepwise"),
    *("cacheclear", "basetemp", "collectonly", "debug", "showfixtures", "show_fixtures", "no_header"),
    "assertmode",
)


class Replay:
    """The plugin that reports a journal's events. Once its session is up it calls `drive`, which feeds it."""

    def __init__(self, session_event: Event, drive: Callable[["Replay"], None]) -> None:
        #: Added to test ids, where one report covers several world sizes.
        self.suffix = ""
        #: The exit status, where the reports alone don't settle it.
        self.status: int | None = None
        self.reports: list[Any] = []
        self._event, self._drive = session_event, drive
        self._latest: Event = {}
        self._seen: set[str] = set()
        self._has_failed: dict[str, bool] = {}

    def run(self) -> int:
        """Run the session, and return its exit status."""
        root = self._event["root"] if Path(self._event["root"]).is_dir() else "."
        args = ["--noconftest", "--no-header", "--capture=no", "-c", os.devnull, f"--rootdir={root}"]
        args.append("--assert=plain")
        args += [f"-o{name}={value}" for name, value in self._event["ini"].items() if value is not None]
        if "cache_dir" not in self._event["ini"]:
            args.append("-pno:cacheprovider")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(OWNER_VARIABLE, "0")  # this process is no rank, whatever started it
            patch.delenv("PYTEST_ADDOPTS", raising=False)
            return int(pytest.main(args, plugins=[self]))

    def feed(self, event: Event) -> None:
        """Report one event."""
        config, kind = self.session.config, event["kind"]
        if kind == "report":
            self._log(event["report"])
        elif kind == "deselected":
            pytest_internals.count_as_deselected(config, event["count"])
        elif kind == "collect report" and self._is_new(f"collected {event['report']['nodeid']}"):
            self._log_collection(event["report"])
        elif kind == "warning" and self._is_new(str(event)):
            record_warning(config, event["warning"])
        elif kind == "collected":
            self.session.testscollected += event["count"]
            self._latest = {}
        elif kind == "coverage":
            add_coverage(config, event["dump"])
        elif kind == "finished":
            new = [(name, value) for name, value in event["properties"] if self._is_new(str((name, value)))]
            pytest_internals.suite_properties(config).extend(new)

    def blame(self, abort: RunAbort) -> None:
        """Fail the test in which the run crashed or got stuck, with the phases that JUnit expects."""
        if not abort.test:
            name = abort.phase or "start-up"
            self._log_collection(collect_error(name, abort.headline, abort.text, abort.sections))
            return
        test = RunningTest.parse(abort.test)
        logged = self._latest if self._latest.get("nodeid") == test.nodeid else {}
        when = abort.phase
        if logged and when != "teardown":
            when = "call" if (logged["when"], logged["outcome"]) == ("setup", "passed") else "teardown"
        reports = abort_reports(abort, test, when)
        for phase in dict.fromkeys([when if logged else "setup", when, "teardown"]):
            self._log(reports[phase])

    def stop(self, reason: str, status: int) -> None:
        """End the run early."""
        self.status = status
        self.session.shouldfail = self.session.shouldfail or reason

    def stop_for(self, abort: RunAbort) -> None:
        """End the run because a rank or a signal has stopped it."""
        if abort.text:
            print(f"\n{abort.text}")
        during = f" during {RunningTest.parse(abort.test).nodeid}" if abort.test else ""
        self.stop(abort.headline + during, abort.status)

    def _is_new(self, key: str) -> bool:
        """A restarted world says again what it found while collecting."""
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _log(self, packed: Event) -> None:
        self._latest = packed
        self._note_outcome(packed)
        if self.suffix:
            path, line, name = packed["location"]
            packed = packed | {
                "nodeid": self._rename(packed["nodeid"]),
                "location": (path, line, self._rename(name)),
            }
        report = unpack_report(self.session.config, packed)
        self.reports.append(report)
        self.session.config.hook.pytest_runtest_logreport(report=report)

    def _log_collection(self, packed: Event) -> None:
        if "." in packed["nodeid"]:  # a file, as opposed to a stretch of the session
            self._note_outcome(packed)
        report = unpack_report(self.session.config, packed)
        self.reports.append(report)
        self.session.config.hook.pytest_collectreport(report=report)

    def _note_outcome(self, packed: Event) -> None:
        if packed["outcome"] != "passed" or packed.get("when") == "call":
            nodeid = packed["nodeid"]
            self._has_failed[nodeid] = self._has_failed.get(nodeid, False) or packed["outcome"] == "failed"

    def _rename(self, name: str) -> str:
        return f"{name[:-1]}-{self.suffix}]" if name.endswith("]") else f"{name}[{self.suffix}]"

    def _adopt_options(self, namespace: object) -> None:
        for name, value in self._event["options"].items():
            if hasattr(namespace, name) and not name.startswith(_OPTIONS_FOR_RUNNING):
                setattr(namespace, name, value)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None]:
        self._adopt_options(early_config.known_args_namespace)  # pytest-cov starts from these
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, int, int]:
        self._adopt_options(config.option)
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> Generator[None]:
        """Rank 0 has shown the header and shows the progress, so only the summary is printed here."""
        self.session = session
        self._terminal = pytest_internals.swap_terminal(session.config, io.StringIO())
        pytest_internals.stop_writing_cache(session.config)
        yield
        pytest_internals.backdate_session(session.config, time.time() - self._event["started"])

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> bool:
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> bool:
        try:
            self._drive(self)
        except BaseException:
            pytest_internals.swap_terminal(self.session.config, self._terminal)
            raise
        return True

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None]:
        sys.stdout.flush()
        if reporter := session.config.pluginmanager.get_plugin("terminalreporter"):
            reporter.ensure_newline()
        pytest_internals.swap_terminal(session.config, self._terminal)
        if self._event["options"].get("collectonly"):
            pytest_internals.summarize_as_collected(session)
        pytest_internals.drop_unfinished_from_junit(session.config)
        if self.status is not None:
            session.exitstatus = self.status
        if session.config.pluginmanager.has_plugin("cacheprovider"):
            cache = session.config.cache
            ran = {part for nodeid in self._has_failed for part in (nodeid, nodeid.partition("::")[0])}
            kept = {nodeid: True for nodeid in cache.get("cache/lastfailed", {}) if nodeid not in ran}
            cache.set(
                "cache/lastfailed", kept | {nodeid: True for nodeid, bad in self._has_failed.items() if bad}
            )
        return (yield)


def report_abort(events: Iterable[Event], abort: RunAbort) -> int:
    """Finish the report of a run that a bare launcher can't restart."""
    events = list(events)
    if not events:
        print(abort.text or abort.headline)
        return abort.status

    def drive(replay: Replay) -> None:
        for event in events:
            replay.feed(event)
        if abort.kind in ("stopped", "signalled"):
            replay.stop_for(abort)
            return
        replay.blame(abort)
        reason = "the ranks can't go on"
        if abort.test and (
            left := replay.session.testscollected - RunningTest.parse(abort.test).position - 1
        ):
            reason += f", so {left} more did not run; `fusion-harness test` would restart them"
        replay.stop(reason, abort.status)

    events[0]["options"]["cov_source"] = []  # the data is lost with the ranks
    return Replay(events[0], drive).run()
