# torchrun --nproc-per-node 4 dtensor-mesh-order.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Replicate, Shard

mesh = DeviceMesh("cpu", [1, 0, 3, 2])
replicated = DTensor.from_local(torch.arange(4), mesh, [Replicate()])
gathered = replicated.redistribute(placements=[Shard(0)]).full_tensor()
assert gathered.tolist() == [0, 1, 2, 3], gathered
