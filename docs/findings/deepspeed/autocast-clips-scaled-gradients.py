# torchrun --nproc-per-node 1 autocast-clips-scaled-gradients.py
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
    "gradient_clipping": 1,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 2, "reduce_bucket_size": 1000},
    "torch_autocast": {"enabled": True, "dtype": "float16"},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.backward(engine(torch.ones(4)).float().sum() / 4)  # the gradient's norm is 1/2
engine.step()
torch.testing.assert_close(model.weight.data, -torch.ones(1, 4) / 4)  # it moved by 1/131072
