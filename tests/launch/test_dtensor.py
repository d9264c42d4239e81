"""DTensor on 4 real ranks: the executor, DTensors in `assert_shard`, modules, and the reproducers."""

import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

from harness.launch.run import launch
from tests.launch.runs import command, run

ROOT = Path(__file__).parents[2]


def test_the_scenarios_and_the_gpt2_example(tmp_path):
    files = [str(Path(__file__).with_name("dtensor_scenarios.py")), str(ROOT / "examples" / "gpt2")]
    options = [
        "--harness-executor=dtensor",
        "--harness-backend=gloo",
        "--rank-timeout=300",
        "--rank-grace=120",
    ]
    options += [f"--junitxml={tmp_path / 'report.xml'}", "-pno:cacheprovider", "--tb=short", "--color=no"]
    result = launch([sys.executable, "-m", "pytest", *files, *options], 4, cwd=tmp_path, timeout=900)
    assert result.status == 0, result.stdout + result.stderr
    cases = list(ElementTree.parse(tmp_path / "report.xml").iter("testcase"))
    not_passed = [case.get("name") for case in cases if case.find("skipped") is not None]
    assert not_passed == ["test_a_crash_on_one_rank_frees_the_others[dtensor-gloo]"]
    assert sum("test_gpt2_block" in case.get("name") for case in cases) == 2


def test_a_loop_inside_dtensor_fails_with_its_stack(tmp_path):
    shutil.copy(ROOT / "docs" / "findings" / "dtensor-empty-flatten-hang.case.yaml", tmp_path)
    options = ["--executor=dtensor", "--backend=gloo", "--rank-timeout=30"]
    report = run([*command("fusion-harness test", ranks=2), *options], tmp_path)
    (case,) = report.cases.values()
    assert (report.status, case.outcome) == (1, "failure")
    assert "in view_groups" in case.text
