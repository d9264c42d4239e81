# torchrun --nproc-per-node 1 static-loss-scale-missed.py
import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.get_accelerator().is_fp16_supported = lambda: True  # torch has it on any CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
model = nn.Linear(4, 1, bias=False)
nn.init.zeros_(model.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 2, "reduce_bucket_size": 1000},
    "fp16": {"enabled": True, "loss_scale": 128},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

try:
    engine(torch.ones(4).half()).sum().backward()
except RuntimeError as refusal:  # as there is with a dynamic scale
    assert "Loss scaling is required" in str(refusal)
else:
    engine.step()
    torch.testing.assert_close(model.weight.float(), -torch.ones(1, 4))  # it moved by 1/128
