"""This module reads what `bench collectives` is to measure from its options, before any rank starts."""

from dataclasses import dataclass

from harness.errors import UsageError
from harness.launch.dcn.throttle import Throttle
from harness.layout.collective import (
    KINDS,
    REDUCING_KINDS,
    ROOTED_KINDS,
    SINGLE_COUNT_KINDS,
    Collective,
    count_of_counts,
)
from harness.layout.units import format_size, parse_size

#: Every message is float32, as in nccl-tests.
ITEMSIZE = 4
MAX_BYTES = 4 * 2**30

_SPELLINGS = {kind.replace("_", ""): kind for kind in KINDS}
_RANGE_FACTOR = 4


@dataclass(frozen=True)
class Sweep:
    """The collectives, sizes and backends to measure."""

    kinds: tuple[str, ...]
    sizes: tuple[int, ...]
    #: None for every one that works.
    backends: tuple[str, ...] | None
    rounds: int
    throttle: Throttle | None

    def check(self, ranks: int) -> None:
        if ranks < 2:
            raise UsageError("a collective needs at least 2 ranks: give -n 2 or more")
        for kind in self.kinds:
            if collective_of(kind, min(self.sizes), ranks).total == 0:
                least = ITEMSIZE * (1 if kind in SINGLE_COUNT_KINDS else ranks)
                raise UsageError(
                    f"{kind} on {ranks} ranks needs at least {least} bytes, not {min(self.sizes)}"
                )
        if self.throttle and (self.throttle.burst or 0) >= max(self.sizes):
            raise UsageError(
                f"a burst of {format_size(self.throttle.burst or 0)} would let even the largest message, "
                f"{format_size(max(self.sizes))}, through unthrottled: lower the burst or leave it out"
            )


def parse_kinds(text: str) -> tuple[str, ...]:
    """Return the kinds of collective in the value of `--collective`."""
    names = [name.strip().lower().replace("_", "").replace("-", "") for name in text.split(",")]
    if names == ["all"]:
        return KINDS
    if not all(name in _SPELLINGS for name in names):
        raise UsageError(f"unknown collective in {text!r}; choose from {', '.join(KINDS)}, or all")
    return tuple(dict.fromkeys(_SPELLINGS[name] for name in names))


def parse_sizes(text: str) -> tuple[int, ...]:
    """Return the sizes in `8MiB`, `1K,1M`, or the range `1K:16M` in steps of 4×."""
    sizes = set()
    for part in text.split(","):
        first, is_range, last = part.partition(":")
        size, end = parse_size(first, "--bytes"), parse_size(last if is_range else first, "--bytes")
        if not size <= end <= MAX_BYTES:
            raise UsageError(f"--bytes must rise, and stay within {format_size(MAX_BYTES)}, not {part!r}")
        sizes.add(end)
        while size < end:
            sizes.add(size)
            size *= _RANGE_FACTOR
    return tuple(sorted(sizes))


def collective_of(kind: str, size: int, ranks: int) -> Collective:
    """Return a collective on all ranks. As in nccl-tests, `size` is a rank's larger buffer, or less."""
    elements, team = size // ITEMSIZE, tuple(range(ranks))
    op = "sum" if kind in REDUCING_KINDS else None
    if kind == "sendrecv":
        return Collective(kind, (0, ranks - 1), 0, (elements,))
    count = elements if kind in SINGLE_COUNT_KINDS else elements // ranks
    return Collective(
        kind, team, 0 if kind in ROOTED_KINDS else None, (count,) * count_of_counts(kind, ranks), op
    )


def message_bytes(collective: Collective) -> int:
    """Return the size of rank 0's larger buffer."""
    return ITEMSIZE * max(collective.send_size(0), collective.receive_size(0))


def bus_factor(kind: str, ranks: int) -> float:
    """Return the factor from bytes ÷ seconds to the rate that each link must carry."""
    if kind == "allreduce":
        return 2 * (ranks - 1) / ranks
    return 1.0 if kind in SINGLE_COUNT_KINDS else (ranks - 1) / ranks
