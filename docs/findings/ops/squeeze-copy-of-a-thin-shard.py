# torchrun --nproc-per-node 4 squeeze-copy-of-a-thin-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.ones(1, 4), mesh, [Shard(1)])
assert torch.squeeze_copy(x).to_local().shape == (1,)  # it is ()
