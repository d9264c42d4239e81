# torchrun --nproc-per-node 2 key-norm-gradient-never-reduced.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "head_dim": 8}
config = hf.SarvamMoEConfig(**sizes, num_attention_heads=4, num_key_value_heads=4)
single, batches = hf.AutoModelForCausalLM.from_config(config), torch.randint(32, (1, 1, 8))
plan = hf.distributed.DistributedConfig(tp_size=2)
parallel = type(single).from_pretrained(
    None, config=config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)

gradients = []
for model in (single, parallel.train()):
    for tokens in batches:
        model(tokens, labels=tokens).loss.backward()
    gradients.append(model.model.layers[0].self_attn.k_norm.weight.grad)
torch.testing.assert_close(gradients[1], gradients[0], rtol=0.02, atol=0)  # it is this rank's term
