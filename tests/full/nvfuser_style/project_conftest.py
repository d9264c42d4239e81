"""A project's own fixtures of nvFuser's two names. As they stand, they need GPUs and a fixed port."""

from types import SimpleNamespace

import nvfuser_direct as nvfuser
import pytest
import torch


@pytest.fixture
def multidevice_test():
    ranks = nvfuser.multidevice.Communicator.instance()
    torch.manual_seed(1)
    yield SimpleNamespace(
        is_the_projects=True,
        rank=ranks.rank(),
        size=ranks.size(),
        local_rank=ranks.local_rank(),
        shard_tensor=lambda t, tv: nvfuser.multidevice.shard_tensor(t, tv).to(f"cuda:{ranks.local_rank()}"),
        shard_tensor_1d=lambda t, dim, mesh: mesh.shard_tensor(t, dim).cuda(),
    )
    ranks.barrier()


@pytest.fixture(scope="session")
def setup_default_process_group():
    torch.distributed.init_process_group("nccl", device_id=torch.device("cuda", 0))
    yield
    torch.distributed.destroy_process_group()
