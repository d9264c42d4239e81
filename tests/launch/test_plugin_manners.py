"""The plugin in runs that have no ranks, or no use for it."""

import re

import pytest

from tests.launch.runs import ARGS, PYTEST, copy_suite, run

PLAIN = """
import sys
def test_nothing_heavy_is_loaded():
    assert not {"torch", "mpi4py", "numpy", "psutil"} & set(sys.modules)
def test_fails():
    assert 1 == 2
"""


def test_an_ordinary_run_is_unchanged(tmp_path):
    (tmp_path / "test_plain.py").write_text(PLAIN)
    runs = [run([*PYTEST, *ARGS, "-q", *off], tmp_path) for off in ([], ["-pno:fusion_harness"])]
    with_plugin, without = (re.sub(r" in [\d.]+s", "", one.output) for one in runs)
    assert with_plugin == without
    assert runs[0].outcomes == {"test_nothing_heavy_is_loaded": "passed", "test_fails": "failure"}


def test_an_ordinary_suite_under_a_launcher_runs_on_each_rank_alone(tmp_path):
    (tmp_path / "test_plain.py").write_text(PLAIN)
    report = run(["mpirun", "-np", 2, *PYTEST, *ARGS, "-k", "heavy"], tmp_path)
    assert (report.status, report.output.count("1 passed")) == (0, 2)


def test_triton_reports_no_leak_at_exit(tmp_path):
    (tmp_path / "test_triton.py").write_text("import triton\ndef test_loaded(multidevice): pass\n")
    report = run([*PYTEST, *ARGS], tmp_path)
    assert report.status == 0
    assert "leaked" not in report.output


def test_without_ranks_mpi_tests_are_skipped_as_pytest_mpi_does(tmp_path):
    (tmp_path / "test_malformed.py").write_text(
        "import pytest\n@pytest.mark.mpi(2)\ndef test_malformed(): 1/0"
    )
    report = run([*PYTEST, *ARGS], copy_suite("for_pytest_mpi", tmp_path))
    skipped = {name for name, outcome in report.outcomes.items() if outcome == "skipped"}
    assert report.status == 0
    assert skipped == {
        "test_sum",
        "test_needs_three",
        "test_paths",
        "test_marked_both_ways",
        "test_malformed",
    }


def test_one_process_has_a_time_limit_and_checks_its_marks(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import time, pytest\n"
        "@pytest.mark.mpi\ndef test_stuck(): time.sleep(99)\n"
        "@pytest.mark.mpi(4)\ndef test_positional(): pass\n"
        "@pytest.mark.rank_timeout('soon')\ndef test_words(): pass\n"
    )
    report = run([*PYTEST, *ARGS, "--with-mpi", "--rank-timeout=0.2"], tmp_path)
    assert "stuck for longer than 0.2 s" in report.cases["test_stuck"].text
    assert "takes only min_size" in report.cases["test_positional"].text
    assert "must be a number of seconds" in report.cases["test_words"].text


@pytest.mark.parametrize("line", ["rank_timeout = soon", "rank_grace = -1"])
def test_a_bad_ini_value_is_a_usage_error(line, tmp_path):
    (tmp_path / "pytest.ini").write_text(f"[pytest]\n{line}\n")
    report = run([*PYTEST, *ARGS], tmp_path)
    assert report.status == 4
    assert "must be a number of seconds" in report.output
