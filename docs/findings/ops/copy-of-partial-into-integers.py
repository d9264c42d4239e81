# torchrun --nproc-per-node 4 copy-of-partial-into-integers.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
source = DTensor.from_local(torch.full((1,), 0.5), mesh, [Partial()])  # 2
counts = distribute_tensor(torch.ones(4, 1, dtype=torch.int64), mesh, [Shard(0)]).sum(0)
assert counts.copy_(source).full_tensor() == 2  # it is 0
