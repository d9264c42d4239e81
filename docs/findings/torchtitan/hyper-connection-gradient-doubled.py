# torchrun --nproc-per-node 2 hyper-connection-gradient-doubled.py
import copy

import torch
import torch.distributed as dist
from attn_gym.linear import short_conv
from torchtitan.tools import utils

utils.device_type, short_conv.causal_conv1d = "cpu", None  # needed only without a GPU

from torchtitan.components.loss import cross_entropy_loss  # noqa: E402
from torchtitan.config.configs import TrainingConfig  # noqa: E402
from torchtitan.config.parallelism import ParallelismConfig  # noqa: E402
from torchtitan.distributed import ParallelismContext  # noqa: E402
from torchtitan.models import llama3  # noqa: E402
from torchtitan.models.deepseek_v4 import build_model_config  # noqa: E402

dist.init_process_group("gloo")
parallelism = ParallelismConfig(tensor_parallel_degree=2, enable_sequence_parallel=False)
config = build_model_config("debugmodel", parallelism=parallelism, seq_len=8)
config.layers, config.n_layers = config.layers[:1], 1
# The layer is made dense, as gloo can't exchange uneven blocks.
config.layers[0].feed_forward = (
    llama3.build_model_config("debugmodel", parallelism=parallelism).layers[0].feed_forward
)
config.lm_head.out_features = config.tok_embeddings.num_embeddings = 64
torch.manual_seed(0)
single, tokens, positions = config.build(), torch.randint(64, (8,)), torch.arange(8)
with torch.no_grad():
    single.init_weights()
parallel = copy.deepcopy(single)


def backward(model):
    logits = model(tokens, positions)
    cross_entropy_loss(logits, tokens, global_vocab_size=64).backward()
    return model.layers["0"].hc_attn_pre.hc_fn.grad


wanted = backward(single)
context = ParallelismContext(1, 1, 1, 2, 1, 1, world_size=2, enable_sequence_parallel=False)
parallel.parallelize(
    parallelism_context=context,
    training=TrainingConfig(mixed_precision_param="float32"),
    parallelism=parallelism,
    local_compile_regions=[],
    activation_remat=None,
    dump_folder="",
)
with context.activate_spmd():
    ratio = backward(parallel).full_tensor().norm() / wanted.norm()
assert abs(ratio - 1) < 0.01, ratio  # both ranks have the whole gradient, and FSDP adds them up
