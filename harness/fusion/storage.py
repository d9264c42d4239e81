"""A tensor's memory as it lies, gaps and all."""

import torch


def memory_of(tensor: torch.Tensor) -> torch.Tensor:
    """Return all of a tensor's storage as bytes."""
    return torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(tensor.untyped_storage())


def carried(tensor: torch.Tensor, device: torch.device) -> torch.Tensor:
    """Return a copy with the same strides and gaps, which `Tensor.to` would close."""
    storage = memory_of(tensor).to(device, copy=True).untyped_storage()
    return torch.empty(0, dtype=tensor.dtype, device=device).set_(
        storage, tensor.storage_offset(), tensor.shape, tensor.stride()
    )
