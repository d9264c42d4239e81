# torchrun --nproc-per-node 4 argmax-tie.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = torch.tensor([[0, 0, 0, 1], [1, 0, 0, 0]])
assert distribute_tensor(x, mesh, [Shard(1)]).argmax().full_tensor() == 3  # it is 4
