"""A pool's ranks serve call after call, and a raise, a crash or a hang costs one call."""

import ctypes
import os
import time
from contextlib import closing

import pytest

from harness.errors import ClusterError, RanksLostError, UnavailableError, UsageError
from harness.launch.call import call_on_ranks
from harness.launch.launchers import LocalLauncher
from harness.launch.pool import RankPool
from harness.world.connect import current_world


def meet(last_rank_first=None):
    world = current_world()
    if last_rank_first and world.rank == world.size - 1:
        last_rank_first()
    print(f"hello from {world.rank}")
    return len(world.allgather("meet", b""))


def refuse():
    raise UsageError("not like that")


def divide():
    return 1 / 0


def segfault():
    ctypes.string_at(0)


def leave():
    os._exit(7)


def sleep():
    time.sleep(1000)


def count(limit):
    yield from ({"number": number} for number in range(limit))
    meet(refuse if limit == 3 else None)


@pytest.fixture(params=[None, 2], ids=["forked", "launched"])
def pool(request, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=os.pathsep)
    monkeypatch.setattr("harness.launch.pool._SECONDS_TO_REPORT", 3.0)
    with closing(RankPool(request.param, LocalLauncher())) as pool:
        pool.size = request.param or 1
        yield pool


def test_an_error_is_the_guilty_rank_s_and_the_ranks_go_on(pool):
    with pytest.raises(UsageError, match=r"^not like that$"):
        pool.call(meet, refuse, seconds=60)
    with pytest.raises(ClusterError, match=r"(?s)^ZeroDivisionError.*in divide"):
        pool.call(meet, divide, seconds=60)
    assert (pool.call(meet, seconds=60), pool.starts) == (pool.size, 1)
    assert pool.output() == "".join(f"hello from {rank}\n" for rank in range(pool.size))


@pytest.mark.parametrize(("end", "words"), [(segfault, "(?s)SIGSEGV.*in segfault"), (leave, "status 7")])
def test_calls_that_wait_behind_a_crash_go_to_new_ranks(pool, end, words):
    for first in (None, end, None):
        pool.submit(meet, first, seconds=60)
    assert pool.next_result() == pool.size
    with pytest.raises(RanksLostError, match=words) as lost:
        pool.next_result()
    assert (lost.value.is_stuck, pool.next_result(), pool.starts) == (False, pool.size, 2)


def test_a_hang_ends_at_its_deadline(pool):
    with pytest.raises(RanksLostError, match=r"no answer in 0\.2 s") as lost:
        pool.call(meet, sleep, seconds=0.2)
    assert (lost.value.is_stuck, pool.call(meet, seconds=60)) == (True, pool.size)


def test_a_generator_s_results_come_before_its_error(request, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath), prepend=os.pathsep)
    results = call_on_ranks(f"{__name__}:count", 3, ranks=2, launcher=LocalLauncher())
    assert [next(results)["number"] for _ in range(3)] == [0, 1, 2]
    with pytest.raises((UnavailableError, ClusterError), match="not like that"):
        next(results)
