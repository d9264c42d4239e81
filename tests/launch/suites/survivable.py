"""Faults after which the same ranks go on. For 3 ranks; none of this imports torch."""

import time
import unittest
import warnings

import pytest

from harness.world.connect import current_world

mpi = pytest.mark.mpi


@pytest.fixture
def world():
    return current_world()


@pytest.fixture
def fails_in_setup(world):
    if world.rank == 1:
        raise KeyError("in the fixture")
    world.agree("finish the setup")


@pytest.fixture
def fails_in_teardown(world):
    yield
    if world.rank == 2:
        raise KeyError("in the teardown")
    world.agree("finish the teardown")


@pytest.fixture
def only_on_rank_0(world):
    if world.rank:
        pytest.skip("not rank 0")


@mpi
def test_raises_in_fixture(fails_in_setup):
    pass


@mpi
def test_raises_in_body(world):
    print(f"said by rank {world.rank}")
    if world.rank == 1:
        raise ValueError("in the body")
    world.agree("meet")


@mpi
def test_raises_in_teardown(fails_in_teardown):
    pass


@mpi
def test_raises_alike_everywhere():
    print("said by all")
    raise OSError("the same everywhere")


@mpi
def test_one_skips(world):
    if world.rank == 2:
        pytest.skip("no reason")
    world.agree("meet")


@mpi
def test_calls_differ(world):
    world.agree("allreduce of 4" if world.rank else "allreduce of 5")


@mpi
def test_one_makes_no_call(world):
    if world.rank != 1:
        world.agree("a lonely call")


@mpi
def test_all_skip():
    pytest.skip("everywhere")


@mpi
@pytest.mark.xfail(strict=True, raises=ValueError)
def test_xfails_on_one(world):
    if world.rank == 1:
        raise ValueError
    world.agree("meet")


@mpi
@pytest.mark.xfail(strict=True)
def test_xpasses():
    pass


@mpi
def test_warns_and_is_slow_on_one(world):
    if world.rank == 2:
        warnings.warn("from rank 2", stacklevel=1)
        time.sleep(0.5)


@mpi
class TestOldStyle(unittest.TestCase):
    def test_unittest_fails_on_one(self):
        self.assertNotEqual(current_world().rank, 2)
        current_world().agree("meet")


def test_unmarked_is_for_rank_0(only_on_rank_0, world):
    assert world.rank == 0


def test_unmarked_fails_on_rank_0(only_on_rank_0):
    raise ValueError("it did run")


@mpi
def test_world_still_works(world):
    assert world.allgather("count off", bytes([world.rank])) == [b"\0", b"\1", b"\2"]
