"""Stuck and dead ranks, and signals. Every run is also checked for processes left behind."""

import signal
import sys
from pathlib import Path

import pytest

from tests.launch.runs import ARGS, WAYS, command, copy_suite, run, started, wait_until

#: What the report of each fault must say, in this order.
SAYS = {
    "loop": [
        "rank 1 was stuck in a test for longer than 2 s",
        "waiting for rank 1 in: the last collective",
        "in test_fatal_loop",
        "an earlier collective",
        'current_world().agree("the last collective")',
    ],
    "holding_the_gil": ["were stuck", "rank 0:", "sleep(1000)", "ranks 1, 2:", "MPI.COMM_WORLD.Barrier()"],
    "suspended": ["rank 1 was stuck", "done with call", "signal.SIGSTOP"],
    "raise_beside_raw_call": [
        "first, on rank 2",
        'raise ValueError("the first cause")',
        "ranks 0, 1 were stuck for 1 s (--rank-grace)",
        "MPI.COMM_WORLD.Barrier()",
    ],
    "skip_beside_raw_call": ["rank 1: skipped (not today), but the others did not", "Barrier()"],
    "segfault": ["rank 2 was killed by SIGSEGV", "in test_fatal_segfault", "ctypes.string_at(0)"],
    "exit": ["rank 1 exited with status 0"],
    "kill": ["rank 0 was killed by SIGKILL"],
    "abort": [],  # mpirun and rank 1's exit race to be the first sign
}
EARLIER = {"test_first_passes": "passed", "test_second_fails": "failure"}


def assert_explained(report, fault):
    case = report.cases[f"test_fatal_{fault}"]
    assert case.outcome == "failure"
    assert case.seconds >= (2 if fault in ("loop", "holding_the_gil", "suspended") else 0.001)
    rest = case.text
    for words in SAYS[fault]:
        assert words in rest, case.text
        assert words in report.output
        rest = rest.partition(words)[2]


@pytest.fixture
def folder(tmp_path):
    return copy_suite("fatal", tmp_path)


@pytest.mark.parametrize("fault", SAYS)
def test_a_bare_launcher_keeps_earlier_results_and_the_guilty_test(fault, folder):
    report = run([*command("mpirun"), "--rank-grace=1", "-k", f"passes or fails or fatal_{fault}"], folder)
    assert report.status != 0
    assert report.outcomes == EARLIER | {f"test_fatal_{fault}": "failure"}, report
    assert "2 failed, 1 passed" in report.output
    assert_explained(report, fault)


def test_the_command_loses_one_test_for_each_fault(folder):
    env = {"PYTEST_ADDOPTS": "-k 'not signal'"}  # which every new world must get too
    report = run([*command("fusion-harness test"), "--rank-grace=1"], folder, env)
    fatal = {f"test_fatal_{fault}": "failure" for fault in SAYS}
    assert report.outcomes == EARLIER | fatal | {"test_last_passes": "passed"}, report
    assert report.status == 1
    assert report.output.count("test session starts") == 1
    assert "10 failed, 2 passed, 1 deselected" in report.output
    assert "last words" in report.output
    for fault in SAYS:
        assert_explained(report, fault)


def test_a_crash_fails_its_test_at_each_size_with_no_noise(folder):
    report = run([*command("fusion-harness test", "2,3"), "-k", "test_fatal_kill"], folder)
    assert report.outcomes == {"test_fatal_kill[n2]": "failure", "test_fatal_kill[n3]": "failure"}
    assert "prterun" not in report.output


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_launchers_loss_is_the_cause_whether_it_comes_before_the_ranks_report_or_after(when, folder):
    launcher = Path(__file__).with_name("losing_launcher.py")
    report = run([sys.executable, launcher, when, *ARGS, "-k", "passes or fatal_exit"], folder)
    assert report.outcomes == {
        "test_first_passes": "passed",
        "test_fatal_exit": "failure",
        "test_last_passes": "passed",
    }, report
    assert report.cases["test_fatal_exit"].text.startswith("the host of rank 1 burned down\n")
    assert_explained(report, "exit")


def test_maxfail_counts_across_worlds(folder):
    report = run([*command("fusion-harness test", 2), "--maxfail=2", "-k", "exit or kill or passes"], folder)
    assert list(report.cases) == ["test_first_passes", "test_fatal_exit", "test_fatal_kill"]
    assert "stopping after 2 failures" in report.output


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_a_signal_stops_the_run_with_the_summary_so_far(way, number, folder):
    with started([*command(way, 2), "-k", "not test_fatal_"], folder) as job:
        job.wait_for_file("waiting")
        job.process.send_signal(number)
        report = job.finish()
    assert report.status != 0
    assert "1 failed, 1 passed" in report.output, report
    assert "during test_fatal.py::test_waiting_for_a_signal" in report.output
    assert report.outcomes == EARLIER


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_a_signal_keeps_the_results_that_the_command_has_yet_to_read(number, folder):
    with started([*command("fusion-harness test", 2), "-k", "not test_fatal_"], folder) as job:
        assert wait_until(lambda: len(job.processes()) >= 4)
        job.process.send_signal(signal.SIGSTOP)
        job.wait_for_file("waiting")
        job.process.send_signal(number)
        job.process.send_signal(signal.SIGCONT)
        report = job.finish()
    assert (report.status, report.outcomes) == (2, EARLIER), report
    assert "during test_fatal.py::test_waiting_for_a_signal" in report.output


def test_a_crash_is_reported_where_mpi_was_started_before_the_plugin(folder):
    """The watchdog can then only be the rank's child."""
    (folder / "early.py").write_text("from mpi4py import MPI\n")
    report = run([*command("mpirun"), "-p", "early", "-k", "passes or segfault"], folder)
    assert report.outcomes == {"test_first_passes": "passed", "test_fatal_segfault": "failure"}, report
    assert "ctypes.string_at(0)" in report.cases["test_fatal_segfault"].text


def test_a_rank_that_aborts_after_the_last_test_fails_the_run(folder):
    (folder / "conftest.py").write_text("import atexit, os\natexit.register(os.abort)\n")
    report = run([*command("mpirun", 2), "-k", "first_passes"], folder)
    assert report.status != 0
    assert "after the last test" in report.output and "AttributeError" not in report.output, report
