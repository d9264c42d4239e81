"""General matrix products with a bias, and the all-gather and reduce-scatter modes."""

from typing import Any, Unpack

import torch
from torch.nn import functional

from harness.errors import ShardingError
from harness.fusion.builder.core import Annotations, recorded
from harness.fusion.builder.grad import GradOps
from harness.fusion.dtypes import describe
from harness.fusion.graph import Node
from harness.fusion.ops.placement import on_one_mesh
from harness.fusion.ops.table import OPS
from harness.layout.gemm import DimPairs, DimPairsLike, as_dim_pairs, infer_gemm_specs
from harness.layout.sharding import Sharding

_AS_MATMUL = ((-1,), (0,))


def _torch_gemm(
    a: torch.Tensor,
    b: torch.Tensor,
    contracting: Any = _AS_MATMUL,
    bias: torch.Tensor | None = None,
    **_: Any,
) -> torch.Tensor:
    product = OPS["gemm"].run(a, b, as_dim_pairs(contracting, a.ndim, b.ndim, "contracting"))
    return product if bias is None else product + bias


def _torch_linear(
    t: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor | None = None, **_: Any
) -> torch.Tensor:
    product = functional.linear(t, weight)
    return product if bias is None else product + bias


class GemmOps(GradOps):
    """GemmOps gives `Fusion` the products that tensor-parallel layers are made of."""

    @recorded("a", "b", "bias", reference=_torch_gemm)
    def gemm(
        self,
        a: Node,
        b: Node,
        contracting: DimPairsLike = _AS_MATMUL,
        *,
        bias: Node | None = None,
        mode: str = "plain",
        sequence_axis: str | None = None,
        fsdp_axis: str | None = None,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return `torch.tensordot(a, b, contracting) + bias`, sharded as `infer_gemm_specs` says.

        `bias` is shaped like `b`'s free dims, and is added once, after the reduction.
        """
        dims = as_dim_pairs(contracting, self.own(a).ndim, self.own(b).ndim, "contracting")
        shape, _ = OPS["gemm"].infer([a, b], {"contracting": dims})
        lhs, rhs = on_one_mesh([a, b], annotations.get("mesh"))
        specs = infer_gemm_specs(
            lhs.spec, rhs.spec, contracting=dims, mode=mode, sequence_axis=sequence_axis, fsdp_axis=fsdp_axis
        )
        for axis in (sequence_axis, fsdp_axis):
            if axis is not None:
                lhs.mesh.axis_index(axis)
        if specs[:2] != infer_gemm_specs(lhs.spec, rhs.spec, contracting=dims)[:2]:
            a, b = self.moved(a, Sharding(lhs.mesh, specs.lhs)), self.moved(b, Sharding(lhs.mesh, specs.rhs))
        if mode == "reduce_scatter" and annotations.get("mesh") is None and annotations.get("spec") is None:
            annotations["spec"] = specs.out
        if bias is None:
            return self.apply("gemm", [a, b], {"contracting": dims}, annotations)
        _check_bias(self.own(bias), b, shape[a.ndim - len(dims[0]) :])
        return self._biased(a, b, dims, bias, annotations)

    @recorded("t", "weight", "bias", reference=_torch_linear)
    def linear(
        self,
        t: Node,
        weight: Node,
        bias: Node | None = None,
        *,
        mode: str = "plain",
        sequence_axis: str | None = None,
        fsdp_axis: str | None = None,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Return `t @ weight.T + bias`. As in torch, `weight` is [out features, in features]."""
        if self.own(weight).ndim not in (1, 2) or not self.own(t).ndim:
            raise ShardingError(
                f"it takes [..., in] and a weight of [out, in], not {list(t.shape)} and {list(weight.shape)}"
            )
        return self.gemm(
            t,
            weight,
            ((-1,), (-1,)),
            bias=bias,
            mode=mode,
            sequence_axis=sequence_axis,
            fsdp_axis=fsdp_axis,
            **annotations,
        )

    def _biased(self, a: Node, b: Node, dims: DimPairs, bias: Node, annotations: Annotations) -> Node:
        """The product reaches its final sharding first, so that a reduce-scatter stays one."""
        product = self.apply("gemm", [a, b], {"contracting": dims}, {**annotations, "allocation": None})
        final = product.sharding
        entries = final.spec[product.ndim - bias.ndim :]
        spec = [entry if extent > 1 else () for entry, extent in zip(entries, bias.shape, strict=True)]
        return self.add(product, self.moved(bias, Sharding(final.mesh, spec, final.partial)), **annotations)


def _check_bias(bias: Node, b: Node, free: tuple[int, ...]) -> None:
    pairs = zip(reversed(bias.shape), reversed(free), strict=False)
    if bias.dtype != b.dtype or bias.ndim > len(free) or any(own not in (1, extent) for own, extent in pairs):
        raise ShardingError(
            f"the bias must be {describe(b.dtype, free)}, not {describe(bias.dtype, bias.shape)}"
        )
