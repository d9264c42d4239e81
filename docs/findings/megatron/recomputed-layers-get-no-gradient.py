# torchrun --nproc-per-node 1 recomputed-layers-get-no-gradient.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.models.gpt import GPTModel
from megatron.core.models.gpt.gpt_layer_specs import get_gpt_layer_local_spec
from megatron.core.tensor_parallel.random import initialize_rng_tracker
from megatron.core.transformer import TransformerConfig

torch.cuda.current_device = lambda: "cpu"
torch.cuda.random.get_rng_state = lambda device: None
initialize_rng_tracker(inference_rng_tracker=True)  # this one needs no GPU
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel()
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
recompute = {"recompute_granularity": "full", "recompute_method": "uniform", "recompute_num_layers": 1}
config = TransformerConfig(**options, **recompute, transformer_impl="local")
model = GPTModel(config, get_gpt_layer_local_spec(), 16, 4)
model.embedding.requires_grad_(False)
tokens, positions = torch.randint(16, (2, 4)), torch.arange(4).expand(2, 4)
future = torch.ones(1, 1, 4, 4).triu(1).bool()

model(tokens, positions, future, labels=tokens).mean().backward()
missing = [name for name, one in model.named_parameters() if one.requires_grad and one.grad is None]
assert not missing, missing
