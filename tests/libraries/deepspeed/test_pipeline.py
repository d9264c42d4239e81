"""These tests train DeepSpeed's pipeline engine in two stages."""

import pytest
import torch
from torch import nn

pytest.importorskip("deepspeed")

from deepspeed.pipe import PipelineModule, TiedLayerSpec

from harness.errors import ValidationError
from tests.libraries.deepspeed.training import (
    BF16,
    CLIPPED,
    FP16,
    FP32_SUMS,
    VOCABULARY,
    WIDTH,
    Block,
    Plain,
    adamw,
    batches_for,
    loss_of,
    one_step,
    start,
    zero,
)

STAGES, MICROBATCHES = 2, 3


class Layers(nn.Module):
    def __init__(self, tied):
        super().__init__()
        self.embed = nn.Embedding(VOCABULARY, WIDTH)
        self.blocks = nn.Sequential(Block(), Block())
        self.head = None if tied else nn.Linear(WIDTH, VOCABULARY)

    def forward(self, tokens):
        hidden = self.blocks(self.embed(tokens))
        return self.head(hidden) if self.head else unembed(self.embed, hidden)


class Shared(nn.Module):
    """A tied layer must be given by its class, so this one stands for a module that exists."""

    def __init__(self, inner):
        super().__init__()
        self.inner = inner

    def forward(self, tokens):
        return self.inner(tokens)


def unembed(embed, hidden):
    return hidden @ embed.weight.T / 4


def layers_of(model):
    if model.head:
        return [model.embed, *model.blocks, model.head]
    tied = {"tied_weight_attr": "inner.weight"}
    first = TiedLayerSpec("embed", Shared, model.embed, **tied)
    last = TiedLayerSpec(
        "embed", Shared, model.embed, forward_fn=lambda one, x: unembed(one.inner, x), **tied
    )
    return [first, *model.blocks, last]


def check(spmd, config, tied=False, **options):
    config = config | {"gradient_accumulation_steps": MICROBATCHES}
    batches = batches_for(spmd.size // STAGES, MICROBATCHES)

    def single(model):
        plain = Plain(model, adamw(model), config)
        for microbatches in batches.flatten(2, 3):
            one_step(plain, microbatches, lambda tokens: loss_of(model(tokens), tokens))

    def parallel(model):
        stage = PipelineModule(
            layers_of(model), STAGES, loss_fn=loss_of, partition_method="uniform", **options
        )
        engine = start(stage, adamw(stage), config)
        for microbatches in batches[:, :, engine.grid.get_data_parallel_rank()]:
            engine.train_batch((tokens, tokens) for tokens in microbatches)

    torch.manual_seed(0)
    spmd.validate_training(Layers(tied), single, parallel)


RIGHT = {
    "stage 0 without clipping": zero(0),
    "stage 0 in bfloat16": zero(0) | BF16 | CLIPPED,
    "stage 1": zero(1) | CLIPPED,
    "stage 1 in float16": zero(1) | FP16 | CLIPPED,
    "stage 1 in bfloat16 with float32 sums": zero(1) | BF16 | FP32_SUMS | CLIPPED,
}


@pytest.mark.parametrize("name", RIGHT)
def test_tied_stages_train_as_one_process(spmd, name):
    check(spmd, RIGHT[name], tied=True)


def test_checkpointed_stages_train_as_one_process(spmd):
    config = zero(1) | {"pipeline": {"use_reentrant": False}}
    check(spmd, config, activation_checkpoint_interval=1, dynamic_shape=True)


def test_float32_is_clipped_by_the_norm_of_the_first_stage(spmd):
    with pytest.raises(ValidationError, match="all 15 gradients share that factor"):
        check(spmd, zero(0) | CLIPPED)


def test_tied_gradients_that_are_summed_in_float32_are_never_reduced(spmd):
    with pytest.raises(ValidationError, match=r"gradient of embed\.weight is wrong"):
        check(spmd, zero(1) | FP16 | FP32_SUMS, tied=True)
