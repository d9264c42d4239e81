# torchrun --nproc-per-node 2 expert-bias-summed-with-other-experts.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.distributed import (
    DistributedDataParallel,
    DistributedDataParallelConfig,
    finalize_model_grads,
)
from megatron.core.models.gpt.moe_module_specs import get_moe_module_spec
from megatron.core.transformer import TransformerConfig

torch.cuda.current_device = lambda: "cpu"
torch.cuda.current_stream = torch.cpu.current_stream
sizes = {"tensor_model_parallel_size": 2, "expert_model_parallel_size": 2, "expert_tensor_parallel_size": 1}
dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(**sizes)
torch.manual_seed(0)

options = {"num_layers": 1, "hidden_size": 8, "num_attention_heads": 2, "use_cpu_initialization": True}
options |= {"num_moe_experts": 2, "moe_token_dispatcher_type": "allgather", "add_bias_linear": True}
config = TransformerConfig(**options, **sizes, sequence_parallel=True)
layer = get_moe_module_spec(False, 2, moe_grouped_gemm=False)(config=config, layer_number=1)
model = DistributedDataParallel(config, DistributedDataParallelConfig(), layer)

model(torch.randn(2, 4, 1, 8)[dist.get_rank()])[0].square().sum().backward()
# Each expert lives on one rank and has seen all of its tokens, so its gradient is complete.
bias = layer.experts.local_experts[0].linear_fc2.bias
complete = bias.main_grad.clone()
finalize_model_grads([model])
torch.testing.assert_close(bias.main_grad, complete, rtol=1e-4, atol=0)  # the other expert's is added
