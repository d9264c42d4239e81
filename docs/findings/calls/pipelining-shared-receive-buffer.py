# python pipelining-shared-receive-buffer.py
import torch
import torch.distributed as dist
from torch.distributed.pipelining import PipelineStage
from torch.testing._internal.distributed.fake_pg import FakeStore

dist.init_process_group("fake", store=FakeStore(), rank=1, world_size=3)
middle = PipelineStage(torch.nn.Identity(), 1, 3, torch.device("cpu"))
# A schedule gives these to one batch_isend_irecv before its first step.
first, second = [op.tensor for op in middle._get_init_p2p_neighbors_ops() if op.op is dist.irecv]
assert first is not second
