"""Popular pytest plugins keep their meaning on several ranks."""

import re

import pytest

from tests.launch.runs import ALL_WAYS, command, run, with_extra, write_tests

LIBRARY = "def f(n):\n    if n == 0:\n        return 0\n    if n == 1:\n        return 1\n    return 2\n"


@pytest.mark.parametrize("way", ALL_WAYS)
def test_coverage_is_the_union_over_ranks(way, tmp_path):
    (tmp_path / "lib.py").write_text(LIBRARY)
    write_tests(tmp_path, way, "import lib\ndef test_f(): lib.f(RANK)\n")
    report = run(
        [*command(way, 2), "--cov=lib", "--cov-report=term-missing", "--cov-fail-under=90"], tmp_path
    )
    assert len(re.findall(r"lib\.py +6 +1 +83% +6\n", report.output)) == 1, report
    assert report.status == 1
    assert [path.name for path in tmp_path.glob(".coverage*")] == [".coverage"]


@pytest.mark.parametrize("way", ALL_WAYS)
def test_coverage_survives_a_stop_at_the_first_failure(way, tmp_path):
    (tmp_path / "lib.py").write_text(LIBRARY)
    write_tests(tmp_path, way, "import lib\ndef test_f(): assert not lib.f(RANK)\ndef test_g(): lib.f(2)\n")
    report = run([*command(way, 2), "--cov=lib", "--cov-report=term-missing", "-x"], tmp_path)
    assert (report.status, report.outcomes) == (1, {"test_f": "failure"})
    assert "stopping after 1 failures" in report.output
    assert len(re.findall(r"lib\.py +6 +1 +83% +6\n", report.output)) == 1, report


@pytest.mark.parametrize("way", ALL_WAYS)
def test_pytest_timeout_fails_the_test_of_one_slow_rank(way, tmp_path):
    body = """
def test_first(): pass
@pytest.mark.timeout(2)
def test_slow(): time.sleep(1000 * RANK)
def test_next(): current_world().agree("meet")
@pytest.mark.timeout(2, method="thread")
def test_ended_by_a_thread(): time.sleep(1000 * RANK)
"""
    report = run(command(way, 2), write_tests(tmp_path, way, body))
    assert list(report.outcomes.values()) == ["passed", "failure", "passed", "failure"], report
    assert re.match(r"\[rank 1\] Failed: Timeout", report.cases["test_slow"].text)
    assert "INTERNALERROR" not in report.output


@pytest.mark.parametrize("way", ALL_WAYS)
def test_pytest_randomly_gives_all_ranks_one_order_and_one_seed(way, tmp_path):
    body = f"""
import random
@pytest.mark.parametrize("n", range(8))
def test_it(n):
    current_world().agree(f"test {{n}} drew {{random.random()}}")
    if n in (3, 5) and {way != "mpirun"}:
        os._exit(1)
"""
    report = run(command(way, 2), write_tests(tmp_path, way, body), with_extra("randomly"))
    crashed = () if way == "mpirun" else (3, 5)
    assert report.outcomes == {f"test_it[{n}]": "failure" if n in crashed else "passed" for n in range(8)}, (
        report
    )
    assert "Using --randomly-seed" in report.output


@pytest.mark.parametrize("way", ALL_WAYS)
def test_pytest_rerunfailures_reruns_on_all_ranks(way, tmp_path):
    body = """
tries = []
def test_flaky():
    tries.append(1)
    assert len(tries) > 2 * RANK
def test_count(): assert len(tries) == 3
"""
    argv = [arg for arg in command(way, 2) if "junit" not in arg]  # it lists each try
    report = run([*argv, "--reruns=3"], write_tests(tmp_path, way, body), with_extra("reruns"))
    assert report.status == 0
    assert "2 passed, 2 rerun" in report.output, report
