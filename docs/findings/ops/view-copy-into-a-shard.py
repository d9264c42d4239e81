# torchrun --nproc-per-node 4 view-copy-into-a-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(16, 4), mesh, [Replicate()])
out = distribute_tensor(torch.zeros(4, 4, 4), mesh, [Shard(2)])
torch.view_copy(x, (4, -1, 4), out=out)
assert (out.placements, out.to_local().shape) == ((Shard(2),), (4, 4, 1))  # it holds (4, 1, 4)
