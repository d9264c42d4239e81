# torchrun --nproc-per-node 2 sparsity-cutoff-per-rank.py
import torch
import transformers as hf

torch.manual_seed(0)
sizes = {"vocab_size": 32, "vocab_size_per_layer_input": 32, "hidden_size": 32, "intermediate_size": 32}
config = hf.Gemma3nTextConfig(
    **sizes, num_hidden_layers=1, num_kv_shared_layers=0, head_dim=8, activation_sparsity_pattern=[0.95]
)
single, hidden = hf.AutoModelForCausalLM.from_config(config), torch.randn(1, 8, 32)
plan = hf.distributed.DistributedConfig(tp_size=2)
parallel = type(single).from_pretrained(
    None, config=config, state_dict=single.state_dict(), distributed_config=plan, use_kernels=False
)

expected, actual = (model.model.layers[0].mlp(hidden) for model in (single, parallel))
torch.testing.assert_close(actual, expected)  # each rank has cut by the mean and deviation of its own columns
