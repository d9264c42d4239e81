"""Judging what changed between two snapshots. Correctness comes before cost."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from harness.checks.outcomes import CRASHED, REFUSED
from harness.plans.snapshot import Entry

WORSE, BETTER, CHANGED, UNRECORDED = "worse", "better", "changed", "not recorded"
#: The verdicts that fail a check.
FAILING = (WORSE, UNRECORDED)


@dataclass(frozen=True)
class Change:
    """A change is how one case's plan differs from the recorded one, with the verdict on that."""

    case: str
    verdict: str
    why: str
    #: The lines that went, with -, and that came, with +.
    diff: list[str]

    def __str__(self) -> str:
        return "\n    ".join([f"{self.verdict}: {self.case}: {self.why}", *self.diff])


def changes(recorded: Mapping[str, Entry], now: Mapping[str, Entry]) -> Iterator[Change]:
    """Yield a change for each case whose plan isn't the recorded one, or whose planning crashed."""
    for name in {**recorded, **now}:
        old, new = recorded.get(name), now.get(name)
        if old != new or (new and new.unplanned == CRASHED):
            diff = list(difflib.unified_diff(_lines(old), _lines(new), n=0, lineterm=""))[2:]
            yield Change(name, *_judge(old, new), [line for line in diff if line[0] != "@"])


def from_version_1(old: Entry, new: Entry | None) -> Entry:
    """Return an entry of version 1, which has only each finding's wording, in the terms of `new`."""
    alike: dict[str, list[str]] = {}
    for wording, finding in zip(new.wordings, new.findings, strict=True) if new else ():
        alike.setdefault(_without_tensor_numbers(wording), []).append(finding)
    return replace(
        old,
        findings=sorted((alike.get(_without_tensor_numbers(text)) or [text]).pop() for text in old.findings),
    )


def _without_tensor_numbers(text: str) -> str:
    return re.sub(r"\bT\d+\b", "T", text)


def _judge(old: Entry | None, new: Entry | None) -> tuple[str, str]:
    if new is None:
        return WORSE, "the case is gone, so it was not checked"
    if new.unplanned == CRASHED:
        return WORSE, f"planning crashed: {new.reason}"
    if old is None:
        return UNRECORDED, "the snapshot has no plan to check it against"
    if added := Counter(new.findings) - Counter(old.findings):
        wordings = dict(zip(new.findings, new.wordings, strict=False))
        return WORSE, f"a new finding: {wordings.get(first := next(iter(added)), first)}"
    if new.unplanned:
        return (CHANGED, "it still has no plan") if old.unplanned else (WORSE, _why_no_plan(new))
    if old.unplanned:
        return BETTER, "it lowers now"
    costs = [(what, before, _costs(new)[what]) for what, before in _costs(old).items() if before is not None]
    if unread := [what for what, _, after in costs if after is None]:
        return WORSE, f"its {unread[0]} can no longer be read"
    more = [f"more {what} ({a} → {b})" for what, a, b in costs if b is not None and b > a]
    fewer = [f"fewer {what} ({a} → {b})" for what, a, b in costs if b is not None and b < a]
    if Counter(old.findings) - Counter(new.findings):
        return BETTER, ", ".join(["a finding is gone", *more, *fewer])
    if more or fewer:
        return WORSE if more else BETTER, ", ".join(more + fewer)
    return CHANGED, "the cost is the same"


def _why_no_plan(entry: Entry) -> str:
    return "it stops lowering" if entry.unplanned == REFUSED else f"it is now {entry.unplanned}"


def _costs(entry: Entry) -> dict[str, int | None]:
    collectives = None if entry.collectives is None else len(entry.collectives)
    return {"copies": entry.copies, "collectives": collectives, "bytes": entry.bytes}


def _lines(entry: Entry | None) -> list[str]:
    items = entry.as_data().items() if entry else ()
    return [
        f" {key}: {line}" for key, value in items for line in (value if isinstance(value, list) else [value])
    ]
