# torchrun --nproc-per-node 4 item-of-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(8), mesh, [Shard(0)])
assert x.sum().item() == 8  # it is 2
