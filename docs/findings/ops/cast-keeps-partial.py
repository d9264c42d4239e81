# torchrun --nproc-per-node 4 cast-keeps-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
largest = distribute_tensor(torch.tensor([-1, 1, 2, 3]), mesh, [Shard(0)]).max()
assert largest.byte().full_tensor() == 3  # it is 255
