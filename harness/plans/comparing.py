"""Judging what changed between two snapshots. Correctness comes before cost."""

import difflib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from harness.checks.outcomes import CRASHED
from harness.plans.snapshot import Entry

WORSE, BETTER, CHANGED, NEW = "worse", "better", "changed", "new"


@dataclass(frozen=True)
class Change:
    case: str
    #: Only `WORSE` fails a check.
    verdict: str
    why: str
    #: The lines that went, with -, and that came, with +.
    diff: list[str]

    def __str__(self) -> str:
        return "\n    ".join([f"{self.verdict}: {self.case}: {self.why}", *self.diff])


def changes(recorded: Mapping[str, Entry], now: Mapping[str, Entry]) -> Iterator[Change]:
    for name in {**recorded, **now}:
        old, new = recorded.get(name), now.get(name)
        if old != new or (new and new.unplanned == CRASHED):
            diff = list(difflib.unified_diff(_lines(old), _lines(new), n=0, lineterm=""))[2:]
            yield Change(name, *_judge(old, new), [line for line in diff if line[0] != "@"])


def _judge(old: Entry | None, new: Entry | None) -> tuple[str, str]:
    if new is None:
        return WORSE, "the case is gone, so it was not checked"
    if new.unplanned == CRASHED:
        return WORSE, f"planning crashed: {new.reason}"
    if set(new.findings) - set(old.findings if old else ()):
        return WORSE, "a new finding"
    if old is None:
        return NEW, "it has no recorded plan yet"
    if new.unplanned:
        return (CHANGED, "it still doesn't lower") if old.unplanned else (WORSE, "it stops lowering")
    if old.unplanned:
        return BETTER, "it lowers now"
    costs = [(what, before, _costs(new)[what]) for what, before in _costs(old).items() if before is not None]
    if unread := [what for what, _, after in costs if after is None]:
        return WORSE, f"its {unread[0]} can no longer be read"
    more = [f"more {what} ({a} → {b})" for what, a, b in costs if b is not None and b > a]
    fewer = [f"fewer {what} ({a} → {b})" for what, a, b in costs if b is not None and b < a]
    if set(old.findings) - set(new.findings):
        return BETTER, ", ".join(["a finding is gone", *more, *fewer])
    if more or fewer:
        return WORSE if more else BETTER, ", ".join(more + fewer)
    return CHANGED, "the cost is the same"


def _costs(entry: Entry) -> dict[str, int | None]:
    collectives = None if entry.collectives is None else len(entry.collectives)
    return {"copies": entry.copies, "collectives": collectives, "bytes": entry.bytes}


def _lines(entry: Entry | None) -> list[str]:
    items = entry.as_data().items() if entry else ()
    return [
        f" {key}: {line}" for key, value in items for line in (value if isinstance(value, list) else [value])
    ]
