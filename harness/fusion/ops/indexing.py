"""Ops that go by an element's position in the whole tensor: embeddings and the causal mask."""

from collections.abc import Hashable, Sequence
from typing import Any

import torch

from harness.errors import ShardingError, UsageError
from harness.fusion.accumulation import scatters
from harness.fusion.dtypes import accumulator, describe
from harness.fusion.estimate import Estimate
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, Placement, Site, Use
from harness.fusion.ops.placement import place_by_labels
from harness.fusion.rounding import sigma_of
from harness.layout.box import Shape, Span
from harness.layout.sharding import Sharding


def _tensors(args: Sequence[Node | Scalar]) -> list[Node]:
    return [arg for arg in args if isinstance(arg, Node)]


def _check_range(indices: torch.Tensor, rows: int) -> None:
    outside = indices[(indices < 0) | (indices >= rows)]
    if outside.numel():
        raise UsageError(f"embedding index {int(outside[0])} is outside the table's {rows} rows")


def _infer_embedding(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    indices, weight = _tensors(args)
    if indices.dtype not in (torch.int64, torch.int32):
        raise ShardingError(f"indices are int64 or int32, not {describe(indices.dtype, indices.shape)}")
    if weight.ndim != 2 or not weight.shape[0]:
        raise ShardingError(f"the weight is a 2-D table of at least one row, not {list(weight.shape)}")
    return (*indices.shape, weight.shape[1]), weight.dtype


def _embedding(indices: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    _check_range(indices, len(weight))
    return weight.index_select(0, indices.reshape(-1)).view(*indices.shape, weight.shape[1])


def _local_rows(indices: torch.Tensor, held: Span, rows: int) -> torch.Tensor:
    """Indices into the rows that a rank holds. Those of other ranks' rows point one past the end."""
    _check_range(indices, rows)
    start, stop = held
    return torch.where((indices >= start) & (indices < stop), indices - start, stop - start)


def _local_embedding(site: Site, indices: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    """Rows that live on other ranks come out as zeros, so that the ranks' results add up."""
    rows = site.node.operands[1].shape[0]
    if len(weight) == rows:
        return _embedding(indices, weight)
    padded = torch.cat([weight, weight.new_zeros((1, weight.shape[1]))])
    return _embedding(_local_rows(indices, site.operand_blocks[1][0], rows), padded)


def _embedding_labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    tokens: list[Hashable] = [*range(operands[0].ndim)]
    return Labels([tokens, ["row", "column"]], [*tokens, "column"])


def _looks_up(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    indices, weight = (arg for arg in args if isinstance(arg, Estimate))
    value = _embedding(indices.value, weight.value)
    sigma = None if weight.sigma is None else _embedding(indices.value, weight.sigma)
    if indices.sigma is not None:
        sigma = sigma_of(Estimate(value, sigma)) + indices.sigma.unsqueeze(-1)
    return Estimate(value, sigma, coherent=sigma is not None)


def _embedding_gradient(f: Any, node: Node, g: Node) -> Sequence[Node | None]:
    indices, weight = node.operands
    axes = weight.sharding.spec[0] if weight.sharding.mesh == g.sharding.mesh else ()
    return [None, f.apply("embedding_grad", [g, indices], {"rows": weight.shape[0], "axes": axes}, {})]


def _add_rows(g: torch.Tensor, indices: torch.Tensor, rows: int, axes: Sequence[str] = ()) -> torch.Tensor:
    """A table of `rows` rows, each the sum of the rows of `g` that have its index. `axes` should cut it."""
    terms = g.reshape(indices.numel(), g.shape[-1]).to(accumulator(g.dtype))
    return terms.new_zeros((rows, g.shape[-1])).index_add(0, indices.reshape(-1), terms).to(g.dtype)


def _local_add_rows(site: Site, g: torch.Tensor, indices: torch.Tensor) -> torch.Tensor:
    start, stop = site.block[0]
    return _add_rows(g, _local_rows(indices, (start, stop), site.node.shape[0]), stop - start + 1)[:-1]


def _add_rows_labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    tokens: list[Hashable] = [*range(operands[1].ndim)]
    return Labels([[*tokens, "column"], tokens], ["row", "column"])


def _place_add_rows(op: Op, use: Use) -> Placement:
    """A rank makes only its own rows of the table, as far as the operands leave those axes free."""
    operands, result = place_by_labels(op, use)
    axes = use.attrs["axes"]
    while not set(axes) <= set(result.replicated_axes):
        axes = axes[:-1]
    return Placement(operands, Sharding(result.mesh, (axes, result.spec[1]), result.partial))


def _causal_mask(t: torch.Tensor, value: float, diagonal: int = 0) -> torch.Tensor:
    """`t` with `value` wherever the last index exceeds the one before it."""
    future = torch.ones(t.shape[-2:], dtype=torch.bool, device=t.device).triu(diagonal + 1)
    return t.masked_fill(future, value)


def _local_causal_mask(site: Site, t: torch.Tensor) -> torch.Tensor:
    (row, _), (column, _) = site.block[-2:]
    return _causal_mask(t, site.node.attrs["value"], row - column)


def _masks(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    (operand,) = args
    assert isinstance(operand, Estimate)
    sigma = None if operand.sigma is None else _causal_mask(operand.sigma, 0.0)
    return Estimate(op.run(operand.value, **node.attrs), sigma, coherent=operand.coherent)


ENTRIES = (
    Op(
        "embedding",
        _infer_embedding,
        _embedding,
        _embedding_labels,
        _looks_up,
        run_local=_local_embedding,
        gradient=_embedding_gradient,
        input_range=lambda node: {0: (0, node.operands[1].shape[0])},
    ),
    Op(
        "embedding_grad",
        lambda args, attrs: ((attrs["rows"], _tensors(args)[0].shape[-1]), _tensors(args)[0].dtype),
        _add_rows,
        _add_rows_labels,
        scatters,
        place=_place_add_rows,
        run_local=_local_add_rows,
        gradient=lambda f, node, g: [f.embedding(node.operands[1], g), None],
        input_range=lambda node: {1: (0, node.shape[0])},
    ),
    Op(
        "causal_mask",
        lambda args, attrs: (_tensors(args)[0].shape, _tensors(args)[0].dtype),
        _causal_mask,
        lambda operands, attrs, shape: Labels([range(len(shape))], range(len(shape))),
        _masks,
        run_local=_local_causal_mask,
        gradient=lambda f, node, g: [f.apply("causal_mask", [g], {"value": 0.0}, {})],
    ),
)
