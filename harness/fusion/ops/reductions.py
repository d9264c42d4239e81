"""Reductions. One over a sharded dim leaves each rank a partial value."""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.accumulation import maxes, sums
from harness.fusion.dtypes import accumulator, identity
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, Site
from harness.fusion.ops.pointwise import result_dtype
from harness.layout.box import Shape, shape_of


def _sum(t: torch.Tensor, dims: tuple[int, ...], keepdim: bool) -> torch.Tensor:
    return torch.sum(t, dims, keepdim)


def _mean(t: torch.Tensor, dims: tuple[int, ...], keepdim: bool) -> torch.Tensor:
    return torch.mean(t, dims, keepdim)


def _amax(t: torch.Tensor, dims: tuple[int, ...], keepdim: bool) -> torch.Tensor:
    return torch.amax(t, dims, keepdim)


def _infer(
    run: Callable[..., torch.Tensor], args: Sequence[Node | Scalar], attrs: Attrs
) -> tuple[Shape, torch.dtype]:
    (t,) = args
    assert isinstance(t, Node)
    dims = attrs["dims"]
    if run is _amax and any(t.shape[dim] == 0 for dim in dims):
        raise ShardingError(f"dims {dims} of shape {list(t.shape)} hold no elements, so they have no maximum")
    kept = [dim for dim in range(t.ndim) if attrs["keepdim"] or dim not in dims]
    return tuple([1 if dim in dims else t.shape[dim] for dim in kept]), result_dtype(run, args, attrs)


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    dims = range(operands[0].ndim)
    result = [None if dim in attrs["dims"] else dim for dim in dims]
    return Labels([dims], result if attrs["keepdim"] else [dim for dim in result if dim is not None])


def _count(node: Node) -> int:
    return prod([node.operands[0].shape[dim] for dim in node.attrs["dims"]])


def _local_mean(site: Site, t: torch.Tensor) -> torch.Tensor:
    """A shard's share of the mean. Dividing by the global extent lets uneven shares simply add up."""
    dims, keepdim = site.node.attrs["dims"], site.node.attrs["keepdim"]
    return (torch.sum(t, dims, keepdim, dtype=accumulator(t.dtype)) / _count(site.node)).to(t.dtype)


def _local_amax(site: Site, t: torch.Tensor) -> torch.Tensor:
    if t.numel() == 0:
        return t.new_full(shape_of(site.block), identity("max", t.dtype))
    return _amax(t, **site.node.attrs)


def _with_kept_dims(f: Any, node: Node, t: Node) -> Any:
    """`t`, which is shaped like the reduction `node`, ready to broadcast against its operand."""
    if node.attrs["keepdim"]:
        return t
    extents = enumerate(node.operands[0].shape)
    return f.reshape(t, [1 if dim in node.attrs["dims"] else extent for dim, extent in extents])


def _sum_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    return [f.expand(_with_kept_dims(f, node, g), node.operands[0].shape)]


def _mean_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    return _sum_gradient(f, node, f.div(g, max(_count(node), 1)))


def _amax_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    """As in torch, equal maxima share the cotangent evenly."""
    mask = f.apply("ties", [node.operands[0], _with_kept_dims(f, node, node)], {}, {})
    return [f.mul(mask, f.div(_with_kept_dims(f, node, g), f.sum(mask, node.attrs["dims"], True)))]


ENTRIES = (
    Op("sum", partial(_infer, _sum), _sum, _labels, sums, gradient=_sum_gradient),
    Op("mean", partial(_infer, _mean), _mean, _labels, sums, run_local=_local_mean, gradient=_mean_gradient),
    Op(
        "amax",
        partial(_infer, _amax),
        _amax,
        _labels,
        maxes,
        run_local=_local_amax,
        reduction="max",
        gradient=_amax_gradient,
    ),
)
