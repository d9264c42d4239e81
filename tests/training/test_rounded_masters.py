"""A loop may cast a float32 model to 16 bits, and make its master weights from the rounded values."""

import pytest
import torch
from torch import nn

from harness import DeviceMesh
from harness.errors import ShardingError, ValidationError
from tests.training.programs.catalogue import Setting
from tests.training.programs.model import VOCABULARY, adamw, train
from tests.training.programs.zero import Flat

pytestmark = pytest.mark.mpi(min_size=4)


def check(spmd, cast, then=lambda flat: None):
    torch.manual_seed(0)
    s, mesh = Setting(spmd, torch.float32, steps=2), spmd.torch_mesh(DeviceMesh(range(4), "dp"))

    def parallel(model):
        flat = Flat(cast(model).parameters(), mesh)
        actions = {"before_step": [flat.reduce, lambda _: then(flat)], "after_step": [flat.gather]}
        return train(model, s.split(mesh), optimizer=adamw([flat.shard]), over=mesh, **actions)

    module = nn.Sequential(nn.Embedding(VOCABULARY, 16), nn.LayerNorm(16), nn.Linear(16, VOCABULARY))
    spmd.validate_training(module, s.single(), parallel)


@pytest.mark.parametrize("name", ["bfloat16", "float16"])
def test_rounded_masters_are_found_and_noted(spmd, name):
    check(spmd, lambda model: model.to(getattr(torch, name)))
    assert f"both runs start from weights that were rounded to {name}" in spmd.outcomes[-1].notes


def test_a_wrong_gradient_of_rounded_masters_fails(spmd):
    with pytest.raises(ValidationError, match="2 times too large"):
        check(spmd, nn.Module.bfloat16, lambda flat: flat.shard.grad.mul_(2))


def test_rounding_is_no_excuse_in_a_run_that_uses_float32_only(spmd):
    with pytest.raises(ShardingError, match="can't tell which elements"):
        check(spmd, lambda model: model.bfloat16().float())
