# torchrun --nproc-per-node 2 max-loss-too-small.py
import sys
from unittest.mock import MagicMock

import torch
from attn_gym.linear import short_conv
from torchtitan.tools import utils

# These let the trainer start without a GPU, a data set or a logger.
utils.device_type, short_conv.causal_conv1d = "cpu", None
utils.device_module = MagicMock(device_count=lambda: 1, memory_stats=lambda _: {})
utils.device_module.get_device_properties.return_value.total_memory = 1
for name in ("grain", "grain.python", "datasets", "datasets.distributed", "renderers", "renderers.configs"):
    sys.modules[name] = MagicMock()
sys.modules["torch.utils.tensorboard"] = MagicMock()

from torchtitan.components.data.types import TokenizedTrainingMicrobatch  # noqa: E402
from torchtitan.components.loss import CrossEntropyLoss  # noqa: E402
from torchtitan.components.optim.optimizer import AdamW  # noqa: E402
from torchtitan.models.llama3 import build_model_config  # noqa: E402
from torchtitan.trainer import Trainer, TrainingEngine  # noqa: E402

torch.distributed.init_process_group("gloo")
config = TrainingEngine.Config(loss=CrossEntropyLoss.Config())
config.parallelism.context_parallel_degree = 2
config.training.mixed_precision_param = "float32"
config.optim.optimizer.optimizers = [AdamW.Config(pattern=".")]
model = build_model_config("debugmodel", parallelism=config.parallelism, seq_len=8)
model.layers, model.local_compile_regions = [], []  # attention needs a GPU
engine = TrainingEngine(config, model_config=model, max_num_documents=None, output_dir="")
engine.initialize(hf_assets_path=None)
for module in (engine.model_parts[0].tok_embeddings, engine.model_parts[0].lm_head):
    module.set_force_sum_reduction_for_comms(True)  # for gloo

tokens = torch.arange(8)
batch = TokenizedTrainingMicrobatch(
    input=tokens,
    labels=tokens + 1,
    positions=tokens,
    padding_mask=tokens < 0,
    loss_token_counts=torch.tensor(8),
    routing_token_counts=torch.tensor([8]),
)
trainer = MagicMock(engine=engine, gradient_accumulation_steps=1, num_pp_microbatches=1)
Trainer.train_step(trainer, iter([batch]))
_, mean, largest, _ = trainer.metrics_processor.log.call_args.args
assert largest >= mean - 1e-4, (largest, mean)  # half of the tokens' loss is divided by the count of all
