"""Each op of our table in nvFuser's ops. Casts and broadcasts are explicit, so that each can get a mesh."""

from collections.abc import Callable
from functools import partial
from math import prod

import torch

from harness.executors.nvfuser import products
from harness.executors.nvfuser.steps import Steps, Value
from harness.fusion.dtypes import accumulator
from harness.fusion.graph import Node, Scalar


def expanded_dims(t: Value) -> list[int]:
    """Return the dims of `t` that repeat one element, and so have stride 0."""
    axes = [axis for axis in t.tv.get_logical_domain() if not axis.is_reduction()]
    return [dim for dim, axis in enumerate(axes) if " ex " in str(axis)]


def materialize(steps: Steps, t: Value) -> Value:
    """Return `t` with memory of its own for every element."""
    if not expanded_dims(t):
        return t
    everywhere = steps.ops.full(list(t.shape), True, steps.data_type(torch.bool))
    mask = steps.add(everywhere, t, dtype=torch.bool)
    return steps.add(steps.ops.where(mask.tv, t.tv, t.tv), t)


def _working(dtype: torch.dtype) -> torch.dtype:
    """What nvFuser computes `dtype` in. It has no arithmetic on bool."""
    return torch.int32 if dtype == torch.bool else accumulator(dtype)


def _aligned(steps: Steps, t: Value, ndim: int) -> Value:
    return steps.unsqueeze(t, range(ndim - len(t.shape)))


def _pointwise(name: str, steps: Steps, node: Node, *args: Value | Scalar) -> Value:
    dtype = _working(node.dtype)
    operands = [
        _aligned(steps, steps.cast(arg, dtype), node.ndim).tv
        if isinstance(arg, Value)
        else steps.scalar(arg, dtype)
        for arg in args
    ]
    return steps.cast(steps.add(getattr(steps.ops, name)(*operands), node, dtype=dtype), node.dtype)


def _compare(name: str, steps: Steps, node: Node, t: Value, other: Value | None = None) -> Value:
    """1 where `t` compares so with `other`, or else with zero."""
    dtype = _working(t.dtype)
    right = _aligned(steps, steps.cast(other, dtype), node.ndim).tv if other else steps.scalar(0, dtype)
    holds = getattr(steps.ops, name)(_aligned(steps, steps.cast(t, dtype), node.ndim).tv, right)
    return steps.cast(steps.add(holds, node, dtype=torch.bool), node.dtype)


def _conj(steps: Steps, node: Node, t: Value) -> Value:
    if not t.dtype.is_complex:
        return t
    real, imaginary = (
        steps.add(part(t.tv), t, dtype=t.dtype.to_real()) for part in (steps.ops.real, steps.ops.imag)
    )
    negated = steps.add(steps.ops.neg(imaginary.tv), imaginary)
    return steps.add(steps.ops.complex(real.tv, negated.tv), node)


def _fill(steps: Steps, node: Node, t: Value) -> Value:
    value = steps.scalar(node.attrs["value"], _working(node.dtype))
    return steps.add(steps.ops.full(list(node.shape), value, steps.data_type(node.dtype)), node)


def _causal_mask(steps: Steps, node: Node, t: Value) -> Value:
    def positions(dim: int) -> Value:
        bounds = [steps.scalar(number, torch.int64) for number in (node.shape[dim], 0, 1)]
        tv = steps.ops.iota(*bounds, steps.data_type(torch.int64))
        line = steps.add(tv, t, shape=(node.shape[dim],), spec=((),), dtype=torch.int64)
        return steps.unsqueeze(line, [other for other in range(node.ndim) if other != dim])

    rows, columns = positions(node.ndim - 2), positions(node.ndim - 1)
    future = steps.add(steps.ops.gt(columns.tv, rows.tv), rows, dtype=torch.bool)
    t = steps.cast(t, _working(t.dtype))
    masked = steps.ops.where(future.tv, steps.scalar(node.attrs["value"], t.dtype), t.tv)
    return steps.cast(steps.add(masked, node, dtype=t.dtype), node.dtype)


def _embedding(steps: Steps, node: Node, indices: Value, weight: Value) -> Value:
    return steps.add(steps.ops.embedding_fwd(indices.tv, weight.tv, None, None, None, None, None), node)


