"""This trains a tiny GPTModel with Megatron's schedules, DDP and optimizers, and checks it.

`single` is the same model on groups of one rank, in a plain torch loop.
"""

import dataclasses
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pytest
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.distributed import (
    DistributedDataParallel,
    DistributedDataParallelConfig,
    finalize_model_grads,
)
from megatron.core.models.gpt import GPTModel
from megatron.core.models.gpt.gpt_layer_specs import get_gpt_decoder_block_spec, get_gpt_mtp_block_spec
from megatron.core.optimizer import OptimizerConfig, get_megatron_optimizer
from megatron.core.optimizer_param_scheduler import OptimizerParamScheduler
from megatron.core.pipeline_parallel import get_forward_backward_func
from megatron.core.process_groups_config import ProcessGroupCollection
from megatron.core.transformer import MLATransformerConfig, TransformerConfig
from megatron.core.transformer.dot_product_attention import DotProductAttention
from megatron.core.transformer.module import Float16Module
from megatron.core.transformer.moe.moe_logging import destroy_moe_metrics_tracker
from megatron.core.transformer.moe.moe_utils import MoEAuxLossAutoScaler
from megatron.core.transformer.multi_token_prediction import MTPLossAutoScaler, MTPLossLoggingHelper
from megatron.core.transformer.torch_norm import WrappedTorchNorm
from torch import nn

VOCABULARY, TOKENS, ROWS, MICROBATCHES = 48, 8, 2, 2
_RATE, _DECAY, _TRIES = 1e-2, 0.1, 8
_TINY = {
    "num_layers": 2,
    "hidden_size": 16,
    "ffn_hidden_size": 24,
    "num_attention_heads": 4,
    "init_method_std": 0.2,
    "hidden_dropout": 0.0,
    "attention_dropout": 0.0,
    "use_cpu_initialization": True,
    "transformer_impl": "local",
    "pipeline_dtype": torch.float32,
    "batch_p2p_sync": False,
}
_SIZES = {
    "tp": "tensor_model_parallel_size",
    "pp": "pipeline_model_parallel_size",
    "vp": "virtual_pipeline_model_parallel_size",
    "ep": "expert_model_parallel_size",
    "etp": "expert_tensor_parallel_size",
}


@dataclass(frozen=True)
class Run:
    """This is one way to train. Ranks that `sizes` leaves over are data-parallel."""

    sizes: dict = field(default_factory=dict)
    #: Options of `TransformerConfig` for both runs, and for the parallel one alone.
    config: dict = field(default_factory=dict)
    parallel_config: dict = field(default_factory=dict)
    #: Options of `GPTModel`, `DistributedDataParallelConfig` and `OptimizerConfig`.
    model: dict = field(default_factory=dict)
    ddp: dict = field(default_factory=dict)
    optimizer: dict = field(default_factory=dict)
    #: A pattern for the names of frozen parameters.
    frozen: str | None = None
    #: The default is small enough that every step is clipped, and 0 clips none.
    max_norm: float = 0.1
    #: Whether the routers are told which tokens are padding.
    padding_mask: bool = False
    #: Whether padding counts in the main loss, whose mean then doesn't depend on how a batch is split.
    counts_padding: bool = False
    #: Whether `single` takes the data-parallel ranks' microbatches as one, and not in turn.
    joined: bool = False
    steps: int = 2
    finalize: Callable = finalize_model_grads


