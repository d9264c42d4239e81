# torchrun --nproc-per-node 4 integer-sum-of-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = DTensor.from_local(torch.full((2,), 0.5), mesh, [Partial()])  # 2 everywhere
assert x.sum(dtype=torch.int64).full_tensor() == 4  # it is 0
