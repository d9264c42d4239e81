"""Whole models are trained by Megatron's schedules, its DDP and its optimizers."""

from dataclasses import replace
from itertools import count

import pytest
import torch
import torch.nn.functional as F

from harness import CollectiveMisuseError, ValidationError

pytest.importorskip("megatron.core")

from megatron.core.distributed import finalize_model_grads

from tests.libraries.megatron.gpt import Run, check

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

TP, PP, EP = {"tp": 2}, {"pp": 2}, {"ep": 2}
SEQUENCE = {"sequence_parallel": True}
RECOMPUTE = {"recompute_granularity": "full", "recompute_method": "uniform", "recompute_num_layers": 1}
PER_TOKEN = {"calculate_per_token_loss": True}
BFLOAT16 = {"bf16": True, "params_dtype": torch.bfloat16, "pipeline_dtype": torch.bfloat16}
FLOAT16 = {"fp16": True, "params_dtype": torch.float16}
#: The first tries of a step overflow, as they do at the start of every run in float16.
LARGE_SCALE = {"initial_loss_scale": 2.0**21, "hysteresis": 1}

TIED, ROTARY = {"share_embeddings_and_output_weights": True}, {"position_embedding_type": "rope"}
SHARDED = {"use_distributed_optimizer": True}
OVERLAPPED = SHARDED | {"overlap_grad_reduce": True, "overlap_param_gather": True, "bucket_size": 1000}

LLAMA = {
    "normalization": "RMSNorm",
    "gated_linear_unit": True,
    "activation_func": F.silu,
    "add_bias_linear": False,
    "num_query_groups": 2,
    "qk_layernorm": True,
}
LATENT = {
    "multi_latent_attention": True,
    "q_lora_rank": 8,
    "kv_lora_rank": 8,
    "qk_head_dim": 4,
    "qk_pos_emb_head_dim": 4,
    "v_head_dim": 8,
    "rope_type": "rope",
    "qk_layernorm": True,
}
MOE = {
    "num_moe_experts": 4,
    "moe_router_topk": 2,
    "moe_ffn_hidden_size": 12,
    "moe_aux_loss_coeff": 0.1,
    "moe_grouped_gemm": False,
    "add_bias_linear": False,
}
GATED_SHARED = MOE | {"moe_shared_expert_intermediate_size": 8, "moe_shared_expert_gate": True}
Z_LOSS = MOE | {"moe_z_loss_coeff": 0.1}
GLOBAL_LOSS = MOE | {"moe_router_load_balancing_type": "global_aux_loss"}
SEQUENCE_LOSS = MOE | {"moe_router_load_balancing_type": "seq_aux_loss"}

RIGHT = {
    "tensor": Run(TP, {"softmax_type": "learnable"}, {"cross_entropy_loss_fusion": True}, TIED),
    "llama": Run(TP, LLAMA, SEQUENCE | RECOMPUTE, ROTARY, ddp=SHARDED),
    "one key head": Run(TP, LLAMA | {"num_query_groups": 1, "attention_output_gate": True}, model=ROTARY),
    "frozen embedding": Run(TP, parallel_config=SEQUENCE, frozen="embedding"),
    "overlapped": Run(config=PER_TOKEN, model=TIED, ddp=OVERLAPPED, joined=True, steps=3),
    "bfloat16": Run(TP, {}, BFLOAT16, ddp=SHARDED | {"grad_reduce_in_fp32": True}),
    "pipeline": Run(PP, model=TIED, ddp=SHARDED),
    "interleaved pipeline": Run(PP | {"vp": 2}, {"num_layers": 4}, model=TIED),
    "latent attention": Run(config=LATENT),
    "predicted tokens": Run(PP, {"mtp_num_layers": 2}, model=TIED | ROTARY),
    "experts with biases": Run(EP, MOE | {"add_bias_linear": True}, ddp=SHARDED),
    "balancing bias": Run(
        EP, MOE | {"moe_router_enable_expert_bias": True, "moe_router_score_function": "sigmoid"}, RECOMPUTE
    ),
    "shared expert": Run(TP | EP | {"etp": 1}, GATED_SHARED, SEQUENCE, ddp=OVERLAPPED, steps=3),
    "sliced experts": Run(
        TP, Z_LOSS | PER_TOKEN | {"moe_token_dispatcher_type": "allgather"}, SEQUENCE, padding_mask=True
    ),
    "global loss": Run({"tp": 4}, GLOBAL_LOSS, SEQUENCE),
    "sequence loss": Run(TP, SEQUENCE_LOSS, SEQUENCE, joined=True, counts_padding=True),
    "float16": Run({}, MOE, FLOAT16, optimizer=LARGE_SCALE),
}

