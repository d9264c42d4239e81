# torchrun --nproc-per-node 4 solve-broadcasts-wrong-dim.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
a, b = torch.arange(1.0, 5).view(4, 1, 1), torch.ones(4, 4, 1, 1)
placed = distribute_tensor(a, mesh, [Shard(0)]), distribute_tensor(b, mesh, [Shard(0)])
solved = torch.linalg.solve_triangular(*placed, upper=True).full_tensor()
assert torch.allclose(solved, torch.linalg.solve_triangular(a, b, upper=True))  # it is transposed
