"""`--harness-require-gpu` fails a run in which no passing test moved data between ranks on GPUs."""

from collections.abc import Generator

import pytest

from harness.plugin.features.outcomes import contexts_of


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("fusion-harness").addoption(
        "--harness-require-gpu",
        action="store_true",
        help="fail unless some test moved data between ranks on GPUs and passed",
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("harness_require_gpu") and not config.getoption("collectonly"):
        config.pluginmanager.register(GpuRequirement())


class GpuRequirement:
    """The plugin that counts the passing tests which ran on GPUs, and those of them which moved data."""

    def __init__(self) -> None:
        self._ran = self._moved = 0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and report.passed and (contexts := contexts_of(item)):
            from harness.checks.outcomes import PASSED

            moved = any(context.has_moved_data("cuda") for context in contexts)
            ran = any(
                one.device == "cuda" and one.result == PASSED for its in contexts for one in its.outcomes
            )
            # The verdict may be given by another process, which gets nothing but reports.
            report.harness_on_gpu = [ran or moved, moved]  # type: ignore[attr-defined]
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.passed:
            ran, moved = getattr(report, "harness_on_gpu", (False, False))
            self._ran, self._moved = self._ran + ran, self._moved + moved

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        is_worker = hasattr(session.config, "workerinput")
        if not self._moved and not is_worker and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        ran = f"{self._ran} tests ran on a GPU and passed"
        if self._moved:
            terminalreporter.write_line(f"fusion-harness: {ran}; {self._moved} moved data between ranks")
        else:
            why = (
                f"{ran}, but none moved data between ranks"
                if self._ran
                else "no test ran on a GPU and passed"
            )
            terminalreporter.write_line(f"fusion-harness: FAILED, {why}", red=True)
