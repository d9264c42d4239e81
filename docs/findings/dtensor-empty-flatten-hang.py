# python dtensor-empty-flatten-hang.py
import signal
from contextlib import suppress

import torch
import torch.distributed as dist
from torch.distributed.tensor import DeviceMesh, Replicate, distribute_tensor

dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
x = distribute_tensor(torch.empty(0, 7), DeviceMesh("cpu", [0]), [Replicate()])
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.alarm(5)
shape = None
with suppress(KeyboardInterrupt):
    shape = x.flatten().shape
assert shape == (0,)  # it has not returned after 5 s
