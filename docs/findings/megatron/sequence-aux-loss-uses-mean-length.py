# torchrun --nproc-per-node 1 sequence-aux-loss-uses-mean-length.py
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
config = TransformerConfig(**options, moe_router_load_balancing_type="seq_aux_loss", moe_aux_loss_coeff=1.0)


def gradient(hidden, padding):
    """Return the router's gradient from its auxiliary loss alone."""
    torch.manual_seed(0)
    router = TopKRouter(config, ProcessGroupCollection.use_mpu_process_groups())
    router.set_layer_number(1)
    (router(hidden, padding)[0] * 0).sum().backward()
    return router.weight.grad


hidden, padding = torch.randn(8, 2, 8), torch.arange(8).view(8, 1) >= torch.tensor([8, 2])
apart = (gradient(hidden[:, [0]], padding[:, [0]]) + gradient(hidden[:, [1]], padding[:, [1]])) / 2
torch.testing.assert_close(gradient(hidden, padding), apart)  # the sequences weigh (8/5)² and (2/5)²
