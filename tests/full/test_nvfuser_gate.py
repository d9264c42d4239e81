"""A regression of nvFuser's pass fails both pytest and `plans check`, whatever known fault it resembles."""

import json
import sys
from pathlib import Path

import pytest

from harness.cli import main
from tests.full.nvfuser_regressions import plant

TESTS = Path(__file__).parents[1]
LAYOUTS = [TESTS / "multidevice/test_layouts.py", "-k", "orders-allgather-dim1"]
PIPELINE = [TESTS / "multidevice/test_pipeline.py", "-k", "scatter-0-to-0123-dim1"]


@pytest.fixture
def under_pytest(pytester, monkeypatch):
    # pytester forgets the modules that a run imports, and torch can't be imported twice.
    monkeypatch.setattr(sys.modules["_pytest.pytester"].SysModulesSnapshot, "restore", lambda _: None)

    def run(regression, tests):
        plant(monkeypatch, regression)
        flags = ["--harness-executor=nvfuser", "--harness-backend=sim", "-pno:cacheprovider", "--tb=short"]
        return pytester.runpytest_inprocess(*tests, *flags)

    return run


@pytest.mark.parametrize("tests", [LAYOUTS, PIPELINE], ids=["layouts", "pipeline"])
def test_the_real_pass_is_green(under_pytest, tests):
    result = under_pytest("none", tests)
    assert result.ret == 0 and {"passed", "xfailed"} <= result.parseoutcomes().keys()


def test_a_right_case_that_goes_wrong_fails_though_it_resembles_a_known_fault(under_pytest):
    result = under_pytest("swaps_the_inner_dims", LAYOUTS)
    assert result.ret == 1
    assert "resembles the known fault nvfuser-buffer-orders" in result.stdout.str()


def test_a_fix_fails_every_case_that_it_mends(under_pytest):
    result = under_pytest("adds_the_missing_copy", LAYOUTS)
    assert "xfailed" not in result.parseoutcomes()
    assert result.ret == 1 and "no longer fails a recorded case" in result.stdout.str()


def test_a_recorded_case_that_has_another_finding_fails(under_pytest):
    result = under_pytest("ignores_the_output_order", LAYOUTS)
    assert result.ret == 1 and "now fails in another way" in result.stdout.str()


def test_refusing_an_inner_axis_is_excused_only_with_the_pass_off(under_pytest):
    result = under_pytest("stops_running", PIPELINE)
    result.stdout.fnmatch_lines(["*Resharding on an inner axis*", "FAILED *scatter-0-to-0123-dim1-reorder]*"])
    outcomes = result.parseoutcomes()
    assert outcomes["failed"] == outcomes["xfailed"] > 0


@pytest.mark.parametrize(
    ("regression", "why"),
    [
        ("none", None),
        ("swaps_the_inner_dims", "a new finding"),
        ("puts_the_sharded_dim_last", "a new finding"),
        ("stops_running", "it stops lowering"),
    ],
)
def test_plans_check(monkeypatch, capfd, regression, why):
    plant(monkeypatch, regression)
    flags = ["--executor=nvfuser", "--suite=shipped_faults", "--json"]
    monkeypatch.setattr(sys, "argv", ["fusion-harness", "plans", "check", str(TESTS / "plans"), *flags])
    with pytest.raises(SystemExit) as ended:
        main()
    changes = json.loads(capfd.readouterr().out)["changes"]
    worse = {change["why"].partition(":")[0] for change in changes if change["verdict"] == "worse"}
    assert ended.value.code == bool(why)
    assert why in worse if why else changes == []
