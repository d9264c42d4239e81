"""Device meshes."""

import hashlib
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import product
from math import prod
from typing import Any

from harness.errors import ShardingError
from harness.layout.arguments import as_integer


class DeviceMesh:
    """A DeviceMesh is an n-D array of distinct ranks, with a name for each axis.

    Order matters: on `[1, 0, 2]`, rank 1 holds block 0. The default names are `x`; `y, x`; `z, y, x`.
    """

    #: Every rank, row-major.
    ranks: tuple[int, ...]
    shape: tuple[int, ...]
    axes: tuple[str, ...]

    def __init__(self, devices: Any, axes: Sequence[str] | str | None = None) -> None:
        ranks, shape = _flatten(devices)
        self.__dict__.update(ranks=ranks, shape=shape, axes=_axis_names(axes, len(shape)))

    @staticmethod
    def of_shape(
        shape: Sequence[int], axes: Sequence[str] | None = None, ranks: Sequence[int] | None = None
    ) -> "DeviceMesh":
        """Return a mesh that `ranks`, by default 0 and up, fill in row-major order."""
        if min(shape, default=0) < 1 or (ranks is not None and len(ranks) != prod(shape)):
            raise ShardingError(
                f"a mesh of shape {tuple(shape)} needs positive extents and one rank for each place"
            )
        return DeviceMesh(_nested(range(prod(shape)) if ranks is None else ranks, shape), axes)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a DeviceMesh is immutable")

    @property
    def size(self) -> int:
        """Return the number of ranks."""
        return len(self.ranks)

    @property
    def ndim(self) -> int:
        """Return the number of axes."""
        return len(self.shape)

    def axis_index(self, axis: str) -> int:
        """Return the position of `axis`, or raise `ShardingError` if the mesh has none of that name."""
        if axis not in self.axes:
            raise ShardingError(f"mesh {self} has no axis {axis!r}; its axes are {', '.join(self.axes)}")
        return self.axes.index(axis)

    def axis_size(self, axis: str) -> int:
        """Return the number of ranks along `axis`."""
        return self.shape[self.axis_index(axis)]

    @cached_property
    def coordinates(self) -> dict[int, tuple[int, ...]]:
        """Return each rank's index along every axis."""
        return dict(zip(self.ranks, product(*map(range, self.shape)), strict=True))

    def teams(self, axes: Collection[str]) -> list[tuple[int, ...]]:
        """Return the groups of ranks that differ only along `axes`, each in mesh order."""
        fixed = [index for index, axis in enumerate(self.axes) if axis not in axes]
        groups: dict[tuple[int, ...], list[int]] = {}
        for rank, coordinate in self.coordinates.items():
            groups.setdefault(tuple([coordinate[index] for index in fixed]), []).append(rank)
        return [tuple(group) for group in groups.values()]

    def has_grid_of(self, other: "DeviceMesh") -> bool:
        """Return whether the two differ at most in the names of their axes."""
        return self == other or (self.ranks, self.shape) == (other.ranks, other.shape)

    def tolist(self) -> list[Any]:
        """Return the ranks as nested lists."""
        return _nested(self.ranks, self.shape)

    @cached_property
    def digest(self) -> str:
        """Return a short hash that is equal for equal meshes, in any process."""
        return hashlib.blake2b(repr((self.ranks, self.shape, self.axes)).encode(), digest_size=12).hexdigest()

    def __contains__(self, rank: object) -> bool:
        return rank in self.coordinates

    def __len__(self) -> int:
        return self.size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DeviceMesh) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __str__(self) -> str:
        if self.size <= 64:
            return str(self.tolist())
        return f"{'×'.join(map(str, self.shape))} [{self.ranks[0]}, {self.ranks[1]}, … {self.ranks[-1]}]"

    def __repr__(self) -> str:
        return f"DeviceMesh({self}, axes={self.axes})"


def _nested(ranks: Sequence[int], shape: Sequence[int]) -> list[Any]:
    nested: list[Any] = list(ranks)
    for extent in reversed(shape[1:]):
        nested = [nested[start : start + extent] for start in range(0, len(nested), extent)]
    return nested


def _flatten(devices: Any) -> tuple[tuple[int, ...], tuple[int, ...]]:
    level = [devices]
    shape: list[int] = []
    while True:
        level = [item.tolist() if hasattr(item, "tolist") else item for item in level]
        lengths = {len(item) if isinstance(item, list | tuple | range) else None for item in level}
        if len(lengths) > 1:
            raise ShardingError(f"mesh {devices} is ragged: rows at one depth must be equally long")
        length = lengths.pop()
        if length is None:
            break
        if length == 0:
            raise ShardingError(f"mesh {devices} is empty: a mesh needs at least one rank")
        shape.append(length)
        level = [item for row in level for item in row]
    if not shape:
        raise ShardingError(f"a mesh takes nested lists, a range or a tensor of ranks, not {devices!r}")
    ranks = tuple([as_integer(rank, "a rank of a mesh") for rank in level])
    seen: set[int] = set()
    for rank in ranks:
        if rank < 0:
            raise ShardingError(f"mesh {devices} holds the negative rank {rank}; ranks start at 0")
        if rank in seen:
            raise ShardingError(f"mesh {devices} repeats rank {rank}; a rank appears at most once")
        seen.add(rank)
    return ranks, tuple(shape)


def _axis_names(axes: Sequence[str] | str | None, ndim: int) -> tuple[str, ...]:
    if axes is None:
        if ndim > 3:
            raise ShardingError(f"a {ndim}-D mesh needs `axes`: only z, y and x are named by default")
        return ("z", "y", "x")[-ndim:]
    names = tuple(axes) if isinstance(axes, list | tuple) else (axes,)
    if len(names) != ndim:
        raise ShardingError(f"a {ndim}-D mesh needs {ndim} axis names, not {list(names)}")
    for index, name in enumerate(names):
        if not isinstance(name, str) or not name:
            raise ShardingError(f"a mesh axis is named by a non-empty string, not {name!r}")
        if name in names[:index]:
            raise ShardingError(f"mesh axes {list(names)} repeat {name!r}; each axis needs its own name")
    return tuple(map(str, names))
