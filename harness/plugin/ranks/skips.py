"""Keeps a run that started ranks and then checked nothing on them from looking green."""

import pytest


class SkipGuard:
    def __init__(self) -> None:
        self._reasons: dict[str, None] = {}
        self._skipped = 0
        self._has_run_any = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not getattr(report, "multidevice", False):
            return
        if report.skipped and isinstance(report.longrepr, tuple):
            self._skipped += 1
            self._reasons[report.longrepr[2].removeprefix("Skipped: ")] = None
        elif report.when == "call" or report.failed:
            self._has_run_any = True

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        is_dry_run = session.config.getoption("setuponly", False)
        if self._skipped and not self._has_run_any and not is_dry_run and session.exitstatus == 0:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
            reason = next(iter(self._reasons))
            session.shouldfail = f"every multidevice test was skipped, so nothing was checked: {reason}"
