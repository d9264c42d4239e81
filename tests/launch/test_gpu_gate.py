"""ci/gpu, as far as a machine with no GPU can take it."""

import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]
gate = SimpleNamespace(**runpy.run_path(str(ROOT / "ci" / "gpu")))
FIT = gate.Facts([], gpus=4, nccl=True, nvfuser=True)


def run(*argv, **variables):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    env |= {"CUDA_VISIBLE_DEVICES": "", **variables}
    return subprocess.run(
        list(map(str, argv)), cwd=ROOT, env=env, capture_output=True, text=True, timeout=400
    )


def test_with_no_gpu_it_fails_and_says_why():
    done = run(sys.executable, "ci/gpu")
    assert (done.returncode, done.stdout) == (1, "")
    assert "no test ran. CUDA is missing" in done.stderr


@pytest.mark.parametrize(
    ("changes", "argv", "reason"),
    [
        ({}, [], None),
        ({"missing": ["torch"]}, [], "lacks torch"),
        ({"nccl": False}, [], "NCCL is missing"),
        ({"gpus": 2}, [], "4 ranks need a GPU each, but torch sees 2"),
        ({"gpus": 1}, ["--share-gpus"], None),
        ({"gpus": 0}, ["--share-gpus"], "CUDA is missing"),
        ({"nvfuser": False}, [], "nvFuser is missing"),
        ({"nvfuser": False}, ["--no-nvfuser"], None),
    ],
)
def test_what_a_runner_must_have(changes, argv, reason):
    found = gate.why_unfit(FIT._replace(**changes), gate.parse(argv))
    assert found is None if reason is None else reason in found


WITH_OWN_TESTS = {"hand-written", *gate.CHECKS, "validate_nvfuser", "nvfuser-tests", "nvfuser-overlap"}
NVFUSER = {
    "nvfuser",
    "nvfuser-host-ir",
    "nvfuser-ucc",
    "validate_nvfuser",
    "nvfuser-tests",
    "nvfuser-overlap",
}
EVERY_STEP = {"nccl", "ucc", "dtensor"} | NVFUSER | WITH_OWN_TESTS


@pytest.mark.parametrize(
    ("changes", "argv", "left_out"),
    [
        ({}, [], set()),
        ({"why_no_ucc": "no CUDA support"}, [], {"ucc", "nvfuser-ucc"}),
        ({"why_no_nvfuser_ucc": "built without UCC"}, [], {"nvfuser-ucc"}),
        ({"gpus": 1}, ["--share-gpus"], {"nvfuser-host-ir", "nvfuser-ucc", "nvfuser-overlap"}),
        ({}, ["--no-nvfuser"], NVFUSER),
        ({}, ["--", "-k", "gather"], WITH_OWN_TESTS),
        ({}, ["-n", "2"], {"cases of more than 2 ranks"}),
    ],
)
def test_whatever_is_left_out_is_said(changes, argv, left_out):
    steps, untested = gate.choose_steps(FIT._replace(**changes), gate.parse(argv))
    assert {step.name for step in steps} == EVERY_STEP - left_out
    assert {line.split(" went untested")[0] for line in untested} == left_out


def test_host_ir_lowering_has_a_list_of_known_faults_of_its_own(tmp_path):
    options = gate.parse(["--", "--harness-known-faults", str(tmp_path / "gpu.yaml")])
    last = {step.name: gate.command(step, options)[-1] for step in gate.choose_steps(FIT, options)[0]}
    lists = {name: argument for name, argument in last.items() if "faults" in argument}
    assert set(lists) == EVERY_STEP - WITH_OWN_TESTS
    assert lists.pop("nvfuser-host-ir") == f"--harness-known-faults={tmp_path}/gpu.host_ir_lowering.yaml"
    assert set(lists.values()) == {f"--harness-known-faults={tmp_path}/gpu.yaml"}


def test_each_step_selects_only_tests_of_what_it_names():
    options = gate.parse(["--", "-x", "-kgather"])
    argv = gate.command(gate.suites_on("nvfuser", "nvfuser", "nccl"), options)
    assert argv[-4:] == ["-k", "(nvfuser-nccl) and (gather)", "tests/multidevice", "-x"]
    for step in gate.choose_steps(FIT, gate.parse([]))[0]:
        assert step.tests is None or (ROOT / step.tests).exists()
    for check in gate.CHECKS:
        assert f"def test_{check}" in (ROOT / gate.BY_HAND).read_text()


@pytest.mark.parametrize("launcher", ["mpirun", "torchrun"])
def test_a_step_that_passes_on_cpus_fails_the_gate(launcher, tmp_path):
    test = "tests/multidevice/test_pipeline.py"
    argv = ["-n", "2", "--launcher", launcher, "--reports", str(tmp_path), str(ROOT / test)]
    options = gate.parse([*argv, "--", "-k", "gather-10-to-0-dim0", "-pno:hypothesispytest"])
    done = run(*gate.command(gate.suites_on("gloo", "native", "gloo"), options))
    assert done.returncode == 1, done.stdout + done.stderr
    assert "2 passed" in done.stdout
    assert "no test ran on a GPU" in done.stdout
    assert (tmp_path / "gloo.xml").exists()


def test_the_slurm_script_runs_the_gate_with_its_ranks():
    done = run("ci/gpu.sbatch", "--ranks", "0", SLURM_SUBMIT_DIR=str(ROOT), SLURM_NTASKS="8")
    assert done.returncode == 2
    assert "--ranks must be 1 or more" in done.stderr
