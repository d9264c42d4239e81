"""Rank 0 sees every rank's shards as they are, and all ranks get its one answer."""

import pytest
import torch

from harness.checks.on_root import check_on_root
from harness.errors import CollectiveMismatchError
from harness.layout.declared import Declared
from harness.validation.actual_expected import Actual
from tests.unit.threaded_ranks import on_threads


def shard_of(rank, rows, dtype):
    return (torch.arange(rows * 3) % 101 + rank).reshape(3, rows).to(dtype).T


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.complex64, torch.bool])
@pytest.mark.parametrize("rows", [0, 5, 400_000], ids=["empty", "inline", "fetched"])
def test_values_strides_and_notes_reach_rank_0(rows, dtype):
    def decide(shards, notes):
        same = [torch.equal(shards[rank][0].load(), shard_of(rank, rows, dtype)) for rank in range(3)]
        last, absent = shards[2]
        return [same, list(last.strides), list(last.declared.allocation), absent, notes]

    def check(world):
        own = [Actual.of(shard_of(world.rank, rows, dtype), Declared((1, 0))), None]
        return check_on_root(world, "check", {world.rank: own}, decide, f"note {world.rank}")

    strides = list(shard_of(2, rows, dtype).stride())
    assert on_threads(3, check) == [[[True] * 3, strides, [1, 0], None, ["note 0", "note 1", "note 2"]]] * 3


def test_a_large_shard_stays_on_its_rank_until_it_is_read():
    loaded = []

    def check(world):
        def load():
            loaded.append(world.rank)
            return torch.ones(300_000)

        own = [Actual((300_000,), torch.float32, (1,), load)]
        return check_on_root(
            world, "check", {world.rank: own}, lambda shards, _: shards[2][0].load().sum().item()
        )

    assert on_threads(3, check) == [300_000] * 3
    assert loaded == [2]


def test_ranks_that_make_different_checks_all_fail():
    errors = on_threads(
        2, lambda world: check_on_root(world, f"check {world.rank}", {world.rank: []}, lambda *_: 0)
    )
    assert [type(error) for error in errors] == [CollectiveMismatchError] * 2
