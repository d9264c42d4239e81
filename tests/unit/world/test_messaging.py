"""Messages between ranks arrive whole, and no wait outlasts a failure, a mismatch or its deadline."""

import pytest

from harness.errors import CollectiveMismatchError, DeadlineError, PeerFailedError, UsageError
from tests.unit.threaded_ranks import on_threads


def test_allgather_gives_payloads_in_team_order():
    def gather(world):
        return world.allgather("call", b"%d" % world.rank, (2, 0, 3)) if world.rank != 1 else None

    assert on_threads(4, gather) == [[b"2", b"0", b"3"], None, [b"2", b"0", b"3"], [b"2", b"0", b"3"]]


def test_gather_and_broadcast_go_through_rank_0():
    def both(world):
        return world.gather("up", b"%d" % world.rank), world.broadcast("down", b"from %d" % world.rank)

    assert on_threads(3, both) == [([b"0", b"1", b"2"], b"from 0"), ([], b"from 0"), ([], b"from 0")]


def test_payloads_larger_than_the_socket_buffers_arrive_whole():
    payloads = [bytes([rank, 7, 9]) * 3_000_000 for rank in range(3)]
    assert on_threads(3, lambda world: world.allgather("big", payloads[world.rank]) == payloads) == [True] * 3


def test_different_calls_fail_on_every_rank_with_a_table():
    for error in on_threads(3, lambda world: world.agree("odd" if world.rank == 1 else "usual")):
        assert isinstance(error, CollectiveMismatchError)
        assert str(error).splitlines()[1:] == ["  ranks 0, 2  usual", "  rank 1      odd"]


def test_teams_that_wait_for_each_other_are_a_deadlock():
    def circle(world):
        world.agree("pair", (world.rank, (world.rank + 1) % 3))

    errors = on_threads(3, circle)
    assert all(isinstance(error, CollectiveMismatchError | PeerFailedError) for error in errors)
    assert any(isinstance(error, CollectiveMismatchError) for error in errors)


def test_a_rank_that_fails_ends_the_waits_of_the_others():
    errors = on_threads(3, lambda world: world.announce_failure() if world.rank == 2 else world.agree("call"))
    assert [type(error) for error in errors[:2]] == [PeerFailedError] * 2
    assert "rank 2 failed" in str(errors[0])


def test_a_wait_ends_at_its_deadline_and_names_the_missing_rank():
    error, _ = on_threads(2, lambda world: world.rank or world.agree("alone"), timeout=0.1)
    assert isinstance(error, DeadlineError)
    assert "for rank 1 in: alone" in str(error)


def test_what_a_failed_round_leaves_behind_does_not_reach_the_next():
    def two_rounds(world):
        resets = []
        world.on_failure(lambda: resets.append(world.epoch))
        if world.rank == 0:
            world.announce_failure()
        else:
            with pytest.raises(PeerFailedError):
                world.allgather("call", b"stale")
        world.end_round("first", failed=world.rank == 0)
        return resets, world.allgather("call", b"fresh")

    assert on_threads(3, two_rounds) == [([1], [b"fresh"] * 3)] * 3


def test_a_clean_round_keeps_the_epoch_and_shares_one_answer():
    def one_round(world):
        answer = world.end_round("end", b"%d" % world.rank, lambda all_: b"+".join(data for _, data in all_))
        return world.epoch, answer

    assert on_threads(3, one_round) == [(0, b"0+1+2")] * 3


@pytest.mark.parametrize("team", [(0, 0), (0, 2), (1,)])
def test_an_impossible_team_is_refused(team):
    error, _ = on_threads(2, lambda world: world.rank or world.agree("call", team))
    assert isinstance(error, UsageError)
