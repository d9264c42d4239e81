"""This module generates GEMMs and the transformer ops."""

from collections.abc import Callable
from typing import Any

import torch

from harness.fusion.graph import Node
from harness.fuzz.generate.builder import RandomBuilder
from harness.layout.gemm import free_dims


def _is_floating(dtype: torch.dtype) -> bool:
    return dtype.is_floating_point


def _gemm(s: RandomBuilder, op: str) -> None:
    a = s.operand(lambda dtype: dtype != torch.bool, low=1, high=3)
    if op == "linear":
        left, right, ndim = [a.ndim - 1], [1], 2
    else:
        left = s.shuffled(range(a.ndim)[::-1])[: s.pick((1, 1, 1, 2))]
        ndim = len(left) + s.pick((1, 1, 1, 2, 0))
        right = s.shuffled(range(ndim))[: len(left)]
    bound = {j: a.shape[i] for i, j in zip(left, right, strict=True)}
    b = s.partner(a, [bound.get(dim) for dim in range(ndim)])
    options: dict[str, Any] = {} if op == "linear" else {"contracting": (left, right)}
    summed = a.sharding.spec[left[0]]
    if summed and "set" in s.domain.ops and s.one_in(2):
        # Chance would seldom cut both operands alike, which is what leaves a sum to be made.
        b = s.fusion.set(b, mesh=a.sharding.mesh, spec=[None] * right[0] + [summed])
        if a.ndim + ndim - 2 * len(left) > 1 and s.one_in(2):
            options |= {"mode": "reduce_scatter", "sequence_axis": s.pick(summed)}
    elif a.ndim > 1 and s.one_in(3):
        options["mode"] = "all_gather"
    if s.one_in(5):
        options["fsdp_axis"] = s.pick(a.sharding.mesh.axes)
    if s.one_in(2):
        options["bias"] = s.partner(b, [b.shape[dim] for dim in free_dims(ndim, right)])
    s.call(op, a, b, **options)


def _activation(s: RandomBuilder, op: str) -> None:
    s.call(op, s.operand(_is_floating), **({"approximate": "tanh"} if op == "gelu" and s.one_in(2) else {}))


def _softmax(s: RandomBuilder, op: str) -> None:
    t = s.operand(_is_floating, low=1)
    s.call(op, t, dim=s.below(t.ndim))


def _norm(s: RandomBuilder, op: str) -> None:
    t = s.operand(_is_floating, low=1)
    shape = t.shape[-s.pick((1, 1, 2)) :]
    names = ["weight", "bias"] if op == "layer_norm" else ["weight"]
    s.call(op, t, shape, **{name: s.partner(t, shape) for name in names if s.one_in(2)})


def _attention(s: RandomBuilder, op: str) -> None:
    query = s.operand(_is_floating, low=2)
    batch = query.shape[:-2]
    key = s.partner(query, [*batch, None, query.shape[-1]])
    value = s.partner(query, [*batch, key.shape[-2], None])
    options: dict[str, Any] = {"scale": 0.75} if s.one_in(4) else {}
    if op != "causal_attention" and s.one_in(4):
        options["is_causal"] = True
    s.call(op, query, key, value, **options)


def _embedding(s: RandomBuilder, op: str) -> None:
    def has_rows(t: Node) -> bool:
        return t.shape[0] > 0

    weight = s.operand(low=2, high=2, test=has_rows)
    indices = s.input(
        [None] * s.ndim(0, 2),
        lambda dtype: dtype in (torch.int64, torch.int32),
        mesh=weight.sharding.mesh,
        may_be_partial=False,
    )
    s.tensors.remove(indices)
    s.call(op, indices, weight)


DRAWERS: dict[str, Callable[[RandomBuilder, str], object]] = {
    **dict.fromkeys(["gemm", "linear"], _gemm),
    **dict.fromkeys(["gelu", "silu"], _activation),
    "softmax": _softmax,
    **dict.fromkeys(["layer_norm", "rms_norm"], _norm),
    **dict.fromkeys(["scaled_dot_product_attention", "causal_attention"], _attention),
    "embedding": _embedding,
}
