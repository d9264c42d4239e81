# torchrun --nproc-per-node 4 cache-ignores-argument.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(4, 8), mesh, [Shard(0)])
x.topk(1)
assert x.topk(3).values.shape == (4, 3)  # it is (4, 1)
