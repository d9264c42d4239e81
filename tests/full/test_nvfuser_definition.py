"""`multidevice.validate_nvfuser` on real `FusionDefinition`s, with no GPU."""

import os
import sys
from pathlib import Path

import nvfuser_direct as nv
import pytest
import torch

from harness import (
    NotExpressibleError,
    OptimizationPassGuard,
    RefusedError,
    ReorderShardedAxisPass,
    ShardingError,
    UsageError,
    ValidationError,
)
from harness.checks.nvfuser.validate import check_outputs
from harness.executors.nvfuser.definition import Definition
from harness.executors.nvfuser.gpu import Ran
from harness.launch.run import launch
from harness.runner.opening import open_multidevice

WHOLE = torch.arange(8 * 6 * 5.0).view(8, 6, 5)
CPU = torch.device("cpu")


@pytest.fixture
def sim():
    return open_multidevice("sim", "native")


def allgather(
    shape=(-1, -1, -1), ranks=(0, 1, 2, 3), order=None, stride_order=(), dim=0, split="outer_split"
):
    with nv.FusionDefinition() as fd:
        inp = fd.define_tensor(list(shape), contiguity=True, stride_order=list(stride_order))
        out = fd.ops.set(inp)
        fd.add_output(out)
        if order:
            out.set_allocation_domain([out.axis(axis) for axis in order], True)
        for t in inp, out:
            t.set_device_mesh(nv.multidevice.DeviceMesh(list(ranks)))
        if split:
            getattr(inp, split)(dim, len(ranks))
        inp.axis(dim + (split == "inner_split")).parallelize(nv.ParallelType.mesh_x)
    return fd


def test_a_sound_plan_is_checked_and_the_definition_is_left_as_it_was(sim, capfd):
    fd, environment = allgather(dim=1, ranks=(1, 0)), dict(os.environ)
    before = fd.fusion.print_math()
    for _ in range(2):
        assert sim.validate_nvfuser(fd, [WHOLE], [WHOLE]) == [None]
    assert [(one.executor, one.result) for one in sim.outcomes] == [("nvfuser", "plan checked, not run")] * 2
    assert (fd.fusion.print_math(), dict(os.environ), capfd.readouterr().out) == (before, environment, "")


def test_the_reorder_fault_is_found(sim):
    with pytest.raises(ValidationError, match=r"sends \(0, 1, 2\) and receives \(0, 2, 1\)") as wrong:
        sim.validate_nvfuser(allgather(order=(0, 2, 1)), WHOLE, WHOLE)
    assert (wrong.value.kind, sim.outcomes[-1].result) == ("plan", "wrong")


def test_the_guard_selects_the_other_path(sim):
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False):
        sim.validate_nvfuser(allgather((2, 6, 5), ranks=(3, 1), split=None), WHOLE[:2], WHOLE[:2])
        with pytest.raises(RefusedError, match="inner axis"):
            sim.validate_nvfuser(allgather((8, 2, 5), (3, 1), dim=1, split=None), WHOLE[:, :2], WHOLE[:, :2])
    assert [one.result for one in sim.outcomes] == ["plan checked, not run", "refused"]


def test_scalars_unused_inputs_and_outputs_without_a_mesh(sim):
    with nv.FusionDefinition() as fd:
        inp, unused = (fd.define_tensor([-1, 6, 5], contiguity=True) for _ in range(2))
        fd.add_output(fd.ops.sum(fd.ops.mul(inp, fd.define_scalar(None, nv.DataType.Double)), [0]))
        for t in inp, unused:
            t.set_device_mesh(nv.multidevice.DeviceMesh([0, 1]))
            t.outer_split(0, 2)
            t.axis(0).parallelize(nv.ParallelType.mesh_x)
    sim.validate_nvfuser(fd, [WHOLE, WHOLE, 2.0], [2 * WHOLE.sum(0)])
    assert sim.outcomes[-1].result == "plan checked, not run"


