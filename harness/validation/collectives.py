"""This module asserts exactly which collectives a plan has, or a recording of calls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from harness.errors import NotExpressibleError, UsageError, ValidationError
from harness.layout.arguments import as_integer, as_integers
from harness.layout.collective import KINDS
from harness.layout.mesh import DeviceMesh

__tracebackhide__ = True

#: A kind, and either the mesh axes that it runs over or the ranks of its one team.
Expected = tuple[str, str | tuple[str, ...] | tuple[int, ...]]
Key = tuple[str, tuple[int, ...]]


def assert_collectives(
    plan: Any,
    expected: Iterable[Expected] | Mapping[Expected, int],
    mesh: Any = (),
) -> None:
    """Check that a plan, or this rank's recorded calls, have these collectives and no others, in any order.

    `("allreduce", "tp")` stands for one allreduce in every team along that axis of `mesh`, or of each of
    several meshes. `("sendrecv", (0, 2))` names one team. A mapping gives each a count. A recording is held
    to the teams that its rank is in, and `mesh` may be torch's.
    """
    meshes = [_as_mesh(one) for one in (mesh if isinstance(mesh, list | tuple) else [mesh])]
    if not all(isinstance(one, DeviceMesh) for one in meshes):
        raise UsageError(f"mesh is a DeviceMesh or a list of them, not {mesh!r}")
    if isinstance(expected, str) or not isinstance(expected, Iterable):
        raise UsageError(f"expected is a list of (kind, axes) pairs, not {expected!r}")
    wanted: Counter[Key] = Counter()
    for item, count in expected.items() if isinstance(expected, Mapping) else [(one, 1) for one in expected]:
        if as_integer(count, f"the count of {item}") < 0:
            raise UsageError(f"the count of {item} can't be negative")
        wanted.update(dict.fromkeys(_keys(item, meshes), count))
    if hasattr(plan, "collectives_of_all_ranks"):
        _assert_recorded(plan, wanted, meshes)
        return
    if not hasattr(plan, "collectives"):
        raise UsageError(
            "expected plan(fusion), multidevice.plan(fusion) or the calls of spmd.record_collectives(), "
            f"not a {type(plan).__name__}"
        )
    if plan.collectives is None:
        raise NotExpressibleError("the executor can't tell which collectives it uses")
    found = Counter([_key(collective.kind, collective.team) for collective in plan.collectives])
    if found != wanted:
        rows = [("missing", wanted - found), ("unexpected", found - wanted), ("as expected", found & wanted)]
        lines = [f"  {title:<11}  {text}" for title, keys in rows for text in _described(keys, meshes)]
        raise ValidationError("\n".join(["the plan has other collectives than expected", *lines]), "plan")


def _assert_recorded(calls: Any, wanted: Counter[Key], meshes: Sequence[DeviceMesh]) -> None:
    """A group of one rank moves nothing, and is left out on both sides."""
    mine = Counter({key: count for key, count in wanted.items() if calls.rank in key[1] and len(key[1]) > 1})
    made: dict[Key, list[Any]] = {}
    for call in calls:
        if len(call.record.ranks) > 1:
            made.setdefault(_key(call.kind, call.group), []).append(call)
    found = Counter({key: len(alike) for key, alike in made.items()})
    if found == +mine:
        return
    lines = ["this rank made other collectives than expected"]
    for key in sorted({*mine, *found}):
        if found[key] != mine[key]:
            lines.append(f"  {_named(key, meshes)}: expected {mine[key]}, made {found[key]}")
            places = Counter(
                [
                    f"at {call.line}" + (f", in {call.module}" if call.module else "")
                    for call in made.get(key, ())
                ]
            )
            lines += [f"    {count} × {place}" for place, count in places.items()]
    raise ValidationError("\n".join(lines), "traffic")


def _named(key: Key, meshes: Sequence[DeviceMesh]) -> str:
    axes = meshes[0].axes if meshes else ()
    for over in [over for size in range(len(axes)) for over in combinations(axes, size + 1)]:
        if key in _along(key[0], over, meshes):
            return f"{key[0]} over {', '.join(over)}"
    return f"{key[0]} in team {list(key[1])}"


def _as_mesh(mesh: Any) -> Any:
    return DeviceMesh(mesh.mesh, mesh.mesh_dim_names) if hasattr(mesh, "mesh_dim_names") else mesh


def _key(kind: str, team: Sequence[int]) -> Key:
    """Only a sendrecv has a direction."""
    return kind, tuple(team if kind == "sendrecv" else sorted(team))


def _keys(item: Any, meshes: Sequence[DeviceMesh]) -> list[Key]:
    if not isinstance(item, list | tuple) or len(item) != 2:
        raise UsageError(f"a collective is a pair such as ('allreduce', 'tp'), not {item!r}")
    kind, over = item[0], (item[1],) if isinstance(item[1], str) else item[1]
    if kind not in (*KINDS, "barrier"):
        raise UsageError(f"{kind!r} is no kind of collective; use one of {', '.join(KINDS)}, barrier")
    if not isinstance(over, list | tuple | range) or not over:
        raise UsageError(f"a {kind} runs over mesh axes or a team of ranks, not {over!r}")
    axes = [axis for axis in over if isinstance(axis, str)]
    if len(axes) < len(over):
        return [_key(kind, as_integers(over, "a team"))]
    if not meshes:
        raise UsageError(f"{item} names mesh axes, so pass the mesh too")
    for mesh in meshes:
        for axis in axes:
            mesh.axis_index(axis)
    return _along(kind, axes, meshes)


def _along(kind: str, axes: Sequence[str], meshes: Sequence[DeviceMesh]) -> list[Key]:
    return [_key(kind, team) for mesh in meshes for team in mesh.teams(axes) if len(team) > 1]


def _described(keys: Counter[Key], meshes: Sequence[DeviceMesh]) -> Iterator[str]:
    """By mesh axes where every team along them takes part, and else team by team."""
    axes = meshes[0].axes if meshes else ()
    for kind in sorted({kind for kind, _ in keys}):
        for over in [over for size in range(len(axes)) for over in combinations(axes, size + 1)]:
            teams = _along(kind, over, meshes)
            if count := min([keys[team] for team in teams], default=0):
                keys = keys - Counter(dict.fromkeys(teams, count))
                yield f"{count} × {kind} over {', '.join(over)}"
    for (kind, team), count in sorted(keys.items()):
        yield f"{count} × {kind} in team {list(team)}"
