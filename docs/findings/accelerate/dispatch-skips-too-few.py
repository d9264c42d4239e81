# torchrun --nproc-per-node 2 dispatch-skips-too-few.py
import accelerate
import torch
from torch.utils.data import DataLoader

options = accelerate.DataLoaderConfiguration(dispatch_batches=True)
accelerator = accelerate.Accelerator(cpu=True, dataloader_config=options)

loader = accelerator.prepare(DataLoader(torch.arange(8)))
whole = [batch.item() for batch in loader]
resumed = [batch.item() for batch in accelerator.skip_first_batches(loader, 2)]
assert resumed == whole[2:], (resumed, whole)  # only one batch is skipped on each rank
