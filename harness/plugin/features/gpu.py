"""`--harness-require-gpu`: a run in which everything was skipped, or only planned, must not be green."""

from collections.abc import Generator

import pytest

from harness.plugin.features.outcomes import multidevice_of


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("fusion-harness").addoption(
        "--harness-require-gpu", action="store_true", help="fail unless some fusion ran on a GPU and passed"
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("harness_require_gpu") and not config.getoption("collectonly"):
        config.pluginmanager.register(GpuWitness())


class GpuWitness:
    def __init__(self) -> None:
        self._count = 0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" and (multidevice := multidevice_of(item)):
            from harness.checks.outcomes import PASSED

            # The verdict may be given by another process, which gets nothing but reports.
            ran = any(one.device == "cuda" and one.result == PASSED for one in multidevice.outcomes)
            report.harness_ran_on_gpu = ran  # type: ignore[attr-defined]
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._count += report.passed and getattr(report, "harness_ran_on_gpu", False)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if not self._count and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self._count:
            terminalreporter.write_line(f"fusion-harness: {self._count} tests ran on a GPU and passed")
        else:
            terminalreporter.write_line("fusion-harness: FAILED, no test ran on a GPU and passed", red=True)
