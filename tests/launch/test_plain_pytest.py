"""pytest with no launcher starts ranks for the tests that need them."""

import re
import signal

import pytest

from tests.launch.runs import ARGS, PYTEST, copy_suite, run, started, with_path

PLAIN = (*PYTEST, *ARGS)


def write(folder, body):
    (folder / "test_it.py").write_text(f"import os, time, pytest\n{body}")
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = copy_suite("on_demand", tmp_path_factory.mktemp("on_demand"))
    (folder / "pytest.ini").write_text("[pytest]\nharness_ranks = 3\n")
    (folder / "conftest.py").write_text(
        "def pytest_runtest_logreport(report):\n"
        "    with open('logged', 'a') as file: print(report.nodeid, report.when, file=file)\n"
    )
    return folder


@pytest.fixture(scope="module")
def report(folder):
    return run(PLAIN, folder)


def test_each_test_has_one_outcome(report):
    assert {name: outcome for name, outcome in report.outcomes.items() if outcome != "passed"} == {
        "test_skipped_between": "skipped",
        "test_ends_its_scope": "error",
        "test_catching_the_error_does_not_pass[native-sim]": "failure",
        "test_fails_on_rank_2": "failure",
        "test_xfails": "xfail",
        "test_too_wide": "skipped",
        "test_id_depends_on_the_world[1]": "error",
        "test_segfaults": "failure",
        "test_hangs": "failure",
        "test_crashes_in_teardown": "error",
    }, report
    assert (report.status, len(report.cases)) == (1, 28)
    assert report.output.count("test session starts") == 1


def test_fixtures_live_as_long_as_under_a_launcher(report, folder):
    events = (folder / "events").read_text().splitlines()
    for rank in range(3):
        assert [event[2:] for event in events if event.startswith(f"{rank} ")] == [
            *("session up", "TestScopes up", "test 1", "test 2", "test 3", "TestScopes down"),
            *("TestLeftBehind up", "TestLeftBehind down", "crashes", "session up", "session down"),
        ]
    assert not [event for event in events if event.startswith("-1")]
    assert "in a late teardown" in report.cases["test_ends_its_scope"].text


def test_plugins_hear_of_each_phase_once(report, folder):
    logged = (folder / "logged").read_text().splitlines()
    assert len(logged) == len(set(logged)) > 28 * 2


def test_failures_name_their_rank(report):
    assert "failed on rank 2 of 3" in report.cases["test_fails_on_rank_2"].text
    assert re.search(r"Captured stdout call \(rank 1\) -+\nsaid by rank 1\n", report.output)
    assert "DID NOT RAISE" in report.cases["test_catching_the_error_does_not_pass[native-sim]"].text
    assert "some ranks did not collect this test" in report.cases["test_id_depends_on_the_world[1]"].text
    assert "rank 2 was killed by SIGSEGV" in report.cases["test_segfaults"].text
    assert "rank 1 was stuck in a test for longer than 2 s" in report.cases["test_hangs"].text
    assert "rank 1 exited with status 0" in report.cases["test_crashes_in_teardown"].text


def test_a_crash_and_a_hang_take_their_time_in_junit(report):
    assert report.cases["test_segfaults"].seconds >= 0.5
    assert report.cases["test_hangs"].seconds >= 2


def test_all_else_that_ranks_report_arrives(report, folder):
    assert "UserWarning: from rank 1" in report.output
    assert "a line of progress" in report.output
    assert '<property name="world" value="3"' in (folder / "junit.xml").read_text()
    assert re.search(r"assert_shard +1 +0", report.output)


def test_a_run_that_needs_no_ranks_starts_no_process(tmp_path):
    body = (
        "import psutil\ndef test_left_out(spmd): pass\n@pytest.mark.skip\ndef test_off(spmd): pass\n"
        "@pytest.mark.mpi(min_size=5)\ndef test_wide(spmd): pass\n"
        "def test_sim(multidevice): pass\ndef test_last(): assert not psutil.Process().children()\n"
    )
    report = run([*PLAIN, "-k", "not left_out"], write(tmp_path, body))
    assert (report.status, report.outcomes["test_last"]) == (0, "passed"), report


def test_with_sim_named_such_tests_skip_and_the_run_is_not_green(tmp_path):
    write(tmp_path, "def test_rank(spmd): assert spmd.rank != 2\ndef test_plain(): pass\n")
    report = run([*PLAIN, "--harness-backend=sim"], tmp_path)
    assert (report.status, report.outcomes) == (1, {"test_rank": "skipped", "test_plain": "passed"})
    assert "nothing was checked: spmd needs real ranks" in report.output


