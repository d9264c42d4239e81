"""These tests train under ZeRO's stages 0 to 3, with an optimizer of torch's."""

from functools import partial

import pytest
import torch
from torch import nn

pytest.importorskip("deepspeed")

from deepspeed.runtime.zero import Init
from deepspeed.utils import set_z3_leaf_modules

from harness.errors import UncheckedError, ValidationError
from tests.libraries.deepspeed.training import (
    BF16,
    CLIPPED,
    FP16,
    FP32_SUMS,
    WIDTH,
    Block,
    Model,
    check,
    coalesced,
    forward_loss,
    loss_of,
    manual,
    no_sync,
    one_step,
    torch_style,
    zero,
)

CPU = {"device": "cpu"}
AUTOCAST_FP16 = {"torch_autocast": {"enabled": True, "dtype": "float16"}}
ONE_MICROBATCH = {"gradient_accumulation_steps": 1}


def grouped(model):
    matrices = [one for one in model.parameters() if one.ndim > 1]
    vectors = [one for one in model.parameters() if one.ndim == 1]
    groups = [{"params": matrices, "lr": 0.02}, {"params": vectors, "weight_decay": 0.0, "betas": (0.8, 0.9)}]
    return torch.optim.AdamW(groups, lr=0.01)


def sgd(model):
    return torch.optim.SGD(model.parameters(), lr=0.1)


def partly_frozen():
    model = Model()
    model.embed.requires_grad_(False)
    model.blocks[0].up.weight.requires_grad_(False)
    return model


def rare_rows_come_early(batches):
    batches[:, -1, :, 0, 0] = 1


def one_step_has_no_rare_rows(batches):
    batches[1, :, :, 0, 0] = 1


def rare_rows_go_to_rank_0(batches):
    batches[:, :, 1:, 0, 0] = 1
    batches[:, :, 0, :, 0] = 0


def two_forwards(engine, tokens):
    """The rare rows come second, so `rare` is the first to have its gradient."""
    return forward_loss(engine, tokens[1::2]) + forward_loss(engine, tokens[::2])


def make_leaves(model):
    set_z3_leaf_modules(model, [Block])


EVERYTHING = {
    "model": partial(Model, tied=True, reentrant=True),
    "optimizer": grouped,
    "edit": rare_rows_come_early,
}
RIGHT = {
    "0": (zero(0), EVERYTHING),
    "0, bfloat16 but for the spare step": (zero(0) | BF16, {"has_spare_step": True}),
    "0, prescaled, no_sync": (zero(0) | {"prescale_gradients": True}, {"loop": no_sync}),
    "0, ranks use other parameters": (zero(0), {"edit": rare_rows_go_to_rank_0}),
    "0, float16 autocast": (zero(0) | AUTOCAST_FP16, {}),
    "1": (zero(1), EVERYTHING),
    "1, overlap": (zero(1, overlap_comm=True), {"edit": one_step_has_no_rare_rows, "loss": two_forwards}),
    "1, bfloat16, float32 sums": (zero(1) | BF16 | FP32_SUMS, EVERYTHING),
    "1, float16, float32 sums, no_sync": (zero(1) | FP16 | FP32_SUMS, {"loop": no_sync}),
    "1, offload, manual boundaries": (zero(1, offload_optimizer=CPU), EVERYTHING | {"loop": manual}),
    "2": (zero(2), EVERYTHING),
    "2, float16, coalesced": (zero(2, overlap_comm=True) | FP16, {"loop": coalesced}),
    "2, loose small buckets": (
        zero(2, overlap_comm=True, contiguous_gradients=False, reduce_bucket_size=300),
        EVERYTHING,
    ),
    "2, bfloat16, round robin, aligned": (
        zero(2, round_robin_gradients=True, parameter_alignment=True, reduce_bucket_size=100) | BF16,
        {"optimizer": grouped},
    ),
    "2, allreduce, predivided, frozen": (
        zero(2, reduce_scatter=False) | {"gradient_predivide_factor": 4.0},
        {"model": partly_frozen},
    ),
    "2, offload, unmanaged": (
        zero(2, offload_optimizer=CPU) | {"managed_gradient_accumulation": False},
        EVERYTHING | {"loop": one_step},
    ),
    "2, torch's backward": (zero(2), {"loop": torch_style}),
    "3": (zero(3), EVERYTHING),
    "3, float16, two forwards": (zero(3) | FP16, {"loss": two_forwards}),
    "3, sub-groups, persistent": (
        zero(3, sub_group_size=200, stage3_param_persistence_threshold=30),
        {"optimizer": grouped, "edit": one_step_has_no_rare_rows},
    ),
    "3, bfloat16, offload": (
        zero(3, offload_optimizer=CPU, offload_param=CPU) | BF16,
        {"optimizer": grouped},
    ),
    "3, hpZ, frozen": (zero(3, zero_hpz_partition_size=2), {"model": partly_frozen}),
    "3, partitioned by zero.Init": (zero(3), {"prepare": lambda model: Init(model, dtype=torch.float32)}),
    "3, leaves, allreduce": (zero(3, reduce_scatter=False), {"prepare": make_leaves}),
}


