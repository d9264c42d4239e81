# torchrun --nproc-per-node 4 dtensor-nested-uneven-flatten.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
batch = distribute_tensor(torch.ones(6, 2, 2), mesh, [Shard(0), Shard(0)])  # 2, 1, 2 and 1 matrices
assert (batch @ DTensor.from_local(torch.eye(2), mesh)).shape == (6, 2, 2)  # raises
