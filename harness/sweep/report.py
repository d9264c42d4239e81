"""This module makes a sweep's report: as data, as text and as a page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import torch
from jinja2 import Environment, PackageLoader, StrictUndefined

from harness.checks.ops.findings import KINDS
from harness.checks.ops.judging import CRASHED, REFUSED, RIGHT, UNCHECKED, WRONG
from harness.sweep.baseline import NOT_CHECKED, Baseline, compare
from harness.sweep.results import OpResult, Settings

#: With more ops than this, the text has a line for each fault and leaves the rest to the page and the JSON.
_OPS_IN_FULL = 12


def report_data(
    results: Sequence[OpResult], asked: int, settings: Settings, baseline: Baseline | None
) -> dict[str, Any]:
    """Return all that `--json` prints, apart from the times. `asked` is the number of ops to sweep."""
    counts = sum((Counter(result.counts) for result in results), Counter[str]())
    entries = sorted(
        (one for result in results for one in result.entries), key=lambda one: KINDS.index(one.kind)
    )
    changes = None if baseline is None else compare(baseline, results)
    described = [
        {**asdict(one), "new": changes and one.fault in changes.new.get(one.op, ())} for one in entries
    ]
    # The shapes and dtypes of a random op are still compared, so it counts.
    has_checked = any(not result.not_checked or result.counts.get(UNCHECKED) for result in results)
    return {
        "passed": has_checked and not (counts[WRONG] if changes is None else changes.new),
        "checked_nothing": not has_checked,
        "finished": len(results) == asked,
        "torch": torch.__version__,
        "settings": asdict(settings),
        "ops": len(results),
        "ops_left": asked - len(results),
        "tried": counts.total(),
        "right": counts[RIGHT],
        "refused": counts[REFUSED],
        "counts": {status: counts[status] for status in (RIGHT, WRONG, CRASHED, REFUSED, UNCHECKED)},
        "wrong": [one for one in described if one["status"] == WRONG],
        "crashed": [one for one in described if one["status"] == CRASHED],
        "not_checked": [{"op": one.op, "reason": one.not_checked} for one in results if one.not_checked],
        "by_op": {result.op: result.counts for result in results},
        "changes": changes and asdict(changes),
    }


def report_text(data: dict[str, Any]) -> str:
    """Return the report for a terminal. Given a baseline, it has only what changed."""
    changes, lines, is_short = data["changes"], [], data["ops"] > _OPS_IN_FULL and not data["changes"]
    entries = [one for one in data["wrong"] + data["crashed"] if not changes or one["new"]]
    if is_short:
        ops: dict[str, dict[str, None]] = {}
        for one in entries:
            title = f"wrong {one['kind']} of {one['subject']}" if one["kind"] else CRASHED
            ops.setdefault(title, {})[one["op"]] = None
        ops[NOT_CHECKED] = dict.fromkeys(one["op"] for one in data["not_checked"])
        lines += [f"{title}, {len(names)} ops: {', '.join(names)}\n" for title, names in ops.items() if names]
    else:
        lines += [_paragraph(one) for one in entries]
        for one in data["not_checked"]:
            if not changes or NOT_CHECKED in changes["new"].get(one["op"], ()):
                lines.append(f"{one['op']}: not checked, since {one['reason']}")
    if changes:
        lines += [f"{op}: no longer has: {', '.join(faults)}" for op, faults in changes["gone"].items()]
        lines.append(
            f"since the baseline, {len(changes['new'])} ops got worse and {len(changes['gone'])} better"
        )
    ends = ", ".join(f"{count} {status}" for status, count in data["counts"].items())
    lines.append(f"{data['tried']} cases of {data['ops']} ops on torch {data['torch']}: {ends}")
    if is_short and entries:
        lines.append(f"the reproducers are in {data['out']}; --report FILE or --op NAME shows each case")
    if data["checked_nothing"]:
        lines.append("no sharded case could be checked, so this is no pass")
    if not data["finished"]:
        lines.append(f"{data['ops_left']} ops are left; the same command goes on with them")
    return "\n".join(lines)


def report_page(data: dict[str, Any]) -> str:
    """Return the report as one HTML file that loads nothing."""
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html").render(data, paragraph=_paragraph)


def _paragraph(entry: dict[str, Any]) -> str:
    where = f"{entry['form']}, mesh {' × '.join(map(str, entry['mesh']))}, {entry['cases']} such cases"
    lines = [f"{entry['op']}: {entry['headline']}   ({where})", *entry["inputs"], entry["detail"]]
    return "\n  ".join([*lines, f"reproducer: {entry['reproducer']}"])
