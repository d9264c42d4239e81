# torchrun --nproc-per-node 2 dropout-mask-redrawn.py
import accelerate
import torch
from torch import nn

# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState(cpu=True).distributed_type = accelerate.DistributedType.MULTI_GPU
plugin = accelerate.FullyShardedDataParallelPlugin(
    fsdp_version=2,
    auto_wrap_policy="transformer_based_wrap",
    transformer_cls_names_to_wrap=["Dropout"],
    activation_checkpointing=True,
)
accelerator = accelerate.Accelerator(cpu=True, fsdp_plugin=plugin)

torch.manual_seed(0)
model = accelerator.prepare(nn.Sequential(nn.Linear(4, 64), nn.Dropout(0.5)))
output = model(torch.ones(4))
accelerator.backward(output.sum())
# The gradient is zero where the forward dropped. The backward draws another mask.
assert torch.equal(model[0].bias.grad.full_tensor() == 0, output == 0)
