"""Scenarios that test_dtensor.py runs on 4 ranks, in one launch. None may depend on another."""

import runpy
from pathlib import Path
from uuid import uuid4

import psutil
import pytest
import torch
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor
from torch.distributed.tensor.placement_types import _StridedShard

from harness import (
    DeviceMesh,
    ExecutorError,
    Fusion,
    NotExpressibleError,
    RefusedError,
    Sharding,
    ValidationError,
)
from harness.executors.dtensor import ops
from harness.known_faults.reading import known_faults
from harness.runner.opening import open_multidevice
from harness.torch_dist.meshes import MESHES

LINE, GRID = DeviceMesh(range(4)), DeviceMesh([[0, 1], [2, 3]], axes=("dp", "tp"))
WHOLE = torch.arange(96.0).view(8, 12)
FINDINGS = Path(__file__).parents[2] / "docs" / "findings"
REPRODUCERS = [
    path for path in sorted(FINDINGS.glob("dtensor-*.py")) if path.read_text().startswith("# torchrun")
]


def reshard(mesh, source, target, **options):
    f = Fusion()
    f.output(f.set(f.input((8, 12), mesh=mesh, spec=source, **options), mesh=mesh, spec=target))
    return f


def test_assert_shard_reads_a_dtensor(spmd):
    mesh = spmd.torch_mesh(GRID)
    for placements in (
        [Shard(1), Shard(0)],
        [Shard(0), Shard(0)],
        [_StridedShard(0, split_factor=2), Shard(0)],
    ):
        spmd.assert_shard(distribute_tensor(WHOLE, mesh, placements, src_data_rank=None), WHOLE)
    spmd.assert_shard(DTensor.from_local(WHOLE / 2, mesh, [Partial(), Replicate()]), WHOLE)
    with pytest.raises(ValidationError, match="wrong values"):
        spmd.assert_shard(DTensor.from_local(WHOLE, mesh, [Partial(), Replicate()]), WHOLE)


def test_assert_shard_holds_a_dtensor_to_its_declared_strides(spmd):
    local = spmd.shard(WHOLE, Sharding(LINE, "x"), allocation=(1, 0))
    lying = DTensor.from_local(local, spmd.torch_mesh(LINE), [Shard(0)], shape=WHOLE.shape, stride=(12, 1))
    with pytest.raises(ValidationError) as caught:
        spmd.assert_shard(lying, WHOLE)
    assert caught.value.kind == "strides"


def test_assert_shard_takes_a_dtensor_off_its_mesh(spmd):
    spmd.assert_shard(distribute_tensor(WHOLE, spmd.torch_mesh(DeviceMesh([1, 3])), [Shard(1)]), WHOLE)


def test_plan_has_dtensor_s_own_collectives(multidevice):
    plan = multidevice.plan(reshard(GRID, ("dp",), ("dp", None), partial={"tp": "sum"}))
    assert [(one.kind, one.team) for one in plan.collectives] == [
        ("allreduce", (0, 1)),
        ("allreduce", (2, 3)),
    ]
    assert (plan.copies, list(plan.findings)) == (None, [])
    # The native plan is an alltoall.
    assert [one.kind for one in multidevice.plan(reshard(LINE, "x", (None, "x"))).collectives] == [
        "allgather"
    ]
    (finding,) = multidevice.plan(reshard(DeviceMesh([2, 0, 1]), "x", ())).findings
    assert "the mesh has them as [2, 0, 1]" in finding


def test_what_dtensor_cannot_do_is_no_wrong_answer(multidevice):
    with pytest.raises(NotExpressibleError, match="mesh order only"):
        multidevice.execute_and_validate(reshard(GRID, (), [("tp", "dp")]))
    f = Fusion()
    f.output(f.set(f.input((4,), mesh=DeviceMesh([1, 2])), partial={"x": "max"}))
    with pytest.raises(RefusedError, match="Can not redistribute"):  # also on the ranks off the mesh
        multidevice.execute_and_validate(f)


CRASH = pytest.param("crash", marks=pytest.mark.xfail(raises=ExecutorError, strict=True))


@pytest.mark.parametrize("step", [CRASH, "again"])
def test_a_crash_on_one_rank_frees_the_others_and_its_mesh(multidevice, monkeypatch, step):
    """Ranks recover between two tests, so this scenario has two steps."""
    if step == "crash" and multidevice.rank == 2:
        monkeypatch.setitem(ops._OPS, "set", lambda t: 1 / 0)
    multidevice.execute_and_validate(reshard(GRID, ("dp", "tp"), ()))


def test_many_meshes_leave_few_threads(multidevice):
    first = multidevice.compile(reshard(GRID, "dp", ()))
    before = psutil.Process().num_threads()
    for number in range(24):
        multidevice.execute_and_validate(reshard(DeviceMesh(GRID.tolist(), (f"a{number}", "b")), "b", ()))
    assert psutil.Process().num_threads() - before <= 50  # 24 meshes would keep 144
    multidevice.assert_shard(
        first([multidevice.shard(WHOLE, Sharding(GRID, "dp"))])[0], WHOLE, Sharding(GRID)
    )


@pytest.mark.parametrize("script", REPRODUCERS, ids=lambda path: path.stem)
def test_reproducer(spmd, script):
    (fault,) = [fault for fault in known_faults() if fault.id == script.stem]
    spmd.torch_mesh(LINE)
    try:
        # Cached code may be another rank's, or name groups that are gone: see inductor-cache-mixes-ranks.
        with torch.compiler.config.patch(cache_key_tag=uuid4().hex):
            runpy.run_path(str(script))
        shown = False
    except AssertionError:
        shown = True
    except (RuntimeError, IndexError) as error:
        shown = "crashed" in fault.kinds and bool(fault.message.search(str(error)))
    has_fault = any(fault.applies_to(name, torch.__version__) for name in fault.executors)
    assert any(spmd.world.allgather("share the outcome", b"shown" if shown else b"")) == has_fault


def test_a_warm_cache_mixes_ranks_up_but_not_in_the_compiling_executor(spmd):
    spmd.torch_mesh(LINE)
    with pytest.raises(AssertionError):
        runpy.run_path(str(FINDINGS / "inductor-cache-mixes-ranks.py"))
    compiling = open_multidevice("gloo", "dtensor-compile")
    for _ in ("cold", "warm"):
        compiling.execute_and_validate(reshard(LINE, (None, "x"), "x"))


def test_cached_code_does_not_outlive_its_process_groups(spmd):
    compiling, three = open_multidevice("gloo", "dtensor-compile"), DeviceMesh([0, 1, 2])
    compiling.execute_and_validate(reshard(three, (None, "x"), "x"))
    MESHES.drop_spare()
    compiling.execute_and_validate(reshard(three, (None, "x"), "x"))
