# torchrun --nproc-per-node 2 z-loss-is-a-mean-of-means.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.process_groups_config import ProcessGroupCollection
from megatron.core.transformer import TransformerConfig
from megatron.core.transformer.moe.router import TopKRouter

torch.cuda.current_device = lambda: "cpu"
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(tensor_model_parallel_size=2)
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "num_moe_experts": 4}
options |= {"moe_z_loss_coeff": 1.0, "add_bias_linear": False}
config = TransformerConfig(**options, tensor_model_parallel_size=2, sequence_parallel=True)


def gradient(hidden, groups, padding):
    """Return the router's gradient from its auxiliary loss alone."""
    torch.manual_seed(0)
    router = TopKRouter(config, groups)
    router.set_layer_number(1)
    (router(hidden, padding)[0] * 0).sum().backward()
    return router.weight.grad


alone, _ = dist.new_subgroups(1)
one_rank = ProcessGroupCollection(**dict.fromkeys(["tp", "cp", "expt_tp", "tp_cp", "tp_dp_cp"], alone))
hidden, padding = torch.randn(8, 1, 8), torch.arange(8).view(8, 1) >= 5
# Sequence parallelism gives rank 0 four real tokens, and rank 1 one.
mine = slice(4 * dist.get_rank(), 4 * dist.get_rank() + 4)
summed = gradient(hidden[mine], ProcessGroupCollection.use_mpu_process_groups(), padding[mine])
dist.all_reduce(summed)  # as finalize_model_grads does
torch.testing.assert_close(summed, gradient(hidden, one_rank, padding))  # the last token counts 4 times
