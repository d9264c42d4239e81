"""These layouts have data parallelism or other options, which `fusion-harness transformers` leaves out."""

import math

import pytest
import torch

pytest.importorskip("transformers", minversion="5.27")

from harness.libraries.causal_lm import load_sharded, random_batches, train
from harness.libraries.tiny_models import tiny_model

TIED = {"tie_word_embeddings": True}
WHOLE_HEADS = {f"model.layers.*.self_attn.{x}_proj": "unit_colwise" for x in "qkv"}
WHOLE_HEADS["model.layers.*.self_attn.o_proj"] = "unit_rowwise"
SIX_HEADS = {"num_key_value_heads": 2, "num_attention_heads": 6, "hidden_size": 96}
CASES = {
    "fsdp": ("llama", TIED, {"fsdp_size": 4}),
    "fsdp-tp": ("qwen3", TIED, {"fsdp_size": 2, "tp_size": 2}),
    "fsdp-ep": ("gpt_oss", {}, {"fsdp_size": 4, "ep_size": 4}),
    "hsdp-ep": ("mixtral", {}, {"dp_replicate_size": 2, "fsdp_size": 2, "ep_size": 2}),
    "fsdp-tp-ep2": ("mixtral", {}, {"fsdp_size": 2, "tp_size": 2, "ep_size": 2}),
    "fsdp-tp-ep4": ("mixtral", {}, {"fsdp_size": 2, "tp_size": 2, "ep_size": 4}),
    "ep-all-reduce": ("gpt_oss", {}, {"tp_size": 4, "ep_size": 4, "ep_implementation": "all_reduce"}),
    "auxiliary-loss": ("mixtral", {"output_router_logits": True}, {"tp_size": 4, "ep_size": 4}),
    "replicated-heads": ("llama", SIX_HEADS, {"tp_size": 4, "tp_plan": WHOLE_HEADS}),
}


@pytest.mark.mpi(min_size=4)
@pytest.mark.parametrize("name", CASES)
def test_right(spmd, name):
    family, settings, layout = CASES[name]
    spmd.init_process_group()
    torch.manual_seed(0)
    replicas = math.prod(layout.get(size, 1) for size in ("dp_replicate_size", "fsdp_size"))
    batches = random_batches(2 * replicas)

    def single(model):
        train(model, batches, checkpoints=False)

    def parallel(model):
        own = batches.chunk(replicas, 1)[spmd.rank // layout.get("tp_size", 1)]
        train(load_sharded(model, **layout), own, checkpoints=False)

    spmd.validate_training(tiny_model(family, settings), single, parallel)
