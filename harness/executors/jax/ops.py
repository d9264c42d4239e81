"""Our ops in jax.numpy. The two promote types differently, so operands are first cast as torch would."""

from collections.abc import Callable
from math import inf, pi
from typing import Any

import jax
import torch
from jax import numpy as jnp

from harness.executors.jax.arrays import jax_dtype
from harness.fusion.dtypes import accumulator

#: Each takes the result's dtype, then the op's own arguments. The caller rounds the result to that dtype.
Translation = Callable[..., Any]


def _computed(function: Callable[..., Any]) -> Translation:
    """As in torch, 16-bit floats are computed in float32, where a scalar keeps its precision."""

    def translation(dtype: torch.dtype, *args: Any, **attrs: Any) -> Any:
        return function(*[jnp.asarray(arg).astype(jax_dtype(accumulator(dtype))) for arg in args], **attrs)

    return translation


def _moved(function: Callable[..., Any]) -> Translation:
    return lambda dtype, *args, **attrs: function(*args, **attrs)


def _reduction(function: Callable[..., Any]) -> Translation:
    return _computed(lambda t, dims, keepdim: function(t, axis=dims, keepdims=keepdim))


def _cast(result: torch.dtype, /, t: Any, dtype: torch.dtype) -> Any:
    if dtype == torch.bool:
        return t != 0
    return t if dtype.is_complex else jnp.real(t)


def _matmul(dtype: torch.dtype, a: Any, b: Any) -> Any:
    return jnp.matmul(a, b, precision="highest", preferred_element_type=jax_dtype(accumulator(dtype)))


def _gemm(dtype: torch.dtype, a: Any, b: Any, contracting: Any) -> Any:
    wide = jax_dtype(accumulator(dtype))
    return jnp.tensordot(a, b, contracting, precision="highest", preferred_element_type=wide)


def _causal_mask(t: Any, value: float) -> Any:
    return jnp.where(jnp.tri(*t.shape[-2:], dtype=bool), t, value)


def _attention(
    dtype: torch.dtype, query: Any, key: Any, value: Any, scale: float | None, is_causal: bool = True
) -> Any:
    factor = max(query.shape[-1], 1) ** -0.5 if scale is None else scale
    scores = _matmul(dtype, query, key.mT) * factor
    weights = jax.nn.softmax(_causal_mask(scores, -inf) if is_causal else scores)
    return _matmul(dtype, weights.astype(value.dtype), value)


def _add_rows(dtype: torch.dtype, g: Any, indices: Any, rows: int, axes: Any) -> Any:
    table = jnp.zeros((rows, g.shape[-1]), jax_dtype(accumulator(dtype)))
    return table.at[indices].add(g.astype(table.dtype))


def _slice_grad(g: Any, dim: int, start: int, end: int, step: int, extent: int) -> Any:
    zeros = jnp.zeros((*g.shape[:dim], extent, *g.shape[dim + 1 :]), g.dtype)
    return zeros.at[(*[slice(None)] * dim, slice(start, end, step))].set(g)


def _fft(t: Any, dims: tuple[int, ...], inverse: bool, norm: str) -> Any:
    return (jnp.fft.ifftn if inverse else jnp.fft.fftn)(t, axes=dims, norm=norm)


def _frequencies(t: Any, dim: int, n: int, spacing: float, half: bool) -> Any:
    along = (jnp.fft.rfftfreq if half else jnp.fft.fftfreq)(n, spacing)
    return (2 * pi * along).reshape([-1 if other == dim else 1 for other in range(t.ndim)])


#: Entries of the op table.
OPS: dict[str, Translation] = {
    "set": _moved(lambda t: t),
    "add": _computed(jnp.add),
    "sub": _computed(jnp.subtract),
    "mul": _computed(jnp.multiply),
    "div": _computed(jnp.divide),
    "neg": _computed(jnp.negative),
    "relu": _computed(jax.nn.relu),
    "exp": _computed(jnp.exp),
    "rsqrt": _computed(jax.lax.rsqrt),
    "tanh": _computed(jnp.tanh),
    "sigmoid": _computed(jax.nn.sigmoid),
    "erf": _computed(jax.lax.erf),
    "cast": _cast,
    "conj": _moved(jnp.conj),
    "detach": _moved(jax.lax.stop_gradient),
    "fill": _moved(lambda t, value: jnp.full_like(t, value)),
    "step": _moved(lambda t: t > 0),
    "ties": _moved(jnp.equal),
    "causal_mask": _moved(_causal_mask),
    "sum": _reduction(jnp.sum),
    "mean": _reduction(jnp.mean),
    "amax": _reduction(jnp.max),
    "permute": _moved(lambda t, dims: jnp.transpose(t, dims)),
    "reshape": _moved(lambda t, shape: jnp.reshape(t, shape)),
    "expand": _moved(lambda t, shape: jnp.broadcast_to(t, shape)),
    "slice": _moved(lambda t, dim, start, end, step: jax.lax.slice_in_dim(t, start, end, step, dim)),
    "slice_grad": _moved(_slice_grad),
    "cat": _moved(lambda *tensors, dim: jnp.concatenate(tensors, dim)),
    "embedding": _moved(lambda indices, weight: weight[indices]),
    "embedding_grad": _add_rows,
    "matmul": _matmul,
    "gemm": _gemm,
    "fft": _moved(_fft),
    "rfft": _moved(jnp.fft.rfft),
    "irfft": _moved(jnp.fft.irfft),
    "weigh_mirrored": _moved(lambda t, n, factor: t.at[..., 1 : (n + 1) // 2].multiply(factor)),
    "frequencies": _moved(_frequencies),
}


def _activation(function: Callable[..., Any]) -> Translation:
    return lambda dtype, t, **attrs: _computed(function)(dtype, t, **attrs)


#: Builder calls that JAX has a function for. Each takes the builder's arguments by name.
CALLS: dict[str, Translation] = {
    "softmax": _activation(lambda t, dim: jax.nn.softmax(t, dim)),
    "gelu": _activation(lambda t, approximate: jax.nn.gelu(t, approximate == "tanh")),
    "silu": _activation(jax.nn.silu),
    "scaled_dot_product_attention": _attention,
    "causal_attention": _attention,
}
