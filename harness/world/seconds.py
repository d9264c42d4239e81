"""This module reads a time limit."""

import math

from harness.errors import UsageError


def parse_seconds(value: object, name: str) -> float:
    """Return `value` as seconds, or raise a `UsageError` that calls it `name`."""
    try:
        seconds = float(str(value))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise UsageError(f"{name} must be a number of seconds, or 0 for no limit, not {value!r}")
    return seconds
