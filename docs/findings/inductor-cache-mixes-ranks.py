# torchrun --nproc-per-node 4 inductor-cache-mixes-ranks.py
import torch
import torch.distributed as dist
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

whole = torch.arange(16.0).view(4, 4)
x = distribute_tensor(whole, DeviceMesh("cpu", [0, 1, 2, 3]), [Shard(1)])
for _ in ("with a cold cache", "with a warm one"):
    torch.compiler.reset()
    y = torch.compile(lambda t: t.redistribute(placements=[Shard(0)]), fullgraph=True)(x)
    dist.barrier()
assert y.full_tensor().equal(whole)  # every rank holds the same row