@pytest.mark.parametrize("name", RIGHT)
def test_trains_as_one_process(spmd, name):
    config, options = RIGHT[name]
    check(spmd, config | CLIPPED, **options)


def test_a_planted_second_division_by_the_microbatches_is_caught(spmd):
    def loop(engine, microbatches, loss):
        for tokens in microbatches:
            engine.backward(loss(tokens) / len(microbatches))
            engine.step()

    with pytest.raises(ValidationError, match="2 times too small"):
        check(spmd, zero(3) | BF16, loop=loop)


def test_stage_0_in_16_bits_takes_a_spare_step_on_zeros(spmd):
    with pytest.raises(ValidationError, match=r"^step 1") as raised:
        check(spmd, zero(0) | BF16)
    assert raised.value.cause == "all zeros"


def test_stage_0_in_float16_never_scales_the_loss(spmd):
    with pytest.raises(ValidationError, match="128 times too small"):
        check(spmd, zero(0) | FP16, has_spare_step=True)


def test_stage_0_multiplies_sparse_gradients_by_the_predivide_factor(spmd):
    sparse = partial(check, model=partial(Model, sparse=True), optimizer=sgd)
    sparse(spmd, zero(0))
    with pytest.raises(ValidationError, match=r"embed\.weight is wrong: it is 3 times too large"):
        sparse(spmd, zero(0) | {"gradient_predivide_factor": 3.0})


def test_stage_1_with_overlap_never_reduces_what_the_last_microbatch_skips(spmd):
    with pytest.raises(ValidationError, match=r"gradient of rare\."):
        check(spmd, zero(1, overlap_comm=True), edit=rare_rows_come_early)


class TwoTasks(Model):
    """Rows without a rare token have a layer of their own too."""

    def __init__(self):
        super().__init__()
        self.common = nn.Linear(WIDTH, WIDTH)

    def forward(self, tokens):
        hidden, is_rare = self.embed(tokens), tokens[:, :1, None] == 0
        for layer, rows in ((self.rare, is_rare), (self.common, ~is_rare)):
            hidden = hidden + layer(hidden) * rows if rows.any() else hidden
        return self.head(self.blocks[1](self.blocks[0](hidden)))


def test_stage_2_adds_up_different_parameters_of_one_size(spmd):
    with pytest.raises(ValidationError, match=r"gradient of (rare|common)\."):
        check(spmd, zero(2), TwoTasks, edit=rare_rows_go_to_rank_0)


def test_bfloat16_with_float32_sums_clips_only_what_the_rank_has_used(spmd):
    def model():
        made = Model()
        made.head.requires_grad_(False)  # so that `rare` has much of the norm
        return made

    config = zero(1) | BF16 | FP32_SUMS
    check(spmd, config, model, edit=rare_rows_go_to_rank_0)
    with pytest.raises(ValidationError, match="times what it should be"):
        check(spmd, config | CLIPPED, model, edit=rare_rows_go_to_rank_0)


def test_bfloat16_with_float32_sums_erases_gradients_between_two_forwards(spmd):
    with pytest.raises(ValidationError, match=r"gradient of rare\.") as raised:
        check(spmd, zero(1) | BF16 | FP32_SUMS, loss=two_forwards)
    assert raised.value.cause == "all zeros"


class WithLoss(Model):
    def forward(self, tokens):
        logits = super().forward(tokens)
        return {"loss": loss_of(logits, tokens), "logits": logits}


def test_the_backward_of_torch_divides_by_the_microbatches_at_each_output(spmd):
    with pytest.raises(ValidationError, match="2 times too small"):
        check(spmd, zero(2), WithLoss, loop=torch_style, loss=lambda engine, tokens: engine(tokens)["loss"])


def test_the_backward_of_torch_misses_a_static_loss_scale(spmd):
    with pytest.raises(ValidationError, match="128 times too small"):
        check(spmd, zero(2) | FP16, loop=torch_style)


@pytest.mark.parametrize("stage", [2, 3])
def test_float16_autocast_clips_the_scaled_gradients(spmd, stage):
    with pytest.raises(ValidationError, match=r"655\d\d times too small"):
        check(spmd, zero(stage) | AUTOCAST_FP16 | CLIPPED)


def test_float16_autocast_never_lowers_a_scale_that_overflows(spmd):
    def until_it_fits(engine, microbatches, loss):
        for _ in range(8):
            before = engine.module.head.bias.clone()
            one_step(engine, microbatches, loss)
            if not torch.equal(before, engine.module.head.bias):
                return

    options = {"loop": until_it_fits, "loss": lambda engine, tokens: 50 * forward_loss(engine, tokens)}
    check(spmd, zero(0) | AUTOCAST_FP16 | ONE_MICROBATCH, **options)
    with pytest.raises(UncheckedError, match="parallel took no step"):
        check(spmd, zero(2) | AUTOCAST_FP16 | ONE_MICROBATCH, **options)
