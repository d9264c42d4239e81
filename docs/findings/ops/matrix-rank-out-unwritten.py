# torchrun --nproc-per-node 4 matrix-rank-out-unwritten.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.eye(2), mesh, [Replicate()])
out = distribute_tensor(torch.tensor(7), mesh, [Replicate()])
torch.linalg.matrix_rank(x, out=out)
assert out.full_tensor() == 2  # it is still 7
