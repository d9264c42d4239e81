"""peft's LoRA, on models that transformers has sharded under its own plans."""

import copy

import pytest
import torch
from torch.distributed.tensor import DTensor, distribute_tensor
from torch.nn.parallel import DistributedDataParallel

from harness.errors import ValidationError

peft = pytest.importorskip("peft", minversion="0.22")

from harness.libraries.causal_lm import load_sharded, padded_loss, random_batches, train  # noqa: E402
from harness.libraries.tiny_models import tiny_model  # noqa: E402

pytestmark = pytest.mark.mpi(min_size=2)
ATTENTION = ["q_proj", "k_proj", "v_proj", "o_proj"]
TIED, BIASES = {"tie_word_embeddings": True}, {"attention_bias": True, "mlp_bias": True}


@torch.no_grad()
def copy_weights(sharded, whole, which=lambda parameter: True):
    for name, parameter in sharded.named_parameters():
        if parameter.requires_grad and which(parameter):
            values = whole.get_parameter(name).detach()
            if isinstance(parameter, DTensor):
                mesh, placements = parameter.device_mesh, parameter.placements
                values = distribute_tensor(values, mesh, placements, src_data_rank=None)
            parameter.copy_(values)


def copy_shards(sharded, whole):
    """The replicated weights stay as peft drew them, and as it made them agree."""
    copy_weights(sharded, whole, lambda parameter: isinstance(parameter, DTensor))


def load_adapter(sharded, whole):
    peft.set_peft_model_state_dict(
        sharded, peft.get_peft_model_state_dict(whole, save_embedding_layers=False)
    )


def check(
    spmd, family="llama", settings=None, *, experts=False, checkpoints=False, start=copy_weights, **lora
):
    """Validate two steps of an adapter, which is added after the base model has been sharded."""
    spmd.init_process_group()
    torch.manual_seed(0)
    batches, base = random_batches(2), tiny_model(family, settings or {})

    def adapt(model, seed):
        torch.manual_seed(seed)
        # By default B starts as zeros, which would leave A with no gradient.
        defaults = {"r": 4, "target_modules": "all-linear", "init_lora_weights": False}
        return peft.get_peft_model(model, peft.LoraConfig(**defaults | lora))

    def single(model):
        losses = train(model, batches, checkpoints)
        with torch.no_grad():
            return losses, padded_loss(model.eval(), batches[0, 0])

    def parallel(model):
        layout = {"tp_size": spmd.size, "ep_size": spmd.size if experts else 1}
        adapted = adapt(load_sharded(copy.deepcopy(base), **layout), spmd.rank)
        start(adapted, model)
        return single(adapted)

    spmd.validate_training(adapt(copy.deepcopy(base), 0), single, parallel)


ENDS = ["embed_tokens", "lm_head"]
RIGHT = {
    "all-linear": {"start": copy_shards},
    "checkpointing": {"checkpoints": True},
    "uneven": {"settings": {"vocab_size": 97, "intermediate_size": 49}, "r": 3, "start": load_adapter},
    "rslora": {"use_rslora": True, "rank_pattern": {"o_proj": 2}},
    "lora-bias": {"settings": BIASES, "lora_bias": True, "start": load_adapter},
    "base-biases": {"settings": BIASES, "bias": "all"},
    "embedding-and-head": {"target_modules": ENDS, "start": copy_shards},
    "tied": {"settings": TIED, "target_modules": ENDS, "start": load_adapter},
    "saved-norm": {"modules_to_save": ["norm"]},
    "qwen3": {"family": "qwen3"},
    "gemma3": {"family": "gemma3_text", "target_modules": [*ATTENTION, "embed_tokens"]},
    "phi3": {"family": "phi3"},
    "glm4": {"family": "glm4"},
    "olmo2": {"family": "olmo2"},
    "gpt-neox": {"family": "gpt_neox"},
    "mixtral-attention": {"family": "mixtral", "target_modules": ATTENTION, "experts": True},
    "mixtral-experts": {
        "family": "mixtral",
        "target_modules": [],
        "target_parameters": ["gate_up_proj", "down_proj"],
    },
}


@pytest.mark.parametrize("name", RIGHT)
def test_right(spmd, name):
    check(spmd, **RIGHT[name])


def test_adapters_that_are_tied_by_their_memory(spmd):
    """This uses DDP, since tensor parallelism and FSDP2 both raise."""
    spmd.init_process_group()
    torch.manual_seed(0)
    config = peft.LoraConfig(r=4, target_modules=ENDS, init_lora_weights=False, ensure_weight_tying=True)
    module, batches = peft.get_peft_model(tiny_model("llama", TIED), config), random_batches(spmd.size)

    def parallel(model):
        train(DistributedDataParallel(model), batches[:, spmd.rank, None], checkpoints=False)
        head, embedding = model.get_output_embeddings(), model.get_input_embeddings()
        assert torch.equal(head.lora_A.default.weight, embedding.lora_embedding_B.default.t())

    def single(model):
        train(model, batches, checkpoints=False)

    spmd.validate_training(module, single, parallel)


@pytest.mark.parametrize("name", ENDS)
def test_a_saved_copy_of_a_sharded_module_is_not_the_one_that_runs(spmd, name):
    with pytest.raises(ValidationError, match=rf"the output of \S+{name}.modules_to_save.default is wrong"):
        check(spmd, modules_to_save=[name])


@pytest.mark.parametrize(("family", "layer"), [("deepseek_v2", "q_a_proj"), ("phi3", "o_proj")])
def test_some_replicated_adapters_start_from_each_ranks_own_values(spmd, family, layer):
    with pytest.raises(ValidationError, match=rf"parameter \S+{layer}.lora_A") as raised:
        check(spmd, family, target_modules=[layer], start=copy_shards)
    assert raised.value.cause == "other initial weights"


def test_the_gradient_of_a_rotary_key_is_not_reduced(spmd):
    with pytest.raises(ValidationError, match=r"the gradient of \S+kv_a_proj_with_mqa.lora_B"):
        check(spmd, "deepseek_v2", target_modules=["kv_a_proj_with_mqa"])


def test_a_planted_bug_is_caught(spmd):
    def with_one_gradient_doubled(sharded, whole):
        copy_weights(sharded, whole)
        weight = sharded.get_parameter("base_model.model.model.layers.1.mlp.up_proj.lora_A.default.weight")
        weight.register_hook(lambda gradient: 2 * gradient)

    with pytest.raises(
        ValidationError, match=r"layers.1.mlp.up_proj.lora_A\S+ is wrong: it is 2 times too large"
    ):
        check(spmd, start=with_one_gradient_doubled)
