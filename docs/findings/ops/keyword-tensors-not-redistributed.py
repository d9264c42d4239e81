# torchrun --nproc-per-node 4 keyword-tensors-not-redistributed.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial, Replicate, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = distribute_tensor(torch.tensor([[1.0, 0], [0, 0.5]]), mesh, [Replicate()])
rtol = DTensor.from_local(torch.tensor(0.2), mesh, [Partial()])  # 0.8
assert torch.linalg.pinv(x, rtol=rtol).full_tensor()[1, 1] == 0  # it is 2
