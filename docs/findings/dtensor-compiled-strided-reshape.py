# torchrun --nproc-per-node 4 dtensor-compiled-strided-reshape.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

whole = torch.arange(32.0).view(2, 4, 4)
x = distribute_tensor(whole, DeviceMesh("cpu", [0, 1, 2, 3]), [Shard(2)])
merge = torch.compile(
    lambda t: t.reshape(2, 16).redistribute(placements=[Shard(1)]), backend="aot_eager", fullgraph=True
)
assert merge(x).full_tensor().equal(whole.view(2, 16))  # raises
