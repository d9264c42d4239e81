# torchrun --nproc-per-node 2 dispatch-ignores-the-mesh.py
import accelerate
import torch
from torch.utils.data import DataLoader, IterableDataset


class Stream(IterableDataset):
    def __iter__(self):
        return iter(range(4))


# accelerate offers this to GPUs alone. The device stays the CPU.
accelerate.PartialState(cpu=True).distributed_type = accelerate.DistributedType.MULTI_GPU
accelerator = accelerate.Accelerator(
    cpu=True,
    fsdp_plugin=accelerate.FullyShardedDataParallelPlugin(fsdp_version=2),
    parallelism_config=accelerate.ParallelismConfig(cp_size=2),
)

# Each rank cuts its part of the sequence out of the batch, so both need the same batch.
samples = torch.cat(list(accelerator.prepare(DataLoader(Stream())))).tolist()
assert samples == [0, 1, 2, 3], samples
