# torchrun --nproc-per-node 2 saved-module-never-trained.py
import peft
import torch
import transformers as hf

torch.manual_seed(0)
config = hf.LlamaConfig(
    vocab_size=32, hidden_size=32, intermediate_size=32, num_hidden_layers=1, num_attention_heads=4
)
weights, plan = hf.LlamaForCausalLM(config).state_dict(), hf.distributed.DistributedConfig(tp_size=2)
base = hf.LlamaForCausalLM.from_pretrained(
    None, config=config, state_dict=weights, distributed_config=plan, use_kernels=False
)
model = peft.get_peft_model(base, peft.LoraConfig(target_modules=["q_proj"], modules_to_save=["lm_head"]))

tokens = torch.randint(32, (1, 8))
model.train()(tokens, labels=tokens).loss.backward()
head = base.lm_head.modules_to_save["default"].weight
assert head.requires_grad and head.grad is not None  # the forward has used the frozen original
