"""These tests train with Ulysses attention, and with the tiled computations that go with it."""

import pytest
import torch
from torch import nn
from torch.nn import functional

pytest.importorskip("deepspeed")

from deepspeed.runtime.sequence_parallel import parallel_state_sp
from deepspeed.runtime.sequence_parallel.ulysses_sp import (
    TiledFusedLogitsLoss,
    TiledMLP,
    UlyssesSPAttentionHF,
)
from deepspeed.sequence.layer import DistributedAttention

from harness.errors import ValidationError
from tests.libraries.deepspeed.training import (
    CLIPPED,
    TOKENS,
    VOCABULARY,
    WIDTH,
    Block,
    Model,
    Plain,
    adamw,
    batches_for,
    check,
    one_step,
    start,
    zero,
)

PARTS, HEAD_WIDTH = 2, 4


def attend(query, key, value):
    heads_first = [one.transpose(1, 2) for one in (query, key, value)]
    return functional.scaled_dot_product_attention(*heads_first, is_causal=True, enable_gqa=True).transpose(
        1, 2
    )


class Attending(nn.Module):
    def __init__(self, heads, key_heads):
        super().__init__()
        self.counts = (heads, key_heads, key_heads)
        self.embed = nn.Embedding(VOCABULARY, WIDTH)
        self.project = nn.Linear(WIDTH, sum(self.counts) * HEAD_WIDTH, bias=False)
        self.head = nn.Linear(heads * HEAD_WIDTH, VOCABULARY)
        self.attend = attend

    def forward(self, tokens):
        parts = self.project(self.embed(tokens)).unflatten(-1, (-1, HEAD_WIDTH)).split(self.counts, 2)
        logits = self.head(self.attend(*parts).flatten(2))
        return functional.cross_entropy(logits.float().flatten(0, 1), tokens.flatten())


def check_ulysses(spmd, config, heads=4, key_heads=4, divisor=PARTS):
    """DeepSpeed sums gradients along the sequence, so each part's mean loss is divided by their number."""
    config = config | {"gradient_accumulation_steps": 2}
    batches = batches_for(spmd.size // PARTS, 2)

    def single(model):
        plain = Plain(model, adamw(model), config)
        for microbatches in batches.flatten(2, 3):
            one_step(plain, microbatches, model)

    def parallel(model):
        sizes = {"sequence_parallel_size": PARTS, "data_parallel_size": spmd.size // PARTS}
        engine = start(model, adamw(model), config | sizes)
        exchange = DistributedAttention(attend, engine.get_sequence_parallel_group(), 2, 1)
        model.attend = lambda *parts: exchange(*parts, 0)
        for microbatches in batches[:, :, spmd.rank // PARTS].chunk(PARTS, -1)[spmd.rank % PARTS]:
            for tokens in microbatches:
                engine.backward(engine(tokens) / divisor)
                engine.step()

    torch.manual_seed(0)
    spmd.validate_training(Attending(heads, key_heads), single, parallel)


def tile_blocks(tiles):
    def prepare(model):
        for block in model.blocks:
            block.forward = lambda hidden, block=block: TiledMLP.apply(
                Block.forward, block, hidden, tiles, list(block.parameters())
            )

    return prepare


class WithLoss(Model):
    tiles = None

    def forward(self, tokens):
        hidden = self.blocks[1](self.blocks[0](self.rare(self.embed(tokens))))
        if self.tiles is None:
            return self.loss(hidden, tokens)
        weights = list(self.head.parameters())
        return TiledFusedLogitsLoss.apply(
            WithLoss.loss, self, hidden, tokens, None, self.tiles, weights, "mean"
        )

    def loss(self, hidden, tokens):
        return functional.cross_entropy(self.head(hidden).float().flatten(0, -2), tokens.flatten())


def check_tiled_loss(spmd, config):
    def tile(model):
        model.tiles = 3

    check(spmd, config, WithLoss, loss=lambda engine, tokens: engine(tokens), prepare=tile)


def check_transformers(spmd, monkeypatch, window=None, document=TOKENS):
    """Check a model whose attention DeepSpeed replaces. Its row is packed with documents of that length."""
    transformers = pytest.importorskip("transformers")
    functions = transformers.modeling_utils.ALL_ATTENTION_FUNCTIONS
    batches, positions = batches_for(1, 1)[:, 0, 0, :1], torch.arange(TOKENS)[None] % document

    def train(engine, parts, part):
        for tokens in batches.chunk(parts, -1)[part]:
            logits = engine(input_ids=tokens, position_ids=positions.chunk(parts, -1)[part]).logits
            engine.backward(functional.cross_entropy(logits[0], tokens[0]) / parts)
            engine.step()

    def parallel(model):
        with monkeypatch.context() as patches:
            patches.setitem(functions, "sdpa", functions["sdpa"])
            for name in ("_SEQUENCE_PARALLEL_GROUP", "_SEQUENCE_DATA_PARALLEL_GROUP"):
                patches.setattr(parallel_state_sp, name, None)
            groups = UlyssesSPAttentionHF.register_with_transformers(model, "sdpa", PARTS, 1)
            config = zero(2) | CLIPPED | {"sequence_parallel_size": PARTS}
            train(start(model, adamw(model), config, mpu=groups), PARTS, spmd.rank % PARTS)

    torch.manual_seed(0)
    sizes = {"vocab_size": VOCABULARY, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    config = transformers.MistralConfig(
        **sizes, num_attention_heads=4, num_key_value_heads=2, sliding_window=window, use_cache=False
    )
    spmd.validate_training(
        transformers.MistralForCausalLM(config),
        lambda model: train(Plain(model, adamw(model), CLIPPED), 1, 0),
        parallel,
    )


@pytest.mark.parametrize(("stage", "heads", "key_heads"), [(0, 4, 4), (1, 3, 3), (2, 6, 3), (3, 4, 2)])
def test_ulysses_trains_as_one_process(spmd, stage, heads, key_heads):
    check_ulysses(spmd, zero(stage) | CLIPPED, heads, key_heads)


def test_a_planted_mean_over_each_part_of_the_sequence_is_caught(spmd):
    with pytest.raises(ValidationError, match="2 times too large"):
        check_ulysses(spmd, zero(2), divisor=1)


def test_ulysses_trains_a_model_of_transformers_as_one_process(spmd, monkeypatch):
    check_transformers(spmd, monkeypatch)


@pytest.mark.parametrize("mask", [{"window": 3}, {"document": 4}], ids=["sliding window", "packed documents"])
def test_ulysses_drops_the_mask_of_sdpa(spmd, monkeypatch, mask):
    with pytest.raises(ValidationError, match="self_attn"):
        check_transformers(spmd, monkeypatch, **mask)


@pytest.mark.parametrize("stage", [2, 3])
def test_tiled_blocks_train_as_one_process(spmd, stage):
    check(spmd, zero(stage), prepare=tile_blocks(3))


def test_tiled_blocks_lose_their_gradients_if_a_tile_is_empty(spmd):
    with pytest.raises(ValidationError, match=r"gradient of blocks\.1\.down"):
        check(spmd, zero(2), prepare=tile_blocks(5))


def test_a_tiled_loss_trains_as_one_process_without_accumulation(spmd):
    check_tiled_loss(spmd, zero(2) | {"gradient_accumulation_steps": 1})


def test_a_tiled_loss_does_not_scale_the_gradient_of_the_head(spmd):
    with pytest.raises(ValidationError, match=r"head\.weight is wrong: it is 3 times too large"):
        check_tiled_loss(spmd, zero(2) | {"gradient_accumulation_steps": 3})
