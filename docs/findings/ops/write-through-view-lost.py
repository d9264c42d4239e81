# torchrun --nproc-per-node 4 write-through-view-lost.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(4), mesh, [Shard(0)])
x[1:3] = 0
assert x.full_tensor().tolist() == [1, 0, 0, 1]  # it is unchanged
