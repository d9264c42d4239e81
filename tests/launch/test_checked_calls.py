"""Calls of torch.distributed on real ranks: each misuse fails with its lines, and no right use does."""

import re
import runpy
from pathlib import Path

import pytest

from tests.launch.runs import command, copy_suite, run

MISUSES = Path(__file__).parents[2] / "benchmarks/misuses.py"
CASES = runpy.run_path(str(MISUSES))["CASES"]
#: A test of the suite → words of its failure.
ENDINGS = {
    "caught": ["disagree on the shape; rank 2 is the odd one out"],
    "caught_and_skipped": ["a view with gaps"],
    "raises_while_others_wait": ["rank 1 gives up", "stopped waiting for rank 1"],
    "raises_while_others_make_a_group": ["rank 2 gives up", "stopped waiting for rank 2"],
    "raises_while_others_are_in_ddp": ["rank 0 gives up", "stopped waiting for rank 0"],
    "waits_in_the_harness": [
        "rank 0 waits for rank 1, which waits for rank 0",
        "in the harness: assert_shard",
    ],
    "polls_for_a_rank_that_has_left": ["rank 0 waits for rank 1, which ended without making that call"],
    "waits_for_a_future": ["rank 2, which ended without making that call"],
    "reads_before_a_future": ["reads an output of all_reduce before wait()", "x.sum()"],
    "waits_in_a_thread": ["rank 0 waits for rank 1, which waits for rank 2, which waits for rank 0"],
    "in_setup": ["disagree on the root; rank 1 is the odd one out"],
    "teardown_works_after_a_misuse": ["disagree on the shape"],
    "launched_at_once_as_on_nccl": ["rank 1, which ended without making that call"],
    "checked_again": ["disagree on the shape; rank 0 is the odd one out"],
}


@pytest.fixture(scope="module")
def misused(tmp_path_factory):
    folder = copy_suite("misused_calls", tmp_path_factory.mktemp("misused"))
    argv = [*command("pytest"), "--tb=short", "--harness-report=report.html"]
    result = run(argv, folder, {"MISUSES": str(MISUSES)})
    result.page = (folder / "report.html").read_text()
    return result


@pytest.mark.parametrize("name", CASES)
def test_a_misuse_is_named_with_its_line_and_its_twin_passes(misused, name):
    wrong, right = (misused.cases[f"test_case[{name}-{twin}]"] for twin in ("wrong", "right"))
    assert (wrong.outcome, right.outcome) == ("failure", "passed"), right.text
    for words in ("CollectiveMisuseError", *CASES[name][2]):
        assert words in wrong.text
    assert re.search(r" at \S*misuses\.py:\d+  \S", wrong.text)


@pytest.mark.parametrize("name", ENDINGS)
def test_however_a_test_ends_it_fails_once(misused, name):
    case = misused.cases[f"test_{name}"]
    assert case.outcome == ("error" if name == "in_setup" else "failure")
    for words in ENDINGS[name]:
        assert words in case.text


def test_the_same_ranks_and_groups_go_on(misused):
    assert misused.outcomes["test_groups_outlived_every_failure"] == "passed"
    assert misused.outcomes["test_unchecked"] == "passed"
    assert misused.outcomes["test_a_group_with_an_unfinished_call_was_replaced"] == "passed"
    assert misused.status == 1


def test_the_report_has_a_timeline_of_each_misuse(misused):
    count = len(CASES) + sum("raises" not in name for name in ENDINGS)
    assert misused.page.count('<table class="timeline">') == count
    assert "rank 1 ✗" in misused.page
    for kind in {kind for _, kind, _ in CASES.values()}:
        assert f"collective: {kind}" in misused.page


def test_right_calls_are_not_flagged(tmp_path):
    result = run([*command("mpirun", 4), "--tb=short"], copy_suite("right_calls", tmp_path))
    assert result.status == 0, result
    assert all(outcome == "passed" or "V" in name for name, outcome in result.outcomes.items())
    assert sum(name.startswith("test_pipeline") for name in result.cases) >= 7
