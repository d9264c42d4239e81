"""This module groups ranks for messages."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

from harness.layout.naming import name_ranks

T = TypeVar("T", bound=Hashable)


def fold(values: Mapping[int, T]) -> dict[T, list[int]]:
    """Return the ranks that have each value, in the order of their lowest."""
    groups: dict[T, list[int]] = {}
    for rank in sorted(values):
        groups.setdefault(values[rank], []).append(rank)
    return groups


def rank_table(lines: Mapping[int, str]) -> str:
    """Return one row for each distinct line, headed by the ranks that have it."""
    rows = [(name_ranks(ranks), line) for line, ranks in fold(lines).items()]
    width = max(len(names) for names, _ in rows)
    return "\n".join(f"  {names:<{width}}  {line}" for names, line in rows)
