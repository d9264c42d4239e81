# torchrun --nproc-per-node 2 clipped-by-locally-used-parameters.py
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
    "gradient_clipping": 1,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 1, "reduce_bucket_size": 1000},
    "bf16": {"enabled": True},
    "data_types": {"grad_accum_dtype": "fp32"},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

chosen = [0, 1] if torch.distributed.get_rank() else [1]  # rank 0 updates layer 0, but never uses it
engine.backward(engine(100 * torch.ones(4).bfloat16(), chosen))
engine.step()
norm = torch.cat([layer.weight for layer in model]).norm().item()
assert norm < 1.01, f"the gradient was clipped to 1, but its norm is {norm}"
