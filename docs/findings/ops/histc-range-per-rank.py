# torchrun --nproc-per-node 4 histc-range-per-rank.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = torch.arange(8.0) ** 3
counts = distribute_tensor(x, mesh, [Shard(0)]).histc(2, min=1, max=1)
assert counts.full_tensor().tolist() == x.histc(2, min=1, max=1).tolist()  # [4, 4], and not [6, 2]
