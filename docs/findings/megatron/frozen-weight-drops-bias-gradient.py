# torchrun --nproc-per-node 1 frozen-weight-drops-bias-gradient.py
import torch
import torch.distributed as dist
from megatron.core import ModelParallelConfig, parallel_state
from megatron.core.tensor_parallel import ColumnParallelLinear

dist.init_process_group("gloo")
parallel_state.initialize_model_parallel()
torch.manual_seed(0)

config = ModelParallelConfig(use_cpu_initialization=True)
layer = ColumnParallelLinear(4, 4, config=config, init_method=torch.nn.init.normal_)
layer.weight.requires_grad_(False)
output, _ = layer(torch.randn(3, 1, 4))
output.sum().backward()
assert layer.bias.grad is not None and layer.bias.grad.tolist() == [3, 3, 3, 3], layer.bias.grad
