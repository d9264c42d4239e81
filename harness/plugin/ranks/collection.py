"""This module compares what the ranks have collected."""

import difflib
import itertools
from collections import defaultdict

import pytest

from harness.layout.naming import name_ranks
from harness.plugin.ranks.journal import Event
from harness.plugin.ranks.merging import merge_outcomes, text_failure
from harness.world.wording import fold

_DIFF_LINES = 60


def compare_collections(entries: list[Event]) -> Event:
    """Return the `tests`, `errors` and `seeds` for all ranks, from those of each.

    The order of the tests and the seeds are rank 0's. If the ranks have different tests, none is run.
    """
    errors = merge_errors(entries)
    collections = list(fold({rank: tuple(sorted(one["tests"])) for rank, one in enumerate(entries)}).items())
    is_explained = len({tuple(sorted(error["nodeid"] for error in one["errors"])) for one in entries}) > 1
    if len(collections) > 1 and not is_explained:
        headline = "the ranks collected different tests"
        diffs = [_diff(*collections[0], *other) for other in collections[1:]]
        advice = "Test ids must not depend on the rank, the time or a random number."
        errors.append(collect_error("collection", headline, "\n\n".join([headline, *diffs, advice])))
    tests = entries[0]["tests"] if len(collections) == 1 else []
    return {"tests": tests, "errors": errors, "seeds": entries[0]["seeds"]}


def merge_errors(entries: list[Event]) -> list[Event]:
    """Return one report for each file that is among some rank's `errors`."""
    by_node: dict[str, dict[int, Event]] = defaultdict(dict)
    for rank, entry in enumerate(entries):
        for error in entry["errors"]:
            by_node[error["nodeid"]][rank] = error
    return [merge_outcomes(reports, [], len(entries)) for reports in by_node.values()]


def in_order(items: list[pytest.Item], ids: list[str]) -> list[pytest.Item]:
    """Return the tests with these ids, which may repeat."""
    by_id = defaultdict(list)
    for item in reversed(items):
        by_id[item.nodeid].append(item)
    return [by_id[nodeid].pop() for nodeid in ids]


def collect_error(name: str, headline: str, text: str, sections: object = ()) -> Event:
    """Return a failure that belongs to no test, as a serialized report."""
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
