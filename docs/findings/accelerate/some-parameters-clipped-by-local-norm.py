# torchrun --nproc-per-node 2 some-parameters-clipped-by-local-norm.py
import copy
import os

import accelerate
import torch
from torch import nn

os.environ["ACCELERATE_TORCH_DEVICE"] = "cpu"
# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState(cpu=True).distributed_type = accelerate.DistributedType.MULTI_GPU
plugin = accelerate.FullyShardedDataParallelPlugin(fsdp_version=1, use_orig_params=True)
accelerator = accelerate.Accelerator(cpu=True, fsdp_plugin=plugin)

torch.manual_seed(0)
single, batch = nn.Linear(8, 8), torch.randn(4, 8)
single.bias.requires_grad_(False)
parallel = accelerator.prepare(copy.deepcopy(single))

norms = []
for model, clip in ((single, nn.utils.clip_grad_norm_), (parallel, accelerator.clip_grad_norm_)):
    model(batch).square().mean().backward()
    norms.append(clip([one for one in model.parameters() if one.requires_grad], 0.1))
torch.testing.assert_close(norms[1], norms[0])  # it is the norm of this rank's shard
