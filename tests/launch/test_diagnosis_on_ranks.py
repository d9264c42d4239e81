"""On real ranks: one diagnosis for all, one page, and a command that fails again."""

import re
import shlex

import pytest

from tests.launch.runs import HARNESS, WAYS_ONE_LONG, command, copy_suite, run


@pytest.mark.parametrize("way", WAYS_ONE_LONG)
def test_failures_are_explained_drawn_and_saved(way, tmp_path):
    flags = ["--harness-executor=test_diagnosed:Sorting", "--harness-backend=gloo", "--harness-report=r.html"]
    dies = way != "mpirun"
    settings = {"DIE": "1" * dies, "FUSION_HARNESS_FAILURES": "", "PWD": str(tmp_path)}
    done = run([*command(way), *flags], copy_suite("diagnosed", tmp_path), settings)
    cases = {name.partition("[")[0]: case for name, case in done.cases.items()}
    assert [name for name, case in cases.items() if case.outcome != "passed"] == [
        *("test_crash_on_one_rank", "test_fusion", "test_by_hand"),
        *["test_dies"] * dies,
    ], done

    (message,) = {(tmp_path / f"message{rank}").read_text() for rank in range(3)}
    assert "in a rerun on inputs that encode their own index" in message
    assert "likely cause: wrong rank order" in message
    assert "failed on ranks 0, 1, 2 of 3" in cases["test_by_hand"].text
    assert "rank 0  holds rows 0:2, should hold rows 2:4" in cases["test_by_hand"].text
    assert "rerun:  fusion-harness run" in cases["test_crash_on_one_rank"].text

    page = (tmp_path / "r.html").read_text()
    assert done.output.count("fusion-harness report:") == 1
    assert "sorting on gloo" in page
    assert "allgather team [1, 0, 2]" in page
    assert (page.count('class="failure"'), page.count("<figure>")) == (3 + dies, 2)

    if not dies:
        words = shlex.split(re.search(r"rerun:  fusion-harness (.*)", message)[1])
        again = run([*HARNESS, *words], tmp_path, settings)
        assert (again.status, message in again.output) == (1, True), again
