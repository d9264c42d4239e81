"""`fusion-harness check` on scripts as torchrun would run them."""

import json
import subprocess

import pytest

from tests.launch.runs import HARNESS, PATIENCE

SCRIPT = """\
import atexit, os, signal, sys
import torch, torch.distributed as dist
import beside

dist.init_process_group("gloo")
rank, what = int(os.environ["LOCAL_RANK"]), sys.argv[1]
print("arguments", sys.argv[1:])
dist.barrier()
if what == "misuse":
    try:
        dist.all_reduce(torch.ones(2, dtype=torch.int32 if rank else torch.float32))
    except Exception:
        sys.exit(0)
if what == "raise" and rank:
    raise ValueError("bad batch")
if what == "die" and rank:
    os.kill(os.getpid(), signal.SIGKILL)
if __name__ == "__main__":
    atexit.register(dist.barrier) if rank else dist.barrier()
"""


@pytest.fixture
def check(tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/train.py").write_text(SCRIPT)
    (tmp_path / "project/beside.py").touch()
    (tmp_path / "idle.py").write_text("print('hello')")
    (tmp_path / "broken.py").write_text("def (")

    def run(*args):
        argv = [*HARNESS, "check", "-n", "2", *args]
        return subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)

    return run


def test_a_right_script_passes_and_keeps_its_arguments(check):
    ran = check("project/train.py", "-n", "--json", "--help")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "arguments ['-n', '--json', '--help']" in ran.stdout
    assert ran.stdout.endswith("passed: 4 calls of torch.distributed on 2 ranks were checked\n")


def test_a_misuse_fails_although_the_script_catches_it(check):
    ran = check("--json", "project/train.py", "misuse")
    data = json.loads(ran.stdout)
    assert (ran.returncode, data["passed"], data["errors"]) == (1, False, [])
    (misuse,) = data["misuses"]
    assert (misuse["kind"], misuse["headline"]) == ("disagreement", "the ranks disagree on the dtype")
    assert [(call["rank"], call["line"]) for call in misuse["calls"]] == [(0, 11), (1, 11)]


def test_an_error_on_one_rank_is_shown_once(check):
    ran = check("project/train.py", "raise")
    assert ran.returncode == 1
    assert "rank 1 failed: Traceback" in ran.stdout
    assert (ran.stdout + ran.stderr).count("Traceback") == 1
    assert ran.stdout.endswith("ValueError: bad batch\n")


def test_a_rank_that_dies_is_named_with_its_last_calls(check):
    ran = check("project/train.py", "die")
    assert ran.returncode == 1
    assert "rank 1 was killed by signal 9" in ran.stdout
    assert "barrier in group 0 of ranks 0, 1 at project/train.py:8" in ran.stdout


def test_a_script_without_calls_is_no_pass(check):
    ran = check("idle.py")
    assert (ran.returncode, "nothing was checked" in ran.stdout) == (2, True)


@pytest.mark.parametrize(
    "args",
    [["missing.py"], ["broken.py"], ["project"], ["--timeout", "soon", "idle.py"], ["-n", "0", "idle.py"]],
)
def test_bad_input(check, args):
    ran = check(*args)
    assert (ran.returncode, ran.stdout, "Traceback" in ran.stderr) == (2, "", False)
