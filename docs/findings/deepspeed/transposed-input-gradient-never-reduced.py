# torchrun --nproc-per-node 2 transposed-input-gradient-never-reduced.py
import copy

import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
single = nn.Sequential(nn.Linear(4, 8), nn.Linear(8, 4))
model = copy.deepcopy(single)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
specs = [
    {"patterns": [r".*0\.weight$"], "partition_type": "column"},
    {"patterns": [r".*1\.weight$"], "partition_type": "row"},
]
plan = {"use_default_specs": False, "layer_specs": specs}
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "tensor_parallel": {"autotp_size": 2, "partition_config": plan},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

features = torch.randn(4, 6, requires_grad=True)  # channels first, as a convolution leaves them
(expected,) = torch.autograd.grad(single(features.T).sum(), features)
engine.backward(engine(features.T).sum())
torch.testing.assert_close(features.grad, expected)  # it is this rank's term
