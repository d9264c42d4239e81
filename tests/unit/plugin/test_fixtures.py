"""The fixtures in a user's project, on sim."""

import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
TESTS = """
import pytest, torch
from harness import DeviceMesh, Fusion, Sharding

def gather(ranks):
    f = Fusion()
    f.output(f.set(f.input((3, 2 * ranks), mesh=DeviceMesh(range(ranks)), spec=(None, "x")), spec=()))
    return f

def test_four(multidevice):
    assert (multidevice.rank, multidevice.backend, multidevice.executor) == (0, "sim", "native")
    multidevice.execute_and_validate(gather(4))

def test_six(multidevice):
    multidevice.execute_and_validate(gather(6))

@pytest.mark.mpi(min_size=6)
def test_marked(multidevice):
    assert multidevice.size == 6

def test_this_rank(multidevice):
    multidevice.shard(torch.ones(4), Sharding(DeviceMesh([0])))

@pytest.mark.backends("ucc")
def test_elsewhere(multidevice):
    raise AssertionError
"""


@pytest.fixture
def run(pytester, monkeypatch):
    # pytester forgets the modules that a run imports, and torch can't be imported twice.
    monkeypatch.setattr(sys.modules["_pytest.pytester"].SysModulesSnapshot, "restore", lambda _: None)
    pytester.makepyfile(test_mine=TESTS)
    return lambda *args: pytester.runpytest_inprocess("--import-mode=importlib", "-rs", "-v", *args)


@pytest.fixture(autouse=True)
def _forget_the_project():
    yield
    sys.modules.pop("test_mine", None)


def test_sim_has_four_ranks_and_skips_say_why(run):
    result = run("--harness-backend=sim")
    result.assert_outcomes(passed=1, skipped=3, deselected=1)
    result.stdout.fnmatch_lines(
        ["fusion-harness: executor native * on sim, 4 ranks", "*test_four?native-sim? PASSED*"]
    )
    result.stdout.fnmatch_lines_random(["*needs 6 ranks, but there are 4", "*shard needs real ranks*"])


def test_sim_can_be_larger(run):
    run("--harness-ranks", "6", "--harness-backend=sim").assert_outcomes(passed=3, skipped=1, deselected=1)


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--harness-backend=smoke", "*unknown backend 'smoke'*"),
        ("--harness-backend=sim,", "*names with commas*"),
        ("--harness-executor=dtensor --harness-backend=sim", "*goes with gloo, nccl, not sim*"),
        ("--harness-backend=mpi", "*needs ranks that MPI started*"),
        ("-oharness_ranks=many", "*harness_ranks must be a whole number*"),
        ("--harness-executor=nowhere:Mine", "*can't load nowhere:Mine*"),
        ("--harness-ranks=0", "*1 or more*"),
    ],
)
def test_what_was_asked_for_and_is_missing_is_an_error(run, flag, message):
    result = run(*flag.split())
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    result.stderr.fnmatch_lines([message])


def test_case_files_are_tests(run, pytester):
    shutil.copy(ROOT / "examples" / "cases" / "gather.case.yaml", pytester.path)
    pytester.makefile(".case.yaml", broken="version: 1\ntensor: {}")
    result = run("-k", "case.yaml")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*broken.case.yaml:2: unknown key 'tensor'; did you mean 'tensors'?"])


def test_a_user_s_pass_runs_in_the_place_of_ours(run, pytester):
    pytester.syspathinsert()
    pytester.makepyfile(
        idle="import harness\nclass Idle(harness.ReorderShardedAxisPass):\n  def run(s, p): return p"
    )
    result = run("-k", "four", "--harness-pass", "idle:Idle")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*LoweringError: can't lower the allgather*"])


def test_a_run_in_which_the_harness_skipped_everything_fails(run):
    result = run("-k", "six")
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(["*nothing was checked: *needs 6 ranks, but there are 4*"])


def test_a_test_s_own_skip_stays_green(run, pytester):
    pytester.makepyfile(test_mine="import pytest\ndef test_it(multidevice): pytest.skip('mine')")
    assert run().ret == pytest.ExitCode.OK


DECLINING = """
import harness
from harness.executors.native.executor import NativeExecutor

class Declining(NativeExecutor):
    name = "declining"
    def compile_for_checking(self, fusion):
        raise harness.NotExpressibleError("nothing at all")
"""


@pytest.mark.parametrize(
    ("selected", "complaint"),
    [
        (["-k", "four"], "not expressible: nothing at all"),
        (["-k", "four and native"], "no test was selected for it"),
        (["test_mine.py::test_four[native-sim]"], None),
    ],
)
def test_each_named_executor_must_run_something(run, pytester, selected, complaint):
    pytester.syspathinsert()
    pytester.makepyfile(declining=DECLINING, test_mine=TESTS.replace("assert (multidevice.rank", "# "))
    result = run("--harness-executor=native,declining:Declining", *selected)
    assert (result.parseoutcomes()["passed"], result.ret) == (1, bool(complaint))
    assert (f"executor declining:Declining ran nothing: {complaint}" in result.stdout.str()) == bool(
        complaint
    )
