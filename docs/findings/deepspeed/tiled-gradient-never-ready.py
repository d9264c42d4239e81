# torchrun --nproc-per-node 2 tiled-gradient-never-ready.py
import deepspeed
import torch
from deepspeed.runtime.sequence_parallel.ulysses_sp import TiledMLP
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)


class Tiled(nn.Linear):
    def forward(self, hidden):
        return TiledMLP.apply(nn.Linear.forward, self, hidden, 4, [self.weight])  # 6 tokens make only 3 tiles


model = Tiled(4, 4, bias=False)
nn.init.zeros_(model.weight)
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 2, "reduce_bucket_size": 1000},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

inputs = torch.ones(1, 6, 4, requires_grad=True) * (1 + 2 * torch.distributed.get_rank())
engine.backward(engine(inputs).sum() / 6)
engine.step()
torch.testing.assert_close(model.weight.data, -2 * torch.ones(4, 4))  # each half moved by one rank's gradient
