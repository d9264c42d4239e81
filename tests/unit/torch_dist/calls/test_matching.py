import random
from collections import deque

import pytest

from harness.torch_dist.calls.matching import BUFFERED_BYTES, Matcher, Request
from tests.unit.torch_dist.calls.records import buffer, call, recv, send

LARGE = buffer(BUFFERED_BYTES // 4 + 1)


class Ranks:
    """Matchers joined by links that keep their order, and deliver at random moments."""

    def __init__(self, programs, seed=0):
        self.launched, self.misuses = [[] for _ in programs], []
        self._links, draw = {}, random.Random(seed)
        self.matchers = [
            Matcher(rank, self._poster(rank), self.misuses.append) for rank in range(len(programs))
        ]
        todo = [deque(program) for program in programs]
        while steps := [
            *(link for link in self._links if self._links[link]),
            *(r for r, t in enumerate(todo) if t),
        ]:
            if isinstance(step := draw.choice(steps), tuple):
                self.matchers[step[1]].receive(step[0], self._links[step].popleft())
            else:
                made = todo[step].popleft()
                made, batch = made if type(made) is tuple else (made, None)
                self.matchers[step].add(Request(made, batch, self.launched[step].append))
        self.unmatched = [len(matcher.unmatched()) for matcher in self.matchers]

    def _poster(self, rank):
        def post(made, peers):
            for peer in peers:
                self._links.setdefault((rank, peer), deque()).append(made)

        return post


def pair(group="0", **fields):
    return call(ranks=(0, 1), group=group, **fields)


def two(transfer, *args):
    return transfer(*args, ranks=(0, 1))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("first", "second", "can_run"),
    [
        ([pair("a"), pair("b")], [pair("b"), pair("a")], True),
        ([two(send, 1), two(recv, 1)], [two(send, 0), two(recv, 0)], True),
        ([two(send, 1, LARGE), two(recv, 1, LARGE)], [two(send, 0, LARGE), two(recv, 0, LARGE)], False),
        ([two(send, 1, LARGE), two(recv, 1, LARGE)], [two(recv, 0, LARGE), two(send, 0, LARGE)], True),
        ([two(recv, 1), two(send, 1)], [two(recv, 0), two(send, 0)], False),
        ([(two(recv, 1), 1), (two(send, 1), 1)], [(two(recv, 0), 7), (two(send, 0), 7)], True),
        ([(two(recv, 1), 1), (two(send, 1), 2)], [(two(recv, 0), 7), (two(send, 0), 8)], False),
        ([two(recv, 1), pair()], [pair(), two(send, 0)], True),
        ([(two(recv, 1), 1), pair()], [pair(), (two(send, 0), 1)], False),
        ([two(recv, None), two(send, 1)], [two(recv, None), two(send, 0)], True),
    ],
)
def test_what_nccl_can_run_is_matched_whatever_the_timing(first, second, can_run, seed):
    ranks = Ranks([first, second], seed)
    assert (ranks.unmatched, ranks.misuses) == ([0, 0] if can_run else [2, 2], [])


@pytest.mark.parametrize("seed", range(20))
def test_all_ranks_launch_the_calls_before_a_disagreement_and_no_others(seed):
    good = [call(inputs=(buffer(size),)) for size in range(1, 6)]
    ranks = Ranks([good, [*good[:3], call(op="max"), good[4]], good], seed)
    assert ranks.launched == [good[:3]] * 3
    assert [misuse.culprits for misuse in ranks.misuses] == [(1,)] * 3


@pytest.mark.parametrize("seed", range(20))
def test_a_receive_from_any_rank_takes_a_send_with_its_tag(seed):
    ranks = Ranks([[recv(None, tag=2), recv(None, tag=1)], [send(0, tag=1)], [send(0, tag=2)]], seed)
    assert sorted((made.tag, made.root) for made in ranks.launched[0]) == [(1, 1), (2, 2)]


def test_a_held_call_needs_what_its_obstacle_needs():
    matcher = Ranks([[(recv(2), 1), call()], [call()], []]).matchers[0]
    obstacle = matcher.obstacle(*matcher.held)
    assert (obstacle.call.name, list(matcher.needs(obstacle))) == ("recv", [(2,)])


def test_nothing_is_kept_of_matched_calls():
    programs = [[call(group=str(number)) for number in range(50)] + [call()] * 500] * 3
    for matcher in Ranks(programs).matchers:
        assert not any(value for value in vars(matcher).values() if isinstance(value, dict | list | set))