@pytest.mark.parametrize(
    ("options", "inputs", "expected", "error", "message"),
    [
        ({}, [], [WHOLE], UsageError, "needs 1 inputs, but 0"),
        ({}, [WHOLE], [], UsageError, "needs 1 expected outputs, but 0"),
        ({}, [WHOLE], None, UsageError, "must be an unsharded tensor, not a NoneType"),
        ({}, [WHOLE[0]], [WHOLE], ShardingError, "input 0 has 2 dims"),
        ({}, [WHOLE[:7]], [WHOLE[:7]], ShardingError, "cut unevenly"),
        ({"shape": (8, 6, 5)}, [WHOLE[:2]], [WHOLE], ShardingError, "give it unsharded"),
        ({}, [WHOLE], [WHOLE[:2]], ValidationError, r"output 0 has shape \[8, 6, 5\]"),
        ({}, [WHOLE], [WHOLE.double()], ValidationError, "3 dims of float64"),
        ({"split": "inner_split"}, [WHOLE], [WHOLE], NotExpressibleError, "cyclically"),
    ],
)
def test_bad_input(sim, options, inputs, expected, error, message):
    with pytest.raises(error, match=message):
        sim.validate_nvfuser(allgather(**options), inputs, expected)


def test_a_definition_that_would_check_nothing(sim):
    with nv.FusionDefinition() as unsharded:
        unsharded.add_output(unsharded.ops.neg(unsharded.define_tensor([-1, -1, -1])))
    for fd, message in (unsharded, "has a mesh"), (nv.FusionDefinition(), "no outputs"), ("fd", "not a str"):
        with pytest.raises(UsageError, match=message):
            sim.validate_nvfuser(fd, [WHOLE], [-WHOLE])


def test_shards_follow_mesh_order_and_the_allocation_domain():
    definition = Definition(allgather(ranks=(3, 0), dim=1, stride_order=(0, 2, 1)), WHOLE, WHOLE)
    (shard,) = definition.shards(0, CPU)
    assert torch.equal(shard, WHOLE[:, 3:])
    assert shard.stride() == (1, 40, 8)
    assert definition.shards(1, CPU)[0].shape == shard.shape


def test_what_a_run_returns_is_held_to_values_and_strides():
    """The checks after a run, on tensors made here."""
    one_rank = open_multidevice("gloo", "native")
    definition = Definition(allgather(ranks=(0,), order=(0, 2, 1)), WHOLE, WHOLE)

    def check(output):
        return check_outputs(one_rank.world, definition, Ran([output], [None], []), None)

    right = WHOLE.transpose(1, 2).contiguous().transpose(1, 2)
    assert check(right)[0] is right
    for output, kind in (WHOLE, "strides"), (torch.nextafter(right, right + 1), "values"):
        with pytest.raises(ValidationError, match="nvFuser's output 0") as wrong:
            check(output)
        assert wrong.value.kind == kind


def test_a_seed_of_uint64_is_cut_and_compared(sim):
    with nv.FusionDefinition() as fd:
        seed = fd.define_tensor([2], contiguity=True, dtype=nv.DataType.UInt64)
        fd.add_output(fd.ops.set(seed))
        seed.set_device_mesh(nv.multidevice.DeviceMesh([0]))
    right, wrong = (torch.tensor([2**64 - 1, last], dtype=torch.uint64) for last in (2**63, 2**63 + 1))
    sim.validate_nvfuser(fd, [right], [right])
    definition = Definition(fd, right, right)
    check_outputs(sim.world, definition, Ran(definition.shards(0, CPU), [None], []), None)
    with pytest.raises(ValidationError, match="wrong values"):
        check_outputs(sim.world, definition, Ran([wrong], [None], []), None)


def test_the_example_under_mpirun_exits_cleanly():
    example = Path(__file__).parents[2] / "examples" / "nvfuser" / "test_reduce_scatter.py"
    argv = [sys.executable, "-m", "pytest", str(example), "--harness-backend=gloo", "-pno:cacheprovider"]
    done = launch(argv, 2, timeout=400)
    assert done.status == 0, done.stdout + done.stderr
    assert "plan checked, not run" in done.stdout
    assert "1 passed" in done.stdout
