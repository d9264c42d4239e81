"""This module holds every patch that torchtitan needs on CPUs. Import it before the rest of torchtitan."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import torch
import torch.distributed as dist
import torch.nn.functional as F
from attn_gym.linear import chunk_gdn, short_conv
from torch.distributed.fsdp import FSDPModule
from torch.nn.attention.flex_attention import create_block_mask, create_mask
from torchtitan.tools import utils

# The trainer imports its data pipeline and its loggers, which these tests don't use.
for name in ("grain", "grain.python", "datasets", "datasets.distributed", "renderers", "renderers.configs"):
    sys.modules[name] = MagicMock()
sys.modules["torch.utils.tensorboard"] = MagicMock()

# The device module only sets the device and reports on its memory.
utils.device_type, utils.device_module = "cpu", MagicMock()
utils.device_module.device_count.return_value = 1
utils.device_module.get_device_properties.return_value.total_memory = 1
utils.device_module.memory_stats.return_value = {}


def dense_attention(q, k, v, *, score_mod, block_mask, scale, **_):
    """This stands in for flex attention, which has no backward on CPUs."""
    assert score_mod is None
    k, v = (one.repeat_interleave(q.size(1) // one.size(1), 1) for one in (k, v))
    scores = (q @ k.mT).float() * (scale or q.size(-1) ** -0.5)
    allowed = create_mask(block_mask.mask_mod, 1, 1, q.size(2), k.size(2), "cpu")
    scores = scores.masked_fill(~allowed, -torch.inf)
    extras = SimpleNamespace(lse=scores.logsumexp(-1), max_scores=scores.amax(-1))
    return scores.softmax(-1).to(v.dtype) @ v, extras


def short_convolution(x, weight, activation, cu_seqlens):
    """This stands in for a CUDA kernel. It is causal, and starts anew in each document."""
    documents = x.mT.split(cu_seqlens.diff().tolist(), -1)
    padded = [F.pad(one, (weight.size(1) - 1, 0)) for one in documents if one.numel()]
    joined = torch.cat([F.conv1d(one, weight[:, None], groups=len(weight)) for one in padded], -1)
    return getattr(F, activation)(joined).mT


def delta_rule(*tensors, cu_seqlens, scale, **_):
    return chunk_gdn(*tensors, cu_seqlens=cu_seqlens, scale=scale, impl="reference")


def all_to_all(outputs, inputs, group):
    """gloo exchanges blocks of unequal sizes only when they lie in one tensor."""
    sizes = [one.numel() for one in outputs]
    received, sent = outputs[0].new_empty(sum(sizes)), torch.cat([one.flatten() for one in inputs])
    dist.all_to_all_single(received, sent, sizes, [one.numel() for one in inputs], group)
    for output, block in zip(outputs, received.split(sizes), strict=True):
        output.copy_(block.view_as(output))


dist.all_to_all = all_to_all
short_conv.causal_conv1d = short_convolution

from torchtitan.models.common import vision_encoder  # noqa: E402
from torchtitan.models.common.attention import attention, gdn  # noqa: E402

attention.FlexInnerAttention._compiled_flex_attn = dense_attention
attention._compiled_create_block_mask = vision_encoder.compiled_create_block_mask = create_block_mask
gdn.chunk_gdn = delta_rule
gdn.l2norm = lambda x, **_: F.normalize(x, dim=-1)


def accumulate_apart(configs):
    """CPUs have no matmul that adds the product of 16-bit tensors into a float32 gradient."""
    for config in configs:
        if hasattr(config, "inplace_wgrad_accum"):
            config.inplace_wgrad_accum = False


def sum_on_gloo(model):
    """gloo can't multiply as it reduces, so FSDP must sum first and divide afterwards."""
    for module in model.modules():
        if isinstance(module, FSDPModule):
            module.set_force_sum_reduction_for_comms(True)
