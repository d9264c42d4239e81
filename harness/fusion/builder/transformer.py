"""Activations, softmax, the norms and attention, as compositions of table ops.

As torch's kernels do, the activations, softmax and the norms work in float32 and round once at the end.
"""

from collections.abc import Sequence
from math import inf, isfinite, pi
from numbers import Real
from typing import Any, Unpack

import torch
from torch.nn import functional

from harness.errors import ShardingError
from harness.fusion.builder.core import Annotations, recorded
from harness.fusion.builder.gemm import GemmOps
from harness.fusion.builder.indexing import IndexingOps, as_dim
from harness.fusion.dtypes import accumulator, describe
from harness.fusion.graph import Node
from harness.layout.arguments import as_flag, as_integers
from harness.layout.gemm import without_axes
from harness.layout.sharding import Sharding

_GELU_CUBIC = 0.044715


def _torch_layer_norm(t: torch.Tensor, normalized_shape: Any, **options: Any) -> torch.Tensor:
    if options.get("weight") is None and options.get("bias") is not None:
        # With a bias and no weight, torch's second derivative leaves out the bias's gradient.
        options["weight"] = torch.ones_like(options["bias"])
    return functional.layer_norm(t, as_integers(normalized_shape, "normalized_shape"), **options)


def _torch_rms_norm(t: torch.Tensor, normalized_shape: Any, **options: Any) -> torch.Tensor:
    return functional.rms_norm(t, list(as_integers(normalized_shape, "normalized_shape")), **options)


def _torch_attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, **options: Any
) -> torch.Tensor:
    return functional.scaled_dot_product_attention(query, key, value, **options)


