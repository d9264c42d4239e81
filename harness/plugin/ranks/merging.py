"""This module merges the ranks' reports of the same phase into one. All are in serialized form."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from harness.layout.naming import name_ranks
from harness.plugin.ranks.journal import Event, RunningTest
from harness.watchdog.postmortem import RunAbort
from harness.world.wording import fold


def merge_outcomes(
    reports: Mapping[int, Event], cut_off: Sequence[int], size: int, *, may_skip_alone: bool = False
) -> Event:
    """Return the report for all `size` ranks.

    `reports` leaves out the ranks that simply passed. Those `cut_off` only stopped waiting for another.
    """
    own = {rank: report for rank, report in sorted(reports.items()) if rank not in cut_off}
    kinds = fold({rank: _kind(report) for rank, report in own.items()})
    failed, skipped = kinds.get("failed", []), kinds.get("skipped", [])
    if may_skip_alone and 0 < len(skipped) < size:
        rest = {rank: report for rank, report in reports.items() if rank not in skipped}
        passed = reports[skipped[0]] | {"outcome": "passed", "longrepr": None}
        return merge_outcomes(rest, cut_off, size) if rest else passed
    if not own:
        failed, cut_off = sorted(reports), []
    if not failed and len(skipped) in (0, size):
        first = next(kinds[kind][0] for kind in ("skipped", "xfailed", "xpassed") if kind in kinds)
        return own[first]

    links = [link for ranks in _same_place(reports, failed) for link in _describe(reports, ranks, size)]
    headlines = []
    if failed:
        messages = fold({rank: _message(reports[rank]) for rank in failed})
        headlines.append(f"[{name_ranks(failed)}] {next(iter(messages))}")
    if skipped:
        reasons = fold({rank: own[rank]["longrepr"][2].removeprefix("Skipped: ") for rank in skipped})
        others = name_ranks(set(range(size)) - set(skipped))
        headlines.append(f"{name_ranks(skipped)} skipped, but {others} did not")
        lines = [f"  {name_ranks(ranks)}: {reason}" for reason, ranks in reasons.items()]
        links.append(
            _text_link("\n".join([headlines[-1], *lines, "a test must skip on every rank or on none"]))
        )
    if cut_off:
        links.append(_text_link(f"\n{name_ranks(cut_off)} stopped waiting for {name_ranks(own)}"))
    base = reports[(failed or skipped)[0]]
    merged = {name: value for name, value in base.items() if name != "wasxfail"}
    longrepr = _chain(links, _crash(base) | {"message": headlines[0]})
    if isinstance(base["longrepr"], dict):
        longrepr["sections"] = base["longrepr"]["sections"]
    return merged | {"outcome": "failed", "longrepr": longrepr}


def merge_sections(sections: Mapping[int, Sequence[Sequence[str]]]) -> list[tuple[str, str]]:
    """Return each rank's captured output under a title that names it. Equal output stands once."""
    ranks_of: dict[tuple[str, str], list[int]] = {}
    for rank in sorted(sections):
        for title, content in sections[rank]:
            ranks_of.setdefault((title, content), []).append(rank)
    return [(f"{title} ({name_ranks(set(ranks))})", content) for (title, content), ranks in ranks_of.items()]


def text_failure(headline: str, text: str, path: str, line: int) -> Event:
    """Return a failure with no traceback, whose headline still reaches the short summary and JUnit."""
    return _chain([_text_link(text)], {"path": path, "lineno": line, "message": headline})


def abort_reports(abort: RunAbort, test: RunningTest, when: str) -> dict[str, Event]:
    """Return a report for each phase of a test that crashed or got stuck in the phase `when`."""
    path, line, _ = test.location
    passed: Event = {"$report_type": "TestReport", "nodeid": test.nodeid, "location": test.location}
    passed |= {"keywords": {}, "outcome": "passed", "longrepr": None}
    reports = {phase: passed | {"when": phase} for phase in ("setup", "call", "teardown")}
    longrepr = text_failure(abort.headline, abort.text or abort.headline, path, (line or 0) + 1)
    reports[when] |= {"outcome": "failed", "longrepr": longrepr, "sections": abort.sections}
    reports[when]["duration"] = abort.seconds
    if when == "setup":
        del reports["call"]
    return reports


def _kind(report: Event) -> str:
    if "wasxfail" in report:
        return "xfailed" if report["outcome"] == "skipped" else "xpassed"
    # A strict xfail test has failed as expected if it failed on any rank.
    if isinstance(report["longrepr"], str) and report["longrepr"].startswith("[XPASS(strict)]"):
        return "xpassed"
    return "skipped" if report["outcome"] == "skipped" else "failed"


def _same_place(reports: Mapping[int, Event], ranks: Sequence[int]) -> list[list[int]]:
    def place(report: Event) -> str:
        if not isinstance(report["longrepr"], dict):
            return _without_addresses(str(report["longrepr"]))
        entries = [entry["data"] for link in _links(report) for entry in link[0]["reprentries"]]
        causes = [_without_addresses(str(link[1])) for link in _links(report)[:-1]]
        places = [entry.get("reprfileloc") or _without_addresses(str(entry["lines"])) for entry in entries]
        return str([_crash(report)["path"], _crash(report)["lineno"], places, causes])

    return list(fold({rank: place(reports[rank]) for rank in ranks}).values())


def _describe(reports: Mapping[int, Event], ranks: list[int], size: int) -> list[Any]:
    """The traceback once, and then what differs in the other ranks' messages."""
    groups = list(fold({rank: _without_addresses(_message(reports[rank])) for rank in ranks}).values())
    links = [_text_link(f"failed on {name_ranks(groups[0])} of {size}:"), *_links(reports[ranks[0]])]
    for group in groups[1:]:
        message = "\n".join(f"E   {line}" for line in _message(reports[group[0]]).splitlines())
        links.append(_text_link(f"\nfailed on {name_ranks(group)} at the same place, with:\n{message}"))
    return links


def _links(report: Event) -> list[Any]:
    """pytest's chain of exceptions: (traceback, crash, words that lead to the next) for each."""
    longrepr = report["longrepr"]
    if not isinstance(longrepr, dict):
        return [_text_link(str(longrepr))]
    return list(longrepr["chain"] or [(longrepr["reprtraceback"], longrepr["reprcrash"], None)])


def _crash(report: Event) -> Event:
    longrepr = report["longrepr"]
    if isinstance(longrepr, dict) and longrepr["reprcrash"]:
        return dict(longrepr["reprcrash"])
    path, line, _ = report.get("location") or (report["nodeid"], 0, "")
    lines = str(longrepr).strip().splitlines() or [""]
    message = next((text[1:].strip() for text in lines if text.startswith("E  ")), lines[0])
    return {"path": path, "lineno": (line or 0) + 1, "message": message}


def _message(report: Event) -> str:
    return str(_crash(report)["message"])


def _without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-f]+", "", text)


def _text_link(text: str) -> tuple[Event, None, None]:
    entry = {"type": "ReprEntryNative", "data": {"lines": [f"{text}\n"]}}
    return {"reprentries": [entry], "extraline": None, "style": "native"}, None, None


def _chain(links: list[Any], crash: Event) -> Event:
    """pytest takes the headline from the last link, and prints only the links' tracebacks."""
    chain = [*links[:-1], (links[-1][0], crash, None)]
    return {"reprcrash": crash, "reprtraceback": chain[-1][0], "sections": [], "chain": chain}
