# torchrun --nproc-per-node 4 dtensor-embedding-on-two-axes.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh, whole = DeviceMesh("cpu", [[0, 1], [2, 3]]), torch.arange(24.0).view(12, 2)
table = distribute_tensor(whole, mesh, [Shard(0), Shard(0)])
indices = distribute_tensor(torch.arange(12), mesh, [Replicate(), Replicate()])
assert torch.nn.functional.embedding(indices, table).full_tensor().equal(whole)  # raises
