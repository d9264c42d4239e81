# torchrun --nproc-per-node 4 conv-never-redistributes.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Replicate, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = DTensor.from_local(torch.ones(1, 1, 2), mesh, [Partial()])  # 4 everywhere
weight = distribute_tensor(torch.ones(1, 1, 2), mesh, [Replicate()])
assert functional.conv1d(x, weight).full_tensor().item() == 8  # it is 2
