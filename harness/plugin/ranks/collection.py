"""Comparing what the ranks collected."""

import difflib
import itertools

from harness.layout.naming import name_ranks
from harness.plugin.ranks.journal import Event
from harness.plugin.ranks.merging import merge_outcomes, text_failure
from harness.world.wording import fold

_DIFF_LINES = 60


def compare_collections(entries: list[Event]) -> Event:
    """Each entry has a rank's `tests` and its `errors`. Returns the `errors` for all, and `is_same`."""
    by_node: dict[str, dict[int, Event]] = {}
    for rank, entry in enumerate(entries):
        for error in entry["errors"]:
            by_node.setdefault(error["nodeid"], {})[rank] = error
    errors = [merge_outcomes(reports, [], len(entries)) for reports in by_node.values()]
    collections = list(fold({rank: tuple(entry["tests"]) for rank, entry in enumerate(entries)}).items())
    is_explained = any(len(reports) < len(entries) for reports in by_node.values())
    if len(collections) > 1 and not is_explained:
        headline = "the ranks collected different tests"
        diffs = [_diff(*collections[0], *other) for other in collections[1:]]
        advice = "Test ids and their order must not depend on the rank, the time, or the order of a set."
        errors.append(collect_error("collection", headline, "\n\n".join([headline, *diffs, advice])))
    return {"errors": errors, "is_same": len(collections) == 1}


def collect_error(name: str, headline: str, text: str, sections: object = ()) -> Event:
    """A failure that belongs to no test, as a serialized report."""
    return {
        "$report_type": "CollectReport",
        "nodeid": name,
        "outcome": "failed",
        "longrepr": text_failure(headline, text, name, 0),
        "result": None,
        "sections": sections,
    }


def _diff(
    ours: tuple[str, ...], our_ranks: list[int], theirs: tuple[str, ...], their_ranks: list[int]
) -> str:
    diff = difflib.unified_diff(
        ours, theirs, name_ranks(our_ranks), name_ranks(their_ranks), n=1, lineterm=""
    )
    lines = list(itertools.islice(diff, _DIFF_LINES))
    if left := sum(1 for _ in diff):
        lines.append(f"... and {left} more lines")
    return "\n".join(lines)