def check(ranks, run: Run) -> None:
    sizes = {_SIZES[name]: size for name, size in run.sizes.items()}
    if ranks.size % (needed := run.sizes.get("tp", 1)):
        pytest.skip(f"this needs {needed} ranks")
    parallel_state.initialize_model_parallel(**sizes)
    MTPLossLoggingHelper.tracker.clear()
    destroy_moe_metrics_tracker()
    alone, _ = dist.new_subgroups(1)
    torch.manual_seed(0)
    shape = (run.steps, MICROBATCHES, parallel_state.get_data_parallel_world_size(), ROWS)
    tokens = torch.randint(VOCABULARY, (*shape, TOKENS + 1))
    real = torch.arange(TOKENS + 1) < torch.randint(TOKENS // 2 + 1, TOKENS + 1, (*shape, 1))
    batches = torch.stack([tokens, real], dim=-1)
    ranks.validate_training(
        _whole(run, alone), partial(_single, run, batches), partial(_parallel, run, sizes, batches)
    )


def _sequence_parallel_norm(config, hidden_size, eps):
    """Megatron's torch norms refuse sequence parallelism. This one is marked as those of Apex are."""
    norm = getattr(nn, config.normalization)(hidden_size, eps)
    norm.returns_residual = False
    for parameter in norm.parameters():
        parameter.sequence_parallel = True
    return norm


class _LatentCoreAttention(DotProductAttention):
    """Megatron's torch attention refuses the two head sizes that latent attention passes to it."""

    def __init__(self, config, k_channels=None, v_channels=None, **options):
        super().__init__(dataclasses.replace(config, kv_channels=config.v_head_dim), **options)


def _replace(spec, old, new) -> None:
    if isinstance(spec, list):
        for part in spec:
            _replace(part, old, new)
    elif dataclasses.is_dataclass(spec) and not isinstance(spec, type):
        for name, part in vars(spec).items():
            if part is old:
                setattr(spec, name, new)
            else:
                _replace(part, old, new)


def _arguments(run: Run, options: dict, **stage) -> dict:
    options = _TINY | run.config | options
    config = (MLATransformerConfig if options.get("multi_latent_attention") else TransformerConfig)(**options)
    block = get_gpt_decoder_block_spec(config, False, config.normalization, config.qk_l2_norm, **stage)
    mtp = get_gpt_mtp_block_spec(config, block, False, **stage) if config.mtp_num_layers else None
    if config.sequence_parallel:
        _replace([block, mtp], WrappedTorchNorm, _sequence_parallel_norm)
    if config.multi_latent_attention:
        _replace(block, DotProductAttention, _LatentCoreAttention)
    sizes = {"vocab_size": VOCABULARY, "max_sequence_length": TOKENS}
    return {"config": config, "transformer_layer_spec": block, "mtp_block_spec": mtp} | sizes | run.model


def _whole(run: Run, alone) -> GPTModel:
    """Return the model on groups of one rank."""
    groups = dict.fromkeys(("tp", "pp", "cp", "dp", "ep", "expt_tp", "expt_dp"), alone)
    groups |= dict.fromkeys(("tp_cp", "tp_ep", "dp_cp", "tp_dp_cp"), alone)
    groups |= dict.fromkeys(("embd", "gtp_remat", "expt_gtp_remat"))
    model = GPTModel(**_arguments(run, {}, pp_rank=0), pg_collection=ProcessGroupCollection(**groups))
    for name, parameter in model.named_parameters():
        parameter.requires_grad_(not (run.frozen and re.search(run.frozen, name)))
    for name, module in model.named_modules():
        # Otherwise an expert adds its bias in place to a view, which autograd refuses.
        if re.search(r"local_experts.*fc2$", name):
            module.explicit_expert_comm = True

    def copy(memo):
        """A process group can't be copied, so the model is built again."""
        other = _whole(run, alone)
        other.load_state_dict(model.state_dict())
        return other

    model.__deepcopy__ = copy
    return model


def _losses(run: Run, model, batch):
    """Return the model's output, and which of its tokens count."""
    tokens, real = batch[..., 0], batch[:, :-1, 1].bool()
    positions = torch.arange(TOKENS).expand_as(real)
    future = torch.ones(1, 1, TOKENS, TOKENS).triu(1).bool()
    masks = {"loss_mask": real.float(), "padding_mask": ~real if run.padding_mask else None}
    return model(tokens[:, :-1], positions, future, labels=tokens[:, 1:], **masks), real | run.counts_padding


def _single(run: Run, batches, model) -> None:
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    groups = [
        {"params": [one for one in trained if one.dim() > 1], "weight_decay": _DECAY},
        {"params": [one for one in trained if one.dim() == 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, lr=_RATE)
    per_token = model.config.calculate_per_token_loss
    for step in batches:
        microbatches = step.flatten(1, 2) if run.joined else step.flatten(0, 1)
        share = 1 / (step[..., :-1, 1].sum() if per_token else torch.tensor(len(microbatches)))
        for scaler in (MoEAuxLossAutoScaler, MTPLossAutoScaler):
            scaler.main_loss_backward_scale = share.reshape(1).clone()
        for batch in microbatches:
            losses, real = _losses(run, model, batch)
            (share * (losses[real].sum() if per_token else losses[real].mean())).backward()
        if run.max_norm:
            nn.utils.clip_grad_norm_(trained, run.max_norm)
        _end_step_of_routers(model)
        optimizer.step()
        optimizer.zero_grad(set_to_none=False)


def _end_step_of_routers(model) -> None:
    for router in (module for name, module in model.named_modules() if name.endswith(".router")):
        router.reset_global_aux_loss_tracker()
        if router.enable_expert_bias:
            load = router.local_tokens_per_expert
            router.expert_bias += (
                load.float().mean() - load
            ).sign() * model.config.moe_router_bias_update_rate
            load.zero_()


def _load(chunk, whole) -> None:
    """Copy this rank's part of each weight, going by the marks that Megatron puts on its parameters."""
    weights = dict(whole.named_parameters())
    for name, parameter in chunk.named_parameters():
        if found := re.match(r"decoder\.layers\.(\d+)", name):
            number = chunk.decoder.layers[int(found[1])].layer_number - 1
            name = name.replace(found[0], f"decoder.layers.{number}")
        group = parallel_state.get_tensor_model_parallel_group()
        if found := re.search(r"local_experts\.(\d+)", name):
            each = chunk.config.num_moe_experts // chunk.config.expert_model_parallel_size
            number = parallel_state.get_expert_model_parallel_rank() * each + int(found[1])
            name = name.replace(found[0], f"local_experts.{number}")
            group = parallel_state.get_expert_tensor_parallel_group()
        if name == "output_layer.weight" and whole.share_embeddings_and_output_weights:
            name = "embedding.word_embeddings.weight"
            # A last stage with an embedding of its own also has this weight, and never uses it.
            if chunk.mtp_process:
                parameter.requires_grad_(False)
                continue
        weight = weights[name]
        parameter.requires_grad_(weight.requires_grad)
        if weight.shape != parameter.shape:
            pieces = weight.chunk(parameter.partition_stride * group.size(), parameter.partition_dim)
            weight = torch.cat(pieces[group.rank() :: group.size()], parameter.partition_dim)
        parameter.data.copy_(weight)


def _chunk(run: Run, sizes: dict, whole, stage: int | None):
    ends = {
        "pre_process": parallel_state.is_pipeline_first_stage(ignore_virtual=False, vp_stage=stage),
        "post_process": parallel_state.is_pipeline_last_stage(ignore_virtual=False, vp_stage=stage),
    }
    model = GPTModel(**_arguments(run, sizes | run.parallel_config, vp_stage=stage), **ends, vp_stage=stage)
    _load(model, whole)
    config = model.config
    if config.bf16 or config.fp16:
        model = Float16Module(config, model)
    return DistributedDataParallel(config, DistributedDataParallelConfig(**run.ddp), model)


def _parallel(run: Run, sizes: dict, batches, whole) -> None:
    stages = range(run.sizes["vp"]) if "vp" in run.sizes else [None]
    chunks = [_chunk(run, sizes, whole, stage) for stage in stages]
    config = chunks[0].config
    shared = {name: getattr(config, name) for name in ("bf16", "fp16", "params_dtype")}
    shared |= {
        name: run.ddp.get(name, False) for name in ("use_distributed_optimizer", "overlap_param_gather")
    }
    settings = OptimizerConfig(
        lr=_RATE, weight_decay=_DECAY, clip_grad=run.max_norm, **shared, **run.optimizer
    )
    optimizer = get_megatron_optimizer(settings, chunks)
    # It is the scheduler that exempts biases and norms from weight decay.
    OptimizerParamScheduler(optimizer, _RATE, _RATE, _RATE, 0, 1, "constant", _DECAY, _DECAY, 1, "constant")
    config.finalize_model_grads_func, config.grad_scale_func = run.finalize, optimizer.scale_loss
    if run.ddp.get("overlap_grad_reduce"):
        config.no_sync_func = [chunk.no_sync for chunk in chunks] if "vp" in run.sizes else chunks[0].no_sync

    def forward(microbatches, chunk):
        output, real = _losses(run, chunk, next(microbatches))
        return output, lambda losses: (losses[real].sum(), real.sum().int(), {})

    def try_step(microbatches) -> bool:
        for chunk in chunks:
            chunk.zero_grad_buffer()
        optimizer.zero_grad()
        get_forward_backward_func()(
            forward_step_func=forward,
            data_iterator=[iter(microbatches) for _ in chunks],
            model=chunks,
            num_microbatches=MICROBATCHES,
            seq_length=TOKENS,
            micro_batch_size=ROWS,
        )
        return optimizer.step()[0]

    for step in batches[:, :, parallel_state.get_data_parallel_rank()]:
        # A step that overflows float16 is skipped, so its batch is given again at a smaller scale.
        assert any(try_step(step) for _ in range(_TRIES))
