"""Ops that cut or join along one dim. That dim is gathered first; the others stay sharded."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import torch

from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op
from harness.fusion.rounding import moves
from harness.layout.box import Shape


def _with_extent(args: Sequence[Node | Scalar], dim: int, extent: int) -> tuple[Shape, torch.dtype]:
    t = args[0]
    assert isinstance(t, Node)
    return (*t.shape[:dim], extent, *t.shape[dim + 1 :]), t.dtype


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    untouched = len(operands) == 1 and operands[0].shape == shape
    dims = [dim if untouched or dim != attrs["dim"] else None for dim in range(len(shape))]
    return Labels([dims] * len(operands), dims)


def _slice(t: torch.Tensor, dim: int, start: int, end: int, step: int) -> torch.Tensor:
    return t[(*[slice(None)] * dim, slice(start, end, step))]


def _infer_slice(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    return _with_extent(args, attrs["dim"], len(range(attrs["start"], attrs["end"], attrs["step"])))


def _slice_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    whole = node.operands[0].shape
    attrs = {**node.attrs, "extent": whole[node.attrs["dim"]]}
    return [g if g.shape == whole else f.apply("slice_grad", [g], attrs, {})]


def _slice_grad(g: torch.Tensor, dim: int, start: int, end: int, step: int, extent: int) -> torch.Tensor:
    """Zeros, `extent` long in `dim`, with `g` where the slice came from."""
    zeros = g.new_zeros((*g.shape[:dim], extent, *g.shape[dim + 1 :]))
    return torch.slice_scatter(zeros, g, dim, start, end, step)


def _slice_grad_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    return [f.slice(g, *[node.attrs[key] for key in ("dim", "start", "end", "step")])]


def _infer_cat(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    dim = attrs["dim"]
    return _with_extent(args, dim, sum([arg.shape[dim] for arg in args if isinstance(arg, Node)]))


def _cat_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    dim = node.attrs["dim"]
    ends = list(accumulate([operand.shape[dim] for operand in node.operands]))
    return [f.slice(g, dim, start, end) for start, end in zip([0, *ends], ends, strict=False)]


ENTRIES = (
    Op("slice", _infer_slice, _slice, _labels, moves, gradient=_slice_gradient),
    Op(
        "slice_grad",
        lambda args, attrs: _with_extent(args, attrs["dim"], attrs["extent"]),
        _slice_grad,
        _labels,
        moves,
        gradient=_slice_grad_gradient,
    ),
    Op(
        "cat",
        _infer_cat,
        lambda *tensors, dim: torch.cat(tensors, dim),
        _labels,
        moves,
        gradient=_cat_gradient,
    ),
)
