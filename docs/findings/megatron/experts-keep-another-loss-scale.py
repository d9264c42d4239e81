# torchrun --nproc-per-node 2 experts-keep-another-loss-scale.py
import functools

import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.distributed import (
    DistributedDataParallel,
    DistributedDataParallelConfig,
    finalize_model_grads,
)
from megatron.core.models.gpt.moe_module_specs import get_moe_module_spec
from megatron.core.optimizer import OptimizerConfig, get_megatron_optimizer
from megatron.core.transformer import TransformerConfig


def on_cpu(factory, *args, device=None, **kwargs):
    return factory(*args, **kwargs)


torch.tensor, torch.zeros = (functools.partial(on_cpu, one) for one in (torch.tensor, torch.zeros))
torch.nn.Parameter.type = lambda self: torch.Tensor.type(self).replace("torch.", "torch.cuda.")
torch.cuda.current_device = lambda: "cpu"
torch.cuda.current_stream = torch.cpu.current_stream
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(expert_model_parallel_size=2)
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
options |= {"num_moe_experts": 2, "moe_token_dispatcher_type": "allgather", "add_bias_linear": False}
half = {"fp16": True, "params_dtype": torch.float16}
config = TransformerConfig(**options, **half, expert_model_parallel_size=2)
layer = get_moe_module_spec(False, 2, moe_grouped_gemm=False)(config=config, layer_number=1)
model = DistributedDataParallel(config, DistributedDataParallelConfig(), layer)
settings = OptimizerConfig(**half, lr=0.0, clip_grad=0.0, initial_loss_scale=1024, hysteresis=1)
optimizer, hidden = get_megatron_optimizer(settings, [model]), torch.randn(4, 1, 8).half()


def expert_gradient(overflows=False):
    model.zero_grad_buffer()
    optimizer.zero_grad()
    optimizer.scale_loss(model(hidden)[0].float().sum()).backward()
    if overflows:
        layer.router.weight.main_grad[0] = torch.inf  # any gradient outside the experts will do
    finalize_model_grads([model])
    optimizer.step()
    return layer.experts.local_experts[0].linear_fc2.weight.main_param.grad.clone()


before, _, after = expert_gradient(), expert_gradient(overflows=True), expert_gradient()
torch.testing.assert_close(after, before, rtol=0.01, atol=1e-5)  # same weights and batch, half the gradient
