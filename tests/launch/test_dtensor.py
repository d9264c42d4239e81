"""DTensor on 4 real ranks. One launch runs every scenario, and each has a test of its own here."""

import ast
import shutil
import sys
from pathlib import Path

import pytest

from harness.launch.run import launch
from tests.launch.runs import command, read_junit, run

HERE, ROOT = Path(__file__).parent, Path(__file__).parents[2]
SCENARIOS, REGRESSIONS = HERE / "dtensor_scenarios.py", HERE / "dtensor_regressions.py"
EXAMPLES = sorted((ROOT / "examples" / "gpt2").glob("test_*.py"))
#: Every other step of every scenario passes.
XFAILS = {"test_a_crash_on_one_rank_frees_the_others_and_its_mesh[dtensor-gloo-crash]"}
OTHERWISE = "now fails in another way"


def names_in(path):
    functions = [node for node in ast.parse(path.read_text()).body if isinstance(node, ast.FunctionDef)]
    return [function.name for function in functions if function.name.startswith("test_")]


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dtensor")
    argv = [sys.executable, "-m", "pytest", *map(str, [SCENARIOS, REGRESSIONS, *EXAMPLES])]
    argv += ["--harness-executor=dtensor", "--harness-backend=gloo", "--rank-timeout=300", "--rank-grace=120"]
    argv += [f"--junitxml={folder / 'junit.xml'}", "-pno:cacheprovider", "--tb=short", "--color=no"]
    result = launch(argv, 4, cwd=folder, timeout=1200)
    assert result.status == pytest.ExitCode.TESTS_FAILED, result.stdout + result.stderr  # the regressions
    return read_junit(folder / "junit.xml")


@pytest.mark.parametrize("scenario", [name for path in (SCENARIOS, *EXAMPLES) for name in names_in(path)])
def test_scenario(cases, scenario):
    steps = {name: case for name, case in cases.items() if name.partition("[")[0] == scenario}
    assert steps, "it did not run"
    for name, case in steps.items():
        assert case.outcome == ("xfail" if name in XFAILS else "passed"), f"{name}: {case.text}"


@pytest.mark.parametrize(
    ("regression", "outcome", "words"),
    [
        ("none_on_mesh_order", "xfail", "dtensor-mesh-order"),
        ("none_on_padding", "xfail", "dtensor-padding-kept"),
        ("none_on_a_crash", "xfail", "dtensor-amax-empty-shard"),
        ("twice_on_mesh_order", "failure", OTHERWISE),
        ("twice_if_unsorted_on_mesh_order", "failure", OTHERWISE),
        ("twice_if_sorted_on_mesh_order", "failure", OTHERWISE),
        ("nan_on_mesh_order", "failure", OTHERWISE),
        ("twice_on_padding", "failure", OTHERWISE),
        ("nan_on_a_dtype_fault", "failure", OTHERWISE),
        ("padding_fixed", "failure", "no longer fails a recorded case"),
        ("nan_with_no_communication", "failure", "resembles the known fault dtensor-mesh-order"),
        ("int_add_gives_nan", "failure", "has the wrong dtype"),
        ("nan_in_a_second_output", "failure", "ValidationError"),
    ],
)
def test_a_known_fault_excuses_no_new_one(cases, regression, outcome, words):
    case = cases[f"test_regression[dtensor-gloo-{regression}]"]
    assert case.outcome == outcome and words in case.text, case.text


@pytest.mark.long
def test_a_loop_inside_dtensor_fails_with_its_stack(tmp_path):
    shutil.copy(ROOT / "docs" / "findings" / "dtensor-empty-flatten-hang.case.yaml", tmp_path)
    options = ["--executor=dtensor", "--backend=gloo", "--rank-timeout=30"]
    report = run([*command("fusion-harness test", ranks=2), *options], tmp_path)
    (case,) = report.cases.values()
    assert (report.status, case.outcome) == (1, "failure")
    assert "in view_groups" in case.text
