"""pytest's own options keep their meaning on several ranks."""

import json
import os

import pytest

from tests.launch.runs import HARNESS, PYTEST, WAYS, command, copy_suite, run

HEAD = """
import pytest
from harness.world.identity import detect_identity
RANK, SIZE = detect_identity().rank, detect_identity().size
pytestmark = pytest.mark.mpi
"""
THREE_TESTS = """
def test_a(): pass
def test_b(): assert RANK != 1
def test_c(): pass
"""


def write(folder, body):
    (folder / "test_it.py").write_text(HEAD + body)
    return folder


@pytest.mark.parametrize("way", WAYS)
def test_stop_at_first_failure_then_rerun_it(way, tmp_path):
    first = run([*command(way, 2), "-x"], write(tmp_path, THREE_TESTS))
    assert (first.status, first.outcomes) == (1, {"test_a": "passed", "test_b": "failure"})
    assert run([*command(way, 2), "--lf"], tmp_path).outcomes == {"test_b": "failure"}


def test_all_ranks_exit_alike_and_only_rank_0_writes(tmp_path):
    """Each rank has a directory of its own, and only rank 0's holds the cache that --lf reads."""
    for rank in "01":
        (tmp_path / rank).mkdir()
        write(tmp_path / rank, THREE_TESTS)
    (tmp_path / "0/.pytest_cache/v/cache").mkdir(parents=True)
    (tmp_path / "0/.pytest_cache/v/cache/lastfailed").write_text('{"test_it.py::test_b": true}')
    script = 'cd $OMPI_COMM_WORLD_RANK; "$@" > output; echo $? > status'
    run(["mpirun", "-np", 2, "sh", "-c", script, "sh", *PYTEST, "--lf", "--junitxml=junit.xml"], tmp_path)
    assert [(tmp_path / rank / "status").read_text() for rank in "01"] == ["1\n", "1\n"]
    assert "1 failed in" in (tmp_path / "0/output").read_text()
    assert (tmp_path / "1/output").read_text() == ""
    assert [(tmp_path / rank / "junit.xml").exists() for rank in "01"] == [True, False]


@pytest.mark.parametrize("way", WAYS)
def test_different_collections_stop_with_a_diff(way, tmp_path):
    write(tmp_path, "@pytest.mark.parametrize('n', [9, RANK])\ndef test_n(n): pass\n")
    report = run(command(way, 2), tmp_path)
    assert report.status == 2
    assert "-test_it.py::test_n[0]\n+test_it.py::test_n[1]" in report.output
    assert "passed" not in report.outcomes.values()


def test_an_import_error_on_one_rank_is_reported(tmp_path):
    report = run(command("mpirun", 2), write(tmp_path, "if RANK == 1: import not_there\n" + THREE_TESTS))
    assert report.status == 2
    assert "failed on rank 1 of 2" in report.output
    assert "No module named 'not_there'" in report.output


@pytest.mark.parametrize("way", WAYS)
def test_xdist_is_refused(way, tmp_path):
    report = run([*command(way, 2), "--numprocesses=2"], write(tmp_path, THREE_TESTS))
    assert report.status == 4
    assert "pytest-xdist can't run under a launcher" in report.output


def test_the_timeout_is_an_ini_option_that_a_mark_overrides(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\nrank_timeout = 1\n")
    body = "import time\n@pytest.mark.rank_timeout(0)\ndef test_slow(): time.sleep(1.5)\n"
    report = run(command("mpirun", 2), write(tmp_path, body + "def test_stuck(): time.sleep(99 * RANK)\n"))
    assert report.outcomes == {"test_slow": "passed", "test_stuck": "failure"}
    assert "rank 1 was stuck in a test for longer than 1 s" in report.output


def test_several_sizes_make_one_report(tmp_path):
    write(
        tmp_path, "def test_size(): assert SIZE == 2\n@pytest.mark.parametrize('n', [7])\ndef test_n(n): pass"
    )
    report = run(command("fusion-harness test", "2,3"), tmp_path)
    assert report.outcomes == {
        "test_size[n2]": "passed",
        "test_n[7-n2]": "passed",
        "test_size[n3]": "failure",
        "test_n[7-n3]": "passed",
    }
    assert report.status == 1
    assert "1 failed, 3 passed" in report.output


def test_collect_only_lists_each_test_once(tmp_path):
    report = run([*command("fusion-harness test", 2), "--co", "-q", "-knot _b"], write(tmp_path, THREE_TESTS))
    assert (report.status, report.output.count("test_it.py::test_a")) == (0, 1)
    assert "2/3 tests collected (1 deselected)" in report.output


def test_json_is_all_that_stdout_holds(tmp_path):
    argv = [*command("fusion-harness test", 2), "--json", "--launcher", "local", "-s"]
    write(tmp_path, "print('noise')" + THREE_TESTS)
    data = json.loads(run(["sh", "-c", f'"$@" 2> {os.devnull}', "sh", *argv], tmp_path).output)
    assert (data["status"], data["counts"]) == (1, {"passed": 2, "failed": 1})
    assert "failed on rank 1 of 2" in data["tests"][1]["message"]


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["-n", "0"], 2, "-n takes numbers of ranks"),
        (["-n", "2,x"], 2, "-n takes numbers of ranks"),
        (["--launcher", "pigeon"], 2, "unknown launcher 'pigeon'"),
        (["-n2", "--no-such-flag"], 4, "unrecognized arguments: --no-such-flag"),
        (["-n2", "--rank-timeout=-1"], 4, "--rank-timeout must be a number of seconds"),
        (["-n2", "no_such_file.py"], 4, "file or directory not found: no_such_file.py"),
        (["-n2"], 5, "no tests ran"),
    ],
)
def test_bad_usage_is_said_once(args, status, words, tmp_path):
    report = run([*HARNESS, "test", *args], tmp_path)
    assert (report.status, report.output.count(words)) == (status, 1), report


PYTEST_MPI_ON_TWO = {
    "test_sum": "passed",
    "test_needs_three": "skipped",
    "test_paths": "passed",
    "test_serial_only": "skipped",
    "test_fails_in_parallel": "xfail",
    "test_unmarked": "passed",
    "test_marked_both_ways": "skipped",
}
ONLY_MPI = {
    "test_unmarked": "skipped",
    "test_fails_in_parallel": "skipped",
    "test_marked_both_ways": "passed",
}


@pytest.mark.parametrize(
    ("args", "changes"),
    [
        (["--with-mpi"], {}),
        ([], {}),
        (["--only-mpi", "-pno:mpi"], ONLY_MPI),
    ],
    ids=["with-mpi", "no flag", "only-mpi, and pytest-mpi not installed"],
)
def test_a_suite_for_pytest_mpi_runs_unchanged(args, changes, tmp_path):
    report = run([*command("mpirun", 2), "--strict-markers", *args], copy_suite("for_pytest_mpi", tmp_path))
    assert (report.status, report.outcomes) == (0, PYTEST_MPI_ON_TWO | changes)
