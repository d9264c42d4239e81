"""`fusion-harness fuzz`, as a user runs it."""

import json
import os
import shlex
import signal
import subprocess
import sys
import uuid
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from harness import UsageError, load_case
from harness.cli import build_app
from harness.process.processes import with_variable

HARNESS = [sys.executable, "-m", "harness"]
PATIENCE = 900
MARKER = "FUZZ_TEST_RUN"
SMALL = "--ops set,neg,sum --dtypes float32 --max-ops 3"


def start(folder, command):
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parent), MARKER: (mark := uuid.uuid4().hex)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes), mark


def finish(process, mark):
    try:
        stdout, stderr = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    assert list(with_variable(MARKER, mark)) == []
    return process.returncode, stdout, stderr


def fuzz(folder, flags):
    status, stdout, stderr = finish(*start(folder, [*HARNESS, "fuzz", "--json", *flags.split()]))
    assert stdout, stderr
    return status, json.loads(stdout), stderr


def ours(*classes):
    return "--executor " + ",".join(f"fuzz_executors:{name}" for name in classes)


def test_a_seeded_run_of_the_native_executor_is_clean(tmp_path):
    status, report, progress = fuzz(tmp_path, "--cases 600 --seed 0")
    assert (status, report["failures"], report["cases"]) == (0, [], 600)
    assert report["counts"]["passed"] > 585
    assert "/600 cases" in progress
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_the_same_seed_gives_the_same_cases_whatever_fails(tmp_path):
    flags = f"--cases 40 {SMALL}"
    _, first, _ = fuzz(tmp_path, f"{flags} --seed 7 --jobs 1 --executor native,fuzz_executors:Segfaults")
    _, again, _ = fuzz(tmp_path, f"{flags} --seed 7 --jobs 3")
    assert len({run["digest"] for run in first["runs"] + again["runs"]}) == 1


def test_each_kind_of_fault_costs_one_group_and_the_search_goes_on(tmp_path):
    executors = ours("Segfaults", "Exits", "Raises", "Noisy")
    status, report, _ = fuzz(tmp_path, f"{executors} {SMALL} --cases 50 --out found")
    assert status == 1
    assert [run["cases"] for run in report["runs"]] == [50] * 4
    found = [(one["kind"], one["ops"], one["needs"], one["minimal"]) for one in report["failures"]]
    assert found == [*[("crash", ["neg"], [], True)] * 3, ("values", ["sum"], [], True)]
    segfault, leaving, raised, wrong = report["failures"]
    assert "SIGSEGV" in segfault["message"] and "go_wrong" in segfault["message"]
    assert "status 7" in leaving["message"] and "my last words" in leaving["message"]
    assert "[bold]no such kernel" in raised["message"]
    assert {tmp_path / one["case"] for one in report["failures"]} == set((tmp_path / "found").iterdir())

    status, stdout, _ = finish(*start(tmp_path, HARNESS + shlex.split(wrong["rerun"])[1:]))
    assert (status, "wrong values" in stdout) == (1, True)
    status, stdout, _ = finish(*start(tmp_path, [sys.executable, "-m", "pytest", "found"]))
    assert (status, "4 passed" in stdout) == (0, True)


@pytest.mark.long
def test_a_hang_is_found_and_shrunk(tmp_path):
    flags = "--ops neg,relu --dtypes float32 --max-ops 2 --cases 6 --timeout 3 --shrink-seconds 600"
    status, report, _ = fuzz(tmp_path, f"{ours('Hangs')} {flags}")
    (failure,) = report["failures"]
    assert (status, report["cases"], failure["kind"], failure["ops"]) == (1, 6, "hang", ["neg"])
    assert "go_wrong" in failure["message"]
    assert report["counts"]["passed"] > 0


@pytest.mark.long
def test_progress_goes_on_while_a_case_hangs(tmp_path):
    flags = f"{ours('Hangs')} --ops neg --cases 1 --timeout 60 --shrink-seconds 0.001"
    process, mark = start(tmp_path, [*HARNESS, "fuzz", *flags.split()])
    waiting = list(islice((line for line in process.stderr if line.startswith("0/1 cases")), 2))
    process.send_signal(signal.SIGTERM)
    status, _, _ = finish(process, mark)
    assert (len(set(waiting)), status) == (2, 130)


def test_real_ranks_stay_in_step_when_one_raises_or_dies(tmp_path):
    flags = f"--backend gloo -n 2 {SMALL} --timeout 60"
    _, report, _ = fuzz(tmp_path, f"{ours('Raises')} {flags} --cases 60")
    (failure,) = report["failures"]
    assert (report["cases"], report["runs"][0]["starts"], failure["ops"]) == (60, 1, ["neg"])
    assert "no such kernel" in failure["message"]

    cases = failure["first_case"] + 1
    _, report, _ = fuzz(tmp_path, f"{ours('Segfaults')} {flags} --cases {cases} --shrink-seconds 0.001")
    (failure,) = report["failures"]
    assert (report["cases"], report["runs"][0]["starts"], failure["kind"]) == (cases, 2, "crash")
    assert "rank-1 | Fatal Python error: Segmentation fault" in failure["message"]


@pytest.mark.long
def test_both_faults_of_dtensor_are_found_and_shrunk(tmp_path):
    status, report, _ = fuzz(tmp_path, "--executor dtensor -n 4 --cases 60 --timeout 60 --shrink-seconds 300")
    assert status == 1
    for fault in ("dtensor-mesh-order", "dtensor-padding-kept"):
        smallest = min(
            [one for one in report["failures"] if one["known"] == fault], key=lambda one: len(one["ops"])
        )
        assert len(load_case(tmp_path / smallest["case"]).calls) <= 1 + 3


def test_a_run_that_checked_nothing_does_not_pass(tmp_path):
    status, stdout, _ = finish(
        *start(tmp_path, [*HARNESS, "fuzz", *ours("Refuses").split(), "--seconds", "1"])
    )
    assert status == 1
    assert "not today" in stdout and "nothing was checked" in stdout


def test_an_interrupted_run_reports_what_it_has_found(tmp_path):
    process, mark = start(
        tmp_path, [*HARNESS, "fuzz", *f"{ours('Noisy')} {SMALL} --seconds 900 --json".split()]
    )
    assert any(line.startswith("found") for line in process.stderr)
    process.send_signal(signal.SIGTERM)
    status, stdout, _ = finish(process, mark)
    report = json.loads(stdout)
    assert (status, report["interrupted"], report["passed"]) == (130, True, False)
    assert (tmp_path / report["failures"][0]["case"]).exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--executor dtensr", "unknown executor"),
        ("--backend tcp", "unknown backend"),
        ("--executor dtensor --backend sim", "goes with gloo"),
        ("-n 0", "from 1 to"),
        ("--seconds 0", "above 0"),
        ("--seconds nan", "above 0"),
        ("--timeout -1", "above 0"),
        ("--ops summ", "sum"),
        ("--without holes", "unknown feature"),
        ("--out taken", "--out must be a directory"),
    ],
)
def test_bad_usage_is_named(flags, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("taken").touch()
    error = CliRunner().invoke(build_app(), ["fuzz", *flags.split()]).exception
    assert isinstance(error, UsageError)
    assert words in str(error)
