"""This module renders test reports as one page that needs no other file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from harness.plugin.features.outcomes import cases_of
from harness.plugin.report.blocks import drawing

#: The worst first. A cell has the colour of its worst test.
_OUTCOMES = ("failed", "passed", "xfailed", "skipped")
_MOST_MESHES, _MOST_IN_FULL = 8, 300


@dataclass
class Cell:
    """The tests of one pair of meshes."""

    counts: Counter[str] = field(default_factory=Counter)
    #: The number of the first failure in it.
    failure: int | None = None

    @property
    def outcome(self) -> str:
        return next(outcome for outcome in _OUTCOMES if self.counts[outcome])


def render(reports: Sequence[Any]) -> str:
    """Return the page."""
    failed = [report for report in reports if report.failed]
    numbers = {id(report): number for number, report in enumerate(failed, 1)}
    suites: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for report in reports:
        if (place := getattr(report, "harness_grid", None)) and place["meshes"]:
            suites[place["system"]][place["suite"]].append(report)
    failures = [_failure(report, number) for number, report in enumerate(failed, 1)]
    totals = Counter(map(_outcome, reports))
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html").render(
        totals=[(outcome, totals[outcome]) for outcome in _OUTCOMES if totals[outcome]],
        causes=Counter([one["cause"] for one in failures if one["cause"]]).most_common(),
        systems={
            system: [_grid(suite, members, numbers) for suite, members in by_suite.items()]
            for system, by_suite in suites.items()
        },
        checks=[row for report in reports if (row := _checks(report, numbers))],
        failures=failures,
    )


def _outcome(report: Any) -> str:
    return "xfailed" if report.skipped and hasattr(report, "wasxfail") else str(report.outcome)


def _grid(suite: str, reports: Sequence[Any], numbers: dict[int, int]) -> dict[str, Any]:
    """From the first input's mesh to the first output's. Many meshes are grouped by shape."""
    pairs = [(report, pair) for report in reports for pair in report.harness_grid["meshes"]]
    is_by_shape = any(len({pair[side][0] for _, pair in pairs}) > _MOST_MESHES for side in (0, 1))
    cells: dict[tuple[str, str], Cell] = defaultdict(Cell)
    for report, (source, target) in pairs:
        cell = cells[source[is_by_shape], target[is_by_shape]]
        cell.counts[_outcome(report)] += 1
        cell.failure = cell.failure or numbers.get(id(report))
    rows, columns = (
        sorted({key[side] for key in cells}, key=lambda name: (len(name), name)) for side in (0, 1)
    )
    return {
        "suite": suite,
        "is_by_shape": is_by_shape,
        "rows": rows,
        "columns": columns,
        "cells": dict(cells),
    }


def _checks(report: Any, numbers: dict[int, int]) -> dict[str, Any] | None:
    """Return a test's hand-written checks, with those that are alike counted together."""
    cases = [case for case in cases_of(report) if case.name is not None]
    counts = Counter((case.name or case.executor, case.result) for case in cases)
    row = {"test": report.nodeid, "failure": numbers.get(id(report)), "counts": counts}
    return row if cases else None


def _failure(report: Any, number: int) -> dict[str, Any]:
    details, is_in_full = getattr(report, "harness_failure", None) or {}, number <= _MOST_IN_FULL
    crash = getattr(report.longrepr, "reprcrash", None)
    picture = details.get("picture") if is_in_full else None
    more = {"plan": details.get("plan"), "fusion": details.get("fusion"), "traceback": report.longreprtext}
    return {
        "number": number,
        "name": report.nodeid + ("" if report.when == "call" else f" (in {report.when})"),
        "cause": details.get("cause"),
        "message": (crash.message if crash else report.longreprtext).replace("harness.errors.", "", 1),
        "picture": picture and (picture if "kind" in picture else {"kind": "blocks", **drawing(picture)}),
        "more": {title: text for title, text in more.items() if text and is_in_full},
    }
