# torchrun --nproc-per-node 4 gather-with-smaller-index.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x, index = torch.arange(8.0).view(8, 1), torch.zeros(4, 1, dtype=torch.int64)
picked = distribute_tensor(x, mesh, [Shard(0)]).gather(1, distribute_tensor(index, mesh, [Shard(0)]))
assert picked.full_tensor().flatten().tolist() == [0, 1, 2, 3]  # it is [0, 2, 4, 6]
