"""This module trains a causal language model of transformers, much as `transformers.Trainer` does.

A step accumulates gradients over padded batches, clips them and updates with AdamW.
"""

from typing import Any

import torch
from torch.nn.utils import clip_grads_with_norm_, get_total_norm
from transformers.distributed.configuration_utils import DistributedConfig

_STEPS, _ROWS, _TOKENS = 2, 2, 12
#: Small enough that every step is clipped.
_MAX_NORM = 0.05


def random_batches(microbatches: int) -> torch.Tensor:
    """Return tokens for a tiny model, by step, microbatch and row."""
    return torch.randint(3, 96, (_STEPS, microbatches, _ROWS, _TOKENS))


def load_sharded(model: Any, **layout: Any) -> Any:
    """Load a model anew with its own weights, under `DistributedConfig(**layout)`."""
    return type(model).from_pretrained(
        None,
        config=model.config,
        state_dict=model.state_dict(),
        distributed_config=DistributedConfig(**layout),
        use_kernels=False,
    )


def train(model: Any, batches: torch.Tensor, checkpoints: bool) -> list[float]:
    """Take a step for each row of microbatches, and return their losses."""
    if checkpoints and model.supports_gradient_checkpointing:
        model.activation_checkpointing_enable()
    optimizer, losses = torch.optim.AdamW(model.train().parameters(), lr=1e-3, foreach=False), []
    for microbatches in batches:
        for tokens in microbatches:
            loss = padded_loss(model, tokens) / len(microbatches)
            loss.backward()
            losses.append(loss.item())
        _clip([parameter for parameter in model.parameters() if parameter.grad is not None])
        optimizer.step()
        optimizer.zero_grad()
    return losses


def padded_loss(model: Any, tokens: torch.Tensor) -> Any:
    """Return the loss of a batch whose first row ends in padding."""
    mask = torch.ones_like(tokens)
    mask[0, -3:] = 0
    return model(
        input_ids=tokens * mask, attention_mask=mask, labels=tokens.masked_fill(mask == 0, -100)
    ).loss


def _clip(parameters: list[Any]) -> None:
    """torch's `clip_grad_norm_` refuses gradients on different meshes, so each mesh gives its own norm."""
    by_mesh: dict[Any, list[Any]] = {}
    for parameter in parameters:
        by_mesh.setdefault(getattr(parameter.grad, "device_mesh", None), []).append(parameter)
    norms: list[Any] = [get_total_norm([one.grad for one in group]) for group in by_mesh.values()]
    total = torch.stack([one.full_tensor() if hasattr(one, "full_tensor") else one for one in norms]).norm()
    for group in by_mesh.values():
        clip_grads_with_norm_(group, _MAX_NORM, total)
