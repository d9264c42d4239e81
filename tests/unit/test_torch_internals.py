"""Each private name of torch that the harness uses still does what it is used for."""

import pytest
import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.testing._internal.distributed.fake_pg import FakeStore

from harness import torch_internals


@pytest.fixture
def default_group():
    """Rank 0 of four, with calls that go nowhere."""
    dist.init_process_group("fake", store=FakeStore(), rank=0, world_size=4)
    yield dist.group.WORLD
    if dist.is_initialized():
        dist.destroy_process_group()
    torch_internals.clear_dtensor_caches()


def test_groups_are_listed_numbered_and_unregistered(default_group):
    torch_internals.number_groups_from(700)
    pair = dist.new_group([0, 1])
    assert (torch_internals.registered_groups(), pair.group_name) == ([default_group, pair], "700")
    torch_internals.unregister_groups()
    with pytest.raises(RuntimeError, match="700"):
        torch.ops._c10d_functional.all_reduce(torch.ones(1), "sum", "700")


def test_aborting_ends_the_default_group(default_group):
    torch_internals.abort_groups()
    assert not dist.is_initialized()


def test_the_older_nccl_backend_is_recognised(monkeypatch):
    monkeypatch.setenv("TORCH_DIST_USE_NCCL2", "0")
    assert not torch_internals.nccl_connects_eagerly()
    monkeypatch.delenv("TORCH_DIST_USE_NCCL2")
    assert torch_internals.nccl_connects_eagerly() == hasattr(dist, "ProcessGroupNCCL2")


def test_a_mesh_makes_its_groups_through_the_wrapper(default_group):
    teams = []
    with torch_internals.making_mesh_groups_through(
        lambda make, **how: teams.append(how["ranks"]) or make(**how)
    ):
        mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
    DeviceMesh("cpu", [0, 1])
    assert teams == [[0, 2], [1, 3], [0, 1], [2, 3]]
    torch_internals.forget_groups(mesh)
    assert not any(
        isinstance(one, dist.ProcessGroup)
        for held in vars(mesh).values()
        if isinstance(held, dict)
        for one in held.values()
    )


@pytest.mark.parametrize(
    ("placements", "order"),
    [
        ([Shard(0), Shard(0)], {0: (0, 1)}),
        ([Shard(1), Replicate()], {1: (0,)}),
        ([torch_internals.strided_shard(0, 3), Shard(0)], None),
    ],
)
def test_the_shard_order_is_read(default_group, placements, order):
    dtensor = DTensor.from_local(torch.ones(3, 2), DeviceMesh("cpu", [[0, 1], [2, 3]]), placements)
    assert torch_internals.shard_order(dtensor) == order


def test_an_asynchronous_result_is_waited_for(default_group):
    dtensor = DTensor.from_local(torch.ones(2), DeviceMesh("cpu", range(4)), [Shard(0)])
    pending = dtensor.redistribute(placements=[Replicate()], async_op=True).to_local()
    assert type(pending) is not torch.Tensor
    assert type(torch_internals.waited_for(pending)) is torch.Tensor
