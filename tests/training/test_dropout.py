"""Dropout is switched off, and a checkpoint that would recompute it with another mask still fails."""

from functools import partial

import pytest
import torch
from torch import nn
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn import functional as F
from torch.utils.checkpoint import CheckpointPolicy, checkpoint, create_selective_checkpoint_contexts

from harness import DeviceMesh, ValidationError
from tests.training.programs.catalogue import Setting
from tests.training.programs.model import VOCABULARY, train

pytestmark = pytest.mark.mpi(min_size=4)


class Applying(nn.Module):
    """It keeps no rate that could be switched off."""

    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x, self.training)


class DropPath(nn.Module):
    def __init__(self, drop_prob):
        super().__init__()
        self.drop_prob = drop_prob

    def forward(self, x):
        return x * (torch.rand(len(x), 1, 1) >= self.drop_prob) if self.drop_prob else x


class Attention(nn.Module):
    def __init__(self, rate):
        super().__init__()
        self.attention = nn.MultiheadAttention(16, 2, dropout=rate, batch_first=True)

    def forward(self, x):
        return self.attention(x, x, x, need_weights=False)[0]


DROPOUTS = {
    "module": nn.Dropout,
    "channels": nn.Dropout1d,
    "in place": lambda rate: nn.Sequential(nn.Linear(16, 16), nn.Dropout(rate, inplace=True)),
    "function": lambda rate: Applying(lambda x, training: F.dropout(x, rate, training)),
    "attention": Attention,
    "attention function": lambda rate: Applying(
        lambda x, training: F.scaled_dot_product_attention(x, x, x, dropout_p=rate * training)
    ),
    "paths": lambda rate: nn.Sequential(DropPath(rate), nn.Linear(16, 16)),
}


def module_with(dropout):
    return nn.Sequential(nn.Embedding(VOCABULARY, 16), nn.Sequential(dropout), nn.Linear(16, VOCABULARY))


def checkpointed(model, **options):
    model[1].forward = partial(checkpoint, model[1].forward, **{"use_reentrant": False} | options)
    return model


def check(spmd, module, dtype=torch.float32, **options):
    torch.manual_seed(0)
    s = Setting(spmd, dtype, steps=2)
    mesh = s.mesh(dp=4)

    def parallel(model):
        return train(fully_shard(checkpointed(model, **options), mesh=mesh), s.split(mesh), over=mesh)

    spmd.validate_training(module.to(dtype), s.single(), parallel)


@pytest.mark.parametrize("is_reentrant", [False, True])
@pytest.mark.parametrize("kind", DROPOUTS)
def test_a_checkpoint_must_restore_the_generator(spmd, kind, is_reentrant):
    module, dtype = module_with(DROPOUTS[kind](0.2)), torch.bfloat16 if is_reentrant else torch.float32
    check(spmd, module, dtype, use_reentrant=is_reentrant)
    words = r"^step 1: the gradient of 1\.0\S* is wrong: on ranks 0, 1, 2, 3 a checkpoint runs its dropout"
    with pytest.raises(ValidationError, match=words) as raised:
        check(spmd, module, dtype, use_reentrant=is_reentrant, preserve_rng_state=False)
    assert raised.value.cause == "dropout mask redrawn"


@pytest.mark.parametrize("kind", DROPOUTS)
@pytest.mark.parametrize("reason", ["rate of 0", "evaluating"])
def test_a_dropout_that_draws_no_mask_needs_no_generator(spmd, kind, reason):
    module = module_with(DROPOUTS[kind](0.0) if reason == "rate of 0" else DROPOUTS[kind](0.2).eval())
    module.append(nn.Dropout(0.2))
    check(spmd, module, preserve_rng_state=False)


def test_a_selective_checkpoint_may_keep_the_mask(spmd):
    keep_all = partial(create_selective_checkpoint_contexts, lambda *_, **__: CheckpointPolicy.MUST_SAVE)
    check(
        spmd, module_with(DROPOUTS["attention function"](0.2)), preserve_rng_state=False, context_fn=keep_all
    )


def test_a_dropout_of_gradients_is_no_recomputation(spmd):
    def thinning(x, training):
        x.register_hook(lambda gradient: F.dropout(gradient, 0.2, training))
        return x

    check(spmd, module_with(Applying(thinning)).append(nn.Dropout(0.2)))


def test_data_that_is_drawn_between_steps_stays_the_same(spmd):
    """The two runs make different numbers of backwards."""

    def loop(model, parts):
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for _ in range(2):
            for tokens in torch.randint(VOCABULARY, (4, 3)).chunk(parts):
                (model(tokens).square().mean() / parts).backward()
            optimizer.step()

    spmd.validate_training(
        module_with(nn.Dropout(0.2)), partial(loop, parts=1), lambda model: loop(checkpointed(model), 2)
    )


@pytest.mark.parametrize("compiled", ["model", "step"])
def test_a_compiled_run_passes(spmd, compiled):
    """The compiler runs a backward of its own, on fake tensors."""
    tokens = torch.arange(6).view(2, 3)

    def loop(model, compiled=None):
        def wrap(function, name):
            return torch.compile(function, backend="aot_eager") if name == compiled else function

        optimizer, forward = torch.optim.SGD(model.parameters(), lr=0.1), wrap(model, "model")
        wrap(lambda: checkpoint(forward, tokens, use_reentrant=False).square().mean().backward(), "step")()
        optimizer.step()

    spmd.validate_training(module_with(nn.Dropout(0.2)), loop, partial(loop, compiled=compiled))


def test_validate_module_checks_it_on_dtensors(spmd):
    mesh = spmd.torch_mesh(DeviceMesh(range(4)))
    module = nn.Sequential(nn.Linear(8, 16), nn.Sequential(nn.Dropout(0.2)), nn.Linear(16, 8))

    def parallelize(model, **options):
        plan = {"0": ColwiseParallel(use_local_output=False), "2": RowwiseParallel()}
        return parallelize_module(checkpointed(model, **options), mesh, plan)

    spmd.validate_module(module, parallelize, [torch.randn(4, 8)])
    with pytest.raises(ValidationError, match=r"^the gradient of 1\.0 is wrong: .* another mask"):
        spmd.validate_module(module, partial(parallelize, preserve_rng_state=False), [torch.randn(4, 8)])
