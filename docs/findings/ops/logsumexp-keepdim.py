# torchrun --nproc-per-node 4 logsumexp-keepdim.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(2, 4), mesh, [Shard(1)])
assert x.logsumexp(0, keepdim=True).placements == (Shard(1),)  # it is Shard(0), of a dim of size 1
