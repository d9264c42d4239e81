# torchrun --nproc-per-node 4 dtensor-partial-turns-float.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
flag = torch.tensor(True)
total = DTensor.from_local(flag, mesh) + DTensor.from_local(flag, mesh, [Partial()])
assert total.dtype == torch.bool, total.dtype
