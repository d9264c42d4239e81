"""Writes rank 0's journal."""

import json
import time
import warnings
from collections.abc import Sequence

import pytest

from harness.plugin.ranks.journal import Journal, pack_report, pack_warning

_REPORTING_INI_OPTIONS = (
    *(
        "junit_suite_name",
        "junit_logging",
        "junit_log_passing_tests",
        "junit_duration_report",
        "junit_family",
    ),
    *("cache_dir", "max_warnings"),
)


class Recorder:
    def __init__(self, config: pytest.Config, journal: Journal) -> None:
        self._config, self._journal = config, journal
        ini = {}
        for name in _REPORTING_INI_OPTIONS:
            try:
                ini[name] = config.getini(name)
            except ValueError:  # its plugin is off, or this pytest is older
                continue
        options = {name: value for name, value in vars(config.option).items() if _is_plain(value)}
        journal.write("session", root=config.rootpath, options=options, ini=ini, started=time.time())

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        self._journal.write("deselected", count=len(items))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self._journal.write("collect report", report=pack_report(self._config, report))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._journal.write("report", report=pack_report(self._config, report))
        if not report.passed:
            self._journal.flush()

    def pytest_warning_recorded(
        self, warning_message: warnings.WarningMessage, when: str, nodeid: str
    ) -> None:
        self._journal.write("warning", warning=pack_warning(warning_message, when, nodeid))


class RelayedTerminal:
    """Stands in for the terminal's file, so that progress arrives before its line is complete."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def write(self, text: str) -> None:
        self._journal.write("text", text=text)

    def flush(self) -> None:
        pass


def _is_plain(value: object) -> bool:
    try:
        return bool(json.loads(json.dumps(value)) == value)
    except (TypeError, ValueError):
        return False
