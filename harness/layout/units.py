"""Rates, sizes and durations, spelled as `tc` spells them. Case doesn't matter."""

import math
import re
from collections.abc import Mapping

from harness.errors import UsageError

_DECIMAL = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12}
_BINARY = {"ki": 2**10, "mi": 2**20, "gi": 2**30, "ti": 2**40}
_RATES = {
    prefix + unit: scale * width
    for prefix, scale in (_DECIMAL | _BINARY).items()
    for unit, width in {"bit": 1 / 8, "bit/s": 1 / 8, "bps": 1, "b/s": 1}.items()
}
_SIZES = {"": 1, "b": 1} | {
    prefix[0] + ending: scale for prefix, scale in _BINARY.items() for ending in ("", "b", "i", "ib")
}
_DURATIONS = {
    prefix + unit: scale
    for prefix, scale in {"": 1, "m": 1e-3, "u": 1e-6}.items()
    for unit in ("s", "sec", "secs")
}
_QUANTITY = re.compile(r"((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*([a-z/]*)", re.ASCII)
_LARGEST = 2**63


def parse_rate(value: str | float, what: str, *, bare: bool = False) -> float:
    """Return a rate in bytes per second.

    Text needs a unit unless `bare`, since `tc` reads a bare number as bits.
    """
    units = _RATES | {"": 1} if bare or not isinstance(value, str) else _RATES
    hint = "a rate above zero such as 100mbit or 10gbit (bits per second), or 50mbps or 2GB/s (bytes)"
    return _parse(value, units, 1, what, hint)


def parse_size(value: str | int, what: str, *, least: int = 1) -> int:
    """Return a size in bytes. Every prefix is a power of 1024."""
    hint = f"a size of at least {least} B, such as 4096, 256kb or 8MiB"
    return round(_parse(value, _SIZES, least, what, hint))


def parse_duration(value: str | float, what: str) -> float:
    """Return a duration in seconds. Text needs a unit, since `tc` reads a bare number as microseconds."""
    units = _DURATIONS if isinstance(value, str) else {"": 1}
    return _parse(value, units, 1e-9, what, "a time above zero such as 50ms, 200us or 1s")


def _parse(value: object, units: Mapping[str, float], least: float, what: str, hint: str) -> float:
    match = _QUANTITY.fullmatch(str(value).strip().lower())
    amount = float(match[1]) * units.get(match[2], math.nan) if match else math.nan
    if not least <= amount < _LARGEST:
        raise UsageError(f"{what} must be {hint}, not {value!r}")
    return amount


def format_rate(bytes_per_second: float) -> str:
    """Return a rate as text, in bits per second."""
    return _scaled(bytes_per_second * 8, 1000, ("bit/s", "kbit/s", "Mbit/s", "Gbit/s", "Tbit/s"))


def format_size(count: float) -> str:
    """Return a number of bytes as text, with a binary prefix."""
    return _scaled(count, 1024, ("B", "KiB", "MiB", "GiB", "TiB"))


def format_duration(seconds: float) -> str:
    """Return a duration as text, in the unit that suits it."""
    return _scaled(seconds * 1e6, 1000, ("µs", "ms", "s"))


def _scaled(amount: float, step: int, units: tuple[str, ...]) -> str:
    power = sum(amount >= step**power for power in range(1, len(units)))
    return f"{amount / step**power:.4g} {units[power]}"
