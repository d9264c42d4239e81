"""`validate_op` and `fusion-harness sweep` on real ranks, with the example and the findings' reproducers."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import pytest
import torch

from harness.launch.run import launch

ROOT = Path(__file__).parents[2]
REPRODUCERS = sorted((ROOT / "docs" / "findings" / "ops").glob("*.py"))


def run_scenarios(tmp_path, marks):
    """Return the names of the tests that ran."""
    files = [str(Path(__file__).with_name("op_scenarios.py")), str(ROOT / "examples" / "custom_op")]
    options = ["--rank-timeout=600", "--rank-grace=120", f"--junitxml={tmp_path / 'report.xml'}"]
    options += ["-pno:cacheprovider", "-pno:hypothesispytest", "--tb=short", "--color=no", "-m", marks]
    # Some of DTensor's rules depend on the hash seed.
    with mock.patch.dict(os.environ, PYTHONHASHSEED="0"):
        result = launch([sys.executable, "-m", "pytest", *files, *options], 4, cwd=tmp_path, timeout=1200)
    assert result.status == 0, result.stdout + result.stderr
    cases = list(ElementTree.parse(tmp_path / "report.xml").iter("testcase"))
    assert [case.get("name") for case in cases if case.find("skipped") is not None] == []
    return {case.get("name") for case in cases}


def test_the_scenarios_the_example_and_the_reproducers(tmp_path):
    assert {"test_a_wrong_rule_is_caught", "test_bad_input"} <= run_scenarios(tmp_path, "not long")


@pytest.mark.long
def test_the_reproducers_that_compile(tmp_path):
    assert run_scenarios(tmp_path, "long") == {"test_reproducer[compiled-gradients-share-a-buffer]"}


def test_each_finding_has_a_reproducer_that_needs_only_torch():
    linked = re.findall(r"\(findings/ops/([\w-]+\.py)\)", (ROOT / "docs" / "op-findings.md").read_text())
    assert set(linked) == {path.name for path in REPRODUCERS}
    assert [path.name for path in REPRODUCERS if "harness" in path.read_text()] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("layer-norm-second-derivative", r"tensor\(\[0\., 0\., 0\.\]\)"),
        ("narrow-copy-ignores-strides", r"\[0, 3\]"),
        pytest.param(
            "rule-depends-on-hash-seed", "Replicate.*Partial|Partial.*Replicate", marks=pytest.mark.long
        ),
    ],
)
def test_a_reproducer_that_needs_no_ranks(name, shown):
    with pytest.raises(AssertionError, match=shown):
        runpy.run_path(str(ROOT / "docs" / "findings" / "ops" / f"{name}.py"))


@pytest.mark.long
@pytest.mark.skipif(
    not shutil.which("valgrind") or not torch.backends.mkl.is_available(), reason="needs valgrind and MKL"
)
def test_irfftn_writes_past_a_buffer():
    script = ROOT / "docs" / "findings" / "ops" / "irfftn-writes-past-buffer.py"
    command = ["valgrind", "--undef-value-errors=no", sys.executable, str(script)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=1200, check=False)
    assert re.search(r"Invalid write .*\n.* mkl_dft_avx2_gather_c_c ", ran.stderr), ran.stderr[-4000:]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("sweeps")


@pytest.fixture(scope="module")
def found(folder):
    ran = subprocess.run(
        [sys.executable, "-m", "tests.launch.sweep_scenarios"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "0"},
        capture_output=True,
        text=True,
        timeout=1200,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return json.loads((folder / "found.json").read_text())


def test_a_sweep_finds_conv1d_wrong_and_its_reproducers_show_it(found, folder):
    wrong = found["conv"]["wrong"]
    assert {"values", "shape"} <= {entry["kind"] for entry in wrong if entry["op"] == "nn.functional.conv1d"}
    assert any(['Partial("sum")'] in entry["placements"] for entry in wrong)
    assert found["shown"] == [True] * len(wrong)
    assert all(
        entry["confirmed"] and "harness" not in (folder / entry["reproducer"]).read_text() for entry in wrong
    )
    assert "nn.functional.conv1d</b>: wrong values of result" in (folder / "page.html").read_text()


def test_a_wrong_op_fails_unless_the_baseline_has_it(found):
    assert [found[name]["status"] for name in ("wrong", "conv", "unchanged")] == [1, 0, 0]
    assert found["unchanged"]["changes"] == {"new": {}, "gone": {}}


@pytest.mark.long
def test_by_default_the_samples_are_also_cut_evenly(tmp_path):
    """On uneven shards this loss is wrong already, which hides that its gradient is wrong on even ones."""
    command = [sys.executable, "-m", "harness", "sweep", "--json", "--op", "nn.functional.mse_loss"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert [one["mesh"] for one in json.loads(ran.stdout)["wrong"] if one["form"] == "gradient"] == [[5]]
    assert "Warning" not in ran.stderr and "CUDA" not in ran.stderr


def test_a_sweep_goes_on_where_it_stopped(found):
    first, rest = found["first part"], found["rest"]
    assert (first["finished"], first["ops"], rest["finished"], rest["resumed_ops"]) == (False, 1, True, 1)


def test_random_and_ill_conditioned_ops_raise_no_alarm(found):
    assert (found["rest"]["status"], found["rest"]["wrong"]) == (0, [])
    assert {one["op"]: one["reason"] for one in found["rest"]["not_checked"]} == {
        "rand_like": "its values are random",
        "empty_like": "its values are uninitialised memory",
    }


def test_a_crash_or_a_hang_costs_only_its_own_cases(found):
    crashed = {entry["op"]: entry for entry in found["planted"]["crashed"]}
    assert "SIGSEGV" in crashed["sin"]["detail"]
    assert "did not end" in crashed["cos"]["detail"]
    assert crashed["sin"]["placements"] == crashed["cos"]["placements"] == [['Partial("max")']]
    by_op = found["planted"]["by_op"]
    assert all(sum(counts.values()) == 20 and counts["right"] > 5 for counts in by_op.values())
    # Only a hang, which costs seconds, leaves the other cases of its sample out.
    assert [op for op, counts in by_op.items() if "not checked" in counts] == ["cos"]


def test_what_real_ranks_do_not_confirm_is_not_reported(found):
    assert (found["planted"]["wrong"], found["planted"]["status"]) == ([], 0)


@pytest.mark.long
def test_a_compiled_case_that_goes_on_for_long_costs_only_itself(tmp_path):
    """DTensor takes many minutes to derive this op's rule."""
    command = [sys.executable, "-m", "harness", "sweep", "-n2", "--cases=1", "--json", "--compile"]
    command += ["--compiler=aot_eager", "--op=torch.ops.aten._scaled_dot_product_flash_attention_for_cpu"]
    command += ["--op=tanh"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=400, check=False)
    report = json.loads(ran.stdout)
    assert [one["detail"] for one in report["crashed"]] == ["it did not end within the time limit"]
    assert report["finished"] and report["right"] == 1


def test_a_compiled_sweep(found):
    assert (found["compiled"]["tried"], found["compiled"]["wrong"]) == (2, [])
    assert found["compiled"]["right"]


def test_an_unknown_op_gets_a_hint(found):
    assert "did you mean nn.functional.conv1d" in found["unknown"]
