# torchrun --nproc-per-node 4 embedding-frequency-per-rank.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
tokens = distribute_tensor(torch.zeros(4, dtype=torch.int64), mesh, [Shard(0)])
table = distribute_tensor(torch.ones(1, 1), mesh, [Replicate()]).requires_grad_()
rows = functional.embedding(tokens, table, scale_grad_by_freq=True)
rows.backward(torch.ones_like(rows))
assert table.grad.full_tensor().item() == 1  # it is 4