class TransformerOps(GemmOps, IndexingOps):
    """TransformerOps gives `Fusion` activations, softmax, the norms and attention."""

    @recorded("t")
    def exp(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the exponential of each element."""
        return self.apply("exp", [self.own(t)], {}, annotations)

    @recorded("t")
    def rsqrt(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the reciprocal of each element's square root."""
        return self.apply("rsqrt", [self._real(t)], {}, annotations)

    @recorded("t")
    def tanh(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the hyperbolic tangent of each element."""
        return self.apply("tanh", [self._real(t)], {}, annotations)

    @recorded("t")
    def sigmoid(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the logistic function of each element."""
        return self.apply("sigmoid", [self._real(t)], {}, annotations)

    @recorded("t")
    def erf(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the error function of each element."""
        return self.apply("erf", [self._real(t)], {}, annotations)

    @recorded("t", reference=lambda t, **options: functional.gelu(t, **options))
    def gelu(self, t: Node, approximate: str = "none", **annotations: Unpack[Annotations]) -> Node:
        """Return the GELU of each element. `approximate` is "none" or "tanh"."""
        x = self._working(t)
        if approximate == "none":
            gate = self.erf(self.mul(x, 0.5**0.5))
        elif approximate == "tanh":
            cubic = self.mul(x, self.add(self.mul(self.mul(x, x), _GELU_CUBIC), 1))
            gate = self.tanh(self.mul(cubic, (2 / pi) ** 0.5))
        else:
            raise ShardingError(f"approximate is 'none' or 'tanh', not {approximate!r}")
        return self.cast(self.mul(self.mul(x, 0.5), self.add(gate, 1)), t.dtype, **annotations)

    @recorded("t", reference=lambda t: functional.silu(t))
    def silu(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return `t * sigmoid(t)`."""
        x = self._working(t)
        return self.cast(self.mul(x, self.sigmoid(x)), t.dtype, **annotations)

    @recorded("t", reference=lambda t, dim=-1: torch.softmax(t, dim))
    def softmax(self, t: Node, dim: int = -1, **annotations: Unpack[Annotations]) -> Node:
        """Return the softmax along `dim`.

        If that is sharded, only each row's maximum and sum go between ranks.
        """
        x, dim = self._working(t), as_dim(dim, t)
        if not t.shape[dim]:
            return self.set(t, **annotations)
        weights = self.exp(self.sub(x, self.amax(x, dim, keepdim=True)))
        y = self.cast(self.div(weights, self.sum(weights, dim, keepdim=True)), t.dtype)

        def gradient(g: Node) -> Node:
            # As in torch, this starts from the rounded result.
            p, g = self._working(y), self._working(g)
            return self.mul(p, self.sub(g, self.sum(self.mul(g, p), dim, keepdim=True)))

        self._shortcuts[y] = t, gradient
        return self.set(y, **annotations) if annotations else y

    @recorded("t", "weight", "bias", reference=_torch_layer_norm)
    def layer_norm(
        self,
        t: Node,
        normalized_shape: int | Sequence[int],
        weight: Node | None = None,
        bias: Node | None = None,
        eps: float = 1e-5,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return `t` with mean 0 and variance 1 over its last dims, then scaled and shifted."""
        x, dims = self._working(t), self._normalized_dims(t, normalized_shape, weight=weight, bias=bias)
        y = self._normalized(self.sub(x, self.mean(x, dims, keepdim=True)), dims, weight, eps)
        return self.cast(y if bias is None else self.add(y, bias), t.dtype, **annotations)

    @recorded("t", "weight", reference=_torch_rms_norm)
    def rms_norm(
        self,
        t: Node,
        normalized_shape: int | Sequence[int],
        weight: Node | None = None,
        eps: float | None = None,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return `t` over the root mean square of its last dims, then scaled.

        `eps` is by default that of the dtype that it works in.
        """
        x, dims = self._working(t), self._normalized_dims(t, normalized_shape, weight=weight)
        y = self._normalized(x, dims, weight, torch.finfo(x.dtype).eps if eps is None else eps)
        return self.cast(y, t.dtype, **annotations)

    @recorded("query", "key", "value", reference=_torch_attention)
    def scaled_dot_product_attention(
        self,
        query: Node,
        key: Node,
        value: Node,
        *,
        is_causal: bool = False,
        scale: float | None = None,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return attention on [..., sequence, head size].

        Keys and values come to the ranks that hold the queries.
        """
        shapes = [list(self._floating(t).shape) for t in (query, key, value)]
        if min(map(len, shapes)) < 2 or shapes[0][-1] != shapes[1][-1] or shapes[1][-2] != shapes[2][-2]:
            raise ShardingError(
                "query, key and value must be [..., L, E], [..., S, E] and [..., S, Ev], "
                f"not {', '.join(map(str, shapes))}"
            )
        factor = max(query.shape[-1], 1) ** -0.5 if scale is None else _as_number(scale, "scale")
        key, value = (self._beside(t, query) for t in (key, value))
        scores = self.mul(self.matmul(query, self.transpose(key, -2, -1)), factor)
        if as_flag(is_causal, "is_causal"):
            scores = self.apply("causal_mask", [scores], {"value": -inf}, {})
        return self.matmul(self.softmax(scores), value, **annotations)

    @recorded("query", "key", "value", reference=lambda **given: _torch_attention(**given, is_causal=True))
    def causal_attention(
        self,
        query: Node,
        key: Node,
        value: Node,
        scale: float | None = None,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return attention in which no query sees a later key."""
        return self.scaled_dot_product_attention(
            query, key, value, is_causal=True, scale=scale, **annotations
        )

    def _beside(self, t: Node, query: Node) -> Node:
        """Keys or values without the axes that cut the queries, which then never move."""
        if t.sharding.mesh != query.sharding.mesh:
            return t
        spec = [without_axes(entry, query.sharding.spec[-2]) for entry in t.sharding.spec]
        return self.moved(t, Sharding(t.sharding.mesh, spec))

    def _normalized(self, x: Node, dims: list[int], weight: Node | None, eps: float) -> Node:
        if _as_number(eps, "eps") < 0:
            raise ShardingError(f"eps can't be negative, but is {eps}")
        y = self.mul(x, self.rsqrt(self.add(self.mean(self.mul(x, x), dims, keepdim=True), eps)))
        return y if weight is None else self.mul(y, weight)

    def _normalized_dims(self, t: Node, normalized_shape: Any, **parameters: Node | None) -> list[int]:
        shape = as_integers(normalized_shape, "normalized_shape")
        if not shape or t.shape[-len(shape) :] != shape:
            raise ShardingError(f"normalized_shape {list(shape)} must be how shape {list(t.shape)} ends")
        for what, given in parameters.items():
            if given is not None and self._floating(given).shape != shape:
                raise ShardingError(f"the {what} must have shape {list(shape)}, not {list(given.shape)}")
        return list(range(t.ndim - len(shape), t.ndim))

    def _working(self, t: Node) -> Node:
        dtype = accumulator(self._floating(t).dtype)
        return t if dtype == t.dtype else self.cast(t, dtype)

    def _floating(self, t: Node) -> Node:
        if not self.own(t).dtype.is_floating_point:
            raise ShardingError(f"it takes floating tensors, but {t.name} is {describe(t.dtype, t.shape)}")
        return t

    def _real(self, t: Node) -> Node:
        return self._floating(t) if self.own(t).dtype.is_complex else t


def _as_number(value: Any, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not isfinite(value):
        raise ShardingError(f"{what} must be a finite number, not {value!r}")
    return float(value)
