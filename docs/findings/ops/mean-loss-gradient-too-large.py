# torchrun --nproc-per-node 4 mean-loss-gradient-too-large.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x, target = (distribute_tensor(one, mesh, [Shard(0)]) for one in (torch.ones(8), torch.zeros(8)))
functional.mse_loss(x.requires_grad_(), target).backward()
assert x.grad.full_tensor().tolist() == [2 / 8] * 8  # it is 4 times that
