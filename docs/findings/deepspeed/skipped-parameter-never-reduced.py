# torchrun --nproc-per-node 2 skipped-parameter-never-reduced.py
import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)


class Branches(nn.ModuleList):
    def forward(self, inputs, chosen):
        return sum(self[number](inputs).sum() for number in chosen)


model = Branches(nn.Linear(4, 1, bias=False) for _ in range(2))
for layer in model:
    nn.init.zeros_(layer.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "gradient_accumulation_steps": 2,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 1, "reduce_bucket_size": 1000, "overlap_comm": True},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

inputs = torch.ones(4) * (2 + 4 * torch.distributed.get_rank())
for chosen in ([0, 1], [1]):  # on every rank, the last microbatch skips layer 0
    engine.backward(engine(inputs, chosen))
    engine.step()
torch.testing.assert_close(model[0].weight.data, -2 * torch.ones(1, 4))  # it moved by rank 0's 1
