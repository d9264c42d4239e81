# torchrun --nproc-per-node 4 view-dtype-of-uneven-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.arange(6, dtype=torch.int32), mesh, [Shard(0)])
assert x.view(torch.int16).to_local().shape == (3,)  # ranks hold 4, 4, 4 and 0 of the 12
