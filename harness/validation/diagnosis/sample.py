"""A sample of what the ranks hold. Hypotheses are tried on it, so their cost doesn't grow with the tensor."""

import cmath
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Any

import torch

from harness.fusion.dtypes import is_inexact, poison
from harness.layout.allocation import Order, dense_strides, order_of, row_major
from harness.layout.box import Box, pieces, shape_of, slices, volume
from harness.validation.actual_expected import Actual, Expected
from harness.validation.bits import as_bits
from harness.validation.values import allowed_error, reduced_terms, wrong_elements

Index = tuple[int, ...]
#: A bool, an int, a float or a complex.
Number = Any
MOST_RANKS = 64
_SAMPLED, _SAMPLED_WRONG = 192, 48
#: How likely it may be that an unrelated guess fits as well.
CHANCE = 1e-4


@dataclass(frozen=True, slots=True)
class RankSample:
    """A RankSample is one sampled element of one rank's shard."""

    rank: int
    #: In the whole tensor.
    index: Index
    value: Number
    is_wrong: bool
    #: What each member of the team holds, where the tensor is partial.
    terms: tuple[Number, ...] = ()


@dataclass(frozen=True)
class Mismatches:
    """Mismatches sums up all the wrong elements of one shard."""

    count: int
    #: The smallest box around them.
    box: Box
    #: Whether they fill that box, or a stretch of the shard's memory.
    is_solid: bool


class Sample:
    """A Sample holds some elements of each shard, the wrong ones first.

    Where the tensor is partial, the first rank of a team stands for it.
    """

    def __init__(self, wanted: Expected, seen: Mapping[int, Actual], wrong_ranks: Sequence[int]) -> None:
        self.wanted, self.blocks = wanted, wanted.sharding.blocks(wanted.shape)
        self.elements: dict[int, list[RankSample]] = {}
        self.mismatches: dict[int, Mismatches] = {}
        self._expected: dict[Index, tuple[Number, float]] = {}
        teams = wanted.sharding.mesh.teams(wanted.sharding.partial)
        first = set(wrong_ranks)
        teams = sorted([t for t in teams if volume(self.blocks[t[0]])], key=lambda t: t[0] not in first)
        self.teams = {team[0]: team for team in teams[:MOST_RANKS]}
        self.is_complete = len(teams) <= MOST_RANKS
        for rank, team in self.teams.items():
            self._add_shard(rank, [seen[member].load() for member in team], order_of(seen[rank].strides))

    @cached_property
    def of_wrong_ranks(self) -> list[RankSample]:
        """Return the sampled elements of the ranks that have a wrong one."""
        everyone = [one for rank in self.mismatches for one in self.elements[rank]]
        return sorted(everyone, key=lambda one: not one.is_wrong)

    @cached_property
    def wrong(self) -> list[RankSample]:
        """Return the sampled elements that are wrong."""
        return [one for one in self.of_wrong_ranks if one.is_wrong]

    @cached_property
    def epsilon(self) -> float:
        """Return the relative step of the tensor's dtype, or 0 for an exact one."""
        return torch.finfo(self.wanted.dtype).eps if is_inexact(self.wanted.dtype) else 0.0

    def expected(self, index: Index) -> tuple[Number, float]:
        """Return the reference's element, and how far from it a right one may be."""
        if index not in self._expected:
            value = self.wanted.reference.value[index].item()
            allowed = allowed_error(self.wanted, tuple([(at, at + 1) for at in index]))
            slack = 8 * self.epsilon * abs(value) if self.wanted.sharding.partial else 0.0
            self._expected[index] = value, slack + (0.0 if allowed is None else allowed.item())
        return self._expected[index]

    def holds(self, element: RankSample, origin: Index) -> bool:
        """Return whether `element` holds the reference's value at `origin`."""
        is_inside = all(0 <= at < extent for at, extent in zip(origin, self.wanted.shape, strict=True))
        return is_inside and is_near(element.value, *self.expected(origin))

    def traces(self, elements: Iterable[RankSample], origin: Callable[[Index], Index | None]) -> bool:
        """Return whether each element came from where `origin` says.

        None is outside the data, and fits any value.
        """
        traced = 0
        for element in elements:
            if (source := origin(element.index)) is not None:
                if not self.holds(element, source):
                    return False
                traced += element.is_wrong
        return traced > 0

    def is_poison(self, value: Number) -> bool:
        """Return whether `value` is what fresh buffers are filled with."""
        return is_near(value, self._poison, 0.0) or value != value

    def is_filler(self, value: Number) -> bool:
        """Return whether `value` is zero or poison."""
        return bool(value == 0) or self.is_poison(value)

    def copies_of(self, value: Number) -> int:
        """Return how many of the sampled elements of the reference have this value."""
        return sum(is_near(value, *other) for other in self._pool)

    @cached_property
    def is_traceable(self) -> bool:
        """Return whether the values are distinct enough to tell where they came from."""
        size = len(self._pool)
        # One rare value in data that is otherwise all alike would fit many a wrong guess.
        alike = sum(n * (n - 1) for n in Counter([value for value, _ in self._pool]).values()) / size**2
        values = list({one.index: one.value for one in self.wrong}.values())[:32]
        chance = prod(max((self.copies_of(value) - 1) / size, 0.01 / size, alike) for value in values)
        return chance < CHANCE or (len(values) == 1 and not alike and self.epsilon > 0)

    @cached_property
    def _pool(self) -> list[tuple[Number, float]]:
        indices = sorted({one.index for row in self.elements.values() for one in row})
        return [self.expected(index) for index in thinned(indices, 512)]

    @cached_property
    def _poison(self) -> Number:
        if self.wanted.dtype not in (torch.bool, torch.int32, torch.int64):
            return cmath.nan
        return _numbers(poison(torch.empty(1, dtype=self.wanted.dtype)))[0]

    def _add_shard(self, rank: int, terms: Sequence[torch.Tensor], order: Order) -> None:
        block = self.blocks[rank]
        shape, size = shape_of(block), volume(block)
        mask = torch.empty(shape, dtype=torch.bool)
        picked: list[int] = []
        done = count = 0
        for piece in pieces(block):
            index = slices(piece, block)
            mask[index] = wrong = wrong_elements(self.wanted, piece, [term[index] for term in terms])
            found = wrong.flatten().nonzero().flatten()
            picked += (found[thinned(range(len(found)), _SAMPLED_WRONG)] + done).tolist()
            done, count = done + volume(piece), count + len(found)
        # Seeded alike everywhere, so that replicas are sampled at the same places.
        spread = random.Random(0).sample(range(size), min(size, _SAMPLED))
        offsets = list(dict.fromkeys([*thinned(picked, _SAMPLED_WRONG), *spread]))
        at = torch.tensor(offsets)
        parts = [_taken(term, at) for term in terms]
        values = _numbers(reduced_terms(self.wanted, parts)[0])
        each = zip(*map(_numbers, parts), strict=True) if len(terms) > 1 else [()] * len(offsets)
        indices = [index_at((block,), row_major(len(shape)), offset) for offset in offsets]
        rows = zip(indices, values, mask.take(at).tolist(), each, strict=True)
        self.elements[rank] = sorted(
            [RankSample(rank, *row) for row in rows], key=lambda one: not one.is_wrong
        )
        if count:
            self.mismatches[rank] = _mismatches(mask, block, order, count)


