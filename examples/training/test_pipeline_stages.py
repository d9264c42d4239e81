"""A 1F1B pipeline of torch.distributed.pipelining, in which each rank trains one layer."""

import pytest
import torch
from torch import nn
from torch.distributed.pipelining import PipelineStage, Schedule1F1B
from torch.nn import functional as F


@pytest.mark.mpi(min_size=2)
def test_pipeline_stages(spmd):
    spmd.init_process_group()
    torch.manual_seed(0)
    microbatches = spmd.size
    batches = torch.randn(3, 2, 4 * microbatches, 16).to(spmd.device)
    model = nn.Sequential(*[nn.Sequential(nn.Linear(16, 16), nn.Tanh()) for _ in range(spmd.size)])

    def single(model):
        optimizer = torch.optim.AdamW(model.parameters())
        for x, target in batches:
            F.mse_loss(model(x), target).backward()
            optimizer.step()
            optimizer.zero_grad()

    def parallel(model):
        layer = model[spmd.rank]
        schedule = Schedule1F1B(
            PipelineStage(layer, spmd.rank, spmd.size, spmd.device), microbatches, F.mse_loss
        )
        optimizer = torch.optim.AdamW(layer.parameters())
        for x, target in batches:
            if spmd.rank == 0:
                schedule.step(x)
            else:
                schedule.step(target=target if spmd.rank == spmd.size - 1 else None)
            optimizer.step()
            optimizer.zero_grad()

    spmd.validate_training(model.to(spmd.device), single, parallel)
