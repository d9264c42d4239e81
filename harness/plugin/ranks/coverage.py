"""This module brings every rank's pytest-cov data to the process that reports, with no shared files."""

import base64
from collections.abc import Callable, Generator
from typing import Any

import pytest


def _coverage(config: pytest.Config) -> Any:
    plugin: Any = config.pluginmanager.get_plugin("_cov")
    return plugin if getattr(plugin, "cov_controller", None) and not plugin._disabled else None


def ending_before_coverage(
    session: pytest.Session, end: Callable[[], bool]
) -> Generator[None, object, object]:
    """Wrap pytest's loop over the tests inside pytest-cov's wrapper, which reports as soon as this returns.

    `end` gathers the data, and returns whether there were ranks.
    """
    __tracebackhide__ = True
    try:
        result = yield
    except (session.Failed, session.Interrupted) as stop:
        # After -x pytest-cov reports nothing if the loop raises. The session says why it stopped either way.
        if end() and isinstance(stop, session.Failed) and session.testsfailed:
            return True
        raise
    end()
    return result


def surrender_coverage(config: pytest.Config) -> str | None:
    """Stop measuring and return the data, leaving no file and no report to this process."""
    if not (plugin := _coverage(config)):
        return None
    coverage = plugin.cov_controller.cov
    coverage.stop()
    coverage.set_option("run:disable_warnings", ["no-data-collected", "module-not-imported"])
    data = coverage.get_data()
    dump = base64.b64encode(data.dumps()).decode()
    data.erase()
    plugin.cov_controller = None
    plugin.options.cov_report, plugin.options.cov_fail_under = {}, None
    config.pluginmanager.unregister(name="_cov_contexts")
    return dump


def add_coverage(config: pytest.Config, dump: str) -> None:
    """Add what another process has surrendered to this one's data."""
    if not (plugin := _coverage(config)):
        return
    from coverage import CoverageData

    theirs = CoverageData(no_disk=True)
    theirs.loads(base64.b64decode(dump))
    coverage = plugin.cov_controller.cov
    coverage.set_option("run:disable_warnings", ["no-data-collected", "module-not-imported"])
    coverage.get_data().update(theirs)
    theirs.close()
