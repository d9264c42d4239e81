"""This module trains a model with torchtitan's own trainer, and the same batches in one process."""

from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import MagicMock

import torch
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor, distribute_tensor

from tests.libraries.torchtitan import on_cpu
from tests.libraries.torchtitan.models import TOKENS, VOCABULARY, configuration, parts

# isort: split
from torchtitan.components.data.types import TokenizedTrainingMicrobatch
from torchtitan.components.loss import IGNORE_INDEX, ChunkedLossWrapper, CrossEntropyLoss
from torchtitan.components.optim import Optim
from torchtitan.components.optim.lr_scheduler import LRSchedulersContainer
from torchtitan.components.optim.optimizer import AdamW, OptimizersContainer
from torchtitan.config.configs import DebugConfig, TrainingConfig
from torchtitan.config.parallelism import ParallelismConfig
from torchtitan.config.transform.context_parallel import ContextParallelTransform
from torchtitan.config.validation import validate_context_parallel
from torchtitan.distributed.activation_remat import DefaultActivationRematConfig
from torchtitan.distributed.spmd_types import set_current_spmd_mesh, set_spmd_meshes
from torchtitan.models.common.attention import attention, cp_attention, cp_mla, mla
from torchtitan.models.common.aux_loss import register_aux_loss_zero_hook
from torchtitan.models.common.moe.moe import register_moe_load_balancing_hook
from torchtitan.models.deepseek_v3.mtp import MTPLoss, get_mtp_token_counts
from torchtitan.trainer import Trainer
from torchtitan.training_engine import TrainingEngine

STEPS, ACCUMULATION = 2, 2
IMAGE = VOCABULARY - 1
#: Small enough that every step is clipped.
MAX_NORM = 0.05
DEFAULT_REMAT = DefaultActivationRematConfig()
GATHERING = {
    attention.FlexInnerAttention: cp_attention.AllGatherKVFlexInnerAttention,
    attention.SlidingWindowFlexInnerAttention: cp_attention.AllGatherKVSlidingWindowFlexInnerAttention,
    mla.MLAAttention: cp_mla.AllGatherKVMLAFlexAttention,
}
ULYSSES = {
    attention.FlexInnerAttention: cp_attention.UlyssesFlexInnerAttention,
    attention.SlidingWindowFlexInnerAttention: cp_attention.UlyssesSlidingWindowFlexInnerAttention,
    mla.MLAAttention: cp_mla.UlyssesMLAAttention,
}


class Logged(NamedTuple):
    """The trainer logs this after each step."""

    step: int
    loss: float
    max_loss: float
    norm: float


def image(model, generator):
    """Return the inputs for one image that makes four tokens."""
    encoder = model.vision_encoder
    width = (getattr(encoder, "patch_embed", None) or encoder.conv1_linear).in_features
    return {
        "pixel_values": torch.randn(16, width, generator=generator),
        "grid_thw": torch.tensor([[1, 4, 4]]),
        "special_tokens": {"image_id": IMAGE, "video_id": IMAGE},
    }


