# torchrun --nproc-per-node 4 threshold-of-partial-max.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
largest = distribute_tensor(torch.tensor([-1.0, 1, 2, 3]), mesh, [Shard(0)]).max()
assert functional.threshold(largest, 0, 9).full_tensor() == 3  # it is 9
