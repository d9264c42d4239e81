"""A raw MPI message that a failed test left never reaches a later test."""

import pytest

from tests.launch.runs import WAYS, WITH_MPICH, command, copy_suite, run


@pytest.mark.parametrize("way", [*WAYS, "mpich"])
def test_only_the_tests_that_fail_on_purpose_fail(way, tmp_path):
    report = run(command(way, 2), copy_suite("raw_mpi", tmp_path), WITH_MPICH if way == "mpich" else None)
    assert len(report.outcomes) == 32, report
    for name, outcome in report.outcomes.items():
        assert outcome == ("failure" if "True" in name else "passed"), report
