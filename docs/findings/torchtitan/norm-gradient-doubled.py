# torchrun --nproc-per-node 2 norm-gradient-doubled.py
import copy

import torch
import torch.distributed as dist
import torch.nn.functional as F
from attn_gym.linear import short_conv
from torchtitan.tools import utils

utils.device_type, short_conv.causal_conv1d = "cpu", None  # needed only without a GPU

from torchtitan.components.loss import cross_entropy_loss  # noqa: E402
from torchtitan.config.configs import TrainingConfig  # noqa: E402
from torchtitan.config.parallelism import ParallelismConfig  # noqa: E402
from torchtitan.distributed import ParallelismContext  # noqa: E402
from torchtitan.models.common.attention import FlexInnerAttention  # noqa: E402
from torchtitan.models.qwen3_5 import build_model_config  # noqa: E402


def attend(self, q_THK, k_THK, v_THV, *, scale, **_):
    """Flex attention has no backward on CPUs."""
    heads = (one.transpose(0, 1) for one in (q_THK, k_THK, v_THV))
    output = F.scaled_dot_product_attention(*heads, is_causal=True, scale=scale, enable_gqa=True)
    return output.transpose(0, 1)


FlexInnerAttention.forward = attend
dist.init_process_group("gloo")
parallelism = ParallelismConfig(tensor_parallel_degree=2, enable_sequence_parallel=False)
config = build_model_config("debugmodel", parallelism=parallelism, seq_len=8, attn_backend="flex")
config.layers[0].attention = config.layers[3].attention  # the linear attention needs a GPU
config.layers, config.vision_encoder = config.layers[:1], None
config.lm_head.out_features = config.tok_embeddings.num_embeddings = 64
torch.manual_seed(0)
single, tokens, positions = config.build(), torch.randint(64, (8,)), torch.arange(8)
with torch.no_grad():
    single.init_weights()
parallel = copy.deepcopy(single)


def backward(model):
    logits = model(tokens, positions=positions)
    cross_entropy_loss(logits, tokens, global_vocab_size=64).backward()
    return model.layers["0"].attention_norm.weight.grad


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
