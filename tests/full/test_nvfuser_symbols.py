"""A build of nvFuser that isn't known to fit is audited through NVFUSER_DUMP alone, to the same verdicts."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nvfuser_direct as nv
import pytest
import torch

from harness import DeviceMesh, Fusion, HarnessError, UsageError
from harness.executors.nvfuser import planner, probe, stand_ins, symbols
from harness.executors.nvfuser.definition import Definition
from harness.executors.nvfuser.style import Style
from tests.full import nvfuser_ops, record_nvfuser_dumps
from tests.full.nvfuser_audits import audit, audit_pattern
from tests.full.overlap_patterns import PATTERNS


def audit_after_planning():
    """As after a run on a GPU, nvFuser has a plan for these very inputs, and would print nothing for them."""
    fd, shards = nvfuser_ops.defined(nvfuser_ops.USES["matmul"], "g")
    audit(fd, shards)
    fd.fec = nv.FusionExecutorCache(fd.fusion)
    if symbols.are_usable():
        stand_ins.answer_device_queries()
    assert "Fusion IR" in probe.printout_of(lambda: fd.fec.is_compiled(shards))
    if symbols.are_usable():  # Otherwise it stops short of keeping the plan.
        assert "Fusion IR" not in probe.printout_of(lambda: fd.fec.is_compiled(shards))
    return audit(fd, shards)


def verdicts():
    def verdict(check):
        try:
            report = check()
        except HarnessError as error:
            return type(error).__name__
        return [[*report.findings], [*report.buffers], [*map(str, report.collectives or ())]]

    f = Fusion()
    x = f.input((2, 6, 5), mesh=DeviceMesh([1, 0]), spec="x")
    f.output(f.set(x, spec=(), allocation=(0, 2, 1)))
    checks = {
        name: lambda build=build: audit_pattern(build([0, 1], 3), 2) for name, build in PATTERNS.items()
    }
    checks |= {
        "cumsum": lambda: audit(*nvfuser_ops.defined(nvfuser_ops.USES["cumsum"], "b")),
        "allgather": lambda: audit(*record_nvfuser_dumps.allgather()),
        "host ir with no streams": lambda: audit(
            *nvfuser_ops.defined(nvfuser_ops.USES["neg"], "b"), enable=["host_ir_lowering"]
        ),
        "gathers": lambda: audit(*record_nvfuser_dumps.gathers(), reorder=False),
        "fusion": lambda: planner.audited(f, Style(), reorder=True),
        "fusion without the pass": lambda: planner.audited(f, Style(), reorder=False),
    }
    checks["planned before"] = lambda: probe.in_planning_fork(audit_after_planning)
    whole = torch.zeros(4, 6, 5)
    boundary = Definition(record_nvfuser_dumps.allgather()[0], [whole], [whole]).boundary
    return {"boundary": repr(boundary), **{name: verdict(check) for name, check in checks.items()}}


def on_an_unknown_build(code):
    """Any use of a symbol there fails an assertion in `symbols`."""
    imports = "import json; from tests.full.test_nvfuser_symbols import *; "
    environment = {name: value for name, value in os.environ.items() if name != "NVFUSER_DUMP"}
    return subprocess.run(
        [sys.executable, "-c", imports + code],
        capture_output=True,
        text=True,
        timeout=600,
        cwd=Path(__file__).parents[2],
        env=environment | {symbols.SYMBOLS_VARIABLE: "0"},
    )


def test_only_the_known_wheel_has_its_symbols_used(monkeypatch):
    assert symbols.are_usable()
    for name, other in ("installed_version", "0.2.36+git81c4b22"), ("is_from_wheel", False):
        with monkeypatch.context() as patch:
            patch.setattr(symbols, name, lambda other=other: other)
            assert not symbols.are_usable()
    monkeypatch.setenv(symbols.SYMBOLS_VARIABLE, "yes")
    with pytest.raises(UsageError, match="can only be 0"):
        symbols.are_usable()


def test_both_ways_agree_but_on_what_only_symbols_show():
    done = on_an_unknown_build("probe.enable_dumps(); print(json.dumps(verdicts()))")
    assert done.returncode == 0, done.stderr
    unseen = {name: "NotAuditedError" for name in PATTERNS if "ring" in name or "host-ir" in name}
    with_symbols = verdicts()
    assert [name for name, verdict in with_symbols.items() if isinstance(verdict, str)] == ["boundary"]
    assert json.loads(done.stdout.splitlines()[-1]) == with_symbols | unseen


def test_an_nvfuser_that_started_with_no_dumps_says_what_to_set():
    plan = "probe.printout_of(lambda: probe.lowered(record_nvfuser_dumps.gathers()[0]))"
    done = on_an_unknown_build(f"{plan}; audit(*record_nvfuser_dumps.allgather())")
    assert f"start the tests with NVFUSER_DUMP={probe.planning_environment()['NVFUSER_DUMP']}," in done.stderr
