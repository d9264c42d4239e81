# python layer-norm-second-derivative.py
import torch

x, bias = torch.arange(3.0), torch.zeros(3, requires_grad=True)
y = torch.nn.functional.layer_norm(x, (3,), weight=None, bias=bias)
(first,) = torch.autograd.grad((y**2).sum(), bias, create_graph=True)
(second,) = torch.autograd.grad(first.sum(), bias, materialize_grads=True)
assert second.tolist() == [2, 2, 2], second  # it is 0
