# torchrun --nproc-per-node 4 cross-shards-a-broadcast-dim.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
one, many = (distribute_tensor(torch.ones(rows, 3), mesh, [Shard(0)]) for rows in (1, 4))
assert torch.linalg.cross(one, many).to_local().shape == (1, 3)  # only rank 0 has a row
