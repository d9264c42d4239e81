# torchrun --nproc-per-node 2 pipeline-tied-gradient-never-reduced.py
import deepspeed
import torch
from deepspeed.pipe import PipelineModule, TiedLayerSpec
from torch import nn

deepspeed.ops.__compatible_ops__["deepspeed_shm_comm"] = False  # nothing to compile on a CPU
deepspeed.get_accelerator().is_fp16_supported = lambda: True  # torch has it on any CPU
deepspeed.init_distributed("gloo")
torch.manual_seed(0)
layers = [TiedLayerSpec("tied", nn.Linear, 4, 4, bias=False) for _ in range(2)]
model = PipelineModule(layers, 2, loss_fn=lambda outputs, _: outputs.sum(), partition_method="uniform")
optimizer = torch.optim.SGD(model.parameters(), lr=1)
config = {
    "train_micro_batch_size_per_gpu": 1,
    "gradient_clipping": 0,
    "zero_allow_untested_optimizer": True,
    "zero_optimization": {"stage": 1, "reduce_bucket_size": 1000},
    "fp16": {"enabled": True, "loss_scale": 128},
    "data_types": {"grad_accum_dtype": "fp32"},
}
engine, *_ = deepspeed.initialize(model=model, optimizer=optimizer, config=config)

engine.train_batch(iter([(torch.ones(1, 4).half(), torch.ones(1))]))
copies = [torch.empty(4, 4).half() for _ in range(2)]
torch.distributed.all_gather(copies, model.tied_modules["tied"].weight.data)
torch.testing.assert_close(*copies)  # each stage has stepped on its own part of the gradient
