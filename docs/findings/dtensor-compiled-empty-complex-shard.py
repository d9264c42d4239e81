# torchrun --nproc-per-node 4 dtensor-compiled-empty-complex-shard.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

x = distribute_tensor(torch.ones(5, dtype=torch.complex64), DeviceMesh("cpu", [0, 1, 2, 3]), [Shard(0)])
# Or a second run gives rank 3 the cached kernel of a rank with more elements, and it segfaults.
torch.compiler.config.cache_key_tag += f" rank {x.device_mesh.get_rank()}"
y = torch.compile(lambda t: t + t, fullgraph=True)(x)  # raises on rank 3
assert y.to_local().equal(2 * x.to_local())
