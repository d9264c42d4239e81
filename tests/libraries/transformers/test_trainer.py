"""transformers' `Trainer` must train as a plain loop does on the whole batch.

Each fault that a test expects has a reproducer in docs/findings/transformers/trainer.
"""

import math
import os
from contextlib import nullcontext
from unittest import mock

import pytest
import torch
from torch import nn
from torch.nn import functional as F

from harness import ValidationError

transformers = pytest.importorskip("transformers", minversion="5.27")

from accelerate import DistributedType, PartialState  # noqa: E402
from accelerate.state import AcceleratorState, GradientState  # noqa: E402

from harness.libraries.causal_lm import load_sharded  # noqa: E402
from harness.libraries.tiny_models import tiny_model  # noqa: E402

pytestmark = pytest.mark.mpi(min_size=4)

STEPS, ROWS, RATE, DECAY, MAX_NORM = 2, 8, 1e-3, 0.1, 0.05
LAYOUTS = {
    "ddp": {},
    "fsdp": {"fsdp_size": 4},
    "hsdp": {"dp_replicate_size": 2, "fsdp_size": 2},
    "tp": {"tp_size": 4},
    "fsdp-tp": {"fsdp_size": 2, "tp_size": 2},
}


@pytest.fixture(autouse=True)
def _on_cpu(spmd):
    spmd.init_process_group()
    torch.manual_seed(0)
    with mock.patch.dict(os.environ, ACCELERATE_TORCH_DEVICE="cpu"):
        yield
    AcceleratorState._reset_state(reset_partial_state=True)
    GradientState._reset_state()


def padded_rows(count):
    """Rows have different numbers of tokens, so a mean of means is wrong."""
    tokens, mask = torch.randint(3, 96, (count, 12)), torch.arange(12) < torch.randint(4, 13, (count, 1))
    return {"input_ids": tokens * mask, "attention_mask": mask.long(), "labels": tokens.where(mask, -100)}


def some(rows, index):
    return {name: values[index] for name, values in rows.items()}


def train_alone(model, rows, settings):
    groups = [
        {"params": [one for one in model.parameters() if one.ndim > 1], "weight_decay": DECAY},
        {"params": [one for one in model.parameters() if one.ndim == 1], "weight_decay": 0.0},
    ]
    optimizer, smoothing = torch.optim.AdamW(groups, lr=RATE), settings.get("label_smoothing_factor")
    for start in range(0, len(rows["labels"]), ROWS):
        batch = some(rows, slice(start, start + ROWS))
        with torch.autocast("cpu", enabled=settings.get("bf16", False)):
            output = model.train()(**batch)
        logits, labels = output.logits[:, :-1].flatten(0, 1), batch["labels"][:, 1:].flatten()
        (F.cross_entropy(logits, labels, label_smoothing=smoothing) if smoothing else output.loss).backward()
        nn.utils.clip_grad_norm_(model.parameters(), settings.get("max_grad_norm", MAX_NORM) or math.inf)
        optimizer.step()
        optimizer.zero_grad()


def trainer_of(model, rows, folder, layout, **settings):
    replicas = 4 // LAYOUTS[layout].get("tp_size", 1)
    defaults = {
        "per_device_train_batch_size": ROWS // replicas // 2,
        "per_device_eval_batch_size": 2,
        "gradient_accumulation_steps": 2,
        "learning_rate": RATE,
        "weight_decay": DECAY,
        "max_grad_norm": MAX_NORM,
        "lr_scheduler_type": "constant",
        "train_sampling_strategy": "sequential",
        "num_train_epochs": 1,
        "save_strategy": "no",
        "disable_tqdm": True,
    }
    arguments = transformers.TrainingArguments(
        folder, use_cpu=True, ddp_backend="gloo", **defaults | settings
    )
    if layout != "ddp":
        model = load_sharded(model, **LAYOUTS[layout])
        # The only patch: accelerate offers its meshes to GPUs alone. The device stays the CPU.
        PartialState().distributed_type = DistributedType.MULTI_GPU
    dataset = [some(rows, index) for index in range(len(rows["labels"]))]
    return transformers.Trainer(model, arguments, train_dataset=dataset, eval_dataset=dataset)


@pytest.fixture
def check(spmd, tmp_path):
    def check(layout, family="llama", config=None, count=STEPS * ROWS, **settings):
        rows = padded_rows(count)

        def parallel(model):
            trainer_of(model, rows, tmp_path, layout, **settings).train()

        model = tiny_model(family, config or {})
        spmd.validate_training(model, lambda model: train_alone(model, rows, settings), parallel)

    return check


RIGHT = {
    "plain": {},
    "tied": {"config": {"tie_word_embeddings": True}, "gradient_checkpointing": True},
    "unclipped": {"max_grad_norm": 0, "optim": "adamw_torch"},
    "short-last-step": {"count": ROWS + ROWS // 2},
    "bfloat16": {"bf16": True},
    "dropout": {"config": {"attention_dropout": 0.1}, "gradient_checkpointing": True},
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", RIGHT)
def test_right(check, name, layout):
    check(layout, **RIGHT[name])


def test_a_resumed_run_is_right(spmd, tmp_path):
    """transformers refuses to save the optimizer of a model that it has sharded."""
    rows, folders = padded_rows(STEPS * ROWS), [str(tmp_path)]
    torch.distributed.broadcast_object_list(folders)

    def parallel(model):
        trainer_of(model, rows, *folders, "ddp", max_steps=1, save_strategy="steps", save_steps=1).train()
        torch.distributed.barrier()
        trainer_of(model, rows, *folders, "ddp").train(resume_from_checkpoint=True)

    spmd.validate_training(tiny_model("llama", {}), lambda model: train_alone(model, rows, {}), parallel)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_label_smoothing_does_not_shift_the_labels_under_fsdp(check, layout):
    is_wrong = "fsdp_size" in LAYOUTS[layout]
    with pytest.raises(ValidationError, match=r"gradient of lm_head") if is_wrong else nullcontext():
        check(layout, label_smoothing_factor=0.1)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_rebalancing_gives_tensor_parallel_ranks_different_rows(check, layout):
    is_wrong = "tp_size" in LAYOUTS[layout]
    with pytest.raises(ValidationError, match=r"output of model.embed_tokens") if is_wrong else nullcontext():
        check(layout, count=ROWS, train_sampling_strategy="batch_rebalance")


def test_a_local_count_of_tokens_is_divided_among_tensor_parallel_ranks(check):
    with pytest.raises(ValidationError, match=r"4 times too large, and all \d+ gradients share"):
        check("tp", average_tokens_across_devices=False, max_grad_norm=0)


def test_the_balancing_loss_counts_for_each_rank_and_microbatch(check):
    with pytest.raises(ValidationError, match=r"gradient of model.layers.1.mlp.gate"):
        check("ddp", "mixtral", {"output_router_logits": True, "router_aux_loss_coef": 0.1}, max_grad_norm=0)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_loss_of_whole_evaluation_batches_is_right(tmp_path, layout):
    rows, model = padded_rows(ROWS), tiny_model("llama", {})
    rows["labels"] = rows["input_ids"]
    expected = model(**rows).loss.item()
    assert trainer_of(model, rows, tmp_path, layout).evaluate()["eval_loss"] == pytest.approx(expected)
