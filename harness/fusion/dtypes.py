"""The dtypes that a fusion may use."""

from collections.abc import Mapping
from typing import Any

import torch

from harness.errors import ShardingError

DTYPES = {
    name: getattr(torch, name)
    for name in (
        "float64",
        "float32",
        "float16",
        "bfloat16",
        "complex128",
        "complex64",
        "int64",
        "int32",
        "bool",
    )
}
_NAMES = {dtype: name for name, dtype in DTYPES.items()}
_INTEGER_POISON = -0x5A5A5A5B
_BOOL_POISON = 0xA5


def dtype_name(dtype: torch.dtype) -> str:
    """Return a dtype's name without `torch.`."""
    return _NAMES.get(dtype) or str(dtype).removeprefix("torch.")


def as_dtype(dtype: Any) -> torch.dtype:
    """Return a supported dtype, from itself or from a name such as `Float32`, `torch.float32` or `double`."""
    found = (
        getattr(torch, dtype.strip().lower().removeprefix("torch."), None)
        if isinstance(dtype, str)
        else dtype
    )
    if not isinstance(found, torch.dtype) or found not in _NAMES:
        raise ShardingError(f"dtype {dtype!r} is not supported; use one of {', '.join(DTYPES)}")
    return found


def is_inexact(dtype: torch.dtype) -> bool:
    """Return whether `dtype` is floating or complex."""
    return dtype.is_floating_point or dtype.is_complex


def wide(dtype: torch.dtype) -> torch.dtype:
    """Return what the reference computes a `dtype` result in."""
    return torch.complex128 if dtype.is_complex else torch.float64 if dtype.is_floating_point else dtype


def accumulator(dtype: torch.dtype) -> torch.dtype:
    """Return what sums of `dtype` are added up in."""
    return torch.float32 if dtype in (torch.float16, torch.bfloat16) else dtype


def identity(reduction: str, dtype: torch.dtype) -> float:
    """Return the value that leaves a sum or a max as it is."""
    if reduction != "max" or dtype == torch.bool:
        return 0
    return -torch.inf if dtype.is_floating_point else torch.iinfo(dtype).min


def check_partial(dtype: torch.dtype, partial: Mapping[str, str]) -> None:
    """Raise `ShardingError` if `dtype` lacks one of these reductions."""
    for axis, reduction in partial.items():
        if (reduction == "avg" and not is_inexact(dtype)) or (reduction == "max" and dtype.is_complex):
            raise ShardingError(f"{dtype_name(dtype)} has no {reduction}, so axis {axis!r} can't be partial")


def describe(dtype: torch.dtype, shape: tuple[int, ...]) -> str:
    """Return a tensor's type as messages show it, such as `float32[6, 5]`."""
    return f"{dtype_name(dtype)}{list(shape)}"


def poison(tensor: torch.Tensor) -> torch.Tensor:
    """Fill memory that is about to be written, so that a skipped write shows."""
    if tensor.dtype == torch.bool:
        tensor.view(torch.uint8).fill_(_BOOL_POISON)
        return tensor
    return tensor.fill_(torch.nan if is_inexact(tensor.dtype) else _INTEGER_POISON)
