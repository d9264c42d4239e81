"""This module prints the results of `bench collectives` in the columns of nccl-tests, and checks them."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.layout.units import format_rate, format_size

#: Starts a row among whatever else the ranks print.

_COLUMNS = "{:>13} {:>13} {:>8} {:>7} {:>6} {:>11} {:>9} {:>9} {:>7}"
#: A message under this many bursts may be timed noticeably above the limit.
_BURSTS_TO_TRUST = 20


@dataclass(frozen=True)
class Row:
    """The measurement of one collective at one size on one backend."""

    collective: str
    backend: str
    bytes: int
    count: int
    op: str | None
    root: int | None
    seconds: float
    #: Bytes per second.
    algbw: float
    busbw: float
    #: Elements that arrived wrong, over all ranks.
    wrong: int
    #: The throttle's burst in bytes, if there is one.
    burst: int | None

    @property
    def series(self) -> str:
        return f"{self.collective} on {self.backend}"

    def __str__(self) -> str:
        root = -1 if self.root is None else self.root
        timing = f"{self.seconds * 1e6:.1f}", f"{self.algbw / 1e9:.4f}", f"{self.busbw / 1e9:.4f}"
        line = _COLUMNS.format(self.bytes, self.count, "float", self.op or "none", root, *timing, self.wrong)
        return line + ("  # near the burst" if self.bytes < _BURSTS_TO_TRUST * (self.burst or 0) else "")


def heading(series: str) -> str:
    """Return the lines above the rows of one series."""
    names = _COLUMNS.format("size", "count", "type", "redop", "root", "time", "algbw", "busbw", "#wrong")
    units = _COLUMNS.format("(B)", "(elements)", "", "", "", "(us)", "(GB/s)", "(GB/s)", "")
    return f"#\n# {series}\n#{names[1:]}\n#{units[1:].rstrip()}"


def failures(rows: Sequence[Row], min_busbw: float | None) -> list[str]:
    """Return a line for wrong data anywhere, and for too little bandwidth at a series' largest size."""
    found = [
        f"{row.series} at {format_size(row.bytes)}: {row.wrong} element(s) arrived wrong"
        for row in rows
        if row.wrong
    ]
    largest = {row.series: row for row in sorted(rows, key=lambda row: row.bytes)}
    return found + [
        f"{row.series} at {format_size(row.bytes)}: bus bandwidth is {format_rate(row.busbw)}, "
        f"below --min-busbw {format_rate(min_busbw)}"
        for row in largest.values()
        if min_busbw and row.busbw < min_busbw
    ]
