# torchrun --nproc-per-node 4 dtensor-vector-matmul-shape.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
product = DTensor.from_local(torch.ones(2), mesh) @ DTensor.from_local(torch.ones(2, 3), mesh)
assert product.shape == (3,), product.shape
