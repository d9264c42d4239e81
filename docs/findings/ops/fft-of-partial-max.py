# torchrun --nproc-per-node 4 fft-of-partial-max.py
import torch
from torch.distributed.tensor import DeviceMesh, Shard, distribute_tensor

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
x = torch.tensor([[1.0, 0], [0, 1], [0, 0], [0, 0]])
largest = distribute_tensor(x, mesh, [Shard(0)]).amax(0)
assert torch.fft.irfft(largest).full_tensor().tolist() == [1, 0]  # it is [0.5, 0.5]
