"""Our ops as a DTensor user would write them."""

from collections.abc import Callable
from typing import Any

import torch
from torch.distributed.tensor import DTensor, Shard
from torch.nn import functional

from harness.executors.steps import Step
from harness.fusion.dtypes import accumulator
from harness.fusion.graph import Call
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides, row_major

Function = Callable[..., Any]


def takes_whole(call: Call) -> bool:
    """Return whether `call` becomes one torch function, and is not expanded into its ops.

    torch's functions take one dtype and have no collective modes, so other calls are expanded.
    """
    dtypes = {node.dtype for node in call.operands}
    is_plain = call.arguments.get("mode", "plain") == "plain" and call.arguments.get("fsdp_axis") is None
    return call.op == "grad" or (call.op in _CALLS and len(dtypes) == 1 and is_plain)


def function_for(step: Step) -> Function:
    """Return the torch function that a DTensor user would call for `step`."""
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
    """DTensor has a rule for the fused GPU kernels only, so elsewhere its users write attention out."""
    operands = query, key, value
    if query.device.type != "cpu" and all(t.ndim == 4 for t in operands):
        return functional.scaled_dot_product_attention(*operands, is_causal=is_causal, scale=scale)
    factor = max(query.shape[-1], 1) ** -0.5 if scale is None else scale
    future = torch.ones(query.shape[-2], key.shape[-2], dtype=torch.bool, device=query.device).triu(1)
    mesh, cuts = query.device_mesh, query.placements
    by_heads = all(one.is_replicate() or (type(one) is Shard and one.dim < query.ndim - 2) for one in cuts)
    if not by_heads or any((t.placements, t.shape[:-2]) != (cuts, query.shape[:-2]) for t in operands):
        return _attend(*operands, factor, DTensor.from_local(future, mesh) if is_causal else None)
    # Each rank has whole heads, and works on its own, as under `parallelize_module`.
    local = _attend(query.to_local(), key.to_local(), value.to_local(), factor, future if is_causal else None)
    shape = torch.Size([*query.shape[:-1], value.shape[-1]])
    return DTensor.from_local(
        local, mesh, cuts, shape=shape, stride=dense_strides(shape, row_major(len(shape)))
    )


def _attend(query: Any, key: Any, value: Any, factor: float, future: Any) -> Any:
    scores = query @ key.transpose(-2, -1) * factor
    return torch.softmax(scores if future is None else scores.masked_fill(future, -torch.inf), -1) @ value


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
