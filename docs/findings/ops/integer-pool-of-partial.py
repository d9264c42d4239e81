# torchrun --nproc-per-node 4 integer-pool-of-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
total = distribute_tensor(torch.eye(2, dtype=torch.int64).repeat(4, 1, 1, 1), mesh, [Shard(0)]).sum(0)
assert functional.avg_pool2d(total, 2).full_tensor().item() == 2  # it is 0
