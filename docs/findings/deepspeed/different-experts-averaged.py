# torchrun --nproc-per-node 2 different-experts-averaged.py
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
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 1, "reduce_bucket_size": 1000, "contiguous_gradients": False},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

inputs = torch.randn(16, 4) + 1
share = model.deepspeed_moe.gate.wg(inputs).softmax(-1)[:, torch.distributed.get_rank()].sum()
bias = model.deepspeed_moe.experts.deepspeed_experts[0].bias
expected = (bias - share).detach()
engine.backward(engine(inputs)[0].sum())
engine.step()
torch.testing.assert_close(bias.data, expected)  # it moved by the mean of both experts' shares
