"""Allreduces in levels give the right answer, and the bytes inside and between slices add up."""

import json
import random
from pathlib import Path

import pytest
import torch

from harness import (
    Collective,
    DeviceMesh,
    Fusion,
    ShardingError,
    Speeds,
    Topology,
    ValidationError,
    across_slices,
    assert_dcn_bytes,
    plan,
    traffic,
)
from harness.layout.traffic import step_traffic
from harness.runner.opening import open_multidevice
from harness.suites.pipeline import MATRIX

TWO_BY_TWO = Topology.of_ranks(4, 2)


def allreduce(mesh, shape=(1024,), axes=None, op="sum", spec=(), **options):
    f = Fusion()
    x = f.input(shape, mesh=mesh, spec=spec, partial=dict.fromkeys(axes or mesh.axes, op), **options)
    f.output(f.set(x, mesh=mesh, spec=spec))
    return f


def collectives(fusion):
    return [(one.kind, one.team) for one in plan(fusion).collectives]


def test_a_hybrid_mesh_gets_levels_unasked_and_no_copy():
    fusion = allreduce(TWO_BY_TWO.mesh(), (3, 8))
    assert collectives(fusion) == [
        ("reduce_scatter", (0, 1)),
        ("reduce_scatter", (2, 3)),
        ("allreduce", (0, 2)),
        ("allreduce", (1, 3)),
        ("allgather", (0, 1)),
        ("allgather", (2, 3)),
    ]
    assert plan(fusion).copies == 0
    with across_slices(TWO_BY_TWO.slice_of_rank, levels=False):
        assert collectives(fusion) == [("allreduce", (0, 1, 2, 3))]


def test_any_mesh_gets_levels_once_the_slices_are_known():
    fusion = allreduce(DeviceMesh([0, 2, 3, 1]))
    assert collectives(fusion) == [("allreduce", (0, 2, 3, 1))]
    with across_slices(TWO_BY_TWO.slice_of_rank):
        assert [team for kind, team in collectives(fusion) if kind == "allreduce"] == [(0, 2), (1, 3)]


@pytest.mark.parametrize("ranks", [(0, 1), (1, 2), (0, 1, 2)], ids=["one slice", "one each", "uneven"])
def test_teams_that_levels_cannot_help_stay_flat(ranks):
    with across_slices(TWO_BY_TWO.slice_of_rank):
        assert collectives(allreduce(DeviceMesh(ranks))) == [("allreduce", ranks)]


@pytest.mark.parametrize("seed", range(40))
def test_levels_compute_what_the_reference_does(seed):
    rng = random.Random(seed)
    topology = Topology("cpu", rng.choice([4, 6]), slices=rng.choice([2, 3]))
    mesh = topology.mesh(dp=-1, tp=2)
    shape = [rng.randint(1, 7) for _ in range(rng.randint(1, 3))]
    axes, spec = rng.choice([(mesh.axes, ()), (("dcn", "dp"), ("tp",)), (("dcn", "tp"), ())])
    options = {
        "dtype": rng.choice([torch.float32, torch.int64]),
        "allocation": rng.sample(range(len(shape)), len(shape)),
    }
    fusion = allreduce(mesh, shape, axes, rng.choice(["sum", "max"]), spec, **options)
    assert {"reduce_scatter", "allreduce", "allgather"} == {kind for kind, _ in collectives(fusion)}
    open_multidevice(ranks=topology.size).execute_and_validate(fusion)


def test_levels_send_less_between_slices():
    fusion = allreduce(TWO_BY_TWO.mesh())
    speeds = Speeds(ici_bandwidth=4096, dcn_bandwidth=1024, ici_latency=0, dcn_latency=0)
    levels, flat = (traffic(fusion, TWO_BY_TWO, levels=on, speeds=speeds) for on in (True, False))
    # 4096 bytes. Each of a ring's four hops carries 1.5 times that, and two of them cross.
    assert (flat.ici_bytes, flat.dcn_bytes, flat.seconds) == (12288, 12288, 6)
    assert (levels.ici_bytes, levels.dcn_bytes, levels.seconds) == (16384, 8192, 0.5 + 4 + 0.5)


