"""Debuggers and uncaptured output, as a user at a terminal meets them."""

import re
import time

import pytest

from tests.launch.runs import ALL_WAYS, command, on_terminal, run, write_tests

CONTROLLERS = ("fusion-harness test", "pytest")
BREAKPOINTS = """
@pytest.mark.rank_timeout(3)
@pytest.mark.timeout(3)
def test_one_stops():
    secret = 40 + RANK
    if RANK == 1:
        breakpoint()
    current_world().agree("meet")
    print("captured again")

def test_all_stop():
    breakpoint()
    current_world().agree("step over this")
    current_world().agree("and go on")

@pytest.mark.rank_timeout(1)
def test_deadlines_are_back():
    time.sleep(1000 * RANK)
"""


@pytest.mark.parametrize("way", CONTROLLERS)
def test_a_breakpoint_gives_a_prompt_while_the_others_wait(way, tmp_path):
    with on_terminal(command(way, 2), write_tests(tmp_path, way, BREAKPOINTS)) as (job, terminal):
        terminal.until("[rank 1] (Pdb) ")
        time.sleep(3.5)
        terminal.type("p secret * 2")
        assert "82" in terminal.until("[rank 1] (Pdb) ")
        terminal.type("c")
        # The rank that steps over the collective must leave the terminal to the one that it waits for.
        seen = ""
        for line in ("n", "n", "c", "c"):
            seen += terminal.until("(Pdb) ")
            terminal.type(line)
        assert sorted(re.findall(r"\[rank (\d)\] \(Pdb\)", seen)) == ["0", "0", "1", "1"]
        assert "captured again" not in seen + terminal.until("1 failed, 2 passed")
        assert "rank 1 was stuck" in job.finish().cases["test_deadlines_are_back"].text


@pytest.mark.parametrize("way", CONTROLLERS)
def test_pdb_opens_on_the_rank_that_failed(way, tmp_path):
    body = """
@pytest.mark.parametrize("guilty", [1, 0, 1])
def test_it(guilty):
    secret = 40 + RANK
    assert RANK != guilty
    current_world().agree("meet")
"""
    with on_terminal([*command(way, 2), "--pdb"], write_tests(tmp_path, way, body)) as (job, terminal):
        for rank, leave in ((1, "c"), (0, "q")):
            assert f"failed on rank {rank} of 2" in terminal.until(f"[rank {rank}] (Pdb) ")
            terminal.type("p secret * 2")
            assert str(80 + 2 * rank) in terminal.until("(Pdb) ")
            terminal.type(leave)
        terminal.until("rank 0 stopped the run: Quitting debugger")
        assert job.finish().status == 2


@pytest.mark.parametrize("way", ALL_WAYS)
def test_uncaptured_lines_name_their_rank(way, tmp_path):
    body = """
import sys
def test_it():
    for number in range(50):
        print("line", number, "of", RANK)
    print("error of", RANK, file=sys.stderr)
    os.system(f"echo child of {RANK}")
    print("unfinished of", RANK, end="")
def test_crash():
    print("last words of", RANK)
    current_world().agree("both have spoken")
    os._exit(3) if RANK else time.sleep(1000)
"""
    report = run([*command(way, 2), "-s"], write_tests(tmp_path, way, body))
    assert report.outcomes == {"test_it": "passed", "test_crash": "failure"}, report
    for rank in range(2):
        said = re.findall(rf"\[rank {rank}\] ([\w ]+) of {rank}\n", report.output)
        assert [line for line in said if line != "error"] == [
            *(f"line {number}" for number in range(50)),
            *("child", "unfinished", "last words"),
        ]
        assert said.count("error") == 1


@pytest.mark.parametrize(
    ("way", "flag"), [("fusion-harness test", "-rP"), ("fusion-harness test", "-s"), ("pytest", "-rP")]
)
def test_50_mb_of_output_on_one_line_arrives_whole(way, flag, tmp_path):
    write_tests(tmp_path, way, "def test_it(): print('#' * 50_000_000 * RANK)")
    report = run([*command(way, 2), flag], tmp_path)
    assert (report.status, report.output.count("#")) == (0, 50_000_000)
