"""Megatron's parallel layers, mappings and losses are checked against plain torch."""

import pytest
import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import nn

from harness import ValidationError

pytest.importorskip("megatron.core")

from megatron.core import parallel_state
from megatron.core import tensor_parallel as tp
from megatron.core.fusions.fused_cross_entropy import fused_vocab_parallel_cross_entropy
from megatron.core.transformer import TransformerConfig

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

VOCABULARY, WIDTH, INNER, TOKENS = 32, 8, 12, 8


class Plain(nn.Module):
    """This is an embedding, a gated feed-forward layer and a tied head."""

    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 2 * INNER), nn.Linear(INNER, WIDTH)

    def forward(self, tokens):
        hidden = self.embedding(tokens).transpose(0, 1)
        return F.linear(hidden + self.down(F.glu(self.up(hidden))), self.embedding.weight)


class Parallel(nn.Module):
    def __init__(self, plain, sequence_parallel):
        super().__init__()
        rank, size = dist.get_rank(), dist.get_world_size()
        config = TransformerConfig(
            num_layers=1,
            hidden_size=WIDTH,
            num_attention_heads=size,
            use_cpu_initialization=True,
            tensor_model_parallel_size=size,
            sequence_parallel=sequence_parallel,
        )
        options = {"config": config, "init_method": nn.init.zeros_}
        self.embedding = tp.VocabParallelEmbedding(
            VOCABULARY, WIDTH, reduce_scatter_embeddings=sequence_parallel, **options
        )
        self.up = tp.ColumnParallelLinear(WIDTH, 2 * INNER, stride=2, **options)
        self.down = tp.RowParallelLinear(
            INNER, WIDTH, bias=True, input_is_parallel=True, skip_bias_add=False, **options
        )
        self.head = tp.ColumnParallelLinear(
            WIDTH, VOCABULARY, bias=False, skip_weight_param_allocation=True, **options
        )
        for name, parameter in self.named_parameters():
            whole = plain.get_parameter(name)
            parameter.requires_grad_(whole.requires_grad)
            if whole.shape != parameter.shape:
                pieces = whole.chunk(parameter.partition_stride * size, parameter.partition_dim)
                whole = torch.cat(pieces[rank::size], parameter.partition_dim)
            parameter.data.copy_(whole)

    def forward(self, tokens):
        hidden = self.embedding(tokens)
        if not self.up.sequence_parallel:
            hidden = hidden.transpose(0, 1).contiguous()
        hidden = hidden + self.down(F.glu(self.up(hidden)[0]))[0]
        return self.head(hidden, self.embedding.weight)[0]


def check(
    ranks, loss=tp.vocab_parallel_cross_entropy, *, smoothing=0.0, sequence=False, frozen=(), sums=True
):
    parallel_state.initialize_model_parallel(ranks.size)
    torch.manual_seed(0)
    batches, module = torch.randint(VOCABULARY, (2, 2, 3, TOKENS + 1)), Plain()
    for name in frozen:
        module.get_parameter(name).requires_grad_(False)

    def train(model, losses_of, before_step=lambda: None):
        optimizer, losses = torch.optim.AdamW([one for one in model.parameters() if one.requires_grad]), []
        for microbatches in batches:
            for tokens in microbatches:
                losses.append(losses_of(model(tokens[:, :-1]), tokens[:, 1:].T.contiguous()).mean())
                losses[-1].backward()
            before_step()
            optimizer.step()
            optimizer.zero_grad()
        return losses

    def single(model):
        # torch shares its smoothing among all tokens, and Megatron among the wrong ones.
        share = smoothing * VOCABULARY / (VOCABULARY - 1)
        return train(model, lambda logits, labels: F.cross_entropy(logits.mT, labels, label_smoothing=share))

    def parallel(model):
        model = Parallel(model, sequence)
        before_step = [lambda: dist.all_reduce(model.down.bias.grad)] if sequence and sums else []
        return train(model, loss, *before_step)

    ranks.validate_training(module, single, parallel)


def fused_loss(logits, labels):
    return fused_vocab_parallel_cross_entropy(
        logits, labels, parallel_state.get_tensor_model_parallel_group()
    )


def gathered_smoothed_loss(logits, labels):
    logits = tp.gather_from_tensor_model_parallel_region(logits)
    return tp.vocab_parallel_cross_entropy(
        logits.clone(), labels, 0.1, parallel_state.get_data_parallel_group()
    )


@pytest.mark.parametrize("sequence", [False, True], ids=["tensor", "sequence"])
@pytest.mark.parametrize("frozen", [(), ("up.weight", "up.bias", "down.weight")], ids=["trained", "frozen"])
def test_layers(ranks, sequence, frozen):
    check(ranks, sequence=sequence, frozen=frozen)


def test_fused_loss(ranks):
    check(ranks, fused_loss)


def test_label_smoothing_of_the_whole_vocabulary(ranks):
    check(ranks, gathered_smoothed_loss, smoothing=0.1)


def test_a_planted_bug_is_caught(ranks):
    with pytest.raises(ValidationError, match=r"gradient of down\.bias") as caught:
        check(ranks, sequence=True, sums=False)
    assert caught.value.cause == "never reduced"


def test_label_smoothing_goes_by_the_local_vocabulary(ranks):
    with pytest.raises(ValidationError, match="step 1: the gradient of"):
        check(
            ranks, lambda logits, labels: tp.vocab_parallel_cross_entropy(logits, labels, 0.1), smoothing=0.1
        )


def test_a_frozen_weight_drops_the_gradient_of_its_bias(ranks):
    with pytest.raises(ValidationError, match=r"gradient of up\.bias") as caught:
        check(ranks, frozen=["up.weight"])
    assert caught.value.cause == "no gradient"
