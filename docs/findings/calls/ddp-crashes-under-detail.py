# TORCH_DISTRIBUTED_DEBUG=DETAIL python ddp-crashes-under-detail.py
import torch
import torch.distributed as dist

dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(4, 1, bias=False))  # a segfault
assert model(torch.ones(1, 4)).shape == (1, 1)