def test_a_real_backend_that_is_named_runs_fusions_on_ranks(tmp_path):
    write(tmp_path, "def test_it(multidevice): assert multidevice.is_simulated == ('RANK' not in os.environ)")
    report = run([*PLAIN, "--harness-backend=sim,gloo", "--harness-ranks=2"], tmp_path)
    assert report.outcomes == {"test_it[native-sim]": "passed", "test_it[native-gloo]": "passed"}, report


def test_each_xdist_worker_has_ranks_of_its_own(tmp_path):
    body = """
@pytest.mark.parametrize("n", range(4))
def test_it(spmd, n):
    with open("ranks", "a") as file:
        print(os.environ["PYTEST_XDIST_WORKER"], spmd.rank, os.getpid(), file=file)
    if (n, spmd.rank) == (2, 1):
        __import__("warnings").warn(type("OwnWarning", (UserWarning,), {})("from rank 1"))
    assert (n, spmd.rank) != (3, 1)
"""
    report = run([*PLAIN, "-n2", "--harness-ranks=2", "--basetemp=base"], write(tmp_path, body))
    assert sorted(report.outcomes.values()) == ["failure", "passed", "passed", "passed"], report
    ranks = {tuple(line.split()) for line in (tmp_path / "ranks").read_text().splitlines()}
    assert sorted(one[:2] for one in ranks) == [("gw0", "0"), ("gw0", "1"), ("gw1", "0"), ("gw1", "1")]
    assert len({pid for *_, pid in ranks}) == 4
    assert "OwnWarning: from rank 1" in report.output


def test_ranks_inherit_no_threads_from_the_tests_that_ran_before(tmp_path):
    """A fork of a process that has used OpenMP hangs in its next parallel region."""
    body = """
import torch
def work(): torch.set_num_threads(2); return torch.ones(1 << 22).exp().sum()
work()
def test_it(spmd): work()
"""
    report = run([*PLAIN, "--harness-ranks=2"], write(tmp_path, body), {"OMP_NUM_THREADS": "2"})
    assert report.outcomes == {"test_it": "passed"}, report


def test_where_an_import_starts_a_thread_ranks_are_new_interpreters(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, threading\nPID = os.getpid()\n"
        "if 'RANK' not in os.environ: threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
    )
    write(tmp_path, "import sitecustomize\ndef test_it(spmd): assert sitecustomize.PID == os.getppid()")
    report = run([*PLAIN, "--harness-ranks=1"], tmp_path, with_path(tmp_path))
    assert report.outcomes == {"test_it": "passed"}, report


def test_ranks_that_cannot_start_fail_their_tests_and_say_why(tmp_path):
    (tmp_path / "conftest.py").write_text("import os\nassert os.environ.get('RANK') != '1', 'not on rank 1'")
    write(tmp_path, "def test_a(spmd): pass\ndef test_b(spmd): pass\ndef test_plain(): pass\n")
    report = run([*PLAIN, "--harness-ranks=2"], tmp_path)
    assert report.outcomes == {"test_a": "error", "test_b": "error", "test_plain": "passed"}, report
    assert report.output.count("AssertionError: not on rank 1") == 1


def test_a_rank_that_aborts_after_the_last_test_fails_the_run(tmp_path):
    write(tmp_path, "import atexit\ndef test_it(spmd): atexit.register(os.abort)")
    report = run([*PLAIN, "--harness-ranks=1"], tmp_path)
    assert report.status == 1
    assert "rank 0 was killed by SIGABRT" in report.output, report


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_however_pytest_ends_the_ranks_clear_up_and_leave(number, tmp_path):
    body = """
import subprocess
@pytest.fixture
def daemon(spmd):
    subprocess.Popen(["sleep", "1000"], start_new_session=True)
    yield
    open(f"cleared{spmd.rank}", "w").close()
def test_first(spmd): pass
def test_waiting(spmd, daemon):
    spmd.world.agree("all are here")
    open("waiting", "w").close()
    time.sleep(1000)
"""
    with started([*PLAIN, "--harness-ranks=2"], write(tmp_path, body)) as job:
        job.wait_for_file("waiting")
        job.process.send_signal(number)
        report = job.finish()
    assert report.status == (2 if number == signal.SIGINT else -number)
    assert ("1 passed" in report.output) == (number == signal.SIGINT)
    assert list(tmp_path.glob("cleared*")), report  # on a busy machine one may run out of time
    assert "Traceback" not in report.output, report
