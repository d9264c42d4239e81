# torchrun --nproc-per-node 2 sparse-gradient-times-predivide-factor.py
import deepspeed
import torch
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
model = nn.Embedding(1, 4, sparse=True)
nn.init.zeros_(model.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "gradient_predivide_factor": 3.0,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.backward(engine(torch.tensor([0])).sum())
engine.step()
torch.testing.assert_close(model.weight.data, -torch.ones(1, 4))  # it moved by 3
