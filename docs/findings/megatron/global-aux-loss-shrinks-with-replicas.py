# torchrun --nproc-per-node 2 global-aux-loss-shrinks-with-replicas.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.process_groups_config import ProcessGroupCollection
from megatron.core.transformer import TransformerConfig
from megatron.core.transformer.moe.router import TopKRouter

torch.cuda.current_device = lambda: "cpu"
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel()
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "num_moe_experts": 4}
options |= {"moe_router_load_balancing_type": "global_aux_loss", "moe_aux_loss_coeff": 1.0}
config = TransformerConfig(**options)


def gradient(hidden, groups):
    """Return the router's gradient from its auxiliary loss alone."""
    torch.manual_seed(0)
    router = TopKRouter(config, groups)
    router.set_layer_number(1)
    (router(hidden)[0] * 0).sum().backward()
    return router.weight.grad


alone, _ = dist.new_subgroups(1)
one_rank = ProcessGroupCollection(**dict.fromkeys(["tp", "cp", "expt_tp", "tp_cp", "tp_dp_cp"], alone))
hidden = torch.randn(8, 2, 8)
mine = hidden[:, [dist.get_rank()]]
part = gradient(mine, ProcessGroupCollection.use_mpu_process_groups())
dist.all_reduce(part)
averaged = part / 2  # as Megatron's DDP does
torch.testing.assert_close(averaged, gradient(hidden, one_rank))  # it is half as large
