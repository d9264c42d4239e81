# torchrun --nproc-per-node 1 spare-optimizer-step.py
import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
optimizer = torch.optim.Adam(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "bf16": {"enabled": True},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.backward(engine(torch.ones(4).bfloat16()).sum())
engine.step()
# Adam's first step is as long as its learning rate. This is its second, and 0.74 long.
torch.testing.assert_close(model.weight.float(), -torch.ones(1, 4))
