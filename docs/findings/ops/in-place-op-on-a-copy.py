# torchrun --nproc-per-node 4 in-place-op-on-a-copy.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.zeros(4), mesh, [Replicate()])
matrix = distribute_tensor(torch.ones(4, 2), mesh, [Shard(0)])
x.addmv_(matrix, distribute_tensor(torch.ones(2), mesh, [Replicate()]))
assert x.to_local().tolist() in ([2], [2] * 4)  # it is four zeros, and now calls itself sharded