def _slice(steps: Steps, node: Node, t: Value) -> Value:
    dim, start = node.attrs["dim"], node.attrs["start"]
    starts = [start if other == dim else 0 for other in range(node.ndim)]
    ends = [first + extent for first, extent in zip(starts, node.shape, strict=True)]
    return t if t.shape == node.shape else steps.add(steps.ops.slice(t.tv, starts, ends), node)


def _slice_grad(steps: Steps, node: Node, t: Value) -> Value:
    dim, start = node.attrs["dim"], node.attrs["start"]
    # As in torch, the widths begin at the last dim.
    widths = [0, 0] * (node.ndim - 1 - dim) + [start, node.shape[dim] - start - t.shape[dim]]
    return t if t.shape == node.shape else steps.add(steps.ops.pad(t.tv, widths), node)


def _cat(steps: Steps, node: Node, *tensors: Value) -> Value:
    if len(tensors) == 1:
        return tensors[0]
    joined = steps.ops.cat([t.tv for t in tensors], node.attrs["dim"])
    # nvFuser pads each operand to the full extent first.
    for position in range(len(tensors)):
        steps.add(joined.definition().input(position), node)
    return steps.add(joined, node)


def _set(steps: Steps, node: Node, t: Value) -> Value:
    return steps.add(steps.ops.set(t.tv), node)


def _cast(steps: Steps, node: Node, t: Value) -> Value:
    if t.dtype.is_complex and not node.dtype.is_complex and node.dtype != torch.bool:
        t = steps.add(steps.ops.real(t.tv), t, dtype=t.dtype.to_real())
    return steps.cast(t, node.dtype)


def _reduce(name: str, steps: Steps, node: Node, t: Value) -> Value:
    dims, spec = node.attrs["dims"], node.sharding.spec
    count = prod([t.shape[dim] for dim in dims])
    if node.attrs["keepdim"]:
        spec = tuple([entry for dim, entry in enumerate(spec) if dim not in dims])
    t = steps.reduce(name, steps.cast(materialize(steps, t), _working(node.dtype)), dims, node, spec)
    if node.op == "mean":
        t = steps.add(steps.ops.truediv(t.tv, steps.fd.define_scalar(float(count))), t)
    return steps.unsqueeze(steps.cast(t, node.dtype), dims if node.attrs["keepdim"] else ())


def _permute(steps: Steps, node: Node, t: Value) -> Value:
    return steps.add(steps.ops.permute(t.tv, list(node.attrs["dims"])), node) if node.ndim else t


def _expand(steps: Steps, node: Node, t: Value) -> Value:
    t = _aligned(steps, t, node.ndim)
    if t.shape == node.shape:
        return t
    extents = [-1 if old == new else new for old, new in zip(t.shape, node.shape, strict=True)]
    return steps.add(steps.ops.expand(t.tv, extents), node)


def _reshape(steps: Steps, node: Node, t: Value) -> Value:
    t = steps.squeeze(t, [dim for dim, extent in enumerate(t.shape) if extent == 1])
    kept = [dim for dim, extent in enumerate(node.shape) if extent != 1]
    shape, spec = tuple([node.shape[dim] for dim in kept]), tuple([node.sharding.spec[dim] for dim in kept])
    if shape != t.shape:
        t = steps.add(steps.ops.reshape(t.tv, list(shape)), node, shape=shape, spec=spec)
    return steps.unsqueeze(t, [dim for dim in range(node.ndim) if dim not in kept])


OPERATIONS: dict[str, Callable[..., Value]] = {
    "set": _set,
    "detach": _set,
    "cast": _cast,
    **{name: partial(_pointwise, name) for name in ("add", "sub", "mul", "neg", "relu")},
    **{name: partial(_pointwise, name) for name in ("exp", "rsqrt", "tanh", "sigmoid", "erf")},
    "div": partial(_pointwise, "truediv"),
    "sum": partial(_reduce, "sum"),
    "mean": partial(_reduce, "sum"),
    "amax": partial(_reduce, "max"),
    "permute": _permute,
    "expand": _expand,
    "reshape": _reshape,
    "matmul": products.matmul,
    "gemm": products.gemm,
    "conj": _conj,
    "fill": _fill,
    "step": partial(_compare, "gt"),
    "ties": partial(_compare, "eq"),
    "causal_mask": _causal_mask,
    "embedding": _embedding,
    "slice": _slice,
    "slice_grad": _slice_grad,
    "cat": _cat,
}
