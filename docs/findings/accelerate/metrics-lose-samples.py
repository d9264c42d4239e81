# torchrun --nproc-per-node 2 metrics-lose-samples.py
import accelerate
import torch
from torch.utils.data import DataLoader

accelerator = accelerate.Accelerator(cpu=True)

loader = accelerator.prepare(DataLoader(torch.arange(9), batch_size=2, sampler=[0, 1, 2, 3]))
gathered = torch.cat([accelerator.gather_for_metrics(batch) for batch in loader]).tolist()
assert gathered == [0, 1, 2, 3], gathered  # the last batch is cut by the data set's length, not the sampler's
