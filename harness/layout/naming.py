"""This module names ranks and process groups as messages show them."""

from collections.abc import Iterable
from itertools import groupby

#: Each default group that the harness makes numbers torch's groups from a new multiple of this.
GROUPS_PER_GENERATION = 10**6


def name_ranks(ranks: Iterable[int]) -> str:
    """Return `rank 1`, `ranks 0, 2, 3`, or `ranks 0-7, 9` where five or more are in a row."""
    ordered = sorted(ranks)
    parts: list[str] = []
    for _, pairs in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0]):
        run = [rank for _, rank in pairs]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 4 else map(str, run)
    return f"rank{'s' * (len(ordered) != 1)} {', '.join(parts)}"


def name_group(name: str) -> str:
    """Return `group 2`, by the number that torch would give the group in a new process, or by its hash."""
    return f"group {int(name) % GROUPS_PER_GENERATION if name.isdecimal() else name[:8]}"
