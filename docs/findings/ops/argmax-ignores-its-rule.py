# torchrun --nproc-per-node 4 argmax-ignores-its-rule.py
import torch
from torch.distributed.tensor import DeviceMesh, Replicate, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
best = distribute_tensor(torch.eye(4), mesh, [Shard(1), Replicate()]).argmax(1)
expected = distribute_tensor(torch.arange(4), mesh, best.placements)
assert best.to_local().tolist() == expected.to_local().tolist()  # it says Shard(0), and holds all 4
