"""A parallel run may build a model of another class, whose submodules then have no names."""

import pytest
import torch
from torch import nn

from harness import ValidationError


class Rebuilt(nn.Module):
    def __init__(self, weight):
        super().__init__()
        self.matrix = nn.Parameter(weight.detach().clone())

    def forward(self, batch):
        return batch.to(self.matrix.dtype) @ self.matrix.T


def check(spmd, dtype, factor=1.0, teacher=None):
    torch.manual_seed(0)
    batches = torch.randn(2, 8, 16).to(spmd.device)
    module = nn.Linear(16, 16, bias=False).bfloat16().float().to(spmd.device)

    def single(model):
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for batch in batches:
            model(batch).square().mean().backward()
            optimizer.step()
            optimizer.zero_grad()

    def parallel(model):
        rebuilt, master = Rebuilt(model.weight.to(dtype)), nn.Parameter(model.weight.detach().clone())
        optimizer = torch.optim.SGD([master], lr=0.1)
        for batch in batches:
            if teacher:
                teacher(batch)
            (gradient,) = torch.autograd.grad(rebuilt(batch).square().mean(), rebuilt.matrix)
            master.grad = gradient.float() * factor
            optimizer.step()
            rebuilt.matrix.data.copy_(master)

    spmd.validate_training(module, single, parallel)


def test_its_16_bit_weights_set_the_tolerances(spmd):
    check(spmd, torch.bfloat16)
    with pytest.raises(ValidationError, match="gradient of weight"):
        check(spmd, torch.bfloat16, factor=1.25)


def test_frozen_16_bit_weights_do_not(spmd):
    teacher = Rebuilt(torch.ones(4, 16, dtype=torch.bfloat16)).requires_grad_(False).to(spmd.device)
    with pytest.raises(ValidationError, match="gradient of weight"):
        check(spmd, torch.float32, factor=1.001, teacher=teacher)
