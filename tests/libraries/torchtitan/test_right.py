"""These configurations of torchtitan train as one process does. FSDP takes the ranks that a case leaves."""

import pytest

pytest.importorskip("torchtitan")

from harness import ValidationError
from tests.libraries.torchtitan.training import ULYSSES, check

# isort: split
from torchtitan.config.transform.lora import LoRATransform
from torchtitan.distributed.activation_remat import FullActivationRematConfig
from torchtitan.distributed.context_parallel import HeadTailCPLoadBalancer


def tie(config):
    config.enable_weight_tying = True
    return config


OPTIONS = {
    "fsdp": {},
    "hsdp": {"data_parallel_replicate_degree": 2},
    "sp": {"tensor_parallel_degree": 2},
    "tp": {"tensor_parallel_degree": 2, "enable_sequence_parallel": False},
    "ep": {"expert_parallel_degree": 2},
    "cp": {"context_parallel_degree": 2},
    "balanced": {"context_parallel_load_balancer": HeadTailCPLoadBalancer.Config()},
    "ulysses": {"context_parallel_degree": 2, "kernels": ULYSSES},
    "pp": {"pipeline_parallel_degree": 2, "num_pp_microbatches": 2},
    "deferred": {"fsdp_defer_gradient_reduction": True},
    "recomputed": {"remat": FullActivationRematConfig()},
    "kept": {"remat": None},
    "unchunked": {"chunks": 0},
    "bfloat16": {"dtype": "bfloat16"},
    "tied": {"change": tie},
    "lora": {"change": LoRATransform().transform},
}
CASES = [
    "llama3-fsdp-kept-unchunked",
    "llama3-hsdp-tied-deferred",
    "llama3-sp-tied",
    "llama3-tp-lora",
    "llama3-sp-lora",
    "llama3-cp-balanced",
    "llama3-pp-deferred",
    "qwen3-sp-bfloat16",
    "qwen3-ulysses",
    "qwen3_moe-hsdp-ep",
    "deepseek_v3-tp-ep-recomputed",
    "deepseek_v3_mtp-sp-ep",
    "deepseek_v3_mtp-cp-balanced",
    "deepseek_v4-sp-ep",
    "gpt_oss-cp-ep",
    "kimi_k2_7-ep",
    "muse_glimmer-cp",
    "muse_spark-sp-ep",
    "qwen3_5_moe-sp-ep",
]


@pytest.mark.parametrize("case", CASES)
def test_training(spmd, case):
    family, *names = case.split("-")
    check(spmd, family, **{key: value for name in names for key, value in OPTIONS[name].items()})


def test_a_planted_bug_is_caught(spmd):
    """One layer averages its gradients, though the loss is already divided by all ranks' tokens."""

    def tamper(engine):
        engine.model_parts[0].layers["1"].set_gradient_divide_factor(spmd.size)

    with pytest.raises(ValidationError, match=r"step 1: the gradient of layers\.1\."):
        check(spmd, "llama3", tamper=tamper, chunks=0, steps=1)
