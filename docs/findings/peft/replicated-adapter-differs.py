# torchrun --nproc-per-node 2 replicated-adapter-differs.py
import peft
import torch
import torch.distributed as dist
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
config = hf.DeepseekV2Config(**sizes, num_attention_heads=4, q_lora_rank=8, first_k_dense_replace=1)
weights, plan = hf.DeepseekV2ForCausalLM(config).state_dict(), hf.distributed.DistributedConfig(tp_size=2)
base = hf.DeepseekV2ForCausalLM.from_pretrained(
    None, config=config, state_dict=weights, distributed_config=plan, use_kernels=False
)
torch.manual_seed(dist.get_rank())  # as in any script that sets no seed
peft.get_peft_model(base, peft.LoraConfig(target_modules=["q_a_proj", "q_b_proj"]))


def is_equal_on_all_ranks(layer):
    replicas = [None] * dist.get_world_size()
    dist.all_gather_object(replicas, layer.lora_A["default"].weight.tolist())
    return replicas[0] == replicas[1]


attention = base.model.layers[0].self_attn
assert is_equal_on_all_ranks(attention.q_b_proj)
assert is_equal_on_all_ranks(attention.q_a_proj)  # the plan doesn't name this layer
