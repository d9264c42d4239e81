# torchrun --nproc-per-node 2 rotary-key-gradient-never-reduced.py
import peft
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
config = hf.DeepseekV2Config(**sizes, num_attention_heads=4, kv_lora_rank=8, first_k_dense_replace=1)
single, tokens = hf.DeepseekV2ForCausalLM(config), torch.randint(32, (1, 8))
plan = hf.distributed.DistributedConfig(tp_size=2)
parallel = type(single).from_pretrained(
    None, config=config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)

gradients = []
for model in (single, parallel):
    torch.manual_seed(0)
    peft.get_peft_model(model, peft.LoraConfig(target_modules=["kv_a_proj_with_mqa"]))
    model.train()(tokens, labels=tokens).loss.backward()
    gradient = model.model.layers[0].self_attn.kv_a_proj_with_mqa.lora_B["default"].weight.grad
    gradients.append(gradient[config.kv_lora_rank :])
assert (gradients[1] - gradients[0]).norm() < 1e-3 * gradients[0].norm()  # it has this rank's heads only
