# torchrun --nproc-per-node 4 dtensor-compiled-empty-complex-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

x = distribute_tensor(torch.ones(5, dtype=torch.complex64), DeviceMesh("cpu", [0, 1, 2, 3]), [Shard(0)])
y = torch.compile(lambda t: t + t, fullgraph=True)(x)  # raises on rank 3
assert y.to_local().equal(2 * x.to_local())
