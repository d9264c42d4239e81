"""This module works out why a run can't go on, from what each rank's watchdog saw."""

import linecache
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from harness.layout.naming import name_ranks
from harness.world.wording import fold, rank_table

AbortReason = Literal["", "died", "lost", "stopped", "signalled", "overdue", "out of grace"]

UNKNOWN_DEATH = "died"

_CRASH = "Fatal Python error"
_FRAME = re.compile(r'\s+File "(.*)", line (\d+|\?+) in (.*)')
_RUNNER_FRAME = re.compile(
    r"/(_pytest|pluggy|pytest|harness/plugin/ranks)/|/bin/py\.?test$|^<frozen (runpy|importlib)"
    r"|/harness/(world/transport|world/socket_world|launch/forkserver)\.py$"
)


@dataclass
class RankSnapshot:
    """One rank at the moment when the run was halted."""

    reason: AbortReason = ""
    #: The reason in words: how the rank died, or which limit it passed.
    detail: str = ""
    status: int = 1
    #: The test and its phase, as the rank's status has them.
    test: str = ""
    phase: str = ""
    #: Whether the rank had ended that phase.
    is_done: bool = False
    awaited: list[int] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    failure: str = ""
    stack: str = ""
    output: dict[str, str] = field(default_factory=dict)
    #: How long the test had run.
    seconds: float = 0.0


@dataclass
class RunAbort:
    """The one reason why the ranks were ended, and the test that they were in."""

    kind: Literal["crashed", "stuck", "stopped", "signalled"]
    headline: str
    status: int
    test: str = ""
    phase: str = ""
    text: str = ""
    #: Captured output, as (title, content).
    sections: list[Any] = field(default_factory=list)
    seconds: float = 0.0


def explain(snapshots: Mapping[int, RankSnapshot]) -> RunAbort:
    """Return the cause. A death comes first, since it makes the others wait or be signalled."""

    def having(*reasons: AbortReason) -> dict[int, RankSnapshot]:
        return {rank: snapshots[rank] for rank in sorted(snapshots) if snapshots[rank].reason in reasons}

    # A launcher that has signalled the ranks may well kill some before they have answered.
    if dead := having("died") or ({} if having("signalled") else having("lost")):
        # Where no watchdog is a parent, those that the launcher then killed look like the first.
        if all(snapshot.detail == UNKNOWN_DEATH for snapshot in dead.values()):
            dead = {rank: snapshot for rank, snapshot in dead.items() if _CRASH in snapshot.stack} or dead
        causes = fold({rank: snapshot.detail for rank, snapshot in dead.items()})
        headline = "; ".join(f"{name_ranks(ranks)} {_agree(cause, ranks)}" for cause, ranks in causes.items())
        return _report("crashed", headline, snapshots, list(dead), detailed=list(dead))
    if stoppers := having("signalled") or having("stopped"):
        first = next(iter(stoppers.values()))
        if first.reason == "signalled":
            return RunAbort("signalled", first.detail, first.status, first.test, first.phase)
        summary, _, rest = first.failure.partition("\n")
        headline = f"{name_ranks(stoppers)} stopped the run: {summary}"
        return RunAbort("stopped", headline, first.status, first.test, first.phase, rest)

    late = having("out of grace") or having("overdue")
    busy = [rank for rank in sorted(snapshots) if not snapshots[rank].awaited and not snapshots[rank].is_done]
    culprits = busy or [rank for rank in sorted(snapshots) if not snapshots[rank].is_done] or list(late)
    headline = f"{name_ranks(culprits)} {_agree('was stuck', culprits)} {next(iter(late.values())).detail}"
    if failed := [rank for rank in sorted(snapshots) if snapshots[rank].failure]:
        summary = snapshots[failed[0]].failure.partition("\n")[0]
        headline = f"{name_ranks(failed)}: {summary}; then {headline}"
    return _report("stuck", headline, snapshots, culprits, detailed=sorted(snapshots))


def _agree(predicate: str, ranks: list[int]) -> str:
    return re.sub("^was ", "were ", predicate) if len(ranks) > 1 else predicate


def _report(
    kind: Literal["crashed", "stuck"],
    headline: str,
    snapshots: Mapping[int, RankSnapshot],
    culprits: list[int],
    detailed: list[int],
) -> RunAbort:
    parts = []
    failures = fold({rank: snapshot.failure for rank, snapshot in snapshots.items() if snapshot.failure})
    for failure, ranks in failures.items():
        summary, _, traceback = failure.partition("\n")
        parts.append(f"first, on {name_ranks(ranks)}:\n{traceback or summary}")
    parts.append(headline.rpartition("; then ")[2])
    if kind == "stuck":
        parts.append("who waits for whom:\n" + rank_table({r: _activity(d) for r, d in snapshots.items()}))
    states = fold({rank: _state(snapshots[rank]) for rank in detailed})
    for state, ranks in sorted(states.items(), key=lambda entry: set(entry[1]).isdisjoint(culprits)):
        parts.append(f"{name_ranks(ranks)}:\n{textwrap.indent(state, '  ')}")
    sections = [
        (f"Captured {stream} ({name_ranks(ranks)})", content)
        for stream in ("stdout", "stderr")
        for content, ranks in fold({r: d.output.get(stream, "") for r, d in snapshots.items()}).items()
        if content
    ]
    where = next(
        (snapshots[rank] for rank in [*culprits, *snapshots] if snapshots[rank].phase), RankSnapshot()
    )
    return RunAbort(kind, headline, 1, where.test, where.phase, "\n\n".join(parts), sections, where.seconds)


def _activity(snapshot: RankSnapshot) -> str:
    if snapshot.is_done:
        return f"done with {snapshot.phase}, waiting for the others"
    if snapshot.awaited:
        call = f" in: {snapshot.calls[-1]}" if snapshot.calls else ""
        return f"waiting for {name_ranks(snapshot.awaited)}{call}"
    return "in no harness call: see the stack"


def _state(snapshot: RankSnapshot) -> str:
    calls = "".join(f"\n  {call}" for call in snapshot.calls) or " none"
    return f"{snapshot.stack or 'no Python stack'}\nlast collectives, oldest first:{calls}"


def format_stack(dump: str) -> str:
    """Turn faulthandler's dump into a traceback, with source lines and without the test runner's frames."""
    notes: list[str] = []
    threads: list[list[str]] = []
    for line in dump.splitlines():
        if line.startswith(("Thread ", "Current thread ", "Stack ")):
            threads.append([])
        elif (frame := _FRAME.match(line)) and threads:
            path, number, function = frame.groups()
            if not _RUNNER_FRAME.search(path):
                source = linecache.getline(path, int(number)).strip() if number.isdecimal() else ""
                threads[-1].insert(0, f'  File "{path}", line {number}, in {function}\n    {source}'.rstrip())
        elif line.startswith(_CRASH):
            notes.append(line)
    if threads:  # the main thread is dumped last
        notes.append(
            "\n".join(["stack, most recent call last:", *(threads.pop() or ["  (in the test runner)"])])
        )
    notes += ["\n".join(["another thread:", *frames]) for frames in threads if frames]
    return "\n".join(notes)
