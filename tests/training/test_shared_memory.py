"""Two parameters may be tied by their memory alone, which `copy.deepcopy` forgets."""

import pytest
import torch
from torch import nn
from torch.distributed.fsdp import fully_shard
from torch.nn.parallel import DistributedDataParallel

from harness import ValidationError
from tests.training.programs.catalogue import Setting
from tests.training.programs.model import VOCABULARY, train

pytestmark = pytest.mark.mpi(min_size=4)

#: The second parameter, and the view of the embedding that it is.
TIES = {
    "whole": ("3.weight", lambda weight: weight),
    "transposed": ("1.weight", lambda weight: weight[:16].t()),
    "one row": ("2.bias", lambda weight: weight[5]),
}


def tied(tie, dtype):
    name, view = TIES[tie]
    module = nn.Sequential(
        nn.Embedding(VOCABULARY, 16), nn.Linear(16, 16), nn.LayerNorm(16), nn.Linear(16, VOCABULARY)
    ).to(dtype)
    module.get_parameter(name).data = view(module[0].weight.data)
    return module


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("tie", TIES)
def test_a_run_must_keep_the_tie(spmd, tie, dtype):
    torch.manual_seed(0)
    s = Setting(spmd, dtype, steps=2)
    module, mesh, (name, view) = tied(tie, dtype), s.mesh(dp=4), TIES[tie]
    before = module[0].weight.clone()

    def keeping(model):
        losses = train(
            DistributedDataParallel(model, process_group=mesh.get_group()), s.split(mesh), over=mesh
        )
        assert torch.equal(model.get_parameter(name), view(model[0].weight))
        return losses

    def untying(model):
        model.get_parameter(name).data = model.get_parameter(name).data.contiguous().clone()
        return train(fully_shard(model, mesh=mesh), s.split(mesh), over=mesh)

    spmd.validate_training(module, s.single(), keeping)
    with pytest.raises(ValidationError, match=rf"(?s)^step 1: the update of .*{name}"):
        spmd.validate_training(module, s.single(), untying)
    assert torch.equal(module[0].weight, before)
