"""This module generates meshes, shapes, shardings and allocations. Choice 0 always gives the plainest."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import TypeVar

import torch

from harness.fusion.dtypes import DTYPES, is_inexact
from harness.fuzz.generate.domain import Domain
from harness.layout.allocation import Order
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding

Item = TypeVar("Item")
#: Given n, a number below it.
Choose = Callable[[int], int]

#: Hypothesis mixes numbers from the program's source into wider ranges, so a seed's cases would vary with it.
_WIDEST_CHOICE = 100
_NDIMS = (2, 2, 2, 3, 3, 3, 3, 1, 1, 4, 0)
_MAX_EXTENT = 24


class Layouts:
    """A generator of meshes, shapes, shardings and allocations within a domain."""

    def __init__(self, choose: Choose, domain: Domain) -> None:
        self._choose, self.domain = choose, domain

    def below(self, count: int) -> int:
        if count > _WIDEST_CHOICE:
            return (
                self.below(-(-count // _WIDEST_CHOICE)) * _WIDEST_CHOICE + self.below(_WIDEST_CHOICE)
            ) % count
        return self._choose(count) if count > 1 else 0

    def pick(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def one_in(self, count: int) -> bool:
        return self.below(count) == count - 1

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def dtype(self, fits: Callable[[torch.dtype], bool] = lambda _: True) -> torch.dtype | None:
        options = [DTYPES[name] for name in self.domain.dtypes if fits(DTYPES[name])]
        return self.pick(options[:1] * (len(options) // 2) + options) if options else None

    def mesh(self) -> DeviceMesh:
        domain, world = self.domain, self.domain.ranks
        size = (
            self.pick([world] * world + [*range(world - 1, 0, -1), *range(2, world)])
            if "submeshes" in domain
            else world
        )
        shape = self.pick(_mesh_shapes(size)) if "mesh_axes" in domain else (size,)
        ranks = list(range(size))
        if (placing := self.below(4)) >= 2:
            ranks = self.shuffled(range(world))[:size]
        if (placing < 3 and size < world) or "unsorted_meshes" not in domain:
            ranks.sort()
        return DeviceMesh.of_shape(shape, ranks=ranks)

    def ndim(self, low: int = 0, high: int = 4) -> int:
        return self.pick([ndim for ndim in _NDIMS if low <= ndim <= high] or [low])

    def extent(self, mesh: DeviceMesh, may_be_empty: bool = True) -> int:
        return self.pick(
            _extents(mesh.size, "uneven" in self.domain, may_be_empty and "empty" in self.domain)
        )

    def sharding(
        self,
        mesh: DeviceMesh,
        shape: Shape,
        dtype: torch.dtype,
        *,
        even: bool,
        whole: Collection[int] = (),
        may_be_partial: bool = True,
    ) -> Sharding:
        """`whole` has the dims that must stay uncut."""
        domain = self.domain
        spec: list[list[str]] = [[] for _ in shape]
        parts, pending = [1] * len(shape), []
        for axis, size in zip(mesh.axes, mesh.shape, strict=True):
            dims = [
                dim
                for dim, extent in enumerate(shape)
                if dim not in whole
                and not (even and extent % (parts[dim] * size))
                and (not spec[dim] or "nested_specs" in domain)
            ]
            uncut = [-1] * (1 + len(dims) // 2) + [-2] * (may_be_partial and "partial" in domain)
            dim = self.pick([-1, *dims * 3, *uncut])
            if dim == -2:
                pending.append(axis)
            elif dim >= 0:
                goes_first = spec[dim] and "any_axis_order" in domain and self.one_in(2)
                spec[dim].insert(0 if goes_first else len(spec[dim]), axis)
                parts[dim] *= size
        return Sharding(mesh, spec, self._reductions(pending, dtype) if pending else None)

    def allocation(self, ndim: int) -> Order:
        return tuple(self.shuffled(range(ndim)))

    def _reductions(self, axes: list[str], dtype: torch.dtype) -> dict[str, str]:
        if not dtype.is_complex and self.one_in(4):
            return dict.fromkeys(axes, "max")
        return {axis: "avg" if is_inexact(dtype) and self.one_in(3) else "sum" for axis in axes}


@cache
def _mesh_shapes(size: int) -> list[Shape]:
    divisors = [number for number in range(2, size) if size % number == 0]
    grids: list[Shape] = [(rows, size // rows) for rows in divisors]
    cubes: list[Shape] = [
        (a, b, size // (a * b)) for a in divisors for b in divisors if size % (a * b) == 0 and a * b < size
    ]
    with_ones: list[Shape] = [(1, size), (size, 1), *[(rows, 1, columns) for rows, columns in grids[:1]]]
    return [(size,)] * 6 + grids * (6 // len(grids) or 1 if grids else 0) + cubes * 2 + with_ones


@cache
def _extents(ranks: int, uneven: bool, empty: bool) -> list[int]:
    unit = max(ranks, 2)
    even = [
        extent for extent in (unit, 2 * unit, unit, 2 * unit, 3 * unit) if extent <= max(_MAX_EXTENT, unit)
    ]
    return even * (2 if uneven else 5) + [2, 3, 5, 6, 7, 1] * (3 if uneven else 1) + [9] + [0] * empty
