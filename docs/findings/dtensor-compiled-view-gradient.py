# torchrun --nproc-per-node 4 dtensor-compiled-view-gradient.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, distribute_tensor

x = distribute_tensor(torch.eye(2), DeviceMesh("cpu", [0, 1, 2, 3]), [Replicate()]).requires_grad_()
y = torch.compile(lambda t: t.permute(1, 0), backend="aot_eager", fullgraph=True)(x)
assert torch.autograd.grad(y, x, y)[0].full_tensor().equal(torch.eye(2))  # raises
