"""The fault rows through the `multidevice` fixture, with real collectives."""

import re

import pytest

from tests.launch.runs import WAYS_ONE_LONG, command, copy_suite, run


@pytest.mark.parametrize("way", WAYS_ONE_LONG)
def test_a_fault_costs_one_test_on_each_backend(way, tmp_path):
    report = run(command(way, 2), copy_suite("with_fixtures", tmp_path))
    for backend in ("mpi", "ucc", "gloo"):
        assert report.outcomes[f"test_teams_still_work[native-{backend}]"] == "passed"
        text = report.cases[f"test_raises_before_a_collective[native-{backend}]"].text
        assert text.startswith("[rank 1] ValueError: the first cause")
        assert "rank 0 stopped waiting for rank 1" in text
        for what, words in {"kind": "allreduce", "count": "[5]", "dtype": "int32", "root": "root 1"}.items():
            text = report.cases[f"test_disagrees[native-{backend}-{what}]"].text
            assert re.search(rf"rank 0 +reduce\(sum\).*\n.*rank 1 .*{re.escape(words)}", text), text
    assert "15 failed, 3 passed" in report.output
