# python ddp-join-unwaited-work.py
from unittest import mock

import torch
import torch.distributed as dist
from torch.distributed.algorithms.join import Join

dist.init_process_group("gloo", store=dist.HashStore(), rank=0, world_size=1)
model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(2, 2))
started, waited = [], []
all_reduce, wait = dist.all_reduce, dist.Work.wait
with (
    mock.patch.object(dist, "all_reduce", lambda *a, **k: started.append(all_reduce(*a, **k)) or started[-1]),
    mock.patch.object(dist.Work, "wait", lambda work: waited.append(work) or wait(work)),
    Join([model]),
):
    model(torch.ones(2)).sum().backward()
assert [work for work in started if work is not None and work not in waited] == []  # two are left
