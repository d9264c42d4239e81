"""Every misuse of the benchmark's catalogue and then its right twin, with the ways that a test can end."""

import os
import runpy
import threading
import time
from contextlib import suppress

import pytest
import torch
import torch.distributed as dist
from torch.distributed.tensor import DTensor, Shard, init_device_mesh

from harness import DeviceMesh, Sharding
from harness.torch_dist.calls import interception

CASES = runpy.run_path(os.environ["MISUSES"])["CASES"]
_groups = []


@pytest.fixture
def rank(spmd):
    spmd.init_process_group()
    _groups.append(dist.group.WORLD)
    return spmd.rank


@pytest.mark.parametrize("twin", ["wrong", "right"])
@pytest.mark.parametrize("name", CASES)
def test_case(rank, name, twin):
    CASES[name][0](rank, twin == "wrong")


def test_caught(rank):
    with suppress(Exception):
        dist.all_reduce(torch.ones(2 + (rank == 2)))


def test_caught_and_skipped(rank):
    try:
        dist.all_reduce(torch.ones(4, 2)[:, 0])
    except Exception:
        pytest.skip("it didn't work")


def test_raises_while_others_wait(rank):
    if rank == 1:
        raise ValueError("rank 1 gives up")
    work = dist.all_reduce(torch.ones(2), async_op=True)
    dist.recv(torch.ones(2), 1)
    work.wait()


def test_raises_while_others_make_a_group(rank):
    if rank == 2:
        raise ValueError("rank 2 gives up")
    dist.new_group([0, 2])


def test_raises_while_others_are_in_ddp(rank):
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 2))
    loss = model(torch.ones(2)).sum()
    if rank == 0:
        raise ValueError("rank 0 gives up")
    loss.backward()


def test_waits_in_the_harness(spmd, rank):
    if rank != 1:
        dist.all_reduce(torch.ones(2))
    spmd.assert_shard(torch.ones(2), torch.ones(2), Sharding(DeviceMesh(range(3)), (None,)))


def test_polls_for_a_rank_that_has_left(rank):
    if rank == 0:
        work = dist.irecv(torch.ones(2), 1)
        while not work.is_completed():
            time.sleep(0.01)


def test_waits_for_a_future(rank):
    if rank != 2:
        dist.all_reduce(torch.ones(2), async_op=True).get_future().then(lambda future: 1).wait()


def test_reads_before_a_future(rank):
    future = dist.all_reduce(x := torch.ones(2), async_op=True).get_future()
    time.sleep(0.05)
    x.sum()
    future.wait()


def test_waits_in_a_thread(rank):
    def work():
        with suppress(Exception):
            dist.recv(torch.ones(2), (rank + 1) % 3)

    (thread := threading.Thread(target=work)).start()
    thread.join()


@pytest.fixture
def disagreeing(rank):
    dist.broadcast(torch.ones(2), rank % 2)


def test_in_setup(disagreeing):
    pass


@pytest.fixture
def barrier_at_the_end(rank):
    yield
    dist.barrier()


def test_teardown_works_after_a_misuse(barrier_at_the_end, rank):
    dist.all_reduce(torch.ones(1 + rank))


def test_groups_outlived_every_failure(rank):
    assert len(set(_groups)) == 1
    dist.all_reduce(x := torch.ones(2), group=dist.new_group([0, 1, 2]))
    assert x.tolist() == [3, 3]


@pytest.mark.unchecked_collectives
def test_unchecked(rank):
    dist.all_reduce(torch.ones((2, 3) if rank else (3, 2)))


def test_checked_again(rank):
    dist.all_reduce(torch.ones((2, 3) if rank else (3, 2)))


def gather_on_a_mesh_of_its_own():
    sharded = DTensor.from_local(torch.ones(1), init_device_mesh("cpu", (3,)), [Shard(0)])
    assert (sharded + sharded).full_tensor().tolist() == [2, 2, 2]


def test_launched_at_once_as_on_nccl(rank, monkeypatch):
    gather_on_a_mesh_of_its_own()
    monkeypatch.setattr(interception, "DEFERRED_BACKENDS", set())
    if rank != 1:
        dist.all_reduce(torch.ones(2), async_op=True).wait()


def test_a_group_with_an_unfinished_call_was_replaced(spmd, rank):
    assert len(set(_groups)) == 2
    gather_on_a_mesh_of_its_own()
    dist.all_reduce(x := torch.ones(2))
    assert x.tolist() == [3, 3]
    shown_if_stuck = spmd.world.observer.last_calls()[-1]
    assert shown_if_stuck.startswith("all_reduce(sum) float32[2] in group 0 of")
    assert f" at {os.path.basename(__file__)}:" in shown_if_stuck
