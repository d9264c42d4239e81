# torchrun --nproc-per-node 2 metrics-repeat-replicas.py
import accelerate
import torch
from torch.utils.data import DataLoader

# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState(cpu=True).distributed_type = accelerate.DistributedType.MULTI_GPU
accelerator = accelerate.Accelerator(cpu=True, parallelism_config=accelerate.ParallelismConfig(tp_size=2))

loader = accelerator.prepare(DataLoader(torch.arange(5), batch_size=2))
gathered = torch.cat([accelerator.gather_for_metrics(batch) for batch in loader]).tolist()
assert gathered == [0, 1, 2, 3, 4], gathered  # all but the last batch come twice
