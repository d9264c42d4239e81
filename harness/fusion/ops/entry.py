"""What one entry of the op table holds."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from harness.fusion.estimate import Estimate
from harness.fusion.graph import Attrs, Node, Scalar
from harness.layout.box import Box, Shape
from harness.layout.sharding import Sharding


class Labels(NamedTuple):
    """Labels say which dims run together, as in an einsum.

    A label that the result lacks is reduced over. None marks a dim that must be held whole: one that is
    broadcast, or that the op works along.
    """

    operands: Sequence[Sequence[Hashable]]
    result: Sequence[Hashable]


class Placement(NamedTuple):
    """A Placement is the shardings under which an op needs no communication. The result may be partial."""

    operands: tuple[Sharding, ...]
    result: Sharding


class Use(NamedTuple):
    """A Use is one use of an op, as its sharding rule sees it."""

    operands: Sequence[Node]
    #: The operands' shardings on the mesh where the op runs. One that lives elsewhere counts as replicated.
    shardings: Sequence[Sharding]
    attrs: Attrs
    shape: Shape


class Site(NamedTuple):
    """A Site says where one rank's shards lie in an op's tensors."""

    node: Node
    operand_blocks: tuple[Box, ...]
    block: Box


@dataclass(frozen=True)
class Op:
    """An Op is one entry of the op table: its rules for shape, sharding, error and gradient, and its
    torch function.
    """

    name: str
    #: The shape rule: (args, attrs) → the result's shape and dtype. It raises `ShardingError`.
    infer: Callable[[Sequence[Node | Scalar], Attrs], tuple[Shape, torch.dtype]]
    #: The torch function on whole tensors: `run(*args, **attrs)`.
    run: Callable[..., torch.Tensor]
    #: (operands, attrs, result shape) → labels. The verifier holds every placement to them.
    labels: Callable[[Sequence[Node], Attrs, Shape], Labels] | None
    #: The reference's value and error estimate: (op, node, args) → estimate.
    estimate: Callable[["Op", Node, Sequence[Estimate | Scalar]], Estimate]
    #: The sharding rule. By default it follows from the labels.
    place: Callable[["Op", Use], Placement] | None = None
    #: For an op with no labels: whether a site's operand blocks are just what its result block needs.
    fits: Callable[[Site], bool] | None = None
    #: `run_local(site, *args)` on shards, where `run` won't do.
    run_local: Callable[..., torch.Tensor] | None = None
    #: How the results for blocks of a reduced label combine.
    reduction: str = "sum"
    #: Whether the op on terms of sums gives a term of the result, so that operands may stay partial.
    additive: bool = False
    #: The gradient rule: (fusion, node, cotangent) → a cotangent, or None, for each arg. The cotangent comes
    #: sharded as the op computes its result. The caller undoes broadcasting and promotion, and reshards.
    gradient: Callable[[Any, Node, Node], Sequence[Node | None]] | None = None
    #: For an op that takes indices: node → operand position → the half-open range that they must lie in.
    input_range: Callable[[Node], Mapping[int, tuple[int, int]]] | None = None
    #: Whether each element of the result depends only on the same element of each broadcast operand.
    elementwise: bool = False
    #: Whether a small change of an operand can make the result jump.
    jumps: bool = False


def no_gradient(f: Any, node: Node, cotangent: Node) -> Sequence[None]:
    """Return no cotangents. This is the gradient rule of an op whose derivative is zero."""
    return [None] * len(node.args)
