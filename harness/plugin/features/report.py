"""`--harness-report`, and what becomes of the case files that failures leave."""

import os
from collections.abc import Generator
from contextlib import suppress

import pytest

from harness.plugin.features.outcomes import multidevice_of


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("fusion-harness").addoption(
        "--harness-report",
        metavar="FILE.html",
        help="write one page with every suite's meshes and every failure",
    )


def pytest_configure(config: pytest.Config) -> None:
    if (given := config.getoption("harness_report")) is None:
        return
    path = config.invocation_params.dir / os.path.expanduser(given)
    folder = next(parent for parent in path.parents if os.path.lexists(parent))
    if os.path.isdir(path) or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise pytest.UsageError(f"--harness-report needs a file that can be written, not {given!r}")
    from harness.plugin.report.reporter import Reporter

    config.pluginmanager.register(Reporter(path), "harness-report")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """An expected failure leaves no file."""
    report = yield
    if report.skipped and hasattr(report, "wasxfail") and (multidevice := multidevice_of(item)):
        for saved in filter(None, (getattr(one.error, "saved", None) for one in multidevice.outcomes)):
            for path in saved.created:
                with suppress(OSError):
                    path.unlink()
    return report
