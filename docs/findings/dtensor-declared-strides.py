# torchrun --nproc-per-node 4 dtensor-declared-strides.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
gathered = distribute_tensor(torch.ones(4, 8), mesh, [Shard(1)]).t().redistribute(placements=[Replicate()])
assert gathered.to_local().stride() == gathered.stride(), (gathered.to_local().stride(), gathered.stride())
