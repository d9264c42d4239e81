# torchrun --nproc-per-node 4 dtensor-complex-partial-max.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
largest = DTensor.from_local(torch.tensor([float(mesh.get_rank())]), mesh, [Partial("max")])
assert largest.to(torch.complex64).full_tensor().item() == 3  # raises
