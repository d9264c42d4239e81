"""Reshards that stress memory layouts. Extents differ, so that a swapped dim can't pass."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import permutations, product
from typing import Any

from harness.fusion.builder import Fusion
from harness.fusion.dtypes import DTYPES
from harness.layout.collective import KINDS
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case, digits

Layout = dict[str, Any]
_TEAM, _OUTSIDER = DeviceMesh([1, 0, 2]), DeviceMesh([3])
_ORDERS = list(permutations(range(3)))
_UNCUT_KINDS = ("broadcast", "reduce", "allreduce")
_GRID_SPECS = [(), ("y",), (None, "x"), ("y", "x"), ("x", "y"), (("y", "x"),), (None, None, ("x", "y"))]


def reshard(shape: tuple[int, ...], source: Layout, target: Layout, dtype: str = "float32") -> Fusion:
    """Return a fusion that only moves one tensor from the layout `source` to `target`."""
    f = Fusion()
    f.output(f.set(f.input(shape, dtype=dtype, **source), **target))
    return f


def ends(kind: str, dim: int, team: DeviceMesh = _TEAM, reduction: str = "sum") -> tuple[Layout, Layout]:
    """Return two shardings of a 3-D tensor between which the plan is that collective, along `dim`."""
    whole, alone = {"mesh": team}, {"mesh": _OUTSIDER}
    terms = {"mesh": team, "partial": {"x": reduction}}
    cut, next_cut = ({"mesh": team, "spec": (None,) * at + ("x",)} for at in (dim, (dim + 1) % 3))
    shifted = {**cut, "mesh": DeviceMesh([(rank + 1) % 4 for rank in team.ranks])}
    pairs: dict[str, tuple[Layout, Layout]] = {
        "gather": (cut, alone),
        "allgather": (cut, whole),
        "scatter": (alone, cut),
        "broadcast": (alone, whole),
        "reduce": (terms, alone),
        "allreduce": (terms, whole),
        "reduce_scatter": (terms, cut),
        "alltoall": (cut, next_cut),
        "sendrecv": (cut, shifted),
    }
    return pairs[kind]


def orders() -> Iterator[Case]:
    """Yield every collective × sharded dim × input order × output order. Row-major is not annotated."""
    for (kind, dim), before, after in product(_kinds_and_dims(), _ORDERS, _ORDERS):
        source, target = ends(kind, dim)
        source, target = (
            {**source, "allocation": before},
            {**target, "allocation": after if after != (0, 1, 2) else None},
        )
        name = f"{kind}-dim{dim}-{digits(before)}-to-{digits(after)}"
        yield Case(name, partial(reshard, (6, 9, 12), source, target))


def free_orders() -> Iterator[Case]:
    """Yield the cases in which the executor chooses the output's order, or the input has gaps."""
    for kind, dim in _kinds_and_dims():
        source, target = ends(kind, dim)
        turned, free = {**source, "allocation": (2, 0, 1)}, {**target, "allocation": "any"}
        yield Case(f"{kind}-dim{dim}-any", partial(reshard, (6, 9, 12), turned, free))
        yield Case(f"{kind}-dim{dim}-gaps", partial(reshard, (6, 9, 12), {**source, "dense": False}, target))


def uneven() -> Iterator[Case]:
    """Yield cases with short shards, empty shards, and tensors with no elements at all."""
    for (kind, dim), shape in product(_kinds_and_dims(), [(5, 7, 3), (2, 1, 5), (3, 0, 2)]):
        name = f"{kind}-dim{dim}-{'x'.join(map(str, shape))}"
        yield Case(name, partial(reshard, shape, *ends(kind, dim, DeviceMesh(range(4)))))


def grids() -> Iterator[Case]:
    """Yield pairs of specs on a 2×2 mesh. Odd pairs are uneven, and every third has shuffled ranks."""
    for number, (before, after) in enumerate(permutations(_GRID_SPECS, 2)):
        mesh = DeviceMesh([[2, 0], [3, 1]] if number % 3 == 2 else [[0, 1], [2, 3]])
        shape = (5, 7, 3) if number % 2 else (4, 12, 8)
        source, target = ({"mesh": mesh, "spec": spec} for spec in (before, after))
        yield Case(f"{_spec_name(before)}-to-{_spec_name(after)}", partial(reshard, shape, source, target))


def dtypes() -> Iterator[Case]:
    """Yield every collective in every dtype."""
    for dtype, kind in product(DTYPES, KINDS):
        yield Case(
            f"{dtype}-{kind}", partial(reshard, (6, 9, 3), *ends(kind, 1, DeviceMesh(range(3))), dtype)
        )
    for dtype, reduction in product(DTYPES, ("max", "avg")):
        if "float" in dtype or ("complex" in dtype) == (reduction == "avg"):
            layouts = ends("reduce_scatter", 1, DeviceMesh(range(3)), reduction)
            yield Case(f"{dtype}-{reduction}", partial(reshard, (6, 9, 3), *layouts, dtype))


def arbitrary(count: int = 100) -> Iterator[Case]:
    """Yield seeded pairs of any two shardings, with any orders."""
    for seed in range(count):
        yield Case(f"seed{seed}", partial(_arbitrary_reshard, seed))


def _arbitrary_reshard(seed: int) -> Fusion:
    chance = random.Random(seed)

    def draw_mesh() -> DeviceMesh:
        rows, columns = chance.choice([(0, 1), (0, 2), (0, 3), (0, 4), (2, 2), (2, 2), (1, 4), (3, 1)])
        ranks = chance.sample(range(4), max(rows, 1) * columns)
        return DeviceMesh.of_shape((rows, columns) if rows else (columns,), ranks=ranks)

    def draw_layout(mesh: DeviceMesh) -> Layout:
        # A role is a dim to cut, or 3 for partial, or 4 for replicated.
        roles = {axis: chance.randrange(5) for axis in chance.sample(mesh.axes, mesh.ndim)}
        reduction = chance.choice(["sum", "sum", "avg", "max"])
        return {
            "mesh": mesh,
            "spec": [[axis for axis in roles if roles[axis] == dim] for dim in range(3)],
            "partial": {axis: reduction for axis in roles if roles[axis] == 3},
            "allocation": chance.choice([None, chance.choice(_ORDERS)]),
        }

    mesh, shape = draw_mesh(), tuple(chance.sample([1, 2, 4, 5, 6, 7, 8, 12], 3))
    return reshard(shape, draw_layout(mesh), draw_layout(chance.choice([mesh, draw_mesh()])))


def _kinds_and_dims() -> list[tuple[str, int]]:
    return [(kind, dim) for kind in KINDS for dim in range(1 if kind in _UNCUT_KINDS else 3)]


def _spec_name(spec: tuple[Any, ...]) -> str:
    return ".".join("".join(entry or "_") for entry in spec) or "whole"


GROUPS = (orders, free_orders, uneven, grids, dtypes, arbitrary)


def cases() -> Iterator[Case]:
    """Return the cases of every group, named `group-case`."""
    return (Case(f"{group.__name__}-{case}", case.build) for group in GROUPS for case in group())
