"""`--harness-nvfuser`, on tests in nvFuser's style, with real nvFuser and no GPU."""

import shutil
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import nvfuser_direct as nv
import pytest
import torch

from harness import ValidationError
from harness.checks.context import CheckContext
from harness.checks.nvfuser.audit import Method
from harness.checks.nvfuser.execution import ExecutionChecker
from harness.executors.protocol import PlanReport
from harness.fixtures.nvfuser import drop_in
from harness.world.connect import current_world
from tests.launch import runs

STYLE, EXAMPLES = Path(__file__).with_name("nvfuser_style"), Path(__file__).parents[2] / "examples"
ENDINGS = {
    "checked": "passed",
    "passes": "passed",
    "wrong": "failure",
    "misused": "failure",
    "skipped": "skipped",
}
OTHER_TEST = """
import nvfuser_direct, torch

def test_passes_unpatched_with_neither_fixture():
    assert nvfuser_direct.FusionDefinition.execute.__module__ == "nvfuser_direct"
    assert torch.cuda.set_device.__module__ == "torch.cuda"
"""
NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}


def count(run, column):
    """A number in the summary's table."""
    header, row = (
        next(line for line in run.output.splitlines() if line.startswith(start))
        for start in ("executor  ", "nvfuser  ")
    )
    return int(row[: header.index(column) + len(column)].split()[-1])


@pytest.mark.parametrize("way", ["mpirun with the project's conftest", "plain pytest with the ini option"])
def test_tests_in_nvfusers_style_run_unchanged(way, tmp_path):
    shutil.copy(STYLE / "cases.py", tmp_path / "test_cases.py")
    shutil.copy(EXAMPLES / "nvfuser" / "test_unchanged.py", tmp_path)
    (tmp_path / "test_other.py").write_text(OTHER_TEST)
    if way.startswith("mpirun"):
        shutil.copy(STYLE / "project_conftest.py", tmp_path / "conftest.py")
        argv = [*runs.command("mpirun", 2), "--harness-nvfuser"]
    else:
        (tmp_path / "pytest.ini").write_text("[pytest]\nharness_nvfuser = true\n")
        argv = [*runs.PYTEST, *runs.ARGS, "--harness-ranks=2"]
    run = runs.run([*argv, "--harness-require-gpu"], tmp_path, NO_GPU)

    assert run.status == 1, run.output
    assert run.outcomes == {name: ENDINGS.get(name.split("_")[1], "passed") for name in run.cases}, run.output
    assert len(run.cases) == 16, run
    assert (count(run, "plan checked, not run"), count(run, "passed")) == (8, 0), run
    assert count(run, "ran on the CPU, with no fusion") == 2, run
    assert "sends (0, 1, 2) and receives (0, 2, 1)" in run.cases["test_wrong_buffer_orders"].text
    assert "no test ran on a GPU" in run.output
    misuse = run.cases["test_misused_with_a_whole_tensor_for_a_shard"].text
    assert "input 0, going by its shard, has shape [12], not [6]" in misuse


@pytest.fixture
def on_a_gpu(monkeypatch):
    """The drop-in as it is on a GPU, with a mock in the place of nvFuser's own `execute`."""
    execute = Mock(
        side_effect=lambda fd, shards, **options: [shards[0].permute(2, 0, 1).contiguous().permute(1, 2, 0)]
    )
    monkeypatch.setattr(drop_in, "_REAL_EXECUTE", execute)
    monkeypatch.setattr(drop_in.communicator, "join_ranks", Mock())
    context = CheckContext(current_world(), torch.device("cuda", 0))
    with drop_in.DropIn(context).patched():
        yield context, execute


def test_on_a_gpu_every_execution_is_audited_and_then_run(on_a_gpu):
    context, execute = on_a_gpu
    fd = permuted((2, 0, 1))
    for shape in (2, 3, 4), (2, 3, 4), (5, 3, 4):
        (output,) = fd.execute([torch.ones(shape)], _disable_options=["fma"])
        assert output.shape == shape
    assert execute.call_args.kwargs == {"_disable_options": ["fma"]}
    assert [(one.result, one.notes) for one in context.outcomes] == [("passed", [])] * 3
    with pytest.raises(ValidationError, match="wrong strides"):
        permuted((0, 1, 2)).execute([torch.ones(2, 3, 4)])


def test_on_a_gpu_a_wrong_plan_is_not_run_and_an_unaudited_one_is_said_to_be(on_a_gpu, monkeypatch):
    context, execute = on_a_gpu
    with nv.FusionDefinition() as unsharded:
        unsharded.add_output(unsharded.ops.neg(unsharded.define_tensor([-1, -1, -1])))
    unsharded.execute([torch.ones(2, 3, 4)])
    assert context.outcomes[0].notes == ["ran with no audit: no tensor of the fusion has a mesh"]

    report = PlanReport(None, 0, findings=["a planted finding"])
    monkeypatch.setattr("harness.checks.nvfuser.audit.audit_definition", Mock(return_value=report))
    with pytest.raises(ValidationError, match="a planted finding"):
        permuted(None).execute([torch.ones(2, 3, 4)])
    assert execute.call_count == 1


def test_a_definition_that_nvfuser_has_already_planned_is_audited_again():
    fd, shards = permuted(None), [torch.ones(2, 3, 4, device="meta")]
    fd.fec = nv.FusionExecutorCache(fd.fusion)
    with suppress(RuntimeError):  # It plans, and then finds no GPU.
        fd.fec.is_compiled(shards)
    context = CheckContext(current_world(), torch.device("cpu"))
    ExecutionChecker(context).audit(fd, shards, Method())
    assert context.outcomes[0].result == "plan checked, not run"


def permuted(order, contiguous=True):
    with nv.FusionDefinition() as fd:
        source = fd.define_tensor([-1, -1, -1], contiguity=True)
        result = fd.ops.neg(source)
        fd.add_output(result)
        if order:
            result.set_allocation_domain([result.axis(axis) for axis in order], contiguous)
        for tv in source, result:
            tv.set_device_mesh(nv.multidevice.DeviceMesh([0]))
    return fd


@pytest.mark.parametrize(
    ("order", "contiguous", "shape", "strides", "kind"),
    [
        ((2, 0, 1), True, (2, 3, 4), (3, 1, 6), None),
        ((2, 0, 1), True, (2, 3, 4), (12, 4, 1), "strides"),
        ((2, 0, 1), True, (2, 3, 4), (3, 1, 8), "strides"),
        ((2, 0, 1), False, (2, 3, 4), (3, 1, 8), None),
        ((2, 0, 1), False, (2, 3, 4), (1, 2, 8), "strides"),
        (None, True, (2, 3, 4), (1, 2, 8), None),
        (None, True, (2, 4, 3), (12, 3, 1), "shape"),
        (None, True, None, None, "missing"),
    ],
)
def test_what_a_run_returns_is_held_to_the_definition(order, contiguous, shape, strides, kind):
    """The checks after a run, on outputs that are made here."""
    context = CheckContext(current_world(), torch.device("cpu"))
    outputs = [shape and torch.empty_strided(shape, strides)]

    def check():
        fd, shards = permuted(order, contiguous), [torch.ones(2, 3, 4)]
        return ExecutionChecker(context).audit_and_run(fd, shards, Method(), lambda: outputs)

    if kind is None:
        assert check() is outputs
        assert not context.outcomes[0].moved_data
        assert not context.outcomes[0].notes
    else:
        with pytest.raises(ValidationError, match="nvFuser's output 0") as wrong:
            check()
        assert wrong.value.kind == kind
