# torchrun --nproc-per-node 4 mean-loss-of-uneven-shards.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
logits, targets = torch.tensor([0.0] * 6 + [70.0]), torch.zeros(7)  # ranks hold 2, 2, 2 and 1
placed = distribute_tensor(logits, mesh, [Shard(0)]), distribute_tensor(targets, mesh, [Shard(0)])
loss = functional.binary_cross_entropy_with_logits(*placed).full_tensor()
assert torch.allclose(loss, functional.binary_cross_entropy_with_logits(logits, targets))  # 18.0, not 10.6
