"""All that reaches into pytest's own plugins, where they offer no hook for the job."""

import os
import time
from types import SimpleNamespace
from typing import Any

import pytest


def swap_terminal(config: pytest.Config, file: object) -> Any:
    """Send the terminal's output to `file`, and return where it went before."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is None:
        return file
    previous, reporter._tw._file = reporter._tw._file, file
    return previous


def set_interactive(config: pytest.Config, is_on_terminal: bool) -> None:
    """Some launchers give ranks a terminal and some a pipe, whatever the user has."""
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        reporter.isatty = (lambda: is_on_terminal) if callable(reporter.isatty) else is_on_terminal


def count_as_reported(config: pytest.Config, count: int) -> None:
    """Let the percentage go on from where an earlier world stopped."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    reported: set[object] = getattr(reporter, "_progress_nodeids_reported", set())
    reported.update(range(count))


def count_as_deselected(config: pytest.Config, count: int) -> None:
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        reporter.stats.setdefault("deselected", []).extend([SimpleNamespace()] * count)


def summarize_as_collected(session: pytest.Session) -> None:
    """End with the line that --collect-only ends with."""
    if reporter := session.config.pluginmanager.get_plugin("terminalreporter"):
        session.config.option.collectonly = True
        reporter._numcollected = session.testscollected + len(reporter.stats.get("deselected", ()))


def backdate_session(config: pytest.Config, started: float) -> None:
    """Make the run's duration count from `started`, by the wall clock."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    for instant in (getattr(reporter, "_session_start", None), getattr(junit(config), "suite_start", None)):
        if hasattr(instant, "perf_count"):
            object.__setattr__(instant, "time", started)
            object.__setattr__(instant, "perf_count", time.perf_counter() - (time.time() - started))


def junit(config: pytest.Config) -> Any:
    plugins = config.pluginmanager.get_plugins()
    return next((plugin for plugin in plugins if type(plugin).__name__ == "LogXML"), None)


def stop_writing_junit(config: pytest.Config) -> None:
    if writer := junit(config):
        writer.logfile = os.devnull


def drop_unfinished_from_junit(config: pytest.Config) -> None:
    """An interrupted test would stand there as a nameless case that passed."""
    if writer := junit(config):
        cases = writer.node_reporters_ordered
        cases[:] = [case for case in cases if getattr(case, "attrs", None) != {}]


def stop_writing_cache(config: pytest.Config) -> None:
    for name in ("lfplugin", "nfplugin"):
        if plugin := config.pluginmanager.get_plugin(name):
            config.pluginmanager.unregister(plugin)


def adopt_cache(config: pytest.Config, last_failed: dict[str, bool], known_tests: list[str]) -> None:
    """Select by rank 0's memory of earlier runs, since this rank may not see the same cache."""

    class Borrowed:
        def get(self, key: str, default: object) -> object:
            return {"cache/lastfailed": last_failed, "cache/nodeids": known_tests}.get(key, default)

    manager, own_cache = config.pluginmanager, config.cache
    config.cache = Borrowed()  # type: ignore[assignment]
    try:
        for name in ("lfplugin-collwrapper", "lfplugin", "nfplugin"):
            if plugin := manager.get_plugin(name):
                if name == "lfplugin-collwrapper":
                    manager.unregister(plugin)  # lfplugin makes a new one
                else:
                    plugin.__init__(config)
    finally:
        config.cache = own_cache


def capture_files(config: pytest.Config) -> dict[str, int]:
    """The descriptors of the files that hold a running test's output, under `--capture=fd`."""
    capturing = getattr(config.pluginmanager.get_plugin("capturemanager"), "_global_capturing", None)
    if capturing is None or config.getoption("capture") != "fd":
        return {}
    return {"stdout": capturing.out.tmpfile.fileno(), "stderr": capturing.err.tmpfile.fileno()}


def summarize_for_conftests(session: pytest.Session) -> None:
    """Run the summary hooks that the process which writes the report lacks, since it loads no conftest."""
    config = session.config
    manager = config.pluginmanager
    if not (reporter := manager.get_plugin("terminalreporter")):
        return

    def package(plugin: object) -> str:
        return str(getattr(plugin, "__name__", type(plugin).__module__)).partition(".")[0]

    installed = {"_pytest", "harness", *(package(plugin) for plugin, _ in manager.list_plugin_distinfo())}
    others = [plugin for plugin in manager.get_plugins() if package(plugin) in installed]
    summarize = manager.subset_hook_caller("pytest_terminal_summary", others)
    summarize(terminalreporter=reporter, exitstatus=session.exitstatus, config=config)
