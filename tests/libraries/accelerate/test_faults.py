"""Each test expects a fault of accelerate 1.16.0, whose reproducer is in docs/findings/accelerate."""

import pytest
import torch
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.utils.data import DataLoader

from harness import ValidationError
from tests.libraries.accelerate.training import ROWS, Model, Stream, fsdp, train, train_alone

accelerate = pytest.importorskip("accelerate")


def test_fsdp1_clips_the_trainable_parameters_by_a_local_norm(spmd, start):
    accelerator, rows = start(fsdp_plugin=fsdp(1)), ROWS[: 2 * spmd.size]

    def trainable(model):
        return [one for one in model.parameters() if one.requires_grad]

    with pytest.raises(ValidationError) as caught:
        spmd.validate_training(
            Model(frozen=True),
            lambda model: train_alone(model, [rows]),
            lambda model: train(accelerator, model, rows, clip=trainable),
        )
    assert caught.value.cause == "factors differ"


def test_fsdp2_recomputes_with_another_dropout_mask(spmd, start):
    accelerator, rows = start(fsdp_plugin=fsdp(activation_checkpointing=True)), ROWS[: 2 * spmd.size]
    with pytest.raises(ValidationError, match=r"the gradient of blocks\.\d\.dropout") as caught:
        spmd.validate_training(
            Model(dropout=0.1),
            lambda model: train_alone(model, [rows]),
            lambda model: train(accelerator, model, rows),
        )
    assert caught.value.cause == "dropout mask redrawn"


def check_tensor_parallelism(spmd, accelerator, schedule):
    rows = ROWS[:4]

    def parallel(model):
        plan = {"blocks.*.up": ColwiseParallel(), "blocks.*.down": RowwiseParallel()}
        parallelize_module(model, accelerator.torch_device_mesh["tp"], plan)
        model.tp_size = spmd.size
        train(accelerator, model, rows, schedule=schedule)

    spmd.validate_training(
        Model(), lambda model: train_alone(model, rows.chunk(2), schedule=schedule), parallel
    )


def test_the_schedule_runs_too_fast_under_tensor_parallelism(spmd, start):
    accelerator = start(parallelism_config=accelerate.ParallelismConfig(tp_size=spmd.size))
    check_tensor_parallelism(spmd, accelerator, schedule=None)
    with pytest.raises(ValidationError, match=r"step 2: .* lr") as caught:
        check_tensor_parallelism(spmd, accelerator, schedule=8)
    assert caught.value.cause == "optimizer settings"


def test_metrics_count_a_sample_on_each_tensor_parallel_rank(spmd, start):
    accelerator = start(parallelism_config=accelerate.ParallelismConfig(tp_size=spmd.size))
    batches = accelerator.prepare(DataLoader(torch.arange(5), 2))
    gathered = torch.cat([accelerator.gather_for_metrics(one) for one in batches])
    assert gathered.bincount().tolist() == [spmd.size] * 4 + [1]


def test_a_stream_is_dealt_out_among_context_parallel_ranks(spmd, start):
    """These ranks must each get the whole batch, as they do from an indexed data set."""
    accelerator = start(
        fsdp_plugin=fsdp(), parallelism_config=accelerate.ParallelismConfig(cp_size=spmd.size)
    )
    samples = torch.arange(spmd.size)
    indexed, stream = (accelerator.prepare(DataLoader(one)) for one in (samples, Stream(samples)))
    assert torch.cat(list(indexed)).tolist() == samples.tolist()
    assert torch.cat(list(stream)).tolist() == [spmd.rank]


def test_a_stream_is_repeated_on_data_parallel_ranks_under_tensor_parallelism(spmd, start):
    if spmd.size != 4:
        pytest.skip("needs 4 ranks")
    sizes = accelerate.ParallelismConfig(dp_shard_size=2, tp_size=2)
    accelerator, samples = start(fsdp_plugin=fsdp(), parallelism_config=sizes), torch.arange(4)
    indexed, stream = (accelerator.prepare_data_loader(DataLoader(one)) for one in (samples, Stream(samples)))
    assert torch.cat(list(indexed)).tolist() == samples[spmd.rank // 2 :: 2].tolist()
    assert torch.cat(list(stream)).tolist() == samples.tolist()


@pytest.mark.parametrize("dispatch", [False, True])
def test_a_dispatching_loader_skips_too_few_batches(spmd, start, dispatch):
    accelerator = start(dataloader_config=accelerate.DataLoaderConfiguration(dispatch_batches=dispatch))
    rows = ROWS[: 2 * spmd.size * 3]

    def check():
        spmd.validate_training(
            Model(),
            lambda model: train_alone(model, rows.chunk(3)[2:]),
            lambda model: train(accelerator, model, rows, skip=2),
        )

    if dispatch:
        with pytest.raises(ValidationError, match="step 1"):
            check()
    else:
        check()


def test_metrics_lose_samples_under_a_sampler_of_a_subset(spmd, start):
    accelerator, chosen = start(), range(2 * spmd.size)
    batches = accelerator.prepare(DataLoader(torch.arange(4 * spmd.size + 1), 2, sampler=chosen))
    assert torch.cat([accelerator.gather_for_metrics(one) for one in batches]).tolist() == [0]


def test_leaving_an_evaluation_early_ends_accumulation(spmd, start):
    accelerator, rows = start(gradient_accumulation_steps=3), ROWS[: 6 * spmd.size]
    evaluation = accelerator.prepare(DataLoader(ROWS[: spmd.size]))
    with pytest.raises(ValidationError, match="step 1"):
        spmd.validate_training(
            Model(),
            lambda model: train_alone(model, [rows]),
            lambda model: train(accelerator, model, rows, after_batch=lambda: next(iter(evaluation))),
        )


def test_reducing_by_none_sums(spmd, start):
    assert start().reduce(torch.ones(()), "none") == spmd.size
