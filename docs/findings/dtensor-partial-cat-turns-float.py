# torchrun --nproc-per-node 4 dtensor-partial-cat-turns-float.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial

mesh, flags = DeviceMesh("cpu", [0, 1, 2, 3]), torch.tensor([True, False])
joined = torch.cat([DTensor.from_local(flags, mesh, [Partial()]), DTensor.from_local(flags, mesh)])
assert joined.full_tensor().dtype == torch.bool  # it is float32
