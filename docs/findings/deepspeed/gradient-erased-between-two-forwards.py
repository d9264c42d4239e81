# torchrun --nproc-per-node 1 gradient-erased-between-two-forwards.py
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
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 1, "reduce_bucket_size": 1000},
    "bf16": {"enabled": True},
    "data_types": {"grad_accum_dtype": "fp32"},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

inputs = torch.ones(4).bfloat16()
engine.backward(engine(inputs, [0]) + engine(inputs, [1]))
engine.step()
torch.testing.assert_close(model[1].weight.float(), -torch.ones(1, 4))  # it has not moved
