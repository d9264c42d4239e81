# torchrun --nproc-per-node 4 dtensor-empty-embedding-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
table = distribute_tensor(torch.ones(5, 3), mesh, [Shard(0)])  # 2, 2, 1 and 0 rows
rows = torch.nn.functional.embedding(DTensor.from_local(torch.tensor([0, 4]), mesh), table)  # rank 3 raises
assert rows.shape == (2, 3)
