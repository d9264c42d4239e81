"""This module plots bus bandwidth and latency by message size."""

import importlib.util
import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from harness.bench.rows import Row
from harness.errors import UnavailableError, UsageError
from harness.layout.units import format_rate, format_size

_FORMATS = (".png", ".svg", ".pdf")


def check_plot(path: Path) -> None:
    """Raise if no plot can be written to `path`. Call it first, so that no measurement is wasted."""
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"--plot takes a file that ends in {', '.join(_FORMATS)}, not {str(path)!r}")
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise UsageError(f"--plot can't write {str(path)!r}: it must be a file in a directory that exists")
    if importlib.util.find_spec("matplotlib") is None:
        raise UnavailableError("--plot needs matplotlib: pip install matplotlib")


def plot(rows: Sequence[Row], title: str, limit: float | None, path: Path) -> None:
    """Write the picture of `rows` to `path`."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4.2), layout="constrained")
    bandwidth, latency = figure.subplots(1, 2)
    for series, group in groupby(rows, lambda row: row.series):
        points = list(group)
        sizes = [row.bytes for row in points]
        bandwidth.plot(sizes, [row.busbw / 1e9 for row in points], marker="o", label=series)
        latency.plot(sizes, [row.seconds * 1e6 for row in points], marker="o")
    if limit:
        bandwidth.axhline(limit / 1e9, color="grey", linestyle="--", label=f"limit, {format_rate(limit)}")
    bandwidth.set(ylabel="bus bandwidth (GB/s)", ylim=(0, None))
    latency.set(ylabel="time (µs)", yscale="log")
    for axes in (bandwidth, latency):
        axes.set_xscale("log", base=2)
        axes.set_xlabel("message size")
        axes.xaxis.set_major_formatter(lambda size, _: format_size(size))
        axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    figure.suptitle(title, parse_math=False)
    try:
        figure.savefig(path)
    except OSError as error:
        raise UsageError(f"--plot can't write {str(path)!r}: {error}") from error
