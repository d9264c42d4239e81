# torchrun --nproc-per-node 4 dtensor-padding-kept.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
columns = distribute_tensor(torch.ones(5, 7, 3), mesh, [Shard(0)]).redistribute(placements=[Shard(1)])
local = columns.to_local()
assert local.is_contiguous() == columns.is_contiguous(), (local.shape, local.stride())
