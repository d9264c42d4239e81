"""Each hand-written check on this rank's device, on code that communicates. `ci/gpu` has a step for each."""

import pytest
import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn.parallel import DistributedDataParallel

from harness import DeviceMesh, Sharding

pytestmark = pytest.mark.mpi(min_size=2)


def mlp():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(6, 24), nn.Tanh(), nn.Linear(24, 6))


def test_record_collectives_and_assert_shard(spmd):
    spmd.init_process_group()
    mesh, whole = DeviceMesh(range(spmd.size)), torch.arange(6.0 * spmd.size).view(-1, 3)
    gathered = torch.empty_like(whole, device=spmd.device)
    with spmd.record_collectives() as calls:
        dist.all_gather(list(gathered.chunk(spmd.size)), spmd.shard(whole, Sharding(mesh, ("x",))))
    assert len(calls) == 1
    spmd.assert_shard(gathered, whole, Sharding(mesh))


def test_validate_module(spmd):
    mesh, plan = (
        spmd.torch_mesh(DeviceMesh(range(spmd.size))),
        {"0": ColwiseParallel(), "2": RowwiseParallel()},
    )
    if 24 % spmd.size:
        pytest.skip("the hidden width must divide evenly")
    spmd.validate_module(mlp(), lambda module: parallelize_module(module, mesh, plan), [torch.randn(4, 6)])
    assert spmd.has_moved_data(spmd.device.type)


def test_validate_training(spmd):
    spmd.init_process_group()
    module = mlp().to(spmd.device)
    batches = torch.randn(2, 3 * spmd.size, 6).to(spmd.device)

    def train(model, parts):
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for batch in parts:
            optimizer.zero_grad()
            model(batch).square().mean().backward()
            optimizer.step()

    spmd.validate_training(
        module,
        lambda model: train(model, batches),
        lambda model: train(DistributedDataParallel(model), batches.chunk(spmd.size, 1)[spmd.rank]),
    )
    assert spmd.has_moved_data(spmd.device.type)


def test_validate_op(spmd):
    torch.manual_seed(0)
    spmd.validate_op(torch.sum, torch.randn(8, 4), 0)
    assert spmd.has_moved_data(spmd.device.type)
