# torchrun --nproc-per-node 4 flatten-of-nested-uneven-shards.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.distributed.tensor.placement_types import _StridedShard

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
placements = [_StridedShard(1, split_factor=2), Shard(1)]
x = distribute_tensor(torch.arange(6).view(2, 3), mesh, placements, src_data_rank=None)
assert x.view(6).full_tensor().tolist() == [0, 1, 2, 3, 4, 5]  # it begins 0, 3, 1, 2
