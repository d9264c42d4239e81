"""Why a run can't go on, worked out from what each rank's keeper saw."""

import linecache
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from harness.cluster.wording import fold, rank_table
from harness.layout.naming import name_ranks

Trouble = Literal["", "died", "lost", "stopped", "signalled", "overdue", "out of grace"]

UNKNOWN_DEATH = "died"

_CRASH = "Fatal Python error"
_FRAME = re.compile(r'\s+File "(.*)", line (\d+|\?+) in (.*)')
_RUNNER_FRAME = re.compile(
    r"/(_pytest|pluggy|pytest|harness/plugin/ranks)/|/bin/py\.?test$|^<frozen (runpy|importlib)"
    r"|/harness/cluster/(links|socket_world|turns)\.py$"
)


@dataclass
class Dossier:
    """One rank at the moment when the run was halted."""

    trouble: Trouble = ""
    #: The trouble in words: how the rank died, or which limit it passed.
    detail: str = ""
    status: int = 1
    #: The board's `test`, as JSON, and its `phase`.
    test: str = ""
    phase: str = ""
    is_settling: bool = False
    awaited: list[int] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    failure: str = ""
    stack: str = ""
    output: dict[str, str] = field(default_factory=dict)


@dataclass
class Ending:
    kind: Literal["crashed", "stuck", "stopped", "signalled"]
    headline: str
    status: int
    test: str = ""
    phase: str = ""
    text: str = ""
    #: Captured output, as (title, content).
    sections: list[Any] = field(default_factory=list)


def explain(dossiers: Mapping[int, Dossier]) -> Ending:
    """A death comes first, since it makes launchers signal the other ranks and makes those wait."""

    def having(*troubles: Trouble) -> dict[int, Dossier]:
        return {rank: dossiers[rank] for rank in sorted(dossiers) if dossiers[rank].trouble in troubles}

    # A launcher that has signalled the ranks may well kill some before they have answered.
    if dead := having("died") or ({} if having("signalled") else having("lost")):
        # Where no keeper is a parent, those that the launcher killed afterwards can't be told from the first.
        if all(dossier.detail == UNKNOWN_DEATH for dossier in dead.values()):
            dead = {rank: dossier for rank, dossier in dead.items() if _CRASH in dossier.stack} or dead
        causes = fold({rank: dossier.detail for rank, dossier in dead.items()})
        headline = "; ".join(f"{name_ranks(ranks)} {_agree(cause, ranks)}" for cause, ranks in causes.items())
        return _report("crashed", headline, dossiers, list(dead), detailed=list(dead))
    if stoppers := having("signalled") or having("stopped"):
        first = next(iter(stoppers.values()))
        if first.trouble == "signalled":
            return Ending("signalled", first.detail, first.status, first.test, first.phase)
        summary, _, rest = first.failure.partition("\n")
        headline = f"{name_ranks(stoppers)} stopped the run: {summary}"
        return Ending("stopped", headline, first.status, first.test, first.phase, rest)

    late = having("out of grace") or having("overdue")
    busy = [
        rank for rank in sorted(dossiers) if not dossiers[rank].awaited and not dossiers[rank].is_settling
    ]
    culprits = busy or [rank for rank in sorted(dossiers) if not dossiers[rank].is_settling] or list(late)
    headline = f"{name_ranks(culprits)} {_agree('was stuck', culprits)} {next(iter(late.values())).detail}"
    if failed := [rank for rank in sorted(dossiers) if dossiers[rank].failure]:
        summary = dossiers[failed[0]].failure.partition("\n")[0]
        headline = f"{name_ranks(failed)}: {summary}; then {headline}"
    return _report("stuck", headline, dossiers, culprits, detailed=sorted(dossiers))


def _agree(predicate: str, ranks: list[int]) -> str:
    return re.sub("^was ", "were ", predicate) if len(ranks) > 1 else predicate


def _report(
    kind: Literal["crashed", "stuck"],
    headline: str,
    dossiers: Mapping[int, Dossier],
    culprits: list[int],
    detailed: list[int],
) -> Ending:
    parts = []
    failures = fold({rank: dossier.failure for rank, dossier in dossiers.items() if dossier.failure})
    for failure, ranks in failures.items():
        summary, _, traceback = failure.partition("\n")
        parts.append(f"first, on {name_ranks(ranks)}:\n{traceback or summary}")
    parts.append(headline.rpartition("; then ")[2])
    if kind == "stuck":
        parts.append("who waits for whom:\n" + rank_table({r: _activity(d) for r, d in dossiers.items()}))
    states = fold({rank: _state(dossiers[rank]) for rank in detailed})
    for state, ranks in sorted(states.items(), key=lambda entry: set(entry[1]).isdisjoint(culprits)):
        parts.append(f"{name_ranks(ranks)}:\n{textwrap.indent(state, '  ')}")
    sections = [
        (f"Captured {stream} ({name_ranks(ranks)})", content)
        for stream in ("stdout", "stderr")
        for content, ranks in fold({r: d.output.get(stream, "") for r, d in dossiers.items()}).items()
        if content
    ]
    where = next((dossiers[rank] for rank in [*culprits, *dossiers] if dossiers[rank].phase), Dossier())
    return Ending(kind, headline, 1, where.test, where.phase, "\n\n".join(parts), sections)


def _activity(dossier: Dossier) -> str:
    if dossier.is_settling:
        return f"done with {dossier.phase}, waiting for the others"
    if dossier.awaited:
        call = f" in: {dossier.calls[-1]}" if dossier.calls else ""
        return f"waiting for {name_ranks(dossier.awaited)}{call}"
    return "in no harness call: see the stack"


def _state(dossier: Dossier) -> str:
    calls = "".join(f"\n  {call}" for call in dossier.calls) or " none"
    return f"{dossier.stack or 'no Python stack'}\nlast collectives, oldest first:{calls}"


def format_stack(dump: str) -> str:
    """faulthandler's dump as a traceback: source lines added, the test runner's own frames left out."""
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
