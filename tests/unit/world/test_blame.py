"""The rank whose error explains the others' is the one that is reported."""

import pytest

from harness.errors import DeadlineError, PeerFailedError, RefusedError
from harness.world.blame import end_round_with
from tests.unit.threaded_ranks import on_threads


@pytest.mark.parametrize(
    ("errors", "guilty"),
    [
        ([None, None, None], 0),
        ([PeerFailedError(), KeyError(), KeyError()], 1),
        ([PeerFailedError(), None, DeadlineError()], 2),
        ([DeadlineError(), RefusedError(), None], 1),
        ([RefusedError(), RefusedError(), KeyError()], 2),
        ([None, PeerFailedError(), None], 1),
    ],
)
def test_all_ranks_get_the_result_of_the_guilty_one(errors, guilty):
    results = on_threads(3, lambda world: end_round_with(world, "end", world.rank, errors[world.rank]))
    assert results == [guilty] * 3
