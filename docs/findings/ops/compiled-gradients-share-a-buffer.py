# torchrun --nproc-per-node 4 compiled-gradients-share-a-buffer.py
from uuid import uuid4

import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Replicate

mesh = DeviceMesh("cpu", range(4))
torch.compiler.config.cache_key_tag = uuid4().hex  # no rank may load another's code
x = DTensor.from_local(torch.ones(5), mesh, [Partial("avg")]).requires_grad_()
y = DTensor.from_local(torch.arange(5.0), mesh, [Replicate()]).requires_grad_()

(expected, _), (_, actual) = (
    torch.autograd.grad(function(x, y, 4), [x, y])
    for function in (torch.dist, torch.compile(lambda *args: torch.dist(*args)))
)
torch.testing.assert_close(actual.full_tensor(), -expected.full_tensor())  # it is the gradient of x
