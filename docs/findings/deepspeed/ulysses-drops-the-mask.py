# torchrun --nproc-per-node 2 ulysses-drops-the-mask.py
import deepspeed
import torch
import transformers as hf
from deepspeed.runtime.sequence_parallel.ulysses_sp import UlyssesSPAttentionHF

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
sizes = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
config = hf.MistralConfig(**sizes, num_attention_heads=2, num_key_value_heads=2, sliding_window=3)
model, tokens, positions = hf.MistralModel(config), torch.randint(32, (1, 8)), torch.arange(8)[None]
expected = model(tokens, position_ids=positions).last_hidden_state

UlyssesSPAttentionHF.register_with_transformers(model, "sdpa", sequence_parallel_size=2, micro_batch_size=1)
tokens, positions, expected = (
    one.chunk(2, 1)[torch.distributed.get_rank()] for one in (tokens, positions, expected)
)
actual = model(tokens, position_ids=positions).last_hidden_state
torch.testing.assert_close(actual, expected)  # every token has seen all before it
