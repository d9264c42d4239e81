"""These configurations of accelerate train and measure as one process does."""

import pytest
import torch
from torch.utils.data import DataLoader

from harness import ValidationError
from tests.libraries.accelerate.training import ROWS, Model, Stream, fsdp, optimizer_of, train, train_alone

accelerate = pytest.importorskip("accelerate")

from accelerate.local_sgd import LocalSGD  # noqa: E402
from accelerate.utils import (  # noqa: E402
    DataLoaderConfiguration,
    DDPCommunicationHookType,
    DistributedDataParallelKwargs,
    GradientAccumulationPlugin,
)

MODELS = {"plain": {}, "tied": {"tied": True}, "frozen": {"frozen": True}, "unused": {"unused": True}}
WRAPPERS = {
    "ddp": lambda: {"kwargs_handlers": [DistributedDataParallelKwargs(find_unused_parameters=True)]},
    "fsdp1": lambda: {"fsdp_plugin": fsdp(1)},
    "fsdp2": lambda: {"fsdp_plugin": fsdp()},
    "checkpointed": lambda: {"fsdp_plugin": fsdp(activation_checkpointing=True)},
    "loaded-by-rank-0": lambda: {"fsdp_plugin": fsdp(cpu_ram_efficient_loading=True)},
}
LOADERS = {
    "sharded": {},
    "split": {"split_batches": True},
    "dispatched": {"dispatch_batches": True},
    "split-and-dispatched": {"split_batches": True, "dispatch_batches": True},
}


def check_accumulation(spmd, accelerator, model, dtype=None):
    """Each of two steps has two batches on every rank, and the schedule counts batches."""
    rows = ROWS[: 8 * spmd.size]
    spmd.validate_training(
        model,
        lambda model: train_alone(model, rows.chunk(2), schedule=2, dtype=dtype),
        lambda model: train(accelerator, model, rows, schedule=2 * spmd.size),
    )


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_accumulation(spmd, start, wrapper, model):
    accelerator = start(gradient_accumulation_steps=2, **WRAPPERS[wrapper]())
    check_accumulation(spmd, accelerator, Model(**MODELS[model]))


@pytest.mark.parametrize("wrapper", ["ddp", "fsdp2"])
def test_reducing_after_every_batch(spmd, start, wrapper):
    plugin = GradientAccumulationPlugin(num_steps=2, sync_each_batch=True)
    check_accumulation(spmd, start(gradient_accumulation_plugin=plugin, **WRAPPERS[wrapper]()), Model())


@pytest.mark.parametrize("wrapper", ["ddp", "fsdp1", "fsdp2"])
def test_bfloat16(spmd, start, wrapper):
    accelerator = start(gradient_accumulation_steps=2, mixed_precision="bf16", **WRAPPERS[wrapper]())
    check_accumulation(spmd, accelerator, Model(tied=True), torch.bfloat16)


@pytest.mark.parametrize(
    "options",
    [
        {"comm_hook": DDPCommunicationHookType.FP16},
        {"comm_hook": DDPCommunicationHookType.BF16},
        {"gradient_as_bucket_view": True},
    ],
    ids=["float16", "bfloat16", "bucket-view"],
)
def test_options_of_ddp(spmd, start, options):
    handlers = [DistributedDataParallelKwargs(**options)]
    check_accumulation(spmd, start(gradient_accumulation_steps=2, kwargs_handlers=handlers), Model())


def test_hybrid_sharding(spmd, start):
    if spmd.size != 4:
        pytest.skip("needs 4 ranks")
    sizes = accelerate.ParallelismConfig(dp_replicate_size=2, dp_shard_size=2)
    accelerator = start(gradient_accumulation_steps=2, fsdp_plugin=fsdp(), parallelism_config=sizes)
    check_accumulation(spmd, accelerator, Model(tied=True))


@pytest.mark.parametrize("kind", [torch.Tensor, Stream], ids=["indexed", "iterable"])
@pytest.mark.parametrize("loader", LOADERS)
def test_a_short_last_batch_is_filled_from_the_first(spmd, start, loader, kind):
    options = {"dispatch_batches": False} | LOADERS[loader]
    accelerator = start(dataloader_config=DataLoaderConfiguration(**options))
    rows = ROWS[: 4 * spmd.size - 1]
    data, size = Stream(rows) if kind is Stream else rows, 2 * spmd.size if "split" in loader else 2
    spmd.validate_training(
        Model(),
        lambda model: train_alone(model, torch.cat([rows, rows[:1]]).chunk(2)),
        lambda model: train(accelerator, model, data, batch_size=size),
    )


@pytest.mark.parametrize("loader", LOADERS)
def test_metrics_count_each_sample_once(spmd, start, loader):
    accelerator = start(dataloader_config=DataLoaderConfiguration(**LOADERS[loader]))
    for length in range(spmd.size, 5 * spmd.size):
        batches = accelerator.prepare(DataLoader(torch.arange(length), spmd.size))
        assert torch.cat([accelerator.gather_for_metrics(one) for one in batches]).tolist() == [
            *range(length)
        ]


def test_reduce(spmd, start):
    accelerator, values = start(), torch.arange(1.0, spmd.size + 1)
    for name in ("sum", "mean", "max"):
        assert accelerator.reduce(values[spmd.rank], name) == getattr(values, name)()


def test_local_sgd_that_averages_after_every_step_is_plain_sgd(spmd, start):
    """Gradients differ between ranks by design, so only the weights can be compared."""
    accelerator, models = start(), []
    for _ in range(2):
        torch.manual_seed(0)
        models.append(Model())
    alone, local = models[0], accelerator.prepare(models[1])
    optimizers = [torch.optim.SGD(one.parameters(), lr=0.1) for one in models]
    with LocalSGD(accelerator, local, local_sgd_steps=1) as averaging:
        for rows in ROWS.split(2 * spmd.size)[:3]:
            alone(rows).backward()
            local(rows.chunk(spmd.size)[spmd.rank]).backward()
            for optimizer in optimizers:
                optimizer.step()
                optimizer.zero_grad()
            averaging.step()
    torch.testing.assert_close(models[1].state_dict(), alone.state_dict())


def test_a_planted_bug_is_caught(spmd, start):
    """The loop calls the model that it gave to `prepare`, and not the one that it got back."""
    accelerator, rows = start(), ROWS[: 2 * spmd.size]

    def single(model):
        optimizer = optimizer_of(model)
        model(rows).backward()
        optimizer.step()

    def parallel(model):
        _, optimizer, loader = accelerator.prepare(model, optimizer_of(model), DataLoader(rows, 2))
        for batch in loader:
            accelerator.backward(model(batch))
            optimizer.step()

    with pytest.raises(ValidationError, match="never reduced"):
        spmd.validate_training(Model(), single, parallel)
