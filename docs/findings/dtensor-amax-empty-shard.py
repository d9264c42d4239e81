# torchrun --nproc-per-node 4 dtensor-amax-empty-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
pair = distribute_tensor(torch.ones(2), mesh, [Shard(0), Shard(0)])  # 1, 0, 1 and 0 elements
assert pair.amax(0).shape == ()  # ranks 1 and 3 raise
