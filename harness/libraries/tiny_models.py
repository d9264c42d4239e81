"""This module lists transformers' causal language models that have a parallel plan, and makes tiny ones."""

from functools import cache
from typing import Any

import torch
import transformers
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

_MOST_PARAMETERS = 2_000_000
_LAYER_COUNTS = ("num_hidden_layers", "n_layer", "num_layers")
_FEWEST_LAYERS, _MOST_LAYERS = 2, 4
#: A tiny value → the settings that get it, in a configuration that has them. Heads divide among 4 ranks.
_TINY = {
    64: "hidden_size n_embd max_position_embeddings n_positions n_ctx ple_embed_dim",
    48: "intermediate_size intermediate_size_mlp ffn_hidden_size dense_intermediate_size "
    "first_dense_intermediate_size mlp_only_intermediate_size",
    96: "vocab_size vocab_size_per_layer_input unpadded_vocab_size ngram_vocab_size_base",
    24: "moe_intermediate_size shared_expert_intermediate_size shared_intermediate_size "
    "shared_experts_intermediate_size moe_shared_expert_intermediate_size expert_ffn_hidden_size",
    16: "head_dim global_head_dim swa_head_dim qk_rope_head_dim qk_nope_head_dim v_head_dim kv_lora_rank "
    "q_lora_rank o_lora_rank index_head_dim indexer_head_dim linear_key_head_dim linear_value_head_dim "
    "linear_head_dim hidden_size_per_layer_input router_hidden_size mamba_d_head mamba_head_dim",
    32: "qk_head_dim",
    128: "mamba_d_ssm",
    8: "num_experts num_local_experts n_routed_experts moe_num_experts sliding_window sliding_window_size "
    "attention_chunk_size rotary_dim mamba_d_state ssm_state_size mamba_chunk_size chunk_size hc_lowrank "
    "laurel_rank mamba_dt_rank mamba_n_heads mamba_num_heads make_ngram_vocab_size_divisible_by "
    "block_multiple_of index_topk",
    4: "num_attention_heads n_head num_key_value_heads num_global_key_value_heads swa_num_attention_heads "
    "swa_num_key_value_heads num_attention_heads_per_layer linear_num_key_heads linear_num_value_heads "
    "linear_num_heads index_n_heads indexer_n_heads index_num_heads o_groups n_groups zero_expert_num",
    2: "num_experts_per_tok num_experts_per_token moe_k moe_topk eos_token_id",
    1: "n_group topk_group num_expert_group first_k_dense_replace bos_token_id",
    0: "pad_token_id num_kv_shared_layers",
}
_TINY_BY_NAME = {name: value for value, names in _TINY.items() for name in names.split()}
#: These are set even where the default is None, which some families can't run with.
_ALWAYS_SET = ("head_dim", "num_key_value_heads", "num_experts_per_tok", "n_routed_experts")
#: What some families need besides.
_OWN_SETTINGS: dict[str, dict[str, Any]] = {
    "cohere_compass_text": {
        "rope_parameters": {"full_attention": {"rope_type": "default", "rope_theta": 1e4}}
    },
    "dory": {"num_hidden_layers": 3, "layer_types": None, "n_input_layers": 1, "n_output_layers": 1},
    "dots3_note_text": {
        **dict.fromkeys(("swa_num_attention_heads", "swa_num_key_value_heads"), 4),
        **dict.fromkeys(
            ("swa_q_lora_rank", "swa_kv_lora_rank", "swa_qk_nope_head_dim", "swa_v_head_dim"), 16
        ),
        "swa_head_dim": 32,
    },
    "dots1": {"n_shared_experts": 1},
    "kolibri1_1": {"index_layers": None, "kv_source_layers": None, "index_num_heads": 1},
    "lfm2_moe": {"layer_types": ["conv", "full_attention"], "num_dense_layers": 1},
    "mimo_v2_flash": {"num_attention_heads": 8},
    "phi4_multimodal": {
        "vision_config": {
            "hidden_size": 16,
            "intermediate_size": 16,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
        },
        "audio_config": {
            "hidden_size": 16,
            "intermediate_size": 16,
            "num_blocks": 1,
            "num_attention_heads": 2,
            "depthwise_separable_out_channel": 16,
            "ext_pw_out_channel": 16,
            "nemo_conv_channels": 16,
        },
    },
    "qwen4_exp_text": {
        "indexer_n_heads": 4,
        "indexer_kv_heads": 1,
        "indexer_head_dim": 16,
        "indexer_budget": 8,
        "indexer_compress_ratio": 2,
    },
    "zaya": {"num_experts_per_tok": 1},
}


@cache
def families() -> dict[str, Any]:
    """Return model type → configuration class, for the text models with a tensor- or expert-parallel plan."""
    found = {}
    for name in MODEL_FOR_CAUSAL_LM_MAPPING_NAMES:
        kind = transformers.CONFIG_MAPPING[name]
        # A model of several modalities has its text model in the list too.
        if "text_config" not in kind.sub_configs and (kind.base_model_tp_plan or kind.base_model_ep_plan):
            found[name] = kind
    return found


def tiny_model(family: str, changes: dict[str, Any], experts: str | None = None) -> Any:
    """Return a model of a few small layers, with those of `changes` that its configuration knows.

    `experts` names the implementation of a mixture of experts, in place of the default.
    """
    kind = families()[family]
    default = kind().to_dict()
    count = next((default[name] for name in _LAYER_COUNTS if default.get(name)), _FEWEST_LAYERS)
    by_layer = {name: row for name, row in default.items() if isinstance(row, list) and len(row) == count}
    kept = _distinct_layers(count, [row for name, row in by_layer.items() if "type" in name])
    settings: dict[str, Any] = {name: len(kept) for name in _LAYER_COUNTS if name in default}
    settings |= {name: [row[layer] for layer in kept] for name, row in by_layer.items()}
    for name, value in (_TINY_BY_NAME | changes).items():
        if default.get(name) is not None or (name in default and name in _ALWAYS_SET):
            settings[name] = [value] * len(kept) if name in by_layer else value
    config = kind(**settings | _OWN_SETTINGS.get(family, {}), use_cache=False, experts_implementation=experts)
    with torch.device("meta"):
        size = _build(config).num_parameters()
    if size > _MOST_PARAMETERS:
        raise ValueError(f"it still has {size:,} parameters")
    return _build(config)


def _distinct_layers(count: int, kinds: list[list[Any]]) -> list[int]:
    """Return the first layer of each kind, and enough others to make a stack."""
    firsts = {repr([row[layer] for row in kinds]): layer for layer in reversed(range(count))}
    layers = sorted(firsts.values())[:_MOST_LAYERS]
    return layers if len(layers) >= _FEWEST_LAYERS else list(range(min(count, _FEWEST_LAYERS)))


def _build(config: Any) -> Any:
    return transformers.AutoModelForCausalLM.from_config(config, dtype=torch.float32)
