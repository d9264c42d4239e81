# torchrun --nproc-per-node 2 shared-expert-gate-read-before-its-gather.py
import contextlib
import functools
from unittest import mock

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
torch.cuda.Stream = torch.cuda.current_stream = mock.Mock
torch.cuda.stream = contextlib.nullcontext
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel()
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
options |= {"num_moe_experts": 2, "add_bias_linear": False, "init_method_std": 0.5}
options |= {"moe_shared_expert_intermediate_size": 8, "moe_shared_expert_gate": True}
config = TransformerConfig(**options, moe_shared_expert_overlap=True)
layer = get_moe_module_spec(False, 2, moe_grouped_gemm=False)(config=config, layer_number=1)
sharded = {"use_distributed_optimizer": True, "overlap_param_gather": True}
ddp = DistributedDataParallelConfig(**sharded, overlap_grad_reduce=True, bucket_size=300)
model = DistributedDataParallel(config, ddp, layer)
optimizer = get_megatron_optimizer(OptimizerConfig(**sharded, lr=0.1), [model])
hidden = torch.randn(4, 1, 8)

model(hidden)[0].square().sum().backward()
finalize_model_grads([model])
optimizer.step()
first, second = model(hidden)[0], model(hidden)[0]
torch.testing.assert_close(first, second)  # on one rank, the first used the gate of the step before
