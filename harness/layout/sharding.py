"""Shardings, and the block of a tensor that each rank owns."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import Any

from harness.errors import ShardingError
from harness.layout.box import Box, Shape, chunk
from harness.layout.mesh import DeviceMesh

Entry = tuple[str, ...]
Spec = tuple[Entry, ...]
SpecLike = Sequence[str | Sequence[str] | None] | str
REDUCTIONS = ("sum", "avg", "max")


class Sharding:
    """A Sharding says how a tensor lies on a mesh.

    `spec` has the mesh axes that cut each dim, major to minor. `partial` has the axes along which the
    value is a reduction of the shards. The remaining axes replicate. Trailing uncut dims don't affect
    equality.
    """

    mesh: DeviceMesh
    spec: Spec
    _partial: tuple[tuple[str, str], ...]
    _key: tuple[str, Spec, tuple[tuple[str, str], ...]]

    def __init__(
        self, mesh: DeviceMesh, spec: SpecLike | None = (), partial: Mapping[str, str] | None = None
    ) -> None:
        if not isinstance(mesh, DeviceMesh):
            raise ShardingError(f"mesh must be a DeviceMesh, not {mesh!r}")
        entries = as_spec(spec)
        for entry in entries:
            for axis in entry:
                if axis not in mesh.axes:
                    _refuse_cyclic(axis)
                    mesh.axis_index(axis)
        reductions = _as_partial(partial, mesh, entries)
        trimmed = entries
        while trimmed and not trimmed[-1]:
            trimmed = trimmed[:-1]
        key = (mesh.digest, trimmed, reductions)
        self.__dict__.update(mesh=mesh, spec=entries, _partial=reductions, _key=key)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Sharding is immutable")

    @property
    def partial(self) -> dict[str, str]:
        """Return the reduction of each partial axis."""
        return dict(self._partial)

    @property
    def sharded_axes(self) -> Entry:
        """Return the mesh axes that cut a dim."""
        return tuple([axis for entry in self.spec for axis in entry])

    @property
    def replicated_axes(self) -> Entry:
        """Return the mesh axes that neither cut a dim nor are partial."""
        used = (*self.sharded_axes, *self.partial)
        return tuple([axis for axis in self.mesh.axes if axis not in used])

    def padded(self, ndim: int) -> "Sharding":
        """Return this sharding with one entry for each dim of a tensor."""
        if len(self.spec) == ndim:
            return self
        if len(self.spec) > ndim:
            raise ShardingError(
                f"spec {format_spec(self.spec)} is longer than the tensor: "
                f"it has {len(self.spec)} entries for {ndim} dims"
            )
        return Sharding(self.mesh, self.spec + ((),) * (ndim - len(self.spec)), self.partial)

    def reduced(self) -> "Sharding":
        """Return this sharding once its partial axes have been reduced to replicas."""
        return Sharding(self.mesh, self.spec) if self._partial else self

    def parts(self, dim: int) -> int:
        """Return into how many blocks `dim` is cut."""
        return prod([self.mesh.axis_size(axis) for axis in self.spec[dim]]) if dim < len(self.spec) else 1

    def blocks(self, shape: Sequence[int]) -> Mapping[int, Box]:
        """Return the block that each rank owns, in mesh order."""
        return _blocks(self.mesh, self.padded(len(shape)).spec, tuple(shape))

    def block(self, shape: Sequence[int], rank: int) -> Box | None:
        """Return the block that `rank` owns, or None if it is off the mesh."""
        return self.blocks(shape).get(rank)

    def as_data(self) -> list[Any]:
        """Return JSON-able data, for `from_data` on another rank."""
        return [self.mesh.tolist(), self.mesh.axes, self.spec, self.partial]

    @staticmethod
    def from_data(data: Sequence[Any]) -> "Sharding":
        """Return the sharding that `as_data` described."""
        return Sharding(DeviceMesh(*data[:2]), *data[2:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sharding) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __str__(self) -> str:
        partial = ", ".join(f"{axis}: {reduction}" for axis, reduction in self._partial)
        return f"mesh {self.mesh}  spec {format_spec(self.spec)}" + (
            f"  partial ({partial})" if partial else ""
        )

    def __repr__(self) -> str:
        return f"Sharding({self.mesh!r}, {self.spec}" + (f", {self.partial})" if self._partial else ")")


def as_spec(spec: SpecLike | None) -> Spec:
    """Return a spec as tuples of names, each used once. A bare name shards dim 0."""
    if spec is None:
        return ()
    if isinstance(spec, str):
        spec = (spec,)
    if not isinstance(spec, list | tuple):
        raise ShardingError(f"a spec is a sequence with one entry for each dim, not {spec!r}")
    entries = tuple([_as_entry(entry) for entry in spec])
    dim_of: dict[str, int] = {}
    for dim, entry in enumerate(entries):
        for axis in entry:
            if axis in dim_of:
                where = (
                    f"twice on dim {dim}" if dim_of[axis] == dim else f"on dim {dim_of[axis]} and dim {dim}"
                )
                raise ShardingError(
                    f"spec {format_spec(entries)} repeats mesh axis {axis!r} {where}; "
                    "an axis appears at most once in a spec"
                )
            dim_of[axis] = dim
    return entries


def format_spec(spec: Spec) -> str:
    """Return a spec as messages show it, such as `(x, -)`."""
    entries = [f"({', '.join(entry)})" if len(entry) > 1 else entry[0] if entry else "-" for entry in spec]
    return f"({', '.join(entries)})"


def compact_spec(spec: Sequence[Sequence[str]]) -> tuple[Any, ...]:
    """Return each entry as JAX writes it: None, a name, or a tuple of several."""
    return tuple([tuple(entry) if len(entry) > 1 else entry[0] if entry else None for entry in spec])


def common_prefix(a: Entry, b: Entry) -> Entry:
    """Return the leading axes that two entries share."""
    length = 0
    while length < min(len(a), len(b)) and a[length] == b[length]:
        length += 1
    return a[:length]


def _as_entry(entry: Any) -> Entry:
    if entry is None:
        return ()
    if isinstance(entry, str):
        entry = (entry,)
    if isinstance(entry, list | tuple) and all(isinstance(axis, str) for axis in entry):
        return tuple(entry)
    _refuse_cyclic(entry)
    raise ShardingError(f"a spec entry is None, a mesh axis name or a tuple of names, not {entry!r}")


def _refuse_cyclic(entry: Any) -> None:
    if "cyclic" in repr(entry).lower():
        raise ShardingError(f"cyclic shardings such as {entry!r} are not supported: a rank owns one block")


def _as_partial(partial: Any, mesh: DeviceMesh, spec: Spec) -> tuple[tuple[str, str], ...]:
    if partial is None:
        return ()
    if not isinstance(partial, Mapping):
        raise ShardingError(f"partial maps mesh axes to reductions, as in {{'x': 'sum'}}, not {partial!r}")
    for axis, reduction in partial.items():
        mesh.axis_index(axis)
        if reduction not in REDUCTIONS:
            raise ShardingError(f"partial axis {axis!r} has reduction {reduction!r}; use sum, avg or max")
        if any(axis in entry for entry in spec):
            raise ShardingError(f"mesh axis {axis!r} is both partial and in spec {format_spec(spec)}")
    if "max" in partial.values() and len(set(partial.values())) > 1:
        raise ShardingError(
            f"partial {dict(partial)} mixes max with a sum, so its value depends on the order"
        )
    return tuple([(axis, partial[axis]) for axis in mesh.axes if axis in partial])


@lru_cache(maxsize=1024)
def _blocks(mesh: DeviceMesh, spec: Spec, shape: Shape) -> dict[int, Box]:
    cuts = [[mesh.axis_index(axis) for axis in entry] for entry in spec]
    blocks = {}
    for rank, coordinate in mesh.coordinates.items():
        box = []
        for extent, indices in zip(shape, cuts, strict=True):
            span = (0, extent)
            for index in indices:
                span = chunk(span, mesh.shape[index], coordinate[index])
            box.append(span)
        blocks[rank] = tuple(box)
    return blocks
