"""FSDP2 over tensor parallelism on a 2 × 2 mesh, in mixed precision: pytest examples/training"""

import pytest
import torch
from torch import nn
from torch.distributed.fsdp import MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn import functional as F

from harness import DeviceMesh


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm, self.up, self.down = nn.LayerNorm(32), nn.Linear(32, 128), nn.Linear(128, 32)

    def forward(self, x):
        return x + self.down(F.gelu(self.up(self.norm(x))))


def train(model, batches):
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3)
    for tokens in batches:
        logits = model(tokens[:, :-1])
        F.cross_entropy(logits.flatten(0, 1).float(), tokens[:, 1:].flatten()).backward()
        optimizer.step()
        optimizer.zero_grad()


@pytest.mark.mpi(min_size=4)
def test_fsdp2_with_tensor_parallelism(spmd):
    mesh = spmd.torch_mesh(DeviceMesh([[0, 1], [2, 3]], ("dp", "tp")))
    torch.manual_seed(0)
    batches = torch.randint(50, (3, 8, 17)).to(spmd.device)
    model = nn.Sequential(nn.Embedding(50, 32), Block(), Block(), nn.Linear(32, 50)).to(spmd.device)

    def parallel(model):
        policy = MixedPrecisionPolicy(param_dtype=torch.bfloat16, reduce_dtype=torch.float32)
        for block in model[1:3]:
            parallelize_module(block, mesh["tp"], {"up": ColwiseParallel(), "down": RowwiseParallel()})
            fully_shard(block, mesh=mesh["dp"], mp_policy=policy)
        fully_shard(model, mesh=mesh["dp"], mp_policy=policy)
        train(model, batches.chunk(2, dim=1)[mesh["dp"].get_local_rank()])

    spmd.validate_training(model, lambda model: train(model, batches), parallel)
