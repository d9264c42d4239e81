"""Finding outputs that share memory with each other, or with an input, where the fusion gives no reason to.

Their values may be right, but a caller who writes to one would change the other. Tensors may share memory
if ops that can return a view, such as `set`, `reshape` and `slice`, lead to both from one tensor.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from harness.executors.protocol import Shards
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import moves
from harness.validation.verdict import Failure, rank_lines

#: A rank, and what messages call the two tensors that overlap there.
Overlap = tuple[int, str, str]


class _Span(NamedTuple):
    """The addresses from a shard's first byte to past its last."""

    start: int
    stop: int
    label: str
    node: Node
    shard: torch.Tensor


def find_overlaps(fusion: Graph, inputs: Shards, outputs: Shards) -> list[Overlap]:
    """Return each pair of shards that shares memory without reason, on the ranks that this process plays."""
    found = []
    for rank, given in inputs.items():
        spans = [
            *_spans("output", fusion.outputs, outputs.get(rank, ())),
            *_spans("input", fusion.inputs, given),
        ]
        reaching: list[_Span] = []
        for span in sorted(spans, key=lambda span: span.start):
            reaching = [other for other in reaching if other.stop > span.start]
            for other in reaching:
                if _sources(span.node).isdisjoint(_sources(other.node)) and _share_a_byte(other, span):
                    first, second = sorted([other.label, span.label], key=lambda one: (one[0] == "i", one))
                    found.append((rank, first, second))
            reaching.append(span)
    return found


def overlap_failure(overlaps: Sequence[Overlap]) -> Failure | None:
    """Return the failure for the first pair among all ranks' overlaps, or None if there are none."""
    if not overlaps:
        return None
    from harness.validation.diagnosis.causes import SHARED_MEMORY

    pair = min((first, second) for _, first, second in overlaps)
    ranks = sorted({rank for rank, first, second in overlaps if (first, second) == pair})
    headline = f"{pair[0]} shares memory with {pair[1]} on {len(ranks)} rank{'s' * (len(ranks) > 1)}"
    lines = rank_lines(dict.fromkeys(ranks, "a write to one shard would change the other"))
    detail = "the executor gave one buffer for both, though the fusion makes neither a view of the other"
    return Failure("strides", headline, lines, ranks=ranks, cause=SHARED_MEMORY, detail=detail)


def _spans(role: str, nodes: Sequence[Node], shards: Sequence[torch.Tensor | None]) -> Iterator[_Span]:
    for index, (node, shard) in enumerate(zip(nodes, shards, strict=False)):
        if shard is not None and shard.numel() and (start := shard.data_ptr()):
            last = sum(
                [(extent - 1) * stride for extent, stride in zip(shard.shape, shard.stride(), strict=True)]
            )
            yield _Span(start, start + (last + 1) * shard.element_size(), f"{role} {index}", node, shard)


def _sources(node: Node) -> set[Node]:
    """`node`, and all that it may be a view of."""
    found, waiting = {node}, [node]
    while waiting:
        if _may_be_a_view(current := waiting.pop()):
            waiting += {*current.operands} - found
            found.update(current.operands)
    return found


def _may_be_a_view(node: Node) -> bool:
    if node.op == "cast":
        return node.dtype in (node.operands[0].dtype, node.operands[0].dtype.to_real())
    if node.op in ("sum", "mean", "amax"):
        return node.numel == node.operands[0].numel
    return node.op == "conj" or (node.op != "input" and OPS[node.op].estimate is moves)


def _share_a_byte(first: _Span, second: _Span) -> bool:
    """Shards with gaps may interleave and yet share nothing. `first` starts first."""
    marks = torch.zeros(max(first.stop, second.stop) - first.start, dtype=torch.bool)

    def marks_of(span: _Span) -> torch.Tensor:
        size = span.shard.element_size()
        strides = [stride * size for stride in span.shard.stride()]
        return marks.as_strided((*span.shard.shape, size), (*strides, 1), span.start - first.start)

    marks_of(first).fill_(True)
    return bool(marks_of(second).any())
