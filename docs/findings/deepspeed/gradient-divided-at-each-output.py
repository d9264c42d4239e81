# torchrun --nproc-per-node 1 gradient-divided-at-each-output.py
import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)


class WithLoss(nn.Linear):
    def forward(self, inputs):
        logits = super().forward(inputs)
        return {"loss": logits.sum(), "logits": logits}


model = WithLoss(4, 1, bias=False)
nn.init.zeros_(model.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "gradient_accumulation_steps": 2,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 2, "reduce_bucket_size": 1000},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

for _ in range(2):
    engine(torch.ones(4))["loss"].backward()
    engine.step()
torch.testing.assert_close(model.weight.data, -torch.ones(1, 4))  # it moved by 1/2
