"""The table of executor × outcome at the end of a run."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice

_ALWAYS_SHOWN = ("passed", "wrong", "refused", "not expressible")
#: executor, result, how many elements went unchecked, whether strides did, and why it isn't expressible.
Case = Sequence[Any]


def multidevice_of(item: pytest.Item) -> "Multidevice | None":
    """None also where a project has a fixture of its own by that name."""
    found: Any = (getattr(item, "funcargs", None) or {}).get("multidevice")
    return found if hasattr(found, "outcomes") else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call" and (multidevice := multidevice_of(item)):
        # The summary may be written by another process, which gets nothing but reports.
        report.harness_cases = _cases(multidevice, has_raised=call.excinfo is not None)  # type: ignore[attr-defined]
    return report


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reports = [
        report
        for group in terminalreporter.stats.values()
        for report in group
        if getattr(report, "harness_cases", None) and not hasattr(report, "context")  # not a subtest
    ]
    if reports and terminalreporter.verbosity >= -1:
        terminalreporter.write_sep("-", "fusion-harness: cases by executor")
        for line in [
            *_table([case for report in reports for case in report.harness_cases]),
            *_notes(reports),
        ]:
            terminalreporter.write_line(line)


def _cases(multidevice: "Multidevice", has_raised: bool) -> list[Case]:
    """A fusion that one test runs again, to the same end, is one case.

    An error that the test provoked and caught is no case, unless it is a refusal.
    """
    from harness.checks import outcomes
    from harness.fusion.graph import Graph

    distinct = {
        (one.fusion.digest() if isinstance(one.fusion, Graph) else index, one.result): one
        for index, one in enumerate(multidevice.outcomes)
        if has_raised or one.error is None or one.result == outcomes.REFUSED
    }
    return [
        [
            one.executor,
            one.result,
            one.unchecked,
            one.result == outcomes.PASSED and not one.strides_checked,
            str(one.error) if one.result == outcomes.NOT_EXPRESSIBLE else "",
        ]
        for one in distinct.values()
    ]


def _table(cases: Sequence[Case]) -> list[str]:
    counts = Counter((executor, result) for executor, result, *_ in cases)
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
        cases: list[Case] = report.harness_cases
        if getattr(report, "wasxfail", "") and report.skipped:
            notes[cases[-1][0], f"xfailed, {report.wasxfail.removeprefix('reason: ')}"] += 1
        for executor, _, elements, strides, reason in cases:
            notes[executor, "elements were too ill-conditioned to check"] += elements
            notes[executor, "passed with strides unchecked"] += strides
            notes[executor, f"not expressible, {reason}"] += bool(reason)
    for (executor, note), count in sorted((+notes).items(), key=lambda pair: (pair[0][0], -pair[1])):
        yield f"{executor}: {count} {note}"
