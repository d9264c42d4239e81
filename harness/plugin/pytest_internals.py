"""This module holds every use of pytest's private names, for the jobs that pytest has no hook for.

Nothing here falls back on a default: if pytest renames something, the function raises and its test fails.
"""

import os
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

import pytest
from _pytest.junitxml import xml_key
from _pytest.runner import runtestprotocol


class GeneratedModule(pytest.Module):
    """A test module whose content comes from `generate`, and not from importing its file."""

    def generate(self) -> ModuleType:
        """Return the module."""
        raise NotImplementedError

    def _getobj(self) -> ModuleType:
        return self.generate()


def skip_at_test(reason: str) -> NoReturn:
    """Skip the running test, and have the report give the test's line and not the caller's."""
    raise pytest.skip.Exception(reason, _use_item_location=True) from None


def run_without_logging(item: pytest.Item, following: Any) -> None:
    """Run a test's three phases, and tell no plugin of the reports. `following` is a test or a collector."""
    runtestprotocol(item, log=False, nextitem=following)


def is_overridden(item: pytest.Item, fixture: str) -> bool:
    """Return whether the test gets a project's own fixture of this name, which leaves ours unused."""
    definitions = item._fixtureinfo.name2fixturedefs if isinstance(item, pytest.Function) else {}
    theirs = [one for one in definitions.get(fixture, ()) if not one.func.__module__.startswith("harness.")]
    return any(fixture not in one.argnames for one in theirs)


def swap_terminal(config: pytest.Config, file: object) -> Any:
    """Send the terminal's output to `file`, and return where it went before."""
    if (reporter := _terminal(config)) is None:
        return file
    previous, reporter._tw._file = reporter._tw._file, file
    return previous


def set_interactive(config: pytest.Config, is_on_terminal: bool) -> None:
    """Say whether the user has a terminal. Launchers give ranks a terminal or a pipe regardless."""
    if reporter := _terminal(config):
        reporter.isatty = (lambda: is_on_terminal) if callable(reporter.isatty) else is_on_terminal


def count_as_reported(config: pytest.Config, count: int) -> None:
    """Let the percentage go on from where earlier ranks stopped."""
    if reporter := _terminal(config):
        reporter._progress_nodeids_reported.update(range(count))


def count_as_deselected(config: pytest.Config, count: int) -> None:
    """Add tests that another process deselected to the summary."""
    if reporter := _terminal(config):
        reporter.stats.setdefault("deselected", []).extend([SimpleNamespace()] * count)


def summarize_as_collected(session: pytest.Session) -> None:
    """End with the line that --collect-only ends with."""
    if reporter := _terminal(session.config):
        session.config.option.collectonly = True
        reporter._numcollected += session.testscollected + len(reporter.stats.get("deselected", ()))


def backdate_session(config: pytest.Config, seconds: float) -> None:
    """Add `seconds` to the run's duration, in the summary and in the JUnit file."""
    for plugin, name, old_name in (
        (_terminal(config), "_session_start", "_sessionstarttime"),
        (_junit(config), "suite_start", "suite_start_time"),
    ):
        if plugin and pytest.version_tuple < (8, 4):
            setattr(plugin, old_name, getattr(plugin, old_name) - seconds)
        elif plugin:
            instant = getattr(plugin, name)
            object.__setattr__(instant, "time", instant.time - seconds)
            object.__setattr__(instant, "perf_count", instant.perf_count - seconds)


def suite_properties(config: pytest.Config) -> list[tuple[str, str]]:
    """Return the list that `record_testsuite_property` adds to, which the caller may add to as well."""
    return writer.global_properties if (writer := _junit(config)) else []


def stop_writing_junit(config: pytest.Config) -> None:
    """Leave the JUnit file to another process."""
    if writer := _junit(config):
        writer.logfile = os.devnull


def drop_unfinished_from_junit(config: pytest.Config) -> None:
    """Remove an interrupted test, which would stand there as a nameless case that passed."""
    if writer := _junit(config):
        unfinished = [case for case in writer.node_reporters.values() if not case.attrs]
        writer.node_reporters_ordered[:] = [
            one for one in writer.node_reporters_ordered if one not in unfinished
        ]


def stop_writing_cache(config: pytest.Config) -> None:
    """Leave the memory of failed and new tests to another process."""
    if config.pluginmanager.has_plugin("cacheprovider"):
        config.pluginmanager.unregister(name="lfplugin")
        config.pluginmanager.unregister(name="nfplugin")


def adopt_cache(config: pytest.Config, remembered: dict[str, Any]) -> None:
    """Select by rank 0's memory of earlier runs, since this rank may not see the same cache."""
    manager, own_cache = config.pluginmanager, config.cache
    manager.unregister(name="lfplugin-collwrapper")  # lfplugin makes a new one
    config.cache = remembered  # type: ignore[assignment]
    try:
        for name in ("lfplugin", "nfplugin"):
            plugin: Any = manager.get_plugin(name)
            plugin.__init__(config)
    finally:
        config.cache = own_cache


def capture_files(config: pytest.Config) -> dict[str, int]:
    """Return the descriptors of the files that hold a running test's output, under `--capture=fd`."""
    if config.getoption("capture", None) != "fd":
        return {}
    capturing = _capture(config)._global_capturing
    return {"stdout": capturing.out.tmpfile.fileno(), "stderr": capturing.err.tmpfile.fileno()}


def real_descriptors(config: pytest.Config) -> tuple[int, int, int]:
    """Return the descriptors of the user's stdin, stdout and stderr, whether or not a test is running."""
    if config.getoption("capture", None) != "fd":
        return 0, 1, 2
    capturing = _capture(config)._global_capturing
    return capturing.in_.targetfd_save, capturing.out.targetfd_save, capturing.err.targetfd_save


def stop_capturing(config: pytest.Config) -> None:
    """Make descriptors 0, 1 and 2 the user's until the next phase, or until a debugger continues."""
    if manager := _capture(config):
        manager.suspend(in_=True)


def take_post_mortem(config: pytest.Config) -> Any:
    """Keep --pdb from opening by itself, and return the hook that opens it. Without --pdb that is None."""
    if not config.getoption("usepdb", False):
        return None
    plugin: Any = config.pluginmanager.unregister(name="pdbinvoke")
    return plugin.pytest_exception_interact


def summarize_for_conftests(session: pytest.Session) -> None:
    """Run the summary hooks that the process which writes the report lacks, since it loads no conftest."""
    config = session.config
    manager = config.pluginmanager
    if not (reporter := _terminal(config)):
        return

    def package(plugin: object) -> str:
        name = plugin.__name__ if isinstance(plugin, ModuleType) else type(plugin).__module__
        return name.partition(".")[0]

    installed = {"_pytest", "harness", *(package(plugin) for plugin, _ in manager.list_plugin_distinfo())}
    others = [plugin for plugin in manager.get_plugins() if package(plugin) in installed]
    summarize = manager.subset_hook_caller("pytest_terminal_summary", others)
    summarize(terminalreporter=reporter, exitstatus=session.exitstatus, config=config)


def _terminal(config: pytest.Config) -> Any:
    return config.pluginmanager.get_plugin("terminalreporter")


def _capture(config: pytest.Config) -> Any:
    return config.pluginmanager.get_plugin("capturemanager")


def _junit(config: pytest.Config) -> Any:
    return config.stash.get(xml_key, None)
