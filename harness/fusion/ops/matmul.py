"""Matrix products. `infer_gemm_specs` is the sharding rule of both."""

from collections.abc import Hashable, Sequence
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.accumulation import contracts
from harness.fusion.dtypes import dtype_name
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, Placement, Use
from harness.fusion.ops.placement import placement_as_built, placement_of
from harness.fusion.ops.pointwise import broadcast_dims, broadcast_shape, conjugate
from harness.fusion.ops.views import inverse
from harness.layout.box import Shape
from harness.layout.gemm import DimPairs, GemmSpecs, free_dims, infer_gemm_specs
from harness.layout.sharding import Sharding


def _check_extents(a: Shape, b: Shape, i: int, j: int) -> None:
    if a[i] != b[j]:
        raise ShardingError(
            f"shapes {list(a)} and {list(b)} don't fit: the contracted extents {a[i]} and {b[j]} differ"
        )


def _product_dtype(args: Sequence[Node | Scalar]) -> torch.dtype:
    a, b = (arg.dtype for arg in args if isinstance(arg, Node))
    if a != b or a == torch.bool:
        raise ShardingError(
            f"a product takes two operands of one numeric dtype, not {dtype_name(a)} and {dtype_name(b)}"
        )
    return a


def _infer(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    a, b = (arg.shape for arg in args if isinstance(arg, Node))
    if not a or not b:
        raise ShardingError(f"both operands need at least one dim, but they are {list(a)} and {list(b)}")
    _check_extents(a, b, -1, max(len(b) - 2, 0))
    shape = broadcast_shape([a[:-2], b[:-2]]) + a[-2:-1] + (b[-1:] if len(b) > 1 else ())
    return shape, _product_dtype(args)


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    a, b = operands
    rows: list[Hashable] = ["m"] if a.ndim > 1 else []
    columns: list[Hashable] = ["n"] if b.ndim > 1 else []
    batch = shape[: len(shape) - len(rows) - len(columns)]
    lhs = [*broadcast_dims(a.shape[:-2], batch), *rows, "k"]
    rhs = [*broadcast_dims(b.shape[:-2], batch), "k", *columns]
    return Labels([lhs, rhs], [*range(len(batch)), *rows, *columns])


def _gemm(a: torch.Tensor, b: torch.Tensor, contracting: DimPairs) -> torch.Tensor:
    return torch.tensordot(a, b, (list(contracting[0]), list(contracting[1])))  # type: ignore[no-any-return]


def _infer_gemm(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    a, b = (arg.shape for arg in args if isinstance(arg, Node))
    left, right = attrs["contracting"]
    for i, j in zip(left, right, strict=True):
        _check_extents(a, b, i, j)
    shape = [a[dim] for dim in free_dims(len(a), left)] + [b[dim] for dim in free_dims(len(b), right)]
    return tuple(shape), _product_dtype(args)


def _gemm_labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    lhs, rhs = (
        [f"k{dims.index(dim)}" if dim in dims else f"{side}{dim}" for dim in range(operand.ndim)]
        for side, operand, dims in zip("mn", operands, attrs["contracting"], strict=True)
    )
    return Labels([lhs, rhs], [label for label in lhs + rhs if label[0] != "k"])


def product_specs(labels: Labels, shardings: Sequence[Sharding], **options: Any) -> GemmSpecs:
    """Return `infer_gemm_specs` for a product with these labels. A dim that is broadcast is held whole."""
    lhs, rhs = labels.operands
    shared = [label for label in lhs if label is not None and label in rhs]

    def pairs(in_result: bool) -> list[list[int]]:
        chosen = [label for label in shared if (label in labels.result) == in_result]
        return [[dims.index(label) for label in chosen] for dims in (lhs, rhs)]

    a, b = (
        [() if label is None else entry for label, entry in zip(dims, sharding.spec, strict=True)]
        for dims, sharding in zip(labels.operands, shardings, strict=True)
    )
    return infer_gemm_specs(a, b, contracting=pairs(False), batch=pairs(True), **options)


def _place(op: Op, use: Use) -> Placement:
    assert op.labels is not None
    labels = op.labels(use.operands, use.attrs, use.shape)
    specs = product_specs(labels, use.shardings)
    entries = dict(zip([*labels.operands[0], *labels.operands[1]], specs.lhs + specs.rhs, strict=True))
    return placement_of(labels, entries, use.shardings[0].mesh)


def _as_multiplied(f: Any, node: Node) -> list[Any]:
    """The operands as the forward product had them. Their products with the cotangent are then local."""
    placed = placement_as_built(_BY_NAME[node.op], node).operands
    return [conjugate(f, f.moved(t, sharding)) for t, sharding in zip(node.operands, placed, strict=True)]


def _contraction_gradient(f: Any, node: Node, g: Node, contracting: DimPairs) -> Sequence[Node]:
    operands = _as_multiplied(f, node)
    free = [free_dims(t.ndim, dims) for t, dims in zip(operands, contracting, strict=True)]
    in_result = [tuple(range(len(free[0]))), tuple(range(len(free[0]), g.ndim))]
    gradients = []
    for own, other in ((0, 1), (1, 0)):
        bound = tuple([dim for _, dim in sorted(zip(contracting[other], contracting[own], strict=True))])
        factors, dims, order = [g, operands[other]], (in_result[other], free[other]), free[own] + bound
        if bound and bound[0] == 0:  # swapping the factors saves a permute
            factors, dims, order = factors[::-1], (dims[1], dims[0]), bound + free[own]
        product = f.apply("gemm", factors, {"contracting": dims}, {})
        if list(order) != sorted(order):
            # A permute would allreduce a partial product that the primal's sharding lets us scatter.
            primal = node.operands[own].sharding
            product = f.moved(product, Sharding(primal.mesh, [primal.spec[dim] for dim in order]))
            product = f.permute(product, inverse(order))
        gradients.append(product)
    return gradients


def _matmul_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    a, b = node.operands
    if a.ndim == 1 or b.ndim <= 2:
        return _contraction_gradient(f, node, g, ((a.ndim - 1,), (max(b.ndim - 2, 0),)))
    a, b = (f.transpose(t, -2, -1) for t in _as_multiplied(f, node))
    return [f.apply("matmul", factors, {}, {}) for factors in ([g, b], [a, g])]


ENTRIES = (
    Op("matmul", _infer, torch.matmul, _labels, contracts, place=_place, gradient=_matmul_gradient),
    Op(
        "gemm",
        _infer_gemm,
        _gemm,
        _gemm_labels,
        contracts,
        place=_place,
        gradient=lambda f, node, g: _contraction_gradient(f, node, g, node.attrs["contracting"]),
    ),
)
_BY_NAME = {op.name: op for op in ENTRIES}