def microbatch(model, seed):
    """It packs two documents and some padding, all of lengths that depend on the seed."""
    generator, depths = torch.Generator().manual_seed(seed), len(getattr(model, "mtp_layers", None) or ())
    tokens, extras = torch.randint(IMAGE, (TOKENS + 1,), generator=generator), {}
    if getattr(model, "vision_encoder", None) and seed % 3:
        # The image lies across the middle, where sequences are cut.
        tokens[TOKENS // 2 - 1 : TOKENS // 2 + 3], extras = IMAGE, image(model, generator)
    first, padding = 5 + seed % 7, 1 + seed % 5
    positions = torch.cat([torch.arange(one) for one in (first, TOKENS - first - padding, padding)])
    padded = torch.arange(TOKENS) >= TOKENS - padding
    targets, routed = get_mtp_token_counts(
        target_mask=~padded, positions=positions, padding_mask=padded, num_mtp_layers=depths
    )
    return TokenizedTrainingMicrobatch(
        input=tokens[:-1],
        labels=tokens[1:].masked_fill(padded, IGNORE_INDEX),
        positions=positions,
        padding_mask=padded,
        loss_token_counts=targets if depths else targets[0],
        routing_token_counts=routed,
        model_kwargs=extras,
    )


def optimizer_config():
    groups = [AdamW.Config(pattern=r"\.attention\.", weight_decay=0.0), AdamW.Config(pattern=".")]
    return Optim.Config(
        optimizer=OptimizersContainer.Config(optimizers=groups),
        lr_scheduler=LRSchedulersContainer.Config(warmup_steps=STEPS),
        max_norm=MAX_NORM,
    )


def one_process(spmd):
    """Return a context of parallelism in which every axis has one rank."""
    names = ("ranks", "dp", "cp", "tp")
    idle = dict.fromkeys(names, "fake")
    mesh = init_device_mesh("cpu", (spmd.size, 1, 1, 1), mesh_dim_names=names, backend_override=idle)
    return SimpleNamespace(
        spmd_dense_mesh=lambda: mesh["dp", "cp", "tp"],
        get_optional_mesh=lambda _: None,
        **dict.fromkeys(("cp_enabled", "ep_enabled", "pp_enabled", "tp_enabled", "sp_enabled"), False),
    )


def train_alone(model, steps, context):
    optim = optimizer_config().build(
        model_parts=[model], parallelism_context=context, training_steps=STEPS, pp_has_last_stage=True
    )
    register_moe_load_balancing_hook(optim.optimizers, [model], context)
    register_aux_loss_zero_hook(optim.optimizers, [model], context)
    loss_of, logged = loss_for(model.config).build(), []
    for step, batches in enumerate(steps, 1):
        optim.zero_grad()
        total = torch.zeros(())
        for batch in batches:
            inputs, labels, keywords, _ = model.preprocess_inputs(
                batch.to_input_dict("cpu"),
                parallelism_context=context,
                parallelism=ParallelismConfig(),
                global_routing_token_counts=sum(one.routing_token_counts for one in batches),
            )
            loss, _ = loss_of(
                model(inputs, **keywords), labels, sum(one.loss_token_counts for one in batches)
            )
            loss.backward()
            total += loss.detach()
        logged.append({"loss": total.item(), "norm": optim.step(total, current_step=step).item()})
    return logged


def load(part, whole):
    """Copy the whole model's weights and persistent buffers into this rank's part of it."""
    values = whole.state_dict()
    with torch.no_grad():
        for name, tensor in part.state_dict().items():
            value = values[name]
            if isinstance(tensor, DTensor):
                value = distribute_tensor(value, tensor.device_mesh, tensor.placements, src_data_rank=None)
            tensor.copy_(value)


def train(engine, steps):
    """Run the trainer's own step on this rank's share of the batches, and return what it logs."""
    context = engine.parallelism_context
    mesh, grouped = context.spmd_dense_mesh()["dp"], engine.config.parallelism.num_pp_microbatches
    metrics = MagicMock()
    trainer = SimpleNamespace(
        engine=engine,
        metrics_processor=metrics,
        gradient_accumulation_steps=ACCUMULATION,
        num_pp_microbatches=grouped,
    )
    for batches in steps:
        Trainer.train_step(trainer, iter(batches[mesh.get_local_rank() :: mesh.size()]))
    return [Logged(*call.args) for call in metrics.log.call_args_list]


def loss_for(config):
    kind = MTPLoss if getattr(config, "mtp_layers", None) else CrossEntropyLoss
    return kind.Config(global_vocab_size=VOCABULARY)


def engine_for(
    spmd,
    family,
    *,
    change=lambda config: config,
    chunks=2,
    remat=DEFAULT_REMAT,
    dtype="float32",
    kernels=GATHERING,
    seed_axes=("pp",),
    **degrees,
):
    """Return an engine that has built no model yet. `degrees` are fields of `ParallelismConfig`."""
    spmd.init_process_group()
    parallelism = ParallelismConfig(**degrees)
    model = change(configuration(family, parallelism))
    if parallelism.context_parallel_degree > 1:
        model = ContextParallelTransform(inner_attention_map=kernels).transform(model)
    validate_context_parallel(model, parallelism)
    if dtype != "float32":
        on_cpu.accumulate_apart(parts(model))
    loss = loss_for(model)
    config = TrainingEngine.Config(
        optim=optimizer_config(),
        training=TrainingConfig(
            num_tokens_per_microbatch_per_dp_rank=TOKENS,
            max_context_length=TOKENS,
            steps=STEPS,
            disable_cuda_graphs=True,
            mixed_precision_param=dtype,
        ),
        parallelism=parallelism,
        activation_remat=remat,
        debug=DebugConfig(seed=0, distinct_seed_mesh_axes=list(seed_axes), enable_structured_logging=False),
        loss=ChunkedLossWrapper.Config(num_chunks=chunks, loss_fn=loss) if chunks else loss,
    )
    return TrainingEngine(config, model_config=model, max_num_documents=None, output_dir="")


def initialize(engine):
    engine.initialize(hf_assets_path=None)
    for part in engine.model_parts:
        on_cpu.sum_on_gloo(part)


def batches_for(engine, model, steps=STEPS):
    """Return the microbatches of all ranks, for each step."""
    ranks = engine.parallelism_context.spmd_dense_mesh()["dp"].size()
    count = ACCUMULATION * engine.config.parallelism.num_pp_microbatches * ranks
    return [[microbatch(model, step * count + index) for index in range(count)] for step in range(steps)]


def check(spmd, family, *, change=lambda config: config, tamper=lambda engine: None, steps=STEPS, **options):
    """Check the steps against one process. `change` alters the configuration of both runs' models."""
    engine = engine_for(spmd, family, change=change, **options)
    config, context = change(configuration(family, ParallelismConfig())), one_process(spmd)
    model = config.build()
    with torch.no_grad():
        model.init_weights()
    batches = batches_for(engine, model, steps)

    def single(model):
        set_spmd_meshes(dense_mesh=context.spmd_dense_mesh(), sparse_mesh=None, dense_sp_enabled=False)
        with set_current_spmd_mesh(context.spmd_dense_mesh()):
            return train_alone(model, batches, context)

    def parallel(model):
        initialize(engine)
        for part in engine.model_parts:
            load(part, model)
        tamper(engine)
        logged = [{"loss": one.loss, "norm": one.norm} for one in train(engine, batches)]
        return logged if engine.pp_has_last_stage else None

    spmd.validate_training(model, single, parallel)
