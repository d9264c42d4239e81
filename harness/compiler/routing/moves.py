"""Moving data between shardings: a named collective where one fits, else just the blocks that overlap."""

from collections.abc import Collection
from itertools import takewhile

from harness.compiler.routing import routes
from harness.compiler.routing.exchange import exchange
from harness.compiler.routing.routes import Hop, Team
from harness.layout.box import Shape, whole
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, common_prefix


def move(shape: Shape, source: Sharding, target: Sharding) -> list[Hop]:
    """Return the hops between two shardings that are partial alike and use no size-1 axis."""
    if source == target:
        return []
    if source.mesh == target.mesh:
        return _within_mesh(shape, source, target)
    if not source.sharded_axes:
        return [_from_replicas(shape, source.mesh, target)]
    if not target.sharded_axes:
        return _to_replicas(shape, source, target)
    crosswise = not any(old and new for old, new in zip(source.spec, target.spec, strict=True))
    if crosswise and is_one_team(source, target.mesh) and is_one_team(target, source.mesh):
        route = routes.alltoall(source.mesh.ranks, source.blocks(shape), target.blocks(shape))
        return [Hop(target, (route,))]
    return [exchange(shape, source, target)]


def sliced_towards(source: Sharding, target: Sharding) -> Sharding:
    """Return `source`, cut further as `target` is along axes that it replicates.

    That takes no communication.
    """
    free = source.replicated_axes
    spec = [
        (*old, *takewhile(free.__contains__, new[len(old) :])) if new[: len(old)] == old else old
        for old, new in zip(source.spec, target.spec, strict=True)
    ]
    return Sharding(source.mesh, spec, source.partial)


def is_one_team(sharding: Sharding, other: DeviceMesh) -> bool:
    """Return whether the ranks of `other`, and no others, each hold a different part."""
    mesh = sharding.mesh
    return set(mesh.ranks) == set(other.ranks) and all(
        mesh.axis_size(a) == 1 for a in sharding.replicated_axes
    )


def teams_making_up(teams: Collection[Team], mesh: DeviceMesh) -> list[Team]:
    """Return those of `teams` that together are just the ranks of `mesh`; none if there are no such."""
    inside = [team for team in teams if all(rank in mesh for rank in team)]
    return inside if sum(map(len, inside)) == mesh.size else []


def collecting_root(teams: list[Team], source: DeviceMesh, target: DeviceMesh) -> tuple[int, Team]:
    """Return the rank of `target` that collects, one of `source` if there is such, and the team that it
    asks.
    """
    root = next((rank for rank in target.ranks if rank in source), target.ranks[0])
    return root, next((team for team in teams if root in team), teams[0])


def _within_mesh(shape: Shape, source: Sharding, target: Sharding) -> list[Hop]:
    sliced = sliced_towards(source, target)
    if sliced == target:
        return [Hop(target)]
    dropped: list[str] = []
    gains = False
    for old, new in zip(sliced.spec, target.spec, strict=True):
        shared = len(common_prefix(old, new))
        if old[shared:] and new[shared:]:
            return [exchange(shape, source, target)]
        dropped += old[shared:]
        gains |= bool(new[shared:])
    held, wanted = sliced.blocks(shape), target.blocks(shape)
    collectives = [
        routes.alltoall(team, held, wanted) if gains else routes.gather(team, held)
        for team in source.mesh.teams(dropped)
    ]
    return [*([] if sliced == source else [Hop(sliced)]), Hop(target, tuple(collectives))]


def _from_replicas(shape: Shape, holders: DeviceMesh, target: Sharding) -> Hop:
    wanted = target.blocks(shape)

    def root_for(team: Team) -> int:
        return next((rank for rank in team if rank in holders), holders.ranks[0])

    if target.sharded_axes:
        teams = [
            team for team in target.mesh.teams(target.sharded_axes) if any(r not in holders for r in team)
        ]
        served = {rank for team in teams for rank in team}
        kept = {rank: box for rank, box in wanted.items() if rank not in served}
        return Hop(target, tuple([routes.scatter(team, wanted, root_for(team)) for team in teams]), kept)
    kept = {rank: box for rank, box in wanted.items() if rank in holders}
    if len(kept) == len(wanted):
        return Hop(target)
    root = root_for(target.mesh.ranks)
    team = tuple([rank for rank in wanted if rank == root or rank not in holders])
    return Hop(target, (routes.broadcast(team, whole(shape), root),), kept)


def _to_replicas(shape: Shape, source: Sharding, target: Sharding) -> list[Hop]:
    held, teams = source.blocks(shape), source.mesh.teams(source.sharded_axes)
    if inside := teams_making_up(teams, target.mesh):
        return [Hop(target, tuple([routes.gather(team, held) for team in inside]))]
    root, team = collecting_root(teams, source.mesh, target.mesh)
    return from_root(shape, Hop(target, (routes.gather(team, held, root),)), root)


def from_root(shape: Shape, collect: Hop, root: int) -> list[Hop]:
    """Return the hops by which `collect` leaves the whole tensor on `root`, and the rest of its mesh then
    gets it.
    """
    target = collect.sharding
    if target.mesh.size == 1:
        return [collect]
    alone = Sharding(DeviceMesh([root]), target.spec)
    return [collect._replace(sharding=alone), _from_replicas(shape, alone.mesh, target)]
