"""Faults that the ranks survive, and what the single report makes of them."""

import re

import pytest

from tests.launch.runs import WAYS, command, copy_suite, run, write_tests


@pytest.fixture(scope="module", params=WAYS)
def report(request, tmp_path_factory):
    folder = copy_suite("survivable", tmp_path_factory.mktemp("survivable"))
    return run([*command(request.param), "--durations=30"], folder)


def test_each_test_has_one_outcome(report):
    assert report.outcomes == {
        "test_raises_in_fixture": "error",
        "test_raises_in_body": "failure",
        "test_raises_in_teardown": "error",
        "test_raises_alike_everywhere": "failure",
        "test_one_skips": "failure",
        "test_calls_differ": "failure",
        "test_one_makes_no_call": "failure",
        "test_all_skip": "skipped",
        "test_xfails_on_one": "xfail",
        "test_xpasses": "failure",
        "test_warns_and_is_slow_on_one": "passed",
        "test_unittest_fails_on_one": "failure",
        "test_unmarked_is_for_rank_0": "passed",
        "test_unmarked_fails_on_rank_0": "failure",
        "test_world_still_works": "passed",
    }
    assert report.status == 1


def test_there_is_one_stream_with_no_noise(report):
    assert report.output.count("test session starts") == 1
    assert report.output.count("8 failed, 4 passed, 1 skipped, 1 xfailed, 1 warning, 2 errors") == 1
    assert "btl_tcp" not in report.output


@pytest.mark.parametrize(("place", "rank"), [("fixture", 1), ("body", 1), ("teardown", 2)])
def test_the_raiser_alone_is_blamed(report, place, rank):
    text = report.cases[f"test_raises_in_{place}"].text
    assert f"failed on rank {rank} of 3" in text
    assert re.search(rf'>\s+raise \w+Error\("in the {place}"\)', text)
    assert "PeerFailedError" not in text


def test_equal_tracebacks_are_folded(report):
    text = report.cases["test_raises_alike_everywhere"].text
    assert "failed on ranks 0, 1, 2 of 3" in text
    assert text.count("raise OSError") == 1


def test_output_is_shown_by_rank(report):
    for rank in range(3):
        assert re.search(rf"Captured stdout call \(rank {rank}\) -+\nsaid by rank {rank}\n", report.output)
    assert re.search(r"Captured stdout call \(ranks 0, 1, 2\) -+\nsaid by all\n", report.output)


def test_a_lone_skip_says_so(report):
    assert "rank 2 skipped, but ranks 0, 1 did not" in report.cases["test_one_skips"].text


def test_different_calls_give_a_table(report):
    text = report.cases["test_calls_differ"].text
    assert re.search(r"rank 0 +allreduce of 5\n.*ranks 1, 2 +allreduce of 4", text)
    text = report.cases["test_one_makes_no_call"].text
    assert re.search(r"ranks 0, 2 +a lonely call\n.*rank 1 +\(has ended the call phase", text)


def test_warnings_and_durations_come_from_any_rank(report):
    assert "UserWarning: from rank 2" in report.output
    (seconds,) = re.findall(r"([\d.]+)s call .*test_warns_and_is_slow_on_one", report.output)
    assert float(seconds) >= 0.5


def test_a_slow_recovery_does_not_use_up_the_grace(tmp_path):
    body = (
        "def test_fails(): current_world().on_failure(lambda: time.sleep(4)); assert 0\ndef test_next(): pass"
    )
    report = run([*command("mpirun", 2), "--rank-grace=3"], write_tests(tmp_path, "mpirun", body))
    assert report.outcomes == {"test_fails": "failure", "test_next": "passed"}, report
