"""A region is the memory that a tensor covers. These pure functions say how it lies and what it meets."""

from collections.abc import Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple

CONTIGUOUS, PERMUTED, GAPS, EXPANDED, OVERLAPPING = (
    "contiguous",
    "permuted",
    "gaps",
    "expanded",
    "overlapping",
)


class Arrangement(NamedTuple):
    """An arrangement says how a shape and strides lie in memory."""

    form: str
    #: The dims from outermost to innermost, if the form is PERMUTED.
    order: tuple[int, ...]
    #: The number of elements from the first to just past the last.
    span: int


@lru_cache(maxsize=4096)
def arrangement(shape: tuple[int, ...], strides: tuple[int, ...]) -> Arrangement:
    """Return how a tensor with this shape and these strides lies in memory."""
    if 0 in shape:
        return Arrangement(CONTIGUOUS, (), 0)
    dims = sorted([dim for dim, size in enumerate(shape) if size > 1], key=lambda dim: -strides[dim])
    span, forms = 1, set()
    for dim in reversed(dims):
        if strides[dim] != span:
            forms.add(EXPANDED if not strides[dim] else OVERLAPPING if strides[dim] < span else GAPS)
        span += (shape[dim] - 1) * strides[dim]
    if forms:
        return Arrangement(next(form for form in (EXPANDED, OVERLAPPING, GAPS) if form in forms), (), span)
    return (
        Arrangement(CONTIGUOUS, (), span) if dims == sorted(dims) else Arrangement(PERMUTED, (*dims,), span)
    )


class Region(NamedTuple):
    """A region of memory. `start` and `end` are addresses, and strides count elements."""

    start: int
    end: int
    itemsize: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    form: str


def region_at(start: int, itemsize: int, shape: tuple[int, ...], strides: tuple[int, ...]) -> Region:
    """Return the region of a tensor whose first element is at the address `start`."""
    form, _, span = arrangement(shape, strides)
    return Region(start, start + span * itemsize, itemsize, shape, strides, form)


def overlap(one: Region, other: Region) -> bool:
    """Return whether two regions share a byte. Interleaved ones, such as a matrix's columns, share none."""
    if max(one.start, other.start) >= min(one.end, other.end):
        return False
    if one.form in (CONTIGUOUS, PERMUTED) and other.form in (CONTIGUOUS, PERMUTED):
        return True
    import numpy

    def as_array(region: Region) -> "numpy.typing.NDArray[numpy.void]":
        # numpy only does arithmetic on the address, which may be a GPU's.
        strides = tuple([stride * region.itemsize for stride in region.strides])
        interface = {"data": (region.start, True), "shape": tuple(region.shape), "strides": strides}
        described = interface | {"typestr": f"|V{region.itemsize}", "version": 3}
        return numpy.asarray(SimpleNamespace(__array_interface__=described))

    return bool(numpy.shares_memory(as_array(one), as_array(other)))


def overlapping_pair(regions: Sequence[Region]) -> tuple[int, int] | None:
    """Return the positions of two regions that share a byte, if there are any."""
    reaching: list[int] = []
    for index in sorted(range(len(regions)), key=lambda index: regions[index].start):
        reaching = [earlier for earlier in reaching if regions[earlier].end > regions[index].start]
        for earlier in reaching:
            if overlap(regions[earlier], regions[index]):
                return min(earlier, index), max(earlier, index)
        reaching.append(index)
    return None
