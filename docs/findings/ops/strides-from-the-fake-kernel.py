# torchrun --nproc-per-node 4 strides-from-the-fake-kernel.py
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Replicate
from torch.nn import functional

mesh = DeviceMesh("cpu", [0, 1, 2, 3])
images = torch.ones(1, 3, 4, 4).contiguous(memory_format=torch.channels_last)
x = DTensor.from_local(images, mesh, [Replicate()])
larger = functional.interpolate(x, size=(3, 3))
assert larger.stride() == larger.to_local().stride()  # one is row-major, and one channels last
