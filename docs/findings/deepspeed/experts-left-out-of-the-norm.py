# torchrun --nproc-per-node 2 experts-left-out-of-the-norm.py
import deepspeed
import torch
from deepspeed.moe.layer import MoE
from deepspeed.moe.utils import split_params_into_different_moe_groups_for_optimizer
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
model = MoE(4, nn.Linear(4, 4), num_experts=2, ep_size=2, k=2, top2_2nd_expert_sampling=False)
groups = split_params_into_different_moe_groups_for_optimizer({"params": [*model.parameters()], "name": "a"})
optimizer = torch.optim.SGD(groups, lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 1,
    "bf16": {"enabled": True},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

bias = model.deepspeed_moe.experts.deepspeed_experts[0].bias
before = bias.clone()
engine.backward(engine(torch.randn(16, 4).bfloat16() / 100)[0].sum())
engine.step()
norm = (bias - before).norm().item()
assert norm < 1.01, f"the gradient was clipped to 1, but that of one expert's bias has norm {norm}"
