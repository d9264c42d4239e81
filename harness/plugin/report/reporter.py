"""This plugin puts what the page needs on each test's report, and writes the page at the end."""

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from harness.errors import HarnessError, ValidationError
from harness.plugin.features.cases import CaseFile
from harness.plugin.features.outcomes import multidevice_of

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice
    from harness.fusion.graph import Graph

_failure = pytest.StashKey[dict[str, Any]]()


class Reporter:
    """The plugin behind `--harness-report`."""

    def __init__(self, path: Path) -> None:
        self._path, self._said = path, ""
        self._reports: list[Any] = []

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        """Asking for a plan may take all ranks, and they are still in step here."""
        __tracebackhide__ = True
        try:
            return (yield)
        except Exception as error:
            item.stash[_failure] = _describe(error, multidevice_of(item))
            raise

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        report = yield
        if report.when == "call":
            report.harness_failure = item.stash.get(_failure, None)
            report.harness_grid = _place_in_grids(item, multidevice_of(item))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self._reports.append(report)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self._reports.append(report)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # A rank that leaves the reporting to another process has had the option taken away.
        if not session.config.getoption("harness_report") or hasattr(session.config, "workerinput"):
            return
        from harness.fusion.cases.save import write_whole
        from harness.plugin.report.page import render

        try:
            write_whole(self._path, render(self._reports).encode(errors="backslashreplace"))
            self._said = f"fusion-harness report: {self._path}"
        except HarnessError as error:
            self._said = f"--harness-report: {error}"
            session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if self._said:
            terminalreporter.write_sep("-", self._said)


def _place_in_grids(item: pytest.Item, multidevice: "Multidevice | None") -> dict[str, Any] | None:
    """A suite is a test file, or the part of one whose parameter has a `suite`."""
    if multidevice is None:
        return None
    fusions = [
        one.fusion for one in multidevice.outcomes if getattr(one.fusion, "outputs", None) and one.fusion
    ]
    meshes = dict.fromkeys([(f.inputs[0].sharding.mesh, f.outputs[0].sharding.mesh) for f in fusions])
    parameters = getattr(getattr(item, "callspec", None), "params", {}).values()
    parts = [part for one in parameters if isinstance(part := getattr(one, "suite", None), str)]
    file = "case files" if isinstance(item.parent, CaseFile) else item.path.stem.removeprefix("test_")
    return {
        "suite": ": ".join([file, *parts[:1]]),
        "system": f"{multidevice.executor} on {multidevice.backend}",
        "meshes": [[[str(mesh), "×".join(map(str, mesh.shape))] for mesh in pair] for pair in meshes],
    }


def _describe(error: Exception, multidevice: "Multidevice | None") -> dict[str, Any]:
    fusion = (
        next((one.fusion for one in multidevice.outcomes if one.error is error), None)
        if multidevice
        else None
    )
    wrong = error if isinstance(error, ValidationError) else None
    return {
        "cause": wrong and wrong.cause,
        "picture": error.picture if isinstance(error, HarnessError) else None,
        "fusion": fusion and str(fusion),
        "plan": _plan(multidevice, fusion, error) if multidevice and fusion else None,
    }


def _plan(multidevice: "Multidevice", fusion: "Graph", error: Exception) -> str | None:
    from harness.compiler.guard import Scope

    is_on_all_ranks = isinstance(error, ValidationError)
    saved, system = getattr(error, "saved", None), multidevice.system
    if saved is None or not (is_on_all_ranks or system.uses_native_passes or multidevice.world.size == 1):
        return None
    try:
        with Scope(lambda _: saved.options):
            return str(system.plan(fusion))
    except Exception as problem:
        return f"there is no plan: {type(problem).__name__}: {problem}"
