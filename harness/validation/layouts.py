"""A layout says which elements of a tensor a rank holds. It is a `Sharding`, or a function."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any

import torch

from harness.errors import ShardingError, UsageError
from harness.layout.box import slices
from harness.layout.sharding import Sharding

#: A function is given the whole tensor, and returns the part of the rank that it runs on, or None.
Layout = Sharding | Callable[[torch.Tensor], torch.Tensor | None]
#: The index of a local element that stands for no element of the whole tensor.
PADDING = -1

#: Marks are exact in float64, and far from any constant that a function pads with.
_FIRST_MARK = float(3 << 44)


def as_layout(layout: Any) -> Layout:
    """Return `layout`, or raise `UsageError` if it is none."""
    if not (isinstance(layout, Sharding) or callable(layout)):
        raise UsageError(
            "expected a Sharding, as in Sharding(mesh, spec), or a function from the whole tensor to this "
            f"rank's part, not {layout!r}"
        )
    return layout  # type: ignore[no-any-return]


def part_of(layout: Callable[[torch.Tensor], Any], whole: torch.Tensor) -> torch.Tensor | None:
    """Return what a layout function gives for `whole`."""
    part = layout(whole)
    if not isinstance(part, torch.Tensor | None):
        raise ShardingError(f"a layout function must return a tensor or None, not a {type(part).__name__}")
    return part


def indices_of(layout: Layout, shape: Sequence[int], rank: int) -> torch.Tensor | None:
    """Return the flat index in the whole tensor of each element that `rank` holds, or None if it holds none.

    A function speaks only for the rank that it runs on. Constants that it adds are `PADDING`.
    """
    shape, count = tuple(shape), prod(shape)
    if isinstance(layout, Sharding):
        box = layout.block(shape, rank)
        return None if box is None else torch.arange(count).view(shape)[slices(box)].contiguous()
    marks = (torch.arange(count, dtype=torch.float64) + _FIRST_MARK).view(shape)
    # A function that only moves elements commutes with negation, except where it pads.
    part, negated = part_of(layout, marks.clone()), part_of(layout, -marks)
    if part is None and negated is None:
        return None
    if part is not None and negated is not None and (part.shape, part.dtype) == (negated.shape, marks.dtype):
        part, negated = part.cpu(), negated.cpu()
        is_held = (part >= _FIRST_MARK) & (part < _FIRST_MARK + count) & (part == -negated)
        is_constant = (part == negated) | (part.isnan() & negated.isnan())
        is_padding = is_constant & ~(part.isfinite() & (part.abs() >= _FIRST_MARK))
        if (is_held | is_padding).all():
            return torch.where(is_held, part - _FIRST_MARK, PADDING).long().contiguous()
    raise ShardingError(
        "a layout function may only pick, rearrange and pad elements, in the same way whatever their values; "
        "this one computes, casts or is random"
    )
