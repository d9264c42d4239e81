"""Hand-written column- and row-parallel layers. Nothing tells the harness how the weights were cut."""

import pytest
import torch
import torch.distributed as dist
from torch import nn
from torch.nn import functional as F

from harness import DeviceMesh
from harness.errors import ValidationError


class CopyToRanks(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.clone()

    @staticmethod
    def backward(ctx, gradient):
        dist.all_reduce(total := gradient.clone())
        return total


class SumOverRanks(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        dist.all_reduce(total := x.clone())
        return total

    @staticmethod
    def backward(ctx, gradient):
        return gradient


class MLP(nn.Module):
    def __init__(self, hidden=64):
        super().__init__()
        self.gate_up, self.down = nn.Linear(16, 2 * hidden, bias=False), nn.Linear(hidden, 16, bias=False)

    def forward(self, x):
        gate, up = self.gate_up(x).chunk(2, -1)
        return self.down(F.silu(gate) * up)


class ParallelMLP(MLP):
    def __init__(self, whole, rank, size, copy_to_ranks):
        super().__init__(whole.down.in_features // size)
        self.copy_to_ranks = copy_to_ranks
        gate, up = whole.gate_up.weight.detach().chunk(2)
        self.gate_up.weight.data = torch.cat([gate.chunk(size)[rank], up.chunk(size)[rank]])
        self.down.weight.data = whole.down.weight.detach().chunk(size, 1)[rank].clone()

    def forward(self, x):
        return SumOverRanks.apply(super().forward(self.copy_to_ranks(x)))


def check(spmd, copy_to_ranks):
    spmd.torch_mesh(DeviceMesh(range(spmd.size), "tp"))  # so that failures can name the axis
    torch.manual_seed(0)
    batches = torch.randn(3, 2, 32, 16).to(spmd.device)

    def train(model):
        optimizer = torch.optim.Adam(model.parameters())
        for x, target in batches:
            F.mse_loss(model(x), target).backward()
            optimizer.step()
            optimizer.zero_grad()

    def parallel(model):
        model.mlp = ParallelMLP(model.mlp, spmd.rank, spmd.size, copy_to_ranks)
        train(model)

    model = nn.Sequential()
    model.project, model.norm, model.mlp = nn.Linear(16, 16), nn.LayerNorm(16), MLP()
    spmd.validate_training(model.to(spmd.device), train, parallel)


@pytest.mark.mpi(min_size=2)
def test_megatron_layers(spmd):
    check(spmd, CopyToRanks.apply)


@pytest.mark.mpi(min_size=2)
def test_a_forgotten_all_reduce_is_found(spmd):
    with pytest.raises(
        ValidationError, match=r'gradient of norm\.weight .* never reduced along mesh axis "tp"'
    ):
        check(spmd, lambda x: x)
