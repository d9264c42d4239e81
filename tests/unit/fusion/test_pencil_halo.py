import random

import numpy as np
import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, ShardingError, ValidationError, plan, simulate
from harness.compiler.pipeline import clear_plan_cache
from harness.fusion.builder import pencil
from harness.fusion.ops import strips
from harness.runner.opening import open_multidevice

FIELD = ("p", "q", None)


def grid(p, q):
    return DeviceMesh.of_shape((p, q), ("p", "q"))


def exchange(shape, mesh, extents, periodic=True, spec=FIELD, **options):
    f = Fusion()
    f.output(f.halo_exchange(f.input(shape, mesh=mesh, spec=spec, **options), extents, periodic))
    return f


@pytest.mark.parametrize(
    ("devices", "periodic", "wanted"),
    [
        ([1, 2, 0], True, {1: [10, 2, 3, 6], 2: [3, 6, 7, 10], 0: [7, 10, 2]}),
        ([1, 2, 0], False, {1: [0, 2, 3, 6], 2: [3, 6, 7, 10], 0: [7, 10, 0]}),
        ([0], True, {0: [10, *range(2, 11), 2]}),
        ([0], False, {0: [0, *range(2, 11), 0]}),
    ],
)
def test_halos_come_from_the_neighbours_in_mesh_order(devices, periodic, wanted):
    f = exchange((11, 1, 1), DeviceMesh(devices), (1, 0), periodic, spec="x", dtype=torch.int64)
    shards = simulate(f, [torch.arange(1, 12).view(11, 1, 1)])
    assert {rank: shard.flatten().tolist() for rank, (shard,) in shards.items()} == wanted


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3)], ids=str)
@pytest.mark.parametrize("periodic", [(True, True), (True, False), (False, True), (False, False)], ids=str)
def test_every_grid_sees_the_same_padded_domain_corners_included(shape, periodic):
    domain, (hx, hy) = np.arange(1.0, 1 + 8 * 12 * 2).reshape(8, 12, 2), (2, 1)
    x, y = 8 // shape[0], 12 // shape[1]
    whole = np.pad(domain, ((hx, hx), (0, 0), (0, 0)), "wrap" if periodic[0] else "constant")
    whole = np.pad(whole, ((0, 0), (hy, hy), (0, 0)), "wrap" if periodic[1] else "constant")
    rows = [np.split(row, shape[1], 1) for row in np.split(domain, shape[0])]
    padding = {"pad_width": ((hx, hx), (hy, hy), (0, 0)), "constant_values": np.nan}
    padded = np.concatenate([np.concatenate([np.pad(b, **padding) for b in row], 1) for row in rows])
    f = exchange(padded.shape, grid(*shape), (hx, hy), periodic, dtype=torch.float64)
    for rank, (shard,) in simulate(f, [torch.from_numpy(padded)]).items():
        i, j = divmod(rank, shape[1])
        assert shard.tolist() == whole[i * x : (i + 1) * x + 2 * hx, j * y : (j + 1) * y + 2 * hy].tolist()


@pytest.mark.parametrize("seed", range(30))
def test_any_mesh_spec_and_dtype(seed):
    draw = random.Random(seed)
    mesh_shape = draw.choice([(3,), (1, 4), (2, 3), (2, 2, 2), (2, 1, 3)])
    axes = ("a", "b", "c")[: len(mesh_shape)]
    mesh = DeviceMesh.of_shape(mesh_shape, axes, draw.sample(range(8), int(np.prod(mesh_shape))))
    entries = [], [], []
    for axis in draw.sample(axes, len(axes)):
        draw.choices(entries, (3, 3, 1))[0].append(axis)
    extents, parts = [draw.randrange(3) for _ in range(2)], Sharding(mesh, entries[:2]).parts
    shape = [(3 * h + draw.randrange(1, 3)) * parts(dim) - draw.randrange(2) for dim, h in enumerate(extents)]
    dtype = draw.choice(["float32", "bfloat16", "complex64", "int64", "bool"])
    layout = {"allocation": draw.sample(range(3), 3), "dense": draw.random() < 0.8, "dtype": dtype}
    periodic = [draw.random() < 0.5 for _ in range(2)]
    f = exchange((*shape, draw.randrange(4)), mesh, extents, periodic, entries[:2], **layout)
    open_multidevice(ranks=8).execute_and_validate(f)
    assert f.outputs[0].sharding == f.inputs[0].sharding


def test_only_the_halos_travel_and_none_crosses_a_wall():
    walled = plan(exchange((18, 4, 5), grid(3, 1), (2, 1), False))
    assert {c.kind for c in walled.collectives} == {"sendrecv"}
    assert sorted(c.team for c in walled.collectives) == [(0, 1), (1, 0), (1, 2), (2, 1)]
    assert (walled.bytes_moved, walled.copies) == (4 * (2 * 4 * 5) * 4, 0)
    assert len(plan(exchange((18, 4, 5), grid(3, 1), (2, 1), True)).collectives) == 6
    assert plan(exchange((18, 4, 5), grid(3, 2), 0)).collectives == []


def test_the_verifier_sees_strips_that_would_reach_the_wrong_rank(monkeypatch):
    def unturned(t, dim, starts):
        return Sharding(t.sharding.mesh, turned(t, dim, starts).spec)

    turned = strips._stack_sharding
    monkeypatch.setattr(strips, "_stack_sharding", unturned)
    clear_plan_cache()
    with pytest.raises(ValidationError, match="can't compute") as failure:
        plan(exchange((12, 4, 2), grid(3, 1), (1, 0)))
    clear_plan_cache()
    assert failure.value.kind == "plan"


def test_the_reference_sees_a_wrong_composition(monkeypatch):
    right = pencil.PencilOps._exchange
    monkeypatch.setattr(
        pencil.PencilOps, "_exchange", lambda f, t, dim, h, _, a: right(f, t, dim, h, True, a)
    )
    with pytest.raises(ValidationError, match="wrong values"):
        open_multidevice().execute_and_validate(exchange((12, 4, 2), grid(3, 1), (1, 0), False))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"shape": (12, 12)}, "must be 3-D.* 2 dims"),
        ({"spec": ("p", None, "q")}, "dim 2, the last, is sharded"),
        ({"extents": (1, 3)}, "halo of 3 on dim 1 is wider than the interior.* the limit is 2"),
        ({"shape": (11, 12, 2), "extents": 2}, "dim 0 .* rank 2 has a padded block of 5.* the limit is 1"),
        ({"shape": (1, 12, 2)}, "dim 0 .* block of 0.* the limit is 0"),
        ({"extents": (-1, 1)}, "dim 0 must be at least 0"),
        ({"extents": (1, 1, 1)}, "one for each of dims 0 to 1"),
        ({"extents": 1.5}, "must be an integer"),
        ({"periodic": (True, "no")}, "must be true or false"),
    ],
)
def test_bad_input_names_the_dim_and_the_limit(arguments, message):
    with pytest.raises(ShardingError, match=message):
        exchange(**{"shape": (12, 12, 2), "mesh": grid(2, 2), "extents": 1, "spec": ("p", "q"), **arguments})
