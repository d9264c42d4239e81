# torchrun --nproc-per-node 4 dtensor-compiled-bool-partial.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Shard

x = DTensor.from_local(torch.ones(8, 64, dtype=torch.bool), DeviceMesh("cpu", [0, 1, 2, 3]), [Partial()])


def there_and_back(t):
    return t.redistribute(placements=[Shard(0)]).redistribute(placements=[Partial()])


y = torch.compile(there_and_back, fullgraph=True)(x)  # C++ compile error
assert y.full_tensor().all()
