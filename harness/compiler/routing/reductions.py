"""Reducing partial axes, as near to the target sharding as one collective gets."""

from collections import Counter

from harness.compiler.routing import routes
from harness.compiler.routing.moves import (
    collecting_root,
    from_root,
    is_one_team,
    sliced_towards,
    teams_making_up,
)
from harness.compiler.routing.routes import Hop, Team
from harness.errors import ShardingError
from harness.layout.box import Shape, shape_of, whole
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.layout.topology import slices_of_mesh

Slices = tuple[int, ...] | None
_BETWEEN, _INSIDE = "(between)", "(inside)"


def reduce(shape: Shape, source: Sharding, target: Sharding, slices: Slices) -> list[Hop]:
    """Reduce the axes that are partial in `source` and not in `target`. They share one op, sum or max."""
    axes = [axis for axis in source.partial if axis not in target.partial]
    op = source.partial[axes[0]]
    slices = slices_of_mesh(source.mesh) if slices is None else slices
    if source.mesh == target.mesh:
        sliced = sliced_towards(source, target)
        scattered = [[axis for axis in entry if axis in axes] for entry in target.spec]
        return [
            *([] if sliced == source else [Hop(sliced)]),
            *_in_place(shape, sliced, axes, scattered, slices),
        ]
    scattered = [[] for _ in shape]
    if not source.sharded_axes:
        teams = source.mesh.teams(axes)
        inside = teams_making_up(teams, target.mesh)
        if not target.sharded_axes and not inside:
            root, team = collecting_root(teams, source.mesh, target.mesh)
            return from_root(shape, Hop(target, (routes.reduce(team, whole(shape), op, root),)), root)
        if not target.sharded_axes and len(inside) < len(teams):
            return [Hop(target, tuple([routes.reduce(team, whole(shape), op) for team in inside]))]
        if len(inside) == 1 and target.sharded_axes and is_one_team(target, target.mesh):
            return [Hop(target, (routes.reduce_scatter(inside[0], target.blocks(shape), op),))]
        if target.sharded_axes:
            # Scattering first means that no rank holds the whole result.
            scattered[next(dim for dim, entry in enumerate(target.spec) if entry)] = axes
    return _in_place(shape, source, axes, scattered, slices)


def _in_place(
    shape: Shape, source: Sharding, axes: list[str], scattered: list[list[str]], slices: Slices
) -> list[Hop]:
    """Reduce `axes` on the source's own mesh. Those in `scattered` then cut that dim; the rest replicate."""
    mesh, op = source.mesh, source.partial[axes[0]]
    chain: list[Hop] = []
    if cutting := [axis for entry in scattered for axis in entry]:
        spec = [(*entry, *more) for entry, more in zip(source.spec, scattered, strict=True)]
        source = Sharding(mesh, spec, _without(source, cutting))
        wanted = source.blocks(shape)
        chain.append(
            Hop(source, tuple([routes.reduce_scatter(team, wanted, op) for team in mesh.teams(cutting)]))
        )
    if rest := [axis for axis in axes if axis not in cutting]:
        target, held = Sharding(mesh, source.spec, _without(source, rest)), source.blocks(shape)
        flat = Hop(target, tuple([routes.reduce(team, held[team[0]], op) for team in mesh.teams(rest)]))
        chain += (slices and _in_levels(shape, source, target, rest, slices)) or [flat]
    return chain


def _in_levels(
    shape: Shape, source: Sharding, target: Sharding, axes: list[str], slices: tuple[int, ...]
) -> list[Hop]:
    """Reduce-scatter inside each slice, allreduce between slices, allgather inside.

    Each element then crosses the slow links in one small team. Nothing is returned where levels don't
    apply: for a scalar, for teams within one slice, with one rank in each, or unevenly spread.
    """
    mesh = source.mesh
    if max(mesh.ranks) >= len(slices):
        raise ShardingError(
            f"mesh {mesh} has rank {max(mesh.ranks)}, but the slices hold {len(slices)} ranks"
        )
    teams = mesh.teams(axes)
    spreads = {size for team in teams for size in Counter([slices[rank] for rank in team]).values()}
    inner = min(spreads)
    if not shape or target.partial or len(spreads) > 1 or inner in (1, len(teams[0])):
        return []
    levels = _split_by_slice(mesh, axes, teams, slices, inner)
    op = source.partial[axes[0]]
    start = Sharding(levels, source.spec, {_BETWEEN: op, _INSIDE: op})
    extents = shape_of(source.blocks(shape)[mesh.ranks[0]])
    # The outermost dim that is long enough, evenly or not, since an inner one would cost two copies.
    dim = next((d for d, extent in enumerate(extents) if extent >= inner), extents.index(max(extents)))
    scattered = [[_INSIDE] if d == dim else [] for d in range(len(shape))]
    chain = _in_place(shape, start, [_BETWEEN, _INSIDE], scattered, None)
    held = chain[-1].sharding.blocks(shape)
    return [
        Hop(start),
        *chain,
        Hop(target, tuple([routes.gather(team, held) for team in levels.teams([_INSIDE])])),
    ]


def _split_by_slice(
    mesh: DeviceMesh, axes: list[str], teams: list[Team], slices: tuple[int, ...], inner: int
) -> DeviceMesh:
    """`mesh` with `axes` replaced by one axis that runs between slices and one that runs inside them."""
    others = [axis for axis in mesh.axes if axis not in axes]
    ranks = [rank for team in teams for rank in sorted(team, key=slices.__getitem__)]
    shape = (*map(mesh.axis_size, others), len(teams[0]) // inner, inner)
    return DeviceMesh.of_shape(shape, (*others, _BETWEEN, _INSIDE), ranks)


def _without(sharding: Sharding, axes: list[str]) -> dict[str, str]:
    return {axis: op for axis, op in sharding.partial.items() if axis not in axes}
