# torchrun --nproc-per-node 4 dtensor-compiled-bool-gather.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

x = distribute_tensor(torch.tensor([True, False] * 2), DeviceMesh("cpu", [0, 1, 2, 3]), [Shard(0)])
y = torch.compile(lambda t: t.redistribute(placements=[Replicate()]), fullgraph=True)(x)
assert y.to_local().dtype == torch.bool  # it is int64
