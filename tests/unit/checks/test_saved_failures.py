"""Every failure leaves a case file, and a command that fails in the same way."""

import importlib
import io
import pickle
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import harness
from harness import DeviceMesh, Fusion, OptimizationPassGuard, ReorderShardedAxisPass, ValidationError
from harness.checks.fusion.tensor_file import read_tensors, tensor_file
from harness.fusion.dtypes import DTYPES
from harness.runner.opening import open_multidevice
from harness.validation.bits import as_bytes

FAULTY = """
from dataclasses import replace
from harness import Execution, ReorderShardedAxisPass
from harness.executors.native.executor import NativeExecutor

class Drifting(NativeExecutor):
    name = "drifting"

    def compile_for_checking(self, fusion):
        run = super().compile_for_checking(fusion)
        return lambda shards: Execution({r: [t * 1.01 for t in row] for r, row in run(shards).shards.items()})

class Crashing(NativeExecutor):
    name = "crashing"

    def compile_for_checking(self, fusion):
        raise RuntimeError("out of luck")

class Forgetful(ReorderShardedAxisPass):
    def run(self, program):
        buffers = {name: replace(buffer, allocation=None) for name, buffer in program.buffers.items()}
        return super().run(replace(program, buffers=buffers))
"""


@pytest.fixture
def faulty(tmp_path, monkeypatch, command):
    """A module that a new process wouldn't find, in a folder whose name needs quoting."""
    folder = tmp_path / "it's $here"
    folder.mkdir()
    (folder / "faulty.py").write_text(FAULTY)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PWD", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.delenv("FUSION_HARNESS_FAILURES", raising=False)
    return importlib.import_module("faulty")


def gather(dim=0, **annotations):
    f = Fusion()
    x = f.input((4, 6), mesh=DeviceMesh([1, 0]), spec=(None,) * dim + ("x",))
    f.output(f.set(x, spec=(), **annotations))
    return f


def failure(fusion, executor="faulty:Drifting", **options):
    with pytest.raises(ValidationError) as caught:
        open_multidevice(executor=executor, ranks=2).execute_and_validate(fusion, **options)
    return str(caught.value)


def rerun_words(message):
    before, _, line = message.splitlines()[-1].partition("rerun:  ")
    assert not before.strip()
    return shlex.split(line)


def saved():
    return sorted(path.name.partition(".")[2] for path in Path(".harness/failures").glob("*"))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seed": 7},
        {"rtol": 1e-3, "atol": 1e-7, "bitwise_replicas": True},
        {"inputs": [torch.arange(24.0).view(6, 4).t()]},
        {"expected": [torch.ones(4, 6, dtype=torch.float64)], "seed": -3},
    ],
    ids=lambda options: "-".join(options),
)
def test_the_command_fails_with_the_same_message(faulty, command, options):
    message = failure(gather(), **options)
    status, out, _ = command(*rerun_words(message)[1:])
    assert status == 1
    assert out.endswith(f"ValidationError: {message}\n")
    assert saved() == ["case.yaml"] + ["tensors.npz"] * bool(options.keys() & {"inputs", "expected"})


def test_a_shell_can_run_it_from_anywhere(faulty, tmp_path, monkeypatch):
    monkeypatch.setenv("FUSION_HARNESS_FAILURES", str(tmp_path / "a b; 'c'"))
    message = failure(gather(), seed=5)
    line = message.rpartition("rerun:  fusion-harness")[2]
    start = f"{shlex.quote(sys.executable)} -m harness"
    ran = subprocess.run(start + line, shell=True, cwd="/", capture_output=True, text=True, timeout=300)
    assert ran.returncode == 1, ran.stderr
    assert ran.stdout.endswith(f"{message}\n")


def test_a_bad_plan_is_rerun_with_its_pass_and_its_slices(faulty, command):
    with harness.ReplacePass(faulty.Forgetful), harness.across_slices([0, 1]):
        message = failure(gather(allocation=(1, 0)), "native")
    assert "--pass faulty:Forgetful --slice-of-rank 0,1" in message
    status, out, _ = command(*rerun_words(message)[1:])
    assert (status, message in out) == (1, True)


def test_a_pass_that_was_off_stays_off(faulty, command):
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False):
        message = failure(gather())
    assert "--no-reorder" in rerun_words(message)
    assert message in command(*rerun_words(message)[1:])[1]


def test_a_crash_keeps_its_type_and_gains_a_note(faulty, command):
    with pytest.raises(RuntimeError, match="out of luck") as caught:
        open_multidevice(executor="faulty:Crashing").execute_and_validate(gather())
    (note,) = caught.value.__notes__
    status, out, _ = command(*rerun_words(note)[1:])
    assert (status, "RuntimeError: out of luck" in out) == (1, True)


def test_failing_to_save_leaves_the_failure(faulty):
    Path(".harness").write_text("a file is in the way")
    message = failure(gather())
    assert "has the wrong values" in message
    assert "the case could not be saved: can't write" in message.splitlines()[-1]


def test_nothing_is_saved_of_what_is_no_failure_or_was_expected(faulty, monkeypatch):
    multidevice = open_multidevice()
    multidevice.execute_and_validate(gather())
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False), pytest.raises(harness.LoweringError):
        multidevice.execute_and_validate(gather(1))
    with pytest.raises(harness.ShardingError):
        multidevice.execute_and_validate(gather(), [torch.ones(3)])
    with harness.failures_unsaved():
        assert "rerun" not in failure(gather())
    monkeypatch.setenv("FUSION_HARNESS_FAILURES", "none")
    assert "rerun" not in failure(gather())
    assert not Path(".harness").exists()


def test_tensors_come_back_bit_for_bit(tmp_path):
    values = torch.tensor([[-0.0, 1.5, 3], [7, 0, -2]]).t()
    tensors = [values.to(dtype) for dtype in DTYPES.values()] + [torch.tensor(torch.nan), torch.ones(0, 3)]
    (path := tmp_path / "t.npz").write_bytes(tensor_file(tensors, None))
    assert [(t.dtype, t.shape, as_bytes(t)) for t in read_tensors(path)["inputs"]] == [
        (t.dtype, t.shape, as_bytes(t)) for t in tensors
    ]


def npz(**arrays):
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        None,
        b"",
        pickle.dumps([1]),
        npz(header=np.array([{}], dtype=object)),
        npz(header=np.frombuffer(b'{"version": 2}', np.uint8)),
        tensor_file([torch.ones(4, 6)], None)[:-30],
        tensor_file([torch.ones(2)], None),
    ],
    ids=["absent", "empty", "pickle", "objects", "newer", "cut short", "another shape"],
)
def test_bad_tensors_are_bad_usage(command, content):
    harness.save_case(gather(), "a.case.yaml")
    if content is not None:
        Path("t.npz").write_bytes(content)
    status, out, err = command("run", "a.case.yaml", "--tensors", "t.npz")
    assert (status, out) == (2, "")
    assert "t.npz" in err or "must be the unsharded float32[4, 6]" in err


@pytest.mark.parametrize("flag", ["--without", "--slice-of-rank", "--python-path"])
def test_bad_switches_are_bad_usage(command, flag):
    harness.save_case(gather(), "a.case.yaml")
    status, _, err = command("run", "a.case.yaml", flag, "nonsense")
    assert (status, flag in err) == (2, True)