#: Each has the tensor that the error names, and its cause if one is known.
FAULTS = {
    "recomputed layers after a frozen embedding": (
        Run(TP, parallel_config=RECOMPUTE, frozen="embedding"),
        r"decoder\.layers\.1\.mlp",
        "all zeros",
    ),
    "latent rotary key": (Run(TP, LATENT, SEQUENCE), "linear_kv_down_proj", None),
    "latent query norm": (Run(TP, LATENT), "q_layernorm", None),
    "expert bias": (
        Run(TP | EP | {"etp": 1}, MOE | {"add_bias_linear": True}, SEQUENCE),
        r"local_experts\.\d\.linear_fc2\.bias",
        None,
    ),
    "global loss": (Run(EP, GLOBAL_LOSS | PER_TOKEN, joined=True), r"router\.weight", None),
    "padded sequence loss": (
        Run(EP, SEQUENCE_LOSS, padding_mask=True, joined=True, counts_padding=True),
        r"router\.weight",
        None,
    ),
    "padded z-loss": (Run(TP, Z_LOSS, SEQUENCE, padding_mask=True), r"router\.weight", None),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right(ranks, name):
    check(ranks, RIGHT[name])


@pytest.mark.parametrize("name", FAULTS)
def test_fault(ranks, name):
    run, tensor, cause = FAULTS[name]
    # Clipping would spread the error over all gradients.
    with pytest.raises(ValidationError, match=rf"^step 1: the gradient of \S*{tensor}") as caught:
        check(ranks, replace(run, max_norm=0))
    assert cause in (None, caught.value.cause)


def test_gathered_logits_are_taken_for_a_shard(ranks):
    with pytest.raises(ValidationError, match="the output of the model is wrong"):
        check(ranks, Run(TP, model={"parallel_output": False}))


def test_the_experts_keep_another_loss_scale_after_an_overflow(ranks):
    tries = count()

    def overflow_once(chunks, *args, **kwargs):
        finalize_model_grads(chunks, *args, **kwargs)
        if not next(tries):
            chunks[0].module.module.output_layer.weight.main_grad[0] = torch.inf

    scale = {"initial_loss_scale": 2.0**10, "hysteresis": 1}
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of \S*local_experts"):
        check(ranks, Run(EP, MOE, FLOAT16, optimizer=scale, max_norm=0, finalize=overflow_once))


# A misuse fails a test even if it is caught.
@pytest.mark.xfail(raises=CollectiveMisuseError, strict=True, reason="the gate is read before wait()")
def test_the_shared_experts_gate_is_read_while_it_is_gathered(ranks):
    check(ranks, Run({}, GATED_SHARED, {"moe_shared_expert_overlap": True}, ddp=OVERLAPPED))


@pytest.mark.unchecked_collectives
def test_the_shared_experts_gate_is_read_before_it_is_gathered(ranks):
    # With smaller buckets the gather has not even begun, so the result doesn't depend on timing.
    ddp = OVERLAPPED | {"bucket_size": 400}
    with pytest.raises(ValidationError, match=r"step 2: .*(shared_experts|mlp)"):
        check(ranks, Run({}, GATED_SHARED, {"moe_shared_expert_overlap": True}, ddp=ddp))


def test_a_planted_bug_is_caught(ranks):
    def only_across_replicas(chunks, *args, **kwargs):
        chunks[0].finish_grad_sync()

    with pytest.raises(ValidationError, match=r"gradient of decoder\.final_layernorm") as caught:
        check(ranks, Run(TP, parallel_config=SEQUENCE, max_norm=0, finalize=only_across_replicas))
    assert caught.value.cause == "never reduced"
