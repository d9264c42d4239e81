"""Our ops as a DTensor user would write them."""

from collections.abc import Callable
from typing import Any

import torch
from torch.distributed.tensor import DTensor
from torch.nn import functional

from harness.executors.steps import Step
from harness.fusion.dtypes import accumulator
from harness.fusion.graph import Call
from harness.fusion.ops.table import OPS
from harness.fusion.reference import tensors_in

Function = Callable[..., Any]


def takes_whole(call: Call) -> bool:
    """torch's functions take one dtype, and have no collective modes. Such calls go op by op."""
    dtypes = {node.dtype for node in tensors_in(tuple(call.arguments.values()))}
    is_plain = call.arguments.get("mode", "plain") == "plain" and call.arguments.get("fsdp_axis") is None
    return call.op == "grad" or (call.op in _CALLS and len(dtypes) == 1 and is_plain)


def function_for(step: Step) -> Function:
    return _OPS.get(step.op, OPS[step.op].run) if step.args else _CALLS[step.op]


def _extents(shape: Any) -> tuple[int, ...]:
    return shape if isinstance(shape, tuple) else (shape,)


def _linear(t: Any, weight: Any, bias: Any, **_: Any) -> Any:
    return functional.linear(t, weight, bias)


def _layer_norm(t: Any, normalized_shape: Any, weight: Any, bias: Any, eps: float) -> Any:
    return functional.layer_norm(t, _extents(normalized_shape), weight, bias, eps)


def _rms_norm(t: Any, normalized_shape: Any, weight: Any, eps: float | None) -> Any:
    eps = torch.finfo(accumulator(t.dtype)).eps if eps is None else eps
    return functional.rms_norm(t, list(_extents(normalized_shape)), weight, eps)


def _attention(query: Any, key: Any, value: Any, scale: float | None, is_causal: bool = True) -> Any:
    return functional.scaled_dot_product_attention(query, key, value, is_causal=is_causal, scale=scale)


def _gemm(a: Any, b: Any, contracting: Any) -> Any:
    if b.ndim == 2 and contracting[0] == (a.ndim - 1,):
        return functional.linear(a, b) if contracting[1] == (1,) else a @ b
    return OPS["gemm"].run(a, b, contracting)


def _frequencies(t: Any, **attrs: Any) -> Any:
    return DTensor.from_local(OPS["frequencies"].run(t, **attrs), t.device_mesh)


#: Table ops whose own torch function isn't what a user would write.
_OPS: dict[str, Function] = {
    "embedding": functional.embedding,
    "gemm": _gemm,
    "irfft": torch.fft.irfft,
    "frequencies": _frequencies,
}

#: Builder calls that torch has one function for. Each takes the builder's arguments by name.
_CALLS: dict[str, Function] = {
    "linear": _linear,
    "softmax": lambda t, dim: torch.softmax(t, dim),
    "gelu": lambda t, approximate: functional.gelu(t, approximate=approximate),
    "silu": lambda t: functional.silu(t),
    "layer_norm": _layer_norm,
    "rms_norm": _rms_norm,
    "scaled_dot_product_attention": _attention,
    "causal_attention": _attention,
}
