# torchrun --nproc-per-node 4 det-gradient-of-transposed.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = (torch.arange(16.0).view(4, 4) ** 2 % 7 + torch.eye(4)).requires_grad_()
placed = distribute_tensor(x.detach(), mesh, [Shard(0)]).requires_grad_()
torch.linalg.det(x.t()).backward()
torch.linalg.det(placed.t()).backward()
assert torch.allclose(placed.grad.full_tensor(), x.grad, atol=1e-2)  # it is transposed
