"""How messages name ranks."""

from collections.abc import Hashable, Iterable, Mapping
from itertools import groupby
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def name_ranks(ranks: Iterable[int]) -> str:
    """`rank 1`, `ranks 0, 2, 3`, or `ranks 0-7, 9` where five or more are in a row."""
    ordered = sorted(ranks)
    parts: list[str] = []
    for _, pairs in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0]):
        run = [rank for _, rank in pairs]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 4 else map(str, run)
    return f"rank{'s' * (len(ordered) != 1)} {', '.join(parts)}"


def fold(values: Mapping[int, T]) -> dict[T, list[int]]:
    """The ranks that have each value, in the order of their lowest."""
    groups: dict[T, list[int]] = {}
    for rank in sorted(values):
        groups.setdefault(values[rank], []).append(rank)
    return groups


def rank_table(lines: Mapping[int, str]) -> str:
    """One row for each distinct line, headed by the ranks that have it."""
    rows = [(name_ranks(ranks), line) for line, ranks in fold(lines).items()]
    width = max(len(names) for names, _ in rows)
    return "\n".join(f"  {names:<{width}}  {line}" for names, line in rows)
