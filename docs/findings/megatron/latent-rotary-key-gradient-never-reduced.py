# torchrun --nproc-per-node 2 latent-rotary-key-gradient-never-reduced.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.models.common.embeddings import RotaryEmbedding
from megatron.core.models.gpt.gpt_layer_specs import get_gpt_layer_local_submodules
from megatron.core.transformer import MLATransformerConfig
from megatron.core.transformer.identity_op import IdentityOp
from megatron.core.transformer.spec_utils import build_module

torch.cuda.current_device = lambda: "cpu"
RotaryEmbedding.forward = lambda rope, length, **_: rope.get_emb(length)  # its cache needs a GPU
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(tensor_model_parallel_size=2)
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
options |= {"q_lora_rank": 4, "kv_lora_rank": 4, "qk_head_dim": 4, "qk_pos_emb_head_dim": 4, "v_head_dim": 4}
options |= {"rope_type": "rope", "qk_layernorm": True, "transformer_impl": "local", "init_method_std": 0.5}
config = MLATransformerConfig(**options, tensor_model_parallel_size=2)
spec = get_gpt_layer_local_submodules(qk_layernorm=True, multi_latent_attention=True).self_attention
spec.submodules.core_attention = IdentityOp  # only the projections run
attention = build_module(spec, config=config, layer_number=1)

hidden = torch.randn(1, 1, 8)
key = attention.get_query_key_value_tensors(hidden)[1]
# Each rank has one head. Both heads end in the same rotary key, which is not turned at position 0.
key[0, 0, 0, 4:].sum().backward()
# Rank 1 has the rows that make the rotary key.
expected = 2 * hidden[0].expand(4, 8) * dist.get_rank()
torch.testing.assert_close(attention.linear_kv_down_proj.weight.grad, expected)  # it has one head's term
