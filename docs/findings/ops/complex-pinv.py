# torchrun --nproc-per-node 4 complex-pinv.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = torch.tensor([[1j, 2], [3, 4j]])
inverse = torch.linalg.pinv(distribute_tensor(x, mesh, [Replicate()])).full_tensor()
assert torch.allclose(inverse, torch.linalg.pinv(x), atol=1e-4)
