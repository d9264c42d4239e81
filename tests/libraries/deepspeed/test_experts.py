"""These tests train DeepSpeed's mixture of experts, with the experts spread over two ranks."""

import pytest
import torch
from torch import nn

pytest.importorskip("deepspeed")

from deepspeed.moe.layer import MoE
from deepspeed.moe.utils import split_params_into_different_moe_groups_for_optimizer

from harness.errors import ValidationError
from tests.libraries.deepspeed.training import BF16, CLIPPED, FP32_SUMS, WIDTH, Model, check, zero

EXPERTS, SPREAD = 4, 2


class Mixture(nn.Module):
    """Every token goes to its `k` best experts."""

    def __init__(self, k):
        super().__init__()
        self.k, self.gate = k, nn.Linear(WIDTH, EXPERTS, bias=False)
        self.experts = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(EXPERTS))

    def forward(self, hidden):
        shares = self.gate(hidden).softmax(-1)
        shares = shares * (shares >= shares.topk(self.k).values[..., -1:])
        if self.k > 1:
            shares = shares / shares.sum(-1, keepdim=True)
        return sum(one(hidden) * shares[..., number, None] for number, one in enumerate(self.experts))


class Spread(nn.Module):
    """This is a mixture as DeepSpeed's layer, with no token dropped and no random choice."""

    def __init__(self, mixture, rank):
        super().__init__()
        options = {"drop_tokens": False, "use_rts": False, "top2_2nd_expert_sampling": False}
        self.layer = MoE(WIDTH, mixture.experts[0], EXPERTS, SPREAD, mixture.k, **options)
        self.layer.deepspeed_moe.gate.wg.load_state_dict(mixture.gate.state_dict())
        local = self.layer.deepspeed_moe.experts.deepspeed_experts
        for number, expert in enumerate(local, rank % SPREAD * len(local)):
            expert.load_state_dict(mixture.experts[number].state_dict())

    def forward(self, hidden):
        return self.layer(hidden)[0]


def check_experts(spmd, config, k=2, **options):
    def model():
        made = Model()
        made.blocks[1] = Mixture(k)
        return made

    def spread(model):
        model.blocks[1] = Spread(model.blocks[1], spmd.rank)

    def optimizer(model):
        everything = {"params": list(model.parameters()), "name": "all"}
        return torch.optim.AdamW(split_params_into_different_moe_groups_for_optimizer(everything), lr=0.01)

    check(spmd, config, model, prepare=spread, optimizer=optimizer, **options)


RIGHT = {
    "stage 0": zero(0),
    "stage 1": zero(1),
    "stage 2 with small buckets": zero(2, reduce_bucket_size=300),
    "stage 2 with offload": zero(2, offload_optimizer={"device": "cpu"}),
}


@pytest.mark.parametrize("name", RIGHT)
def test_trains_as_one_process(spmd, name):
    check_experts(spmd, RIGHT[name] | CLIPPED)


# In 16 bits every token goes to every expert, so that no rounding changes a route.
def test_bfloat16_with_float32_sums_trains_as_one_process(spmd):
    check_experts(spmd, zero(1) | BF16 | FP32_SUMS | CLIPPED, k=EXPERTS)


def test_stage_0_in_16_bits_leaves_the_experts_out_of_the_norm(spmd):
    check_experts(spmd, zero(0) | BF16, k=EXPERTS, has_spare_step=True)
    with pytest.raises(ValidationError, match="gradients share that factor"):
        check_experts(spmd, zero(0) | BF16 | CLIPPED, k=EXPERTS, has_spare_step=True)


def test_stage_1_without_contiguous_gradients_averages_different_experts(spmd):
    with pytest.raises(ValidationError, match=r"gradient of blocks\.1\.experts"):
        check_experts(spmd, zero(1, contiguous_gradients=False))
