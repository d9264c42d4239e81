"""The states and deadlines of a rank."""

import pytest

from harness.watchdog.status import RankState, RankStatus


@pytest.fixture
def clock(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("harness.watchdog.status.time", type("Clock", (), {"monotonic": lambda: now[0]}))
    return now


@pytest.fixture
def status(clock):
    status = RankStatus.shared()
    status.join()
    status.begin("a test", "call", 10, "too long")
    return status


def test_nothing_undoes_a_stop(status):
    with status.ending_round():
        assert status.state == RankState.ENDING_ROUND
        status.stop("why", 3)
    status.join()
    status.finish(0)
    assert (status.state, status.failure, status.exit_status) == (RankState.STOPPING, "why", 3)


def test_uncounted_time_moves_the_deadline_and_has_one_of_its_own(status, clock):
    with status.uncounted(at_most=60):
        clock[0] += 69
        assert status.missed_deadline() is None
        clock[0] += 2
        assert status.missed_deadline() == "too long"
    clock[0] += 9
    assert status.missed_deadline() is None
    clock[0] += 2
    assert (status.missed_deadline(), status.seconds) == ("too long", 82)


def test_the_grace_ends_when_the_ranks_recover(status, clock):
    status.fail("it raised", 2)
    clock[0] += 3
    assert status.missed_grace() == "for 2 s (--rank-grace)"
    status.recover()
    assert (status.missed_grace(), status.failure) == (None, "")


def test_a_debugger_lifts_the_deadlines_of_one_test(status, clock):
    status.fail("it raised", 2)
    status.enter_debugger()
    clock[0] += 99
    assert (status.missed_deadline(), status.missed_grace()) == (None, None)
    status.begin("the next", "setup", 10, "too long")
    clock[0] += 11
    assert status.missed_deadline() == "too long"
