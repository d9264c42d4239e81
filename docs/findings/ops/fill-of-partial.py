# torchrun --nproc-per-node 4 fill-of-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
total = distribute_tensor(torch.ones(4, 1), mesh, [Shard(0)]).sum(0)
assert total.fill_(1).full_tensor().item() == 1  # it is 4
