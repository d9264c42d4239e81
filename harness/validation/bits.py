"""Tensors as raw bits, which tell -0.0 from 0.0, and a bool of 1 from one of 2."""

import zlib

import torch

from harness.layout.box import pieces, slices, whole

_INTEGERS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def as_bits(tensor: torch.Tensor) -> torch.Tensor:
    """Return an integer view with the same strides. A complex tensor gains a last dim of 2."""
    real = torch.view_as_real(tensor) if tensor.is_complex() else tensor
    return real.view(_INTEGERS[real.dtype.itemsize])


def as_bytes(tensor: torch.Tensor) -> bytes:
    """Return the elements in row-major order."""
    return as_bits(tensor).cpu().numpy().tobytes()


def from_bytes(data: bytes, shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    """Return the tensor whose row-major elements are `data`."""
    if not data:
        return torch.empty(shape, dtype=dtype)
    return torch.frombuffer(bytearray(data), dtype=dtype).view(shape)


def checksum(tensor: torch.Tensor) -> int:
    """Return a CRC-32 of the elements in row-major order."""
    total = 0
    for piece in pieces(whole(tuple(tensor.shape))):
        total = zlib.crc32(as_bytes(tensor[slices(piece)]), total)
    return total
