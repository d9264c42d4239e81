# torchrun --nproc-per-node 4 running-stats-lost.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(2, 4), mesh, [Shard(1)])
mean, variance = (distribute_tensor(torch.zeros(4), mesh, [Replicate()]) for _ in range(2))
functional.batch_norm(x, mean, variance, training=True, momentum=0.5)
assert mean.full_tensor().tolist() == [0.5] * 4  # it is still 0
