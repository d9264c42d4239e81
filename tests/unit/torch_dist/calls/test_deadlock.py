from harness.torch_dist.calls.deadlock import HARNESS, Need, Standstill, deadlock, stuck_ranks
from harness.torch_dist.calls.misuse import Row

NONE = ((0,) * 4,) * 2


def states(**needs):
    """Each rank has a list of alternatives, and each alternative is the ranks that it needs."""
    return {
        int(name[1]): Standstill(
            tuple(Need(tuple(ranks)) for ranks in ways), NONE, NONE, (Row(int(name[1]), "waits"),), bool(ways)
        )
        for name, ways in needs.items()
    }


def test_a_cycle_is_named_without_those_who_only_wait_for_it():
    found = deadlock(states(r0=[[1]], r1=[[2]], r2=[[3]], r3=[[1]]))
    assert found.headline == (
        "deadlock: rank 1 waits for rank 2, which waits for rank 3, which waits for rank 1"
    )
    assert (found.culprits, found.reporter) == ((1, 2, 3), 0)


def test_a_rank_that_has_ended_is_blamed():
    found = deadlock(states(r0=[[1]], r1=[[0, 2, 3]], r2=[], r3=[]))
    assert found.headline.endswith("rank 1, which waits for ranks 2, 3, which ended without making that call")
    assert found.culprits == (2, 3)


def test_a_rank_that_says_nothing_may_still_call():
    assert deadlock(states(r0=[[1]], r1=[[2]])) is None
    assert deadlock(states(r0=[[1], [2]], r1=[[0]])) is None, "rank 2 can free rank 0"
    assert deadlock(states(r0=[[1, 2]], r1=[[0]])) is not None, "rank 0 needs rank 1 as well"


def test_a_message_on_its_way_is_no_deadlock():
    both = states(r0=[[1]], r1=[[0]])
    both[1] = both[1]._replace(sent=((1, 0, 0, 0), NONE[1]))
    assert stuck_ranks(both) == {}
    both[0] = both[0]._replace(received=((0, 1, 0, 0), NONE[1]))
    assert stuck_ranks(both) == {0: [1], 1: [0]}


def test_a_wait_in_the_harness_counts_its_own_messages():
    both = states(r0=[[1]], r1=[])
    both[1] = both[1]._replace(needs=(Need((0,), HARNESS),))
    assert deadlock(both).culprits == (0, 1)
    assert Standstill.from_json(both[1].to_json()) == both[1]
    both[0] = both[0]._replace(sent=(NONE[0], (0, 1, 0, 0)))
    assert deadlock(both) is None


def test_ranks_that_have_all_ended_are_no_deadlock():
    assert deadlock(states(r0=[], r1=[])) is None