@pytest.mark.parametrize(
    ("collective", "inside", "between"),
    [
        (Collective("gather", (0, 1, 2), 1, (1, 10, 100)), 1, 100),
        (Collective("scatter", (0, 1, 2), 2, (1, 10, 100)), 0, 11),
        (Collective("allgather", (0, 1, 2), None, (1, 10, 100)), 101, 11 + 110),
        (Collective("reduce_scatter", (0, 1, 2), None, (1, 10, 100), "sum"), 110, 101 + 11),
        (Collective("alltoall", (0, 3), None, (1, 10, 100, 1000)), 0, 110),
        (Collective("broadcast", (3, 2, 1, 0), 2, (7,)), 14, 7),
        (Collective("reduce", (0, 1, 2, 3), 0, (7,), "max"), 14, 7),
        (Collective("sendrecv", (3, 2), 3, (7,)), 7, 0),
    ],
    ids=str,
)
def test_bytes_of_each_kind(collective, inside, between):
    step = step_traffic("it", [collective], 2, TWO_BY_TWO, Speeds())
    assert (step.ici_bytes, step.dcn_bytes) == (2 * inside, 2 * between)


def test_no_byte_of_a_plan_goes_uncounted():
    for stages in MATRIX[::3]:
        found = traffic(stages.build(), TWO_BY_TWO, levels=False)
        assert found.ici_bytes + found.dcn_bytes == plan(stages.build()).bytes_moved, stages


def test_a_budget_holds_to_the_byte():
    fusion = allreduce(TWO_BY_TWO.mesh())
    assert assert_dcn_bytes(fusion, TWO_BY_TWO, at_most="8KiB").dcn_bytes == 8192
    with pytest.raises(
        ValidationError, match=r"8192 bytes between slices, over the budget of 8191\ntraffic on"
    ):
        assert_dcn_bytes(fusion, TWO_BY_TWO, at_most=8191)
    with across_slices((), levels=False), pytest.raises(ValidationError, match="12288 bytes"):
        assert_dcn_bytes(fusion, TWO_BY_TWO, at_most=8192)


def test_a_mesh_beyond_the_topology_is_refused():
    f = Fusion()
    f.output(f.set(f.input((4,), mesh=DeviceMesh([0])), mesh=DeviceMesh([9])))
    with pytest.raises(ShardingError, match="needs rank 9"):
        traffic(f, TWO_BY_TWO)


def test_thousands_of_ranks_in_one_process():
    topology = Topology("v5p", "8x8x8", slices=4)
    found = traffic(allreduce(topology.mesh(), (2**20,)), topology)
    assert found.dcn_bytes == 2 * 3 * 4 * 2**20
    assert [step.teams for step in found.steps] == [4, 512, 4]


def test_explain_shows_the_traffic_of_thousands_of_ranks(command):
    case, gradients = Path(__file__).parents[3] / "examples/slices/gradients.yaml", 2**28
    status, out, _ = command("explain", str(case), "--topology", "v5p:8x8x8", "--json")
    shown = json.loads(out)["traffic"]
    assert (status, shown["topology"]["slices"], shown["dcn_bytes"]) == (0, 4, 2 * 3 * gradients)
    assert shown["ici_bytes"] == 2 * 4 * 511 * gradients
    # The mesh's dcn axis is enough to show slices, each of which is then taken for one host.
    status, out, _ = command("explain", str(case), "--flat", "--dcn-bandwidth", "1GB/s")
    assert out.splitlines()[-2].split()[:6] == ["total", "1", "1022", "GiB", "1.999", "GiB"]
    assert "8 Gbit/s a host" in out
    status, _, err = command("explain", str(case), "--topology", "v5p:8x8x8", "--slices", "2")
    assert (status, "needs 2048 ranks" in err) == (2, True)
