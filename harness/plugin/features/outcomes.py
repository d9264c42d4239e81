"""This plugin prints the outcomes of a run's checks as a table, with a row for each executor or check."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import pytest

if TYPE_CHECKING:
    from harness.checks.context import CheckContext
    from harness.fixtures.multidevice import Multidevice

_ALWAYS_SHOWN = ("passed", "wrong", "refused", "not expressible")


class Case(NamedTuple):
    """One outcome as plain data, since the summary may be written by a process that gets only reports."""

    executor: str
    result: str
    #: What the test called a hand-written check. None for a fusion.
    name: str | None
    #: A line for the summary → how much this case adds to the number before it.
    notes: dict[str, int]


def multidevice_of(item: pytest.Item) -> "Multidevice | None":
    """Return the test's `multidevice`, unless the project has a fixture of its own by that name."""
    found: list[Any] = contexts_of(item)
    return next((one for one in found if hasattr(one, "system")), None)


def contexts_of(item: pytest.Item) -> "list[CheckContext]":
    """Return the harness's fixtures that the test uses."""
    fixtures: dict[str, Any] = getattr(item, "funcargs", None) or {}
    used = [fixtures[name] for name in ("multidevice", "spmd") if name in fixtures]
    return [one for one in used if hasattr(one, "has_moved_data")]


def cases_of(report: pytest.TestReport) -> list[Case]:
    """Return the outcomes of the checks that a test made."""
    is_subtest = hasattr(report, "context")
    return [] if is_subtest else [Case(*case) for case in getattr(report, "harness_cases", ())]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call" and (contexts := contexts_of(item)):
        has_raised = call.excinfo is not None
        report.harness_cases = [list(case) for one in contexts for case in _cases(one, has_raised)]  # type: ignore[attr-defined]
    return report


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    reports = [report for group in terminalreporter.stats.values() for report in group if cases_of(report)]
    if reports and terminalreporter.verbosity >= -1:
        terminalreporter.write_sep("-", "fusion-harness: cases by executor or check")
        for line in [*_table([case for report in reports for case in cases_of(report)]), *_notes(reports)]:
            terminalreporter.write_line(line)


def _cases(context: "CheckContext", has_raised: bool) -> Iterator[Case]:
    """A fusion that one test runs again, to the same end, is one case.

    An error that the test provoked and caught is no case, unless it is a refusal.
    """
    from harness.checks.outcomes import NOT_AUDITED, NOT_EXPRESSIBLE, PASSED, REFUSED
    from harness.fusion.graph import Graph

    distinct = {
        (one.fusion.digest() if isinstance(one.fusion, Graph) else index, one.result): one
        for index, one in enumerate(context.outcomes)
        if has_raised or one.error is None or one.result == REFUSED
    }
    for one in distinct.values():
        notes = Counter([f"× {note}" for note in one.notes])
        notes["elements were too ill-conditioned to check"] = one.unchecked
        notes["passed with strides unchecked"] = int(one.result == PASSED and not one.strides_checked)
        if one.result in (NOT_EXPRESSIBLE, NOT_AUDITED):
            notes[f"{one.result}, {one.error}"] = 1
        yield Case(one.executor, one.result, None if one.fusion else one.name or "", dict(+notes))


def _table(cases: Sequence[Case]) -> list[str]:
    counts = Counter((case.executor, case.result) for case in cases)
    results = list(dict.fromkeys([*_ALWAYS_SHOWN, *sorted(result for _, result in counts)]))
    executors = sorted({executor for executor, _ in counts})
    width = max(map(len, ["executor", *executors]))
    rows = [[f"{'executor':{width}}", *results]]
    rows += [
        [f"{executor:{width}}", *[f"{counts[executor, result]:{len(result)}}" for result in results]]
        for executor in executors
    ]
    return ["  ".join(row) for row in rows]


def _notes(reports: Sequence[pytest.TestReport]) -> Iterator[str]:
    notes: Counter[tuple[str, str]] = Counter()
    for report in reports:
        cases = cases_of(report)
        if getattr(report, "wasxfail", "") and report.skipped:
            notes[cases[-1].executor, f"xfailed, {report.wasxfail.removeprefix('reason: ')}"] += 1
        for case in cases:
            notes.update({(case.executor, note): count for note, count in case.notes.items()})
    for (executor, note), count in sorted(notes.items(), key=lambda pair: (pair[0][0], -pair[1])):
        yield f"{executor}: {count} {note}"
