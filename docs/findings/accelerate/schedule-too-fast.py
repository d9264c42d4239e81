# torchrun --nproc-per-node 2 schedule-too-fast.py
import accelerate
import torch
from torch.utils.data import DataLoader

# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState(cpu=True).distributed_type = accelerate.DistributedType.MULTI_GPU
accelerator = accelerate.Accelerator(cpu=True, parallelism_config=accelerate.ParallelismConfig(tp_size=2))

loader = DataLoader(torch.arange(8))
optimizer = torch.optim.SGD([torch.zeros(1, requires_grad=True)])
scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, len(loader))
loader, optimizer, scheduler = accelerator.prepare(loader, optimizer, scheduler)
for _ in loader:
    optimizer.step()
    scheduler.step()
assert scheduler.get_last_lr()[0] < 1e-9  # it fell to 0 half way, and has risen again
