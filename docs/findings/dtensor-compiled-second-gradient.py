# torchrun --nproc-per-node 4 dtensor-compiled-second-gradient.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Replicate

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x, seed = (DTensor.from_local(torch.ones(()), mesh).requires_grad_() for _ in range(2))
y = torch.compile(lambda t: t.redistribute(placements=[Replicate()]), backend="aot_eager")(x)
(gradient,) = torch.autograd.grad(y, x, seed, create_graph=True)  # which is `seed`
assert torch.autograd.grad(gradient, seed, materialize_grads=True)[0].to_local() == 1  # it is 0
