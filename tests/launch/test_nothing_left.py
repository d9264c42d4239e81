"""However a run ends, what its tests started ends too. `run` and `finish` fail if a process is left."""

import os
import signal

import psutil
import pytest

from tests.launch.runs import WAYS, WITH_MPICH, command, copy_suite, run, started

#: A plugin for a busy machine, on which one watchdog falls behind the others.
SLOW_WATCHDOG = """
import time
from harness.world.identity import detect_identity
from harness.watchdog.rank_process import RankProcess

if detect_identity().rank == {rank}:
    end = RankProcess.end
    RankProcess.end = lambda *arguments: (time.sleep(1), end(*arguments))
"""


@pytest.fixture
def folder(tmp_path):
    return copy_suite("daemons", tmp_path)


def variables(way):
    return WITH_MPICH if way == "mpich" else {}


@pytest.mark.parametrize("way", ["mpirun", "mpich"])
@pytest.mark.parametrize(("ending", "slow_rank"), [("segfault", 1), ("segfault", 0), ("failure", 2)])
def test_no_watchdog_leaves_before_a_slow_one_has_cleared_up(way, ending, slow_rank, folder):
    """With none of the harness's variables, a process can only be found as its watchdog's descendant."""
    (folder / "slow_watchdog.py").write_text(SLOW_WATCHDOG.format(rank=slow_rank))
    env = variables(way) | {"DROPPED_PREFIX": "FUSION_HARNESS"}
    report = run([*command(way), "-pslow_watchdog", "-k", ending], folder, env)
    assert report.outcomes == {f"test_{ending}": "failure"}, report
    # After a crash MPICH kills the watchdogs that are still exiting, and gives that as its status.
    assert report.status in ((1, signal.SIGKILL) if (way, ending) == ("mpich", "segfault") else (1,))
    assert report.output.count("1 failed") == 1


@pytest.mark.parametrize("way", ["mpirun", "mpich"])
def test_an_abort_leaves_nothing(way, folder):
    report = run([*command(way), "-k", "abort"], folder, variables(way))
    assert report.status != 0
    assert report.outcomes == {"test_abort": "failure"}, report


@pytest.mark.parametrize("way", [*WAYS, "mpich"])
def test_a_killed_launcher_leaves_nothing(way, folder):
    with started([*command(way), "-k", "waiting"], folder, variables(way)) as job:
        job.wait_for_file("waiting")
        job.process.kill()
        assert job.finish().status == -signal.SIGKILL


@pytest.mark.parametrize("is_output_read", [True, False], ids=["output read", "output closed"])
def test_killed_watchdogs_leave_nothing_but_the_report(is_output_read, folder):
    with started([*command("mpirun"), "-k", "waiting"], folder) as job:
        job.wait_for_file("waiting")
        watchdogs = psutil.Process(job.process.pid).children()
        assert len(watchdogs) == 3
        if not is_output_read:
            with open(os.devnull) as nothing:
                os.dup2(nothing.fileno(), job.process.stdout.fileno())
        for number in (signal.SIGSTOP, signal.SIGKILL):  # so that none sees another die
            for watchdog in watchdogs:
                os.kill(watchdog.pid, number)
        report = job.finish()
    assert report.status != 0
    assert "rank 0 was killed together with its watchdog" in report.cases["test_waiting"].text
    assert ("killed together with its watchdog" in report.output) == is_output_read


def test_a_crash_before_the_ranks_have_met_leaves_nothing(folder):
    (folder / "conftest.py").write_text(
        "import os, subprocess\nsubprocess.Popen(['sleep', '1000'], start_new_session=True)\nos.abort()\n"
    )
    report = run(command("mpirun", 2), folder)
    assert report.status != 0
    assert "was killed by SIGABRT" in report.output
