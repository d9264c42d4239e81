# torchrun --nproc-per-node 4 dtensor-embedding-mask.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
table = distribute_tensor(torch.eye(2), mesh, [Shard(0), Replicate()])
indices = distribute_tensor(torch.tensor([0, 1]), mesh, [Replicate(), Shard(0)])
assert torch.nn.functional.embedding(indices, table).full_tensor().equal(torch.eye(2))  # raises
