"""Ends each phase of each test on all ranks together, and gives them all the same report of it.

So a test's body runs on every rank or on none, and -x, --maxfail and reruns decide alike everywhere.
"""

import json
import time
import warnings
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import pytest

from harness.errors import PeerFailedError, UsageError
from harness.plugin.ranks import journal, selection
from harness.plugin.ranks.merging import merge_outcomes, merge_sections
from harness.watchdog.status import RankStatus, Stage
from harness.world.socket_world import SocketWorld
from harness.world.wording import rank_table


class Lockstep:
    def __init__(self, config: pytest.Config, world: SocketWorld, board: RankStatus) -> None:
        #: Each test's place in the whole collection.
        self.positions: dict[pytest.Item, int] = {}
        self._config, self._world, self._board = config, world, board
        self._is_debugging = selection.is_debugging(config)
        self._timeout = selection.run_timeout(config)
        board.grace = selection.configured_seconds(config, "rank_grace")
        self._is_multidevice = self._is_in_body = self._is_sitting_out = False
        self._failed_subtests: list[pytest.TestReport] = []
        self._cut_off_fixtures: list[tuple[Any, Any]] = []
        self._unsent_warnings: list[list[Any]] = []
        self._known_warnings: set[str] = set()

    def allow_overhead(self, phase: str) -> None:
        """Start the clock for a stretch that belongs to no test."""
        self._board.test, self._board.phase = "", phase
        seconds = self._timeout and max(self._timeout, selection.MIN_OVERHEAD_SECONDS)
        self._start_clock(seconds, f"in {phase}")

    def exchange(self, label: str, mine: journal.Event, decide: Any, *, fault: bool = False) -> Any:
        """Settle with the other ranks. Rank 0 passes their entries to `decide`, and all get its result."""

        def judge(arrived: list[tuple[str, bytes]]) -> bytes:
            if any(theirs != label for theirs, _ in arrived):
                labels = {rank: theirs for rank, (theirs, _) in enumerate(arrived)}
                return journal.to_json({"apart": rank_table(labels)}).encode()
            entries = [mine, *json.loads(b"[%b]" % b",".join([payload for _, payload in arrived[1:]]))]
            for entry in entries[1:]:
                for warning in entry.get("warnings", ()):
                    if str(warning) not in self._known_warnings:
                        journal.record_warning(self._config, warning)
            result = decide(entries)
            return b"" if result is None else journal.to_json({"result": result}).encode()

        payload = b""
        if self._world.rank != 0:
            if self._unsent_warnings:
                mine["warnings"], self._unsent_warnings = self._unsent_warnings, []
            payload = journal.to_json(mine).encode()
        self._board.stage = Stage.SETTLING

        answer = self._world.end_round(label, payload, judge, failed=fault)
        self._board.stage = Stage.RUNNING
        verdict = json.loads(answer) if answer else {}
        if "apart" in verdict:
            pytest.exit(f"the ranks are no longer running the same test\n{verdict['apart']}")
        return verdict.get("result")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        board = self._board
        board.test = journal.to_json([self.positions.get(item, -1), item.nodeid, item.location])
        board.phase, board.call_count = "setup", 0
        self._is_multidevice = selection.is_multidevice(item)
        seconds = self._timeout
        with suppress(UsageError):  # the mark's own check fails the test
            if (marked := selection.marked_timeout(item)) is not None:
                seconds = marked
        self._start_clock(seconds, "in a test")
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self) -> Generator[None]:
        self._board.phase, self._is_in_body = "call", True
        try:
            if self._is_sitting_out:
                pytest.skip("skipped in setup on this rank")
            return (yield)
        finally:
            self._is_in_body = False

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self) -> Generator[None]:
        self._board.phase = "teardown"
        try:
            return (yield)
        finally:
            # pytest would raise their stale error again in every later test of their scope.
            while self._cut_off_fixtures:
                definition, request = self._cut_off_fixtures.pop()
                definition.finish(request)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Generator[None, object, object]:
        # The harness's own fixtures import torch and open backends. That isn't the test's time.
        deadline, started = self._board.deadline, time.monotonic()
        is_ours = deadline and getattr(fixturedef.func, "__module__", "").startswith("harness.")
        if is_ours:
            self._board.deadline += selection.MIN_OVERHEAD_SECONDS
        try:
            return (yield)
        except PeerFailedError:
            self._cut_off_fixtures.append((fixturedef, request))
            raise
        finally:
            if is_ours:
                self._board.deadline = deadline + time.monotonic() - started

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        if self._is_in_body:  # a subtest, of which ranks may have different numbers
            return (yield)
        if call.excinfo is not None:
            self._give_up(call)
        report = yield
        if self._failed_subtests and report.passed:
            report.outcome, report.longrepr = "failed", self._failed_subtests[0].longrepr
        self._failed_subtests.clear()
        report.multidevice = self._is_multidevice  # type: ignore[attr-defined]
        return self._share(report, call)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._is_in_body and report.failed:
            self._failed_subtests.append(report)

    def pytest_warning_recorded(
        self, warning_message: warnings.WarningMessage, when: str, nodeid: str
    ) -> None:
        packed = journal.pack_warning(warning_message, when, nodeid)
        if self._world.rank == 0:
            self._known_warnings.add(str(packed))
        else:
            self._unsent_warnings.append(packed)

    def pytest_enter_pdb(self) -> None:
        self._board.deadline = 0

    def _start_clock(self, seconds: float, where: str) -> None:
        self._board.limit = f"{where} for longer than {seconds:g} s (--rank-timeout)"
        self._board.deadline = time.monotonic() + seconds if seconds and not self._is_debugging else 0

    def _give_up(self, call: pytest.CallInfo[None]) -> None:
        is_skip = call.excinfo is not None and call.excinfo.errisinstance(pytest.skip.Exception)
        self._world.announce_failure("skipped" if is_skip else "failed")

    def _share(self, report: pytest.TestReport, call: pytest.CallInfo[None]) -> pytest.TestReport:
        board = self._board
        mine: journal.Event = {"duration": report.duration}
        if report.sections:
            mine["sections"] = report.sections
        if report.user_properties:
            mine["properties"] = report.user_properties
        is_expected = hasattr(report, "wasxfail")
        if not report.passed or is_expected:
            mine["report"] = journal.pack_report(self._config, report) | {"sections": []}
            mine["is_cut_off"] = call.excinfo is not None and _is_cut_off(call.excinfo.value)
        # A test that is not the harness's may well be meant for rank 0 alone.
        may_skip_alone = not report.multidevice
        is_skip = report.skipped and not is_expected
        if call.excinfo is not None and not (is_skip and may_skip_alone):
            if not mine.get("is_cut_off"):
                summary = call.excinfo.exconly().partition("\n")[0]
                skip = f"skipped ({call.excinfo.value}), but the others did not"
                board.failure = skip if is_skip else f"{summary}\n{report.longreprtext}"
            if board.deadline and board.grace:
                board.grace_deadline = time.monotonic() + board.grace

        def decide(entries: list[journal.Event]) -> journal.Event | None:
            report.duration = max([entry["duration"] for entry in entries])
            if sum(map(len, entries)) == len(entries):  # nothing but durations
                return None
            _absorb(report, entries)
            reports = {rank: entry["report"] for rank, entry in enumerate(entries) if "report" in entry}
            if not reports:
                return None
            cut_off = [rank for rank in reports if entries[rank]["is_cut_off"]]
            return merge_outcomes(reports, cut_off, len(entries), may_skip_alone=may_skip_alone)

        label = f"(has ended the {report.when} phase of {report.nodeid})"
        is_fault = report.failed or (report.skipped and is_expected)
        # A verdict that all ranks reached together leaves no call half done, so their teams can stay.
        is_shared = call.excinfo is not None and getattr(call.excinfo.value, "is_shared_verdict", False)
        merged = self.exchange(label, mine, decide, fault=is_fault and not is_shared)
        if call.excinfo is not None:
            board.grace_deadline, board.failure = 0, ""
        if merged is not None:
            verdict = journal.unpack_report(self._config, merged)
            report.outcome, report.longrepr = verdict.outcome, verdict.longrepr
            vars(report).pop("wasxfail", None)
            if hasattr(verdict, "wasxfail"):
                report.wasxfail = verdict.wasxfail
        self._is_sitting_out = is_skip and report.passed and report.when == "setup"
        return report


def _absorb(report: pytest.TestReport, entries: list[journal.Event]) -> None:
    """Add what the other ranks saw to rank 0's report. Where both have a property, rank 0's stands."""
    report.sections = merge_sections({rank: entry.get("sections", ()) for rank, entry in enumerate(entries)})
    for entry in entries[1:]:
        if "properties" in entry:
            known = {name for name, _ in report.user_properties}
            report.user_properties += [
                (name, value) for name, value in entry["properties"] if name not in known
            ]


def _is_cut_off(error: BaseException) -> bool:
    if isinstance(error, BaseExceptionGroup):
        return all(map(_is_cut_off, error.exceptions))
    return isinstance(error, PeerFailedError) or isinstance(error.__cause__, PeerFailedError)
