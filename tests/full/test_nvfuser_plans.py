"""Our reading of the real nvFuser, with no GPU."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from harness import (
    DeviceMesh,
    ExecutorError,
    Fusion,
    NotExpressibleError,
    OptimizationPassGuard,
    RefusedError,
    ReorderShardedAxisPass,
    UsageError,
    ValidationError,
)
from harness.cli import main
from harness.errors import NotAuditedError
from harness.executors.nvfuser import gpu, planner
from harness.executors.nvfuser.audit import assertions
from harness.executors.nvfuser.style import STYLE_VARIABLE, Style
from harness.runner.opening import open_multidevice

TESTS = Path(__file__).parent.parent
ALL, GRID = DeviceMesh(range(4)), DeviceMesh([[0, 1], [2, 3]], ["dp", "tp"])
STYLES = ["", "outer_split", "symbolic", "outer_split,symbolic"]
REFUSALS = {"inner axis": "on an inner axis", "disjoint meshes": "No common device"}


def rows(name):
    return json.loads((TESTS / "data" / f"nvfuser-{name}.json").read_text())["rows"]


def without_reorder():
    return OptimizationPassGuard(ReorderShardedAxisPass, enabled=False)


@pytest.fixture
def nvfuser():
    return open_multidevice("sim", "nvfuser")


def reshard(shape, src, spec, dst, new_spec, allocation=None, new_allocation=None, **options):
    f = Fusion()
    x = f.input(shape, mesh=src, spec=spec, allocation=allocation, **options)
    f.output(f.set(x, mesh=dst, spec=new_spec, allocation=new_allocation))
    return f


def reorder_fusion(row):
    cut = (None,) * row["axis"] + ("x",)
    before, after = ((), cut) if row["kind"] == "scatter" else (cut, ())
    src, dst = DeviceMesh(row["src"]), DeviceMesh(row["dst"])
    return reshard(row["shape"], src, before, dst, after, row["input_allocation"], row["output_allocation"])


def lowering_fusion(row):
    suite, cut, dst = row["suite"], (None,) * row["dim"] + ("x",), DeviceMesh(row["dst"])
    f = Fusion()
    x = f.input(row["shape"], mesh=DeviceMesh(row["src"]), spec=() if suite in ("scatter", "bcast") else cut)
    after = () if suite in ("gather", "bcast", "reduce") else cut
    t = f.sum(x, 3)
    t = f.sum(t, row["dim"], mesh=dst, spec=after) if "reduce" in suite else f.set(t, mesh=dst, spec=after)
    f.output(f.add(t, t))
    return f


def assert_reads(report, row):
    assert report.collectives is None
    assert report.copies == row["copies"], row
    assert report.details["reshardings"] == [
        {key: row[key] for key in ("kind", "send_allocation", "receive_allocation")}
    ], row
    kinds = ["gather-shape"] * (row["kind"] == "gather")
    kinds += ["buffer-orders"] * (row["send_allocation"] != row["receive_allocation"])
    assert [one.kind for one in report.findings] == kinds, row


def test_every_reorder_row(nvfuser):
    reports = [nvfuser.plan(reorder_fusion(row)) for row in rows("reorder")]
    for report, row in zip(reports, rows("reorder"), strict=True):
        assert_reads(report, row)
    assert sum(one.kind == "buffer-orders" for report in reports for one in report.findings) == 141
    assert sum(report.details["fewest_copies"] for report in reports) == 228


def test_every_lowering_row(nvfuser):
    assert len(rows("lowering")) == 189
    for row in rows("lowering"):
        with without_reorder():
            if "refused" in row:
                with pytest.raises(RefusedError, match=REFUSALS[row["refused"]]):
                    nvfuser.plan(lowering_fusion(row))
                continue
            report = nvfuser.plan(lowering_fusion(row))
        wanted = [(one["kind"].lower(), one["team"], one["root"]) for one in row["collectives"]]
        read = [(one.kind.replace("_", ""), list(one.team), one.root) for one in report.collectives]
        assert read == [one for one in wanted if len(one[1]) > 1], row
        assert not report.findings, row
        if 0 in row["src"] + row["dst"]:  # The rows are rank 0's view.
            alone = [tuple(one.values()) for one in report.details["teams_of_one"]]
            assert alone == [one for one in wanted if len(one[1]) == 1], row


@pytest.mark.parametrize("style", STYLES[1:])
def test_the_reading_is_the_same_in_every_style(nvfuser, monkeypatch, style):
    monkeypatch.setenv(STYLE_VARIABLE, style)
    for row in rows("reorder")[::11]:
        assert_reads(nvfuser.plan(reorder_fusion(row)), row)


@pytest.mark.parametrize("style", STYLES)
def test_a_style_changes_what_nvfuser_is_told(style):
    request = planner.Request.of(reshard((4, 6), ALL, "x", ALL, ()), Style.parse(style), reorder=True)
    dump = planner.worker.call(planner._after_passes, request)
    assert ("Outer split" in dump) == ("outer_split" in style)
    assert ("{i1}" in dump) == ("symbolic" in style)


def test_an_unknown_style_is_refused():
    with pytest.raises(UsageError, match="unknown nvFuser style 'inner_split'"):
        Style.parse("symbolic, inner-split")


def test_a_reshard_without_rank_0_is_seen(nvfuser):
    with without_reorder():
        report = nvfuser.plan(reshard((2, 5), DeviceMesh([3, 1]), "x", DeviceMesh([2]), ()))
    assert [(one.kind, one.team, one.root) for one in report.collectives] == [("gather", (3, 1, 2), 2)]


def test_an_op_that_also_communicates_is_read_as_nvfuser_takes_it_apart(nvfuser):
    f = Fusion()
    x, y = f.input((3, 5), mesh=DeviceMesh([2, 3, 1]), spec="x"), f.input((3, 5), mesh=DeviceMesh([3]))
    f.output(f.neg(f.add(x, y, mesh=DeviceMesh([3])), mesh=DeviceMesh([0])))
    with without_reorder():
        report = nvfuser.plan(f)
    assert list(map(str, report.collectives)) == [
        "gather team [2, 3, 1] root 3",
        "broadcast team [0, 3] root 3",
    ]
    assert not report.findings


@pytest.mark.parametrize("reorder", [True, False])
def test_teams_along_x_are_right_and_along_y_are_found(nvfuser, reorder):
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=reorder):
        assert not nvfuser.plan(reshard((2, 5), GRID, "tp", GRID, ())).findings
        assert "wrong blocks to ranks 0, 1" in nvfuser.plan(reshard((2, 5), GRID, "dp", GRID, ())).findings[0]


def test_gaps_cost_a_copy(nvfuser):
    assert nvfuser.plan(reshard((8, 6), ALL, "x", ALL, ())).copies == 0
    report = nvfuser.plan(reshard((8, 6), ALL, "x", ALL, (), dense=False))
    assert (report.copies, list(report.findings)) == (1, [])


def test_an_output_is_never_left_to_be_a_view_with_gaps(nvfuser):
    f = Fusion()
    x = f.input((8, 6), mesh=ALL, spec="x", dense=False)
    for t in x, f.permute(x, (1, 0), allocation="any"), f.slice(f.neg(x), 1, 1, 4, allocation="any"):
        f.output(t)
    assert not nvfuser.plan(f).findings


def test_a_megatron_mlp_has_one_allreduce(nvfuser):
    f = Fusion()
    shapes = {(4, 8, 16): "dp", (32, 16): "tp", (32,): "tp", (16, 32): (None, "tp"), (16,): ()}
    x, w, b, v, c = (
        f.input(shape, mesh=GRID, spec=spec, dtype=torch.bfloat16) for shape, spec in shapes.items()
    )
    f.output(f.linear(f.gelu(f.linear(f.layer_norm(x, 16), w, b)), v, c))
    report = nvfuser.plan(f)
    assert [one["kind"] for one in report.details["reshardings"]] == ["allreduce"]
    assert not report.findings


def test_outcomes_say_that_nothing_ran(nvfuser):
    assert nvfuser.execute_and_validate(reshard((8, 6), ALL, "x", ALL, ())) == [None]
    with pytest.raises(ValidationError, match="plan checked, not run") as wrong:
        nvfuser.execute_and_validate(reshard((8, 6, 5), ALL, "x", ALL, (), None, (0, 2, 1)))
    assert wrong.value.kind == "plan"
    with pytest.raises(NotExpressibleError, match="uneven"):
        nvfuser.execute_and_validate(reshard((7, 6), ALL, "x", ALL, ()))
    with pytest.raises(NotExpressibleError, match="needs a run"):
        nvfuser.execute(reshard((8, 6), ALL, "x", ALL, ()))
    assert [one.result for one in nvfuser.outcomes[:3]] == [
        "plan checked, not run",
        "wrong",
        "not expressible",
    ]


@pytest.mark.parametrize("style", ["", "host_ir_lowering"])
def test_what_only_lowering_would_refuse_is_refused(nvfuser, monkeypatch, style):
    monkeypatch.setenv(STYLE_VARIABLE, style)
    with pytest.raises(RefusedError, match="No common device"):
        nvfuser.plan(reshard((4, 6), DeviceMesh([0]), (), DeviceMesh([1, 2]), "x"))


def test_host_ir_lowering_shows_layouts_and_collectives(nvfuser, monkeypatch):
    monkeypatch.setenv(STYLE_VARIABLE, "host_ir_lowering")
    report = nvfuser.plan(reshard((3, 4, 5), GRID, (None, "tp"), GRID, (), None, (1, 0, 2)))
    assert [one.team for one in report.collectives] == [(0, 1), (2, 3)]
    assert report.copies and not report.findings
    assert {one.kind for one in nvfuser.plan(reshard((2, 5), GRID, "dp", GRID, ())).findings} == {
        "wrong-blocks"
    }


@pytest.mark.parametrize(
    ("shape", "spec", "throws"), [((4, 6), "x", False), ((8, 6), "x", True), ((1, 4), (None, "x"), True)]
)
def test_a_gather_needs_one_slice_of_dim_0_on_each_rank(nvfuser, shape, spec, throws):
    findings = nvfuser.plan(reshard(shape, ALL, spec, DeviceMesh([1]), ())).findings
    assert [one.kind for one in findings] == ["gather-shape"] * throws


def test_in_a_later_version_such_a_gather_is_not_audited(nvfuser, monkeypatch):
    monkeypatch.setattr(assertions, "installed_version", lambda: "0.2.37+gitabc1234")
    with pytest.raises(NotAuditedError, match=r"in nvFuser 0\.2\.36 this fails as it runs"):
        nvfuser.plan(reshard((12, 7), ALL, "x", DeviceMesh([1]), ()))


@pytest.mark.parametrize("reorder", [True, False])
@pytest.mark.parametrize(
    ("op", "dtype", "root", "kinds"),
    [
        ("amax", torch.float32, 2, ["reduce-identity"]),
        ("amax", torch.float32, 1, []),
        ("sum", torch.float32, 2, []),
        ("sum", torch.float64, 2, ["reduce-dtype"]),
        ("sum", torch.float64, 1, []),
    ],
)
def test_a_reduce_to_a_root_off_the_mesh(nvfuser, reorder, op, dtype, root, kinds):
    f = Fusion()
    x = f.input((2, 5), mesh=DeviceMesh([0, 1]), spec="x", dtype=dtype)
    f.output(getattr(f, op)(x, 0, mesh=DeviceMesh([root])))
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=reorder):
        assert [one.kind for one in nvfuser.plan(f).findings] == kinds


def test_without_the_pass_buffers_lie_as_they_were_defined(nvfuser):
    with without_reorder():
        assert not nvfuser.plan(reshard((4, 6, 5), ALL, "x", ALL, ())).findings
        findings = nvfuser.plan(reshard((4, 6, 5), ALL, "x", ALL, (), None, (0, 2, 1))).findings
    assert [one.kind for one in findings] == ["buffer-orders"]


def test_one_worker_serves_until_it_dies(nvfuser):
    first = planner.worker.call(os.getpid)
    nvfuser.plan(reshard((8, 3), ALL, "x", ALL, ()))
    assert planner.worker.call(os.getpid) == first
    with pytest.raises(ExecutorError, match="crashed: its process was killed by SIGSEGV"):
        planner.worker.call(signal.raise_signal, signal.SIGSEGV)
    assert nvfuser.plan(reshard((8, 7), ALL, "x", ALL, ())).copies == 0
    assert planner.worker.call(os.getpid) != first


@pytest.mark.parametrize("reorder", [True, False])
def test_the_gpu_path_gets_as_far_as_asking_for_a_gpu(reorder):
    request = planner.Request.of(reshard((4, 6), ALL, "x", ALL, ()), Style(host_ir_lowering=True), reorder)
    with pytest.raises(ExecutorError, match=r"CUDA|NVIDIA"):
        planner.worker.call(gpu.run, f"key {reorder}", request, "nccl", [torch.zeros(1, 6)], 0)


def test_explain_gives_json_even_with_a_launchers_variables():
    case = TESTS.parent / "harness/known_faults/nvfuser-buffer-orders.case.yaml"
    argv = [sys.executable, "-m", "harness", "explain", str(case), "--executor", "nvfuser", "--json"]
    variables = {"SLURM_PROCID": "0", "SLURM_NTASKS": "4", "SLURM_LOCALID": "0", "SLURM_NTASKS_PER_NODE": "4"}
    done = subprocess.run(argv, capture_output=True, text=True, timeout=600, env=os.environ | variables)
    data = json.loads(done.stdout)
    assert (data["collectives"], data["copies"]) == (None, 0), done.stderr
    assert "different orders" in data["findings"][0]


@pytest.mark.parametrize("flags", [[], ["--no-reorder"]], ids=["reorder", "no_reorder"])
def test_the_recorded_plans_still_hold(flags, monkeypatch, capfd):
    folder = TESTS / "plans" / ("no-reorder" if flags else "")
    argv = ["fusion-harness", "plans", "check", str(folder), "--executor", "nvfuser", *flags]
    monkeypatch.setattr(sys, "argv", argv)
    with pytest.raises(SystemExit) as ended:
        main()
    printed = capfd.readouterr()
    assert ended.value.code == 0, printed
    assert "plans checked, not run" in printed.out
