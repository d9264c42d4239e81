# torchrun --nproc-per-node 2 gathered-logits-taken-for-a-shard.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.models.gpt import GPTModel
from megatron.core.models.gpt.gpt_layer_specs import get_gpt_layer_local_spec
from megatron.core.tensor_parallel.random import initialize_rng_tracker
from megatron.core.transformer import TransformerConfig

torch.cuda.current_device = lambda: "cpu"
initialize_rng_tracker(inference_rng_tracker=True)  # this one needs no GPU
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(tensor_model_parallel_size=2)
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
config = TransformerConfig(**options, tensor_model_parallel_size=2, transformer_impl="local")
model = GPTModel(config, get_gpt_layer_local_spec(), 16, 4, parallel_output=False).eval()
tokens, positions = torch.randint(16, (2, 4)), torch.arange(4).expand(2, 4)
future = torch.ones(1, 1, 4, 4).triu(1).bool()

expected = torch.nn.functional.cross_entropy(model(tokens, positions, future).mT, tokens, reduction="none")
torch.testing.assert_close(model(tokens, positions, future, labels=tokens), expected)  # log 2 too large
