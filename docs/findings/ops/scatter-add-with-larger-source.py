# torchrun --nproc-per-node 4 scatter-add-with-larger-source.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
tensors = torch.zeros(4, 1), torch.zeros(4, 1, dtype=torch.int64), torch.arange(8.0).view(8, 1)
x, index, source = (distribute_tensor(one, mesh, [Shard(0)]) for one in tensors)
assert x.scatter_add(1, index, source).full_tensor().flatten().tolist() == [0, 1, 2, 3]  # it is [0, 2, 4, 6]
