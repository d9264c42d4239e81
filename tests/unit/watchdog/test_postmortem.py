"""From what each rank's watchdog saw to the one reason why a run ended."""

from harness.watchdog.postmortem import UNKNOWN_DEATH, RankSnapshot, explain, format_stack


def test_a_death_outranks_the_signals_and_waits_that_follow_it():
    abort = explain(
        {
            0: RankSnapshot("signalled", "got SIGTERM"),
            1: RankSnapshot("died", "was killed by SIGSEGV", test="t", phase="call", calls=["allreduce"]),
            2: RankSnapshot("overdue", "for 5 s", awaited=[1]),
        }
    )
    assert (abort.kind, abort.headline) == ("crashed", "rank 1 was killed by SIGSEGV")
    assert (abort.test, abort.phase) == ("t", "call")
    assert "allreduce" in abort.text


def test_among_deaths_of_unknown_cause_the_one_with_a_crash_dump_is_blamed():
    dump = "Fatal Python error: Segmentation fault"
    abort = explain(
        {0: RankSnapshot("died", UNKNOWN_DEATH), 1: RankSnapshot("died", UNKNOWN_DEATH, stack=dump)}
    )
    assert abort.headline == "rank 1 died"


def test_ranks_that_vanish_after_a_signal_did_not_crash():
    abort = explain(
        {0: RankSnapshot("signalled", "got SIGINT", status=2), 1: RankSnapshot("lost", "was lost")}
    )
    assert (abort.kind, abort.status) == ("signalled", 2)


def test_the_stuck_rank_is_the_one_that_waits_for_nobody():
    waiting = RankSnapshot("overdue", "for 5 s", awaited=[2], calls=["barrier"], phase="call")
    done = RankSnapshot(is_done=True, phase="call")
    abort = explain({0: waiting, 1: done, 2: RankSnapshot(phase="call", stack="sleeping here")})
    assert (abort.kind, abort.headline) == ("stuck", "rank 2 was stuck for 5 s")
    assert "rank 0  waiting for rank 2 in: barrier" in abort.text
    assert abort.text.index("sleeping here") < abort.text.index("rank 0:")


def test_a_failure_that_came_before_a_hang_leads_the_report():
    failed = RankSnapshot(failure="KeyError: 'x'\nits traceback", is_done=True)
    abort = explain({0: failed, 1: RankSnapshot("out of grace", "for 2 s")})
    assert abort.headline == "rank 0: KeyError: 'x'; then rank 1 was stuck for 2 s"
    assert abort.text.startswith("first, on rank 0:\nits traceback")


def test_equal_output_stands_once():
    abort = explain({rank: RankSnapshot("died", "was killed", output={"stdout": "hello"}) for rank in (0, 1)})
    assert abort.headline == "ranks 0, 1 were killed"
    assert abort.sections == [("Captured stdout (ranks 0, 1)", "hello")]


def test_a_stack_gains_source_lines_and_loses_the_test_runner(tmp_path):
    (source := tmp_path / "test_x.py").write_text("outer()\ninner()\n")
    dump = (
        "Current thread 0x1 (most recent call first):\n"
        f'  File "{source}", line 2 in outer\n'
        f'  File "{source}", line 1 in test\n'
        '  File "/lib/_pytest/python.py", line 9 in pytest_pyfunc_call\n'
    )
    lines = format_stack(dump).splitlines()
    assert [line.strip() for line in lines[2::2]] == ["outer()", "inner()"]
    assert len(lines) == 5
