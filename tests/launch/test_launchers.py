"""MPICH, torchrun, Slurm's variables, two hosts, and two runs at once. Open MPI is in every other test."""

import os
import shlex
import signal
import subprocess
from contextlib import ExitStack

import pytest

from tests.launch.runs import ARGS, HARNESS, PYTEST, WAYS, WITH_MPICH, command, copy_suite, run, started

UP_TO_A_CRASH = ("-k", "passes or fails or segfault")
CRASHED = {"test_first_passes": "passed", "test_second_fails": "failure", "test_fatal_segfault": "failure"}


def assert_crash_was_reported(report):
    assert report.status != 0
    assert report.outcomes == CRASHED, report
    assert "failed on rank 1 of 3" in report.cases["test_second_fails"].text
    assert "rank 2 was killed by SIGSEGV" in report.cases["test_fatal_segfault"].text
    assert report.output.count("2 failed, 1 passed") == 1


@pytest.fixture
def folder(tmp_path):
    return copy_suite("fatal", tmp_path)


@pytest.fixture
def mpich():
    return command("mpich")


def test_mpich_reports_a_crash(mpich, folder):
    report = run([*mpich, *UP_TO_A_CRASH], folder, WITH_MPICH)
    assert "started by mpich" in report.output
    assert_crash_was_reported(report)


def test_mpich_reports_an_abort_that_kills_every_watchdog(mpich, folder):
    """After a failed test COMM_WORLD is another communicator, and an abort on that ends only the ranks."""
    report = run([*mpich, "-k", "passes or abort"], folder, WITH_MPICH)
    assert report.status != 0
    aborted = report.cases.pop("test_fatal_abort")
    assert aborted.outcome in ("failure", "error")  # rank 0 may not have left the setup yet
    assert "MPI_Abort" in aborted.text
    assert report.outcomes == {"test_first_passes": "passed"}, report
    assert report.output.count("1 passed") == 1, report


def test_mpich_runs_raw_calls(mpich, tmp_path):
    report = run(mpich, copy_suite("for_pytest_mpi", tmp_path), WITH_MPICH)
    assert (report.status, report.outcomes["test_needs_three"]) == (0, "passed")


def test_mpich_stops_at_ctrl_c(mpich, folder):
    with started([*mpich, "-k", "not test_fatal_"], folder, WITH_MPICH) as job:
        job.wait_for_file("waiting")
        job.process.send_signal(signal.SIGINT)
        report = job.finish()
    assert report.output.count("1 failed, 1 passed") == 1, report


def test_the_launcher_of_another_mpi_is_refused(mpich, tmp_path):
    """Each rank would otherwise pass alone, in a world of one."""
    report = run(command("mpirun", 2), copy_suite("for_pytest_mpi", tmp_path), WITH_MPICH)
    assert report.status != 0
    assert "passed" not in report.outcomes.values()


def test_torchrun_needs_no_mpi(tmp_path):
    torchrun = ["torchrun", "--nproc-per-node=2", "--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0"]
    argv = [*torchrun, "--local-addr=127.0.0.1", "-m", "pytest", *ARGS, "--rank-grace=2"]
    report = run(argv, copy_suite("raw_torch", tmp_path))
    assert report.outcomes == {
        "test_sum": "passed",
        "test_fails_on_rank_1": "failure",
        "test_mpi_is_not_loaded": "passed",
        "test_fatal_raise": "failure",
    }, report
    first, _, then = report.cases["test_fatal_raise"].text.partition('raise ValueError("the first cause")')
    assert "first, on rank 1" in first
    assert "dist.barrier()" in then
    assert report.status != 0


def test_mpi_calls_without_an_mpi_launcher_are_warned_of(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import pytest\n@pytest.mark.mpi\ndef test_it(): from mpi4py import MPI"
    )
    assert "so MPI sees one rank" in run([*HARNESS, "test", "-n2", "--launcher=local"], tmp_path).output


def test_slurm_variables_make_ranks(folder):
    """What srun sets with no PMI. The ranks meet on a port that they derive from the step."""
    step = f"SLURM_JOB_ID={os.getpid()} SLURM_STEP_ID=0 SLURM_STEP_NUM_TASKS=3 SLURM_STEP_TASKS_PER_NODE=3"
    task = f'{step} SLURM_PROCID=$rank SLURM_LOCALID=$rank "$@"'
    script = f"for rank in 1 2; do {task} & done; rank=0; {task}"
    report = run(["sh", "-c", script, "sh", *PYTEST, *ARGS, *UP_TO_A_CRASH], folder)
    assert "started by srun" in report.output
    assert_crash_was_reported(report)


TWO_HOSTS = """
set -e
mount -t tmpfs none /run
ip netns add a; ip netns add b
ip link add eth0 netns a type veth peer name eth0 netns b
for host in a:1 b:2; do
  ip -n ${host%:*} addr add 10.0.0.${host#*:}/24 dev eth0
  ip -n ${host%:*} link set eth0 up; ip -n ${host%:*} link set lo up
done
export WORLD_SIZE=3 MASTER_ADDR=10.0.0.1 MASTER_PORT=29500
# Host b sees none of a's files: its own copy of the suite, its own temporary files and shared memory.
for rank in 1 2; do
  RANK=$rank LOCAL_RANK=$((rank - 1)) LOCAL_WORLD_SIZE=2 ip netns exec b sh -ec '
    suite=$(cat test_fatal.py); here=$PWD
    for dir in /dev/shm "$here"; do mount -t tmpfs none "$dir"; done
    cd "$here"; printf "%s\\n" "$suite" > test_fatal.py; TMPDIR=$here exec "$@"' sh "$@" &
done
RANK=0 LOCAL_RANK=0 LOCAL_WORLD_SIZE=1 TMPDIR=$PWD ip netns exec a "$@"
"""


def test_ranks_on_two_hosts_that_share_no_files(folder):
    unshare = shlex.split("unshare --user --map-root-user --net --mount")
    if subprocess.run([*unshare, "ip", "link"], capture_output=True).returncode:
        pytest.skip("needs iproute2 and the right to make namespaces")
    report = run([*unshare, "sh", "-c", TWO_HOSTS, "sh", *PYTEST, *ARGS, *UP_TO_A_CRASH], folder)
    assert_crash_was_reported(report)
    assert "last words" in report.output


@pytest.mark.parametrize("way", WAYS)
def test_two_runs_at_once_do_not_collide(way, tmp_path):
    with ExitStack() as stack:
        jobs = []
        for name in "ab":
            (tmp_path / name).mkdir()
            argv = [*command(way, 2), "-k", "passes or signal"]
            jobs.append(stack.enter_context(started(argv, copy_suite("fatal", tmp_path / name))))
        for job in jobs:
            job.wait_for_file("waiting")
        ranks = [process for job in jobs for process in job.processes() if "pytest" in process.cmdline()[:3]]
        links = [link for process in ranks for link in process.net_connections("tcp") if link.raddr]
        assert {link.laddr.ip for link in links} == {"127.0.0.1"}
        for job in jobs:
            job.process.terminate()
            assert job.finish().outcomes == {"test_first_passes": "passed"}
