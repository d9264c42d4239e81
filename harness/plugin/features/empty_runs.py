"""This plugin fails a run that would otherwise look green although it checked nothing."""

from collections.abc import Generator
from typing import NamedTuple

import pytest

from harness.plugin.features.outcomes import multidevice_of
from harness.plugin.ranks import selection
from harness.plugin.ranks.settings import SETTINGS

_DRY_RUN_OPTIONS = ("collectonly", "setuponly", "setupplan", "showfixtures", "show_fixtures_per_test")


class Attempt(NamedTuple):
    """What became of one multidevice test. It travels on the report, since another process may judge."""

    executor: str | None
    has_run: bool
    #: Why it was skipped, unless the test itself chose that in a run that didn't ask for ranks.
    obstacle: str | None


def pytest_configure(config: pytest.Config) -> None:
    is_dry_run = any(config.getoption(name, False) for name in _DRY_RUN_OPTIONS)
    if not is_dry_run and not hasattr(config, "workerinput"):
        config.pluginmanager.register(EmptyRunGuard(), selection.EMPTY_RUN_GUARD)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.when == "teardown" or (report.when == "setup" and report.passed):
        return report
    settings = item.config.stash.get(SETTINGS, None)
    has_launcher = selection.is_rank(item.config) and not (settings and settings.is_on_demand)
    if selection.is_multidevice(item) if has_launcher else selection.uses_fixtures(item):
        is_skip = report.skipped and not hasattr(report, "wasxfail")
        obstacle = None
        if isinstance(report.longrepr, tuple) and (has_launcher or selection.COULD_NOT_RUN in item.stash):
            obstacle = report.longrepr[2].removeprefix("Skipped: ")
        executor, _ = selection.pair_of(item) or (None, None)
        attempt = Attempt(executor, not is_skip and not _was_always_declined(item), obstacle)
        report.harness_attempt = list(attempt)  # type: ignore[attr-defined]
    return report


class EmptyRunGuard:
    """The plugin that judges the attempts, in the process that writes the report."""

    def __init__(self) -> None:
        self._attempts: list[Attempt] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if attempt := vars(report).get("harness_attempt"):
            self._attempts.append(Attempt(*attempt))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and (complaint := self._complaint(session.config)):
            session.exitstatus, session.shouldfail = pytest.ExitCode.TESTS_FAILED, complaint

    def _complaint(self, config: pytest.Config) -> str | None:
        obstacles = [attempt.obstacle for attempt in self._attempts if attempt.obstacle]
        if obstacles and not any(attempt.has_run for attempt in self._attempts):
            return f"every multidevice test was skipped, so nothing was checked: {obstacles[0]}"
        # Rerunning one test by its id, as an editor does, leaves the other executors out on purpose.
        if config.getoption("lf", False) or any("[" in arg for arg in config.getoption("file_or_dir")):
            return None
        for executor in selection.named(config, "executor"):
            attempts = [attempt for attempt in self._attempts if attempt.executor == executor]
            if not any(attempt.has_run for attempt in attempts):
                usual = "its tests were skipped" if attempts else "no test was selected for it"
                why = next((attempt.obstacle for attempt in attempts if attempt.obstacle), usual)
                return f"executor {executor} ran nothing: {why}"
        return None


def _was_always_declined(item: pytest.Item) -> bool:
    """Return whether the test caught the executor's word that it can't express any of its fusions."""
    if (multidevice := multidevice_of(item)) is None or not multidevice.outcomes:
        return False
    from harness.checks.outcomes import NOT_EXPRESSIBLE

    return all(outcome.result == NOT_EXPRESSIBLE for outcome in multidevice.outcomes)
