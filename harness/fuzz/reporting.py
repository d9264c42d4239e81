"""This module shows the fuzzer's progress on stderr, and makes its report as data and as text."""

import shlex
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Sequence
from math import isfinite
from typing import Any

from harness.checks import outcomes
from harness.fuzz.campaign import Campaign
from harness.fuzz.generate.domain import FEATURES
from harness.fuzz.groups import Group
from harness.fuzz.result import FAILED

_SECONDS_BETWEEN_LINES = 10.0
_SECONDS_BETWEEN_REDRAWS = 0.2
_REFUSALS_SHOWN = 3


class Progress:
    """The progress display. A terminal gets one line that is redrawn, and a log a new line now and then."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._next = 0.0

    def __call__(self, campaign: Campaign, found: Group | None) -> None:
        if found:
            self.say(f"found at case {found.first_case}: {_title(_failure(campaign, found))}\n  {found.path}")
        if (now := time.monotonic()) < self._next:
            return
        self._next = now + (_SECONDS_BETWEEN_REDRAWS if self._is_terminal else _SECONDS_BETWEEN_LINES)
        goal = f"/{campaign.limits.cases}" if isfinite(campaign.limits.cases) else ""
        line = (
            f"{campaign.cases}{goal} cases in {campaign.seconds:.0f} s, {campaign.counts[FAILED]} failed, "
            f"{len(campaign.groups)} groups{', shrinking' * campaign.is_shrinking}"
        )
        self.say(line, end="" if self._is_terminal else "\n")

    def say(self, text: str, end: str = "\n") -> None:
        print("\r\x1b[K" * self._is_terminal + text, end=end, file=sys.stderr, flush=True)


def report_data(campaigns: Sequence[Campaign], seed: int) -> dict[str, Any]:
    """Return the report as `--json` prints it."""
    runs = [_run(campaign) for campaign in campaigns]
    cases, seconds = sum(run["cases"] for run in runs), sum(run["seconds"] for run in runs)
    return {
        "seed": seed,
        "cases": cases,
        "seconds": round(seconds, 2),
        "cases_per_second": round(cases / seconds, 1) if seconds else 0.0,
        "counts": dict(sum([campaign.counts for campaign in campaigns], Counter[str]())),
        "runs": runs,
        "failures": [_failure(campaign, group) for campaign in campaigns for group in campaign.groups],
    }


def report_text(data: dict[str, Any]) -> str:
    """Return the report for a person, from what `report_data` gave."""
    lines = []
    for failure in data["failures"]:
        cases = "1 case" if failure["count"] == 1 else f"{failure['count']} cases"
        lines += [f"{_title(failure)}   ({cases}, the first was number {failure['first_case']})"]
        lines += [textwrap.indent(failure["message"].rstrip(), "  ")]
        if not failure["recurs"]:
            lines += ["  it did not fail again when it was rerun"]
        elif not failure["minimal"]:
            lines += ["  shrinking was cut short, so a smaller case may exist"]
        lines += [f"  rerun:  {failure['rerun']}", ""]
    for run in data["runs"]:
        counts = "; ".join(f"{count} {status}" for status, count in run["counts"].items())
        lines += [
            f"{run['executor']} on {run['backend']}, {run['ranks']} ranks, seed {data['seed']}: "
            f"{run['cases']} cases in {run['seconds']:.1f} s ({run['cases_per_second']:g} a second)",
            f"  {counts or 'none ran'}",
        ]
        for reason, count in list(run["refusals"].items())[:_REFUSALS_SHOWN]:
            lines += [f"  {count} × {reason}"]
        if not run["checked"]:
            lines += ["  nothing was checked, so this run shows nothing"]
    return "\n".join(lines)


def _run(campaign: Campaign) -> dict[str, Any]:
    target, domain, counts = campaign.target, campaign.domain, campaign.counts
    return {
        "executor": target.executor,
        "backend": target.backend,
        "ranks": target.ranks,
        "cases": campaign.cases,
        "checked": counts[outcomes.PASSED] + counts[outcomes.PLAN_CHECKED] + counts[FAILED],
        "counts": dict(counts.most_common()),
        "discarded": campaign.discarded,
        "refusals": dict(campaign.refusals.most_common()),
        "seconds": round(campaign.seconds, 2),
        "cases_per_second": round(campaign.cases / campaign.seconds, 1),
        "digest": campaign.digest.hexdigest(),
        "starts": campaign.workers.starts,
        "ops": domain.ops,
        "dtypes": domain.dtypes,
        "features": [feature for feature in FEATURES if feature in domain],
    }


def _failure(campaign: Campaign, group: Group) -> dict[str, Any]:
    result, path = group.result, str(group.path)
    return {
        "executor": campaign.target.executor,
        "backend": campaign.target.backend,
        "kind": result.kind,
        "cause": result.cause,
        "signature": result.signature or None,
        "known": group.known,
        "count": group.count,
        "first_case": group.first_case,
        "seconds": round(group.seconds, 2),
        "ops": group.case.ops,
        "needs": sorted(group.case.traits),
        "minimal": group.is_minimal,
        "recurs": group.recurs,
        "case": path,
        "message": result.message,
        "rerun": shlex.join(
            ["fusion-harness", "run", f"./{path}" if path[0] == "-" else path, *campaign.target.flags]
        ),
    }


def _title(failure: dict[str, Any]) -> str:
    needs = f" with {', '.join(failure['needs'])}" if failure["needs"] else ""
    why = failure["cause"] or failure["signature"]
    known = f"  [known: {failure['known']}]" if failure["known"] else ""
    ops = ", ".join(failure["ops"]) or "no op"
    return f"{failure['kind']} in {ops}{needs}{f': {why}' if why else ''}{known}"