def is_near(value: Number, other: Number, allowed: float) -> bool:
    """Return whether two numbers are within a finite `allowed` of each other, equal, or both NaN."""
    return bool(
        value == other or abs(value - other) <= allowed < cmath.inf or (value != value and other != other)
    )


def is_inside(index: Index, box: Box) -> bool:
    """Return whether `box` holds `index`."""
    return all(start <= at < stop for at, (start, stop) in zip(index, box, strict=True))


def index_at(run: Sequence[Box], order: Order, offset: int) -> Index:
    """Return the element at `offset` in memory that holds the boxes of `run` end to end, each dense in
    `order`.
    """
    for box in run:
        if offset < (size := volume(box)):
            index = [0] * len(box)
            for dim in reversed(order):
                offset, step = divmod(offset, box[dim][1] - box[dim][0])
                index[dim] = box[dim][0] + step
            return tuple(index)
        offset -= size
    raise IndexError("the offset is past the end of the run")


def offset_of(run: Sequence[Box], order: Order, index: Index) -> int:
    """Return the offset in memory of the element at `index`. This is the inverse of `index_at`."""
    offset = 0
    for box in run:
        if is_inside(index, box):
            strides = dense_strides(shape_of(box), order)
            return offset + sum([(index[dim] - box[dim][0]) * strides[dim] for dim in order])
        offset += volume(box)
    raise IndexError("no box of the run holds the index")


def thinned(items: Sequence[Any], most: int) -> list[Any]:
    """Return at most `most` evenly spaced items, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[step * (len(items) - 1) // (most - 1)] for step in range(most)]


def _taken(tensor: torch.Tensor, offsets: torch.Tensor) -> torch.Tensor:
    if tensor.is_complex():
        return tensor.take(offsets)
    return as_bits(tensor).take(offsets).view(tensor.dtype)


def _numbers(tensor: torch.Tensor) -> list[Number]:
    return (as_bits(tensor) if tensor.dtype == torch.bool else tensor).tolist()


def _mismatches(mask: torch.Tensor, block: Box, order: Order, count: int) -> Mismatches:
    def span(flags: torch.Tensor) -> tuple[int, int]:
        marks = flags.view(torch.uint8)
        return int(marks.argmax()), len(marks) - int(marks.flip(0).argmax())

    spans = [span(mask.movedim(dim, 0).reshape(mask.shape[dim], -1).any(1)) for dim in range(mask.ndim)]
    box = tuple(
        [(start + first, start + last) for (start, _), (first, last) in zip(block, spans, strict=True)]
    )
    first, last = span(mask.permute(order).flatten())
    return Mismatches(count, box, count in (volume(box), last - first))
