"""Allocation orders: a tensor's logical dims from outermost to innermost in memory."""

from collections.abc import Sequence
from typing import Any, Final, Literal

from harness.errors import ShardingError
from harness.layout.arguments import as_integers

Order = tuple[int, ...]
#: An order, or "any" to let the executor choose one.
Allocation = Order | Literal["any"]
ANY: Final = "any"


def row_major(ndim: int) -> Order:
    """Return the order in which the last dim is innermost."""
    return tuple(range(ndim))


def as_allocation(allocation: Any, ndim: int) -> Allocation | None:
    """Return a user's allocation as an order, "any" or None, or raise `ShardingError`."""
    if allocation is None:
        return None
    if isinstance(allocation, str) and allocation.lower() == ANY:
        return ANY
    order = as_integers(allocation, "allocation")
    if sorted(order) != list(range(ndim)):
        raise ShardingError(
            f"allocation {order} is not a permutation of the tensor's {ndim} dims {row_major(ndim)}"
        )
    return order


def with_outermost(order: Order, dims: Sequence[int]) -> Order:
    """Return `order` with `dims` moved to the front."""
    return (*dims, *[dim for dim in order if dim not in dims])


def dense_strides(shape: Sequence[int], order: Order) -> tuple[int, ...]:
    """Return the strides of a dense tensor in `order`: shape (2, 5) in order (1, 0) has (1, 2)."""
    strides = [0] * len(shape)
    step = 1
    for dim in reversed(order):
        strides[dim] = step
        step *= max(shape[dim], 1)
    return tuple(strides)


def same_strides(shape: Sequence[int], a: Sequence[int], b: Sequence[int]) -> bool:
    """Return whether two sets of strides agree, apart from those of size-1 dims and of empty tensors."""
    return (
        a == b or 0 in shape or all(extent == 1 or p == q for extent, p, q in zip(shape, a, b, strict=True))
    )


def is_dense(shape: Sequence[int], strides: Sequence[int], order: Order) -> bool:
    """Return whether these are the strides of a tensor without gaps in `order`."""
    return same_strides(shape, strides, dense_strides(shape, order))


def order_of(strides: Sequence[int]) -> Order:
    """Return the dims by falling stride."""
    return tuple(sorted(range(len(strides)), key=lambda dim: -strides[dim]))
