# torchrun --nproc-per-node 4 view-dtype-of-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
total = distribute_tensor(torch.ones(4, 1), mesh, [Shard(0)]).sum(0)
assert total.view(torch.int32).full_tensor() == torch.tensor([4.0]).view(torch.int32)
