# torchrun --nproc-per-node 1 autocast-scale-never-lowered.py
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
    "torch_autocast": {"enabled": True, "dtype": "float16"},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

for _ in range(100):  # the first scale, 65536, overflows, and half of it would not
    engine.backward(engine(torch.ones(4)).float().sum())
    engine.step()
assert model.weight.any(), f"{engine.skipped_steps} of 100 steps were skipped"
