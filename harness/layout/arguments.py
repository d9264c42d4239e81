"""Reading the numbers that users pass, with errors that name the argument."""

import operator
from collections.abc import Iterable
from typing import Any

from harness.errors import ShardingError


def as_integer(value: Any, what: str) -> int:
    """Return `value` as an int, or raise a `ShardingError` that names `what`."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ShardingError(f"{what} must be an integer, not {value!r}")
    return operator.index(value)


def as_integers(values: Any, what: str) -> tuple[int, ...]:
    """Return a sequence of integers. A bare integer stands for a sequence of one."""
    if hasattr(values, "tolist"):
        values = values.tolist()
    if isinstance(values, str | dict | set) or not isinstance(values, Iterable):
        values = [values]
    return tuple([as_integer(value, f"each entry of {what}") for value in values])


def as_dims(dims: Any, ndim: int, what: str = "dims") -> tuple[int, ...]:
    """Return distinct dims of an `ndim`-D tensor, in the order given. Negative ones count from the end."""
    given = as_integers(dims, what)
    for dim in given:
        if not -ndim <= dim < ndim:
            raise ShardingError(f"{what} {given} names dim {dim}, but the tensor has {ndim} dims")
    wrapped = tuple([dim % ndim for dim in given])
    if len(set(wrapped)) != len(wrapped):
        raise ShardingError(f"{what} {given} names a dim twice")
    return wrapped


def as_flag(value: Any, what: str) -> bool:
    """Return `value` if it is a bool, or raise a `ShardingError` that names `what`."""
    if not isinstance(value, bool):
        raise ShardingError(f"{what} must be true or false, not {value!r}")
    return value
