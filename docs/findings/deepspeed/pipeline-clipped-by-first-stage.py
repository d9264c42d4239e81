# torchrun --nproc-per-node 2 pipeline-clipped-by-first-stage.py
import deepspeed
import torch
from deepspeed.pipe import PipelineModule
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
layers = [nn.Linear(4, 4), nn.Linear(4, 4)]
layers[1].weight.data /= 100  # so most of the gradient is in the second stage
model = PipelineModule(layers, 2, loss_fn=lambda outputs, _: outputs.sum(), partition_method="uniform")
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 1,
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

before = nn.utils.parameters_to_vector(model.parameters())
engine.train_batch(iter([(torch.ones(1, 4), torch.ones(1))]))
norm = (nn.utils.parameters_to_vector(model.parameters()) - before).norm().item()
norms = [0.0, 0.0]
torch.distributed.all_gather_object(norms, norm)
assert max(norms) < 1.01, f"the gradient was clipped to 1, but the stages' norms are {norms}"
