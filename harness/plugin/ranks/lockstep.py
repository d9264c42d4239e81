"""This module ends each phase of each test on all ranks together, and gives them one report of it.

So a test's body runs on every rank or on none, and -x, --maxfail and reruns decide alike everywhere.
"""

import json
import signal
import warnings
from collections.abc import Generator
from contextlib import nullcontext, suppress
from typing import Any

import pytest

from harness.errors import PeerFailedError, UsageError
from harness.plugin.ranks import journal, selection
from harness.plugin.ranks.merging import merge_outcomes, merge_sections
from harness.plugin.ranks.terminal import Debugger
from harness.watchdog.status import RankStatus
from harness.world.blame import Blame, guilty_rank
from harness.world.socket_world import SocketWorld
from harness.world.wording import rank_table

_EXITING = "(has called pytest.exit)"


class Lockstep:
    """The plugin that keeps the ranks in the same phase of the same test, and sets that test's deadline."""

    def __init__(self, config: pytest.Config, world: SocketWorld, status: RankStatus, debugger: Debugger):
        #: Each test's place in the whole collection.
        self.positions: dict[pytest.Item, int] = {}
        self._config, self._world, self._status, self._debugger = config, world, status, debugger
        self._is_debugging = selection.is_debugging(config)
        self._timeout = selection.run_timeout(config)
        self._grace = selection.configured_seconds(config, "rank_grace")
        self._is_multidevice = self._is_in_body = self._is_sitting_out = False
        self._is_in_phase = self._is_guilty = False
        self._failed_subtests: list[pytest.TestReport] = []
        self._cut_off_fixtures: list[tuple[Any, Any]] = []
        self._unsent_warnings: list[list[Any]] = []
        self._known_warnings: set[str] = set()

    def allow_overhead(self, phase: str) -> None:
        """Start the clock for a stretch that belongs to no test."""
        self._start_clock("", phase, selection.overhead_seconds(self._config))

    def idle(self) -> None:
        """Stop the clock while the rank waits to be given a test."""
        self._status.begin("", "between tests", 0, "")

    def why_not_all_exit(self, message: str) -> str | None:
        """Wait for the other ranks to call `pytest.exit` too. Return the complaint if some don't."""
        self._world.announce_failure("called pytest.exit")
        self._status.fail(f"called pytest.exit ({message}), but the others did not", self._grace)
        try:
            self.exchange(_EXITING, {}, lambda _: None)
        except pytest.exit.Exception as apart:
            return apart.msg
        return None

    def exchange(self, label: str, mine: journal.Event, decide: Any, *, failed: bool = False) -> Any:
        """End the round. Rank 0 passes every rank's entry to `decide`, and all get its result."""

        def combine(arrived: list[tuple[str, bytes]]) -> bytes:
            if any(theirs != label for theirs, _ in arrived):
                labels = {rank: theirs for rank, (theirs, _) in enumerate(arrived)}
                is_exit = _EXITING in labels.values()
                cause = (
                    "only some ranks called pytest.exit" if is_exit else "the ranks are in different tests"
                )
                return journal.to_json({"apart": f"{cause}\n{rank_table(labels)}"}).encode()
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
        with self._status.ending_round():
            answer = self._world.end_round(label, payload, combine, failed=failed)
        verdict = json.loads(answer) if answer else {}
        if "apart" in verdict:
            pytest.exit(verdict["apart"])
        return verdict.get("result")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        self._is_multidevice, self._is_in_phase = selection.is_multidevice(item), True
        seconds = self._timeout
        with suppress(UsageError):  # the mark's own check fails the test
            if (marked := selection.marked_timeout(item)) is not None:
                seconds = marked
        test = journal.RunningTest(self.positions.get(item, -1), item.nodeid, item.location)
        self._start_clock(journal.to_json(test), "setup", seconds)
        return (yield)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self) -> Generator[None]:
        self._status.phase, self._is_in_body, self._is_in_phase = "call", True, True
        try:
            if self._is_sitting_out:
                pytest.skip("skipped in setup on this rank")
            return (yield)
        finally:
            self._is_in_body = False

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self) -> Generator[None]:
        self._status.phase, self._is_in_phase = "teardown", True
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
        is_ours = fixturedef.argname in selection.FIXTURES
        try:
            with self._status.uncounted(selection.MIN_OVERHEAD_SECONDS) if is_ours else nullcontext():
                return (yield)
        except PeerFailedError:
            self._cut_off_fixtures.append((fixturedef, request))
            raise

    @pytest.hookimpl(wrapper=True, optionalhook=True)
    def pytest_timeout_set_timer(self) -> Generator[None, object, object]:
        """Keep pytest-timeout's alarm from failing a rank that only waits for a slow one, or for the user."""
        result = yield
        if callable(expire := signal.getsignal(signal.SIGALRM)):

            def expire_if_busy(number: int, frame: Any) -> None:
                __tracebackhide__ = True
                if self._is_in_phase and not self._status.is_debugged:
                    expire(number, frame)

            signal.signal(signal.SIGALRM, expire_if_busy)
        return result

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        if self._is_in_body:  # a subtest, of which ranks may have different numbers
            return (yield)
        self._is_in_phase = self._is_guilty = False
        if call.excinfo is not None:
            is_skip = call.excinfo.errisinstance(pytest.skip.Exception)
            self._world.announce_failure("skipped" if is_skip else "failed")
        report = yield
        if self._failed_subtests and report.passed:
            report.outcome, report.longrepr = "failed", self._failed_subtests[0].longrepr
        self._failed_subtests.clear()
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

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[None], report: object) -> None:
        if self._is_guilty and not self._is_in_body:
            self._debugger.open_post_mortem(node, call, report)

    def _start_clock(self, test: str, phase: str, seconds: float) -> None:
        limit = f"in {'a test' if test else phase} for longer than {seconds:g} s (--rank-timeout)"
        self._status.begin(test, phase, 0 if self._is_debugging else seconds, limit)

    def _share(self, report: pytest.TestReport, call: pytest.CallInfo[None]) -> pytest.TestReport:
        status = self._status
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
        may_skip_alone = not self._is_multidevice
        is_skip = report.skipped and not is_expected
        if call.excinfo is not None and not (is_skip and may_skip_alone):
            summary = call.excinfo.exconly().partition("\n")[0]
            skip = f"skipped ({call.excinfo.value}), but the others did not"
            failure = skip if is_skip else f"{summary}\n{report.longreprtext}"
            status.fail("" if mine.get("is_cut_off") else failure, self._grace)

        def decide(entries: list[journal.Event]) -> journal.Event | None:
            report.duration = max([entry["duration"] for entry in entries])
            if sum(map(len, entries)) == len(entries):  # nothing but durations
                return None
            _absorb(report, entries)
            reports = {rank: entry["report"] for rank, entry in enumerate(entries) if "report" in entry}
            if not reports:
                return None
            cut_off = [rank for rank in reports if entries[rank]["is_cut_off"]]
            merged = merge_outcomes(reports, cut_off, len(entries), may_skip_alone=may_skip_alone)
            failed = {rank: Blame.FAILED for rank in reports if reports[rank]["outcome"] == "failed"}
            blames = dict.fromkeys(reports, Blame.DECLINED) | failed
            return {
                "report": merged,
                "guilty": guilty_rank(blames | dict.fromkeys(cut_off, Blame.STOPPED_WAITING)),
            }

        label = f"(has ended the {report.when} phase of {report.nodeid})"
        has_failed = report.failed or (report.skipped and is_expected)
        # A verdict that all ranks reached together leaves no call half done, so their teams can stay.
        is_shared = call.excinfo is not None and getattr(call.excinfo.value, "is_shared_verdict", False)
        merged = self.exchange(label, mine, decide, failed=has_failed and not is_shared)
        if call.excinfo is not None:
            status.recover()
        if merged is not None:
            verdict = journal.unpack_report(self._config, merged["report"])
            self._is_guilty = merged["guilty"] == self._world.rank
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
