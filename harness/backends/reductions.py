"""This module turns any reduction into one that every library gets right: on 32- and 64-bit numbers.

Libraries differ on the rest: some drop a NaN from max, add bools past 1, or round 16-bit sums at each
hop. So floats take their max as integers that sort the same way, and narrow types are widened first.
"""

import torch

from harness.errors import BackendError

_WIDE = {
    **dict.fromkeys((torch.float16, torch.bfloat16, torch.float32), torch.float32),
    **dict.fromkeys((torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32), torch.int32),
    **{dtype: dtype for dtype in (torch.int64, torch.float64, torch.complex64, torch.complex128)},
}
_SAME_WIDTH_INTEGER = {torch.float32: torch.int32, torch.float64: torch.int64}


def accumulator(dtype: torch.dtype) -> torch.dtype:
    """Return the dtype in which `dtype` is reduced."""
    if dtype not in _WIDE:
        raise BackendError(f"can't reduce {dtype}; cast it to one of {', '.join(map(str, _WIDE))}")
    return _WIDE[dtype]


def stage(send: torch.Tensor, receive: torch.Tensor, op: str) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the buffers to hand to the library. They share the caller's memory wherever that will do."""
    wide = accumulator(send.dtype)
    if wide.is_complex:
        return torch.view_as_real(send).view(-1), torch.view_as_real(receive).view(-1)
    if op == "max" and wide.is_floating_point:
        integer = _SAME_WIDTH_INTEGER[wide]
        keys = _flip_negatives(send.to(wide).view(integer))
        # The largest integer is itself the bit pattern of a NaN.
        return keys.masked_fill_(send.isnan(), torch.iinfo(integer).max), keys.new_empty(receive.shape)
    if wide == send.dtype:
        return send, receive
    # A copy, so that whatever the caller left in `receive` still shows where a write was skipped.
    return send.to(wide), receive.to(wide)


def unstage(staged: torch.Tensor, receive: torch.Tensor, op: str) -> None:
    """Put the library's result where the caller wants it."""
    if op == "max" and receive.is_floating_point():
        receive.copy_(_flip_negatives(staged).view(accumulator(receive.dtype)))
    elif staged is not receive and not receive.is_complex():
        receive.copy_(staged)


def _flip_negatives(bits: torch.Tensor) -> torch.Tensor:
    """Sign-and-magnitude order to two's complement order, and back."""
    info = torch.iinfo(bits.dtype)
    return bits ^ ((bits >> (info.bits - 1)) & info.max)
