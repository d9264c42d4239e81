# torchrun --nproc-per-node 1 tiled-loss-gradient-not-scaled.py
import deepspeed
import torch
from deepspeed.runtime.sequence_parallel.ulysses_sp import TiledFusedLogitsLoss
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)


def loss_of(head, hidden, _):
    return nn.functional.linear(hidden, head.weight).mean()


class Head(nn.Linear):
    def forward(self, hidden):
        labels = torch.zeros(hidden.shape[:2])
        return TiledFusedLogitsLoss.apply(loss_of, self, hidden, labels, None, 2, [self.weight], "mean")


model = Head(4, 1, bias=False)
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
    engine.backward(engine(torch.ones(1, 6, 4, requires_grad=True)))
    engine.step()
torch.testing.assert_close(model.weight.data, -torch.ones(1, 4))  # it moved by 2
