# torchrun --nproc-per-node 4 view-of-strided-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor
from torch.distributed.tensor.placement_types import _StridedShard

mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
placements = [_StridedShard(1, split_factor=2), Shard(1)]
x = distribute_tensor(torch.arange(8).view(2, 4), mesh, placements, src_data_rank=None)
assert x.view(8).full_tensor().tolist() == list(range(8))  # the ranks' columns are in another order
