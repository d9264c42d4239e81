"""What a fusion does with its inputs, as far as that decides which default inputs can show a fault.

Random numbers show a lost term of a sum, but seldom that of a maximum or an embedding: there a rank's term
counts only where the rank holds the largest element, or the row that is looked up. So those are placed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

import numpy as np
import numpy.typing as npt
import torch

from harness.fusion.dtypes import accumulator, is_inexact
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.placement import placement_as_built
from harness.fusion.ops.table import OPS
from harness.layout.box import Box, Shape, volume
from harness.validation.input_values import Codes, uniform

#: A term of a sum may be too near zero to matter: often in 16 bits or in integers, and otherwise rarely.
_RESULTS_IF_COARSE, _RESULTS_IF_FINE = 8, 2
MOST_RUNS = 8
#: About how often every second index occurs where the indices are crowded.
RARE_COUNT = 16
_CONTRACTIONS = ("matmul", "gemm", "embedding_grad")
_REDUCTIONS = ("sum", "mean", "amax")
#: Floats that are cast to integers are scaled by this, or else they would all become 0.
_GAIN = 64
#: The operand's shape and the dims of each `permute` on the way from an input to a reduction.
Permutes = tuple[tuple[Shape, tuple[int, ...]], ...]


@dataclass(frozen=True)
class Peaks:
    """Peaks places one element that stands out in each row of a reduction.

    The ranks take turns to hold it.
    """

    permutes: Permutes
    #: Of the reduction's operand.
    shape: Shape
    dims: tuple[int, ...]
    #: The ranks' blocks, in the reduced dims alone.
    blocks: tuple[Box, ...]
    #: -1 if the input is negated on the way.
    sign: int
    is_maximum: bool

    def find(self, indices: Codes, seed: int, spare: bool) -> tuple[npt.NDArray[np.intp], Codes]:
        """Return where in `indices` the peaks are, and their rows. With `spare`, some rows have none."""
        flat = indices.astype(np.int64)
        for shape, dims in self.permutes:
            places = np.unravel_index(flat, shape)
            flat = np.ravel_multi_index([places[dim] for dim in dims], [shape[dim] for dim in dims])
        places = np.unravel_index(flat, self.shape)
        rows, count = np.zeros_like(flat), 1
        for dim, extent in enumerate(self.shape):
            if dim not in self.dims:
                rows, count = rows * extent + places[dim], count * extent
        # Each seed goes on where the one before it stopped.
        cycle = len(self.blocks) + spare
        first, last = int(rows.min()), int(rows.max())
        is_run = last - first < len(rows)  # as in a block that was not permuted; this spares a sort
        present, which = (
            (np.arange(first, last + 1), rows - first) if is_run else np.unique(rows, return_inverse=True)
        )
        turns = (present + seed * count % cycle) % cycle
        is_peak = (turns < len(self.blocks))[which]
        spans = np.array(self.blocks)[turns % len(self.blocks)]
        for at, dim in enumerate(self.dims):
            start, stop = spans[:, at].T
            chosen = start + uniform(present.astype(np.uint64), stop - start, f"{seed} {at}")
            is_peak &= places[dim] == chosen[which]
        return is_peak.nonzero()[0], rows[is_peak].astype(np.uint64)


@dataclass(frozen=True)
class Uses:
    """Uses holds all that a fusion asks of one default input, beyond its shape and dtype."""

    #: The half-open range that it must lie in, if it holds indices.
    limits: tuple[int, int] | None = None
    #: The ranks' blocks of the table that it indexes. The first elements point into each in turn.
    table_blocks: tuple[Box, ...] = ()
    #: Whether a 16-bit gradient adds up so many rows for each index that rounding would hide a term.
    is_crowded: bool = False
    peaks: Peaks | None = None
    #: A power of two to scale floats by.
    gain: int = 1
    #: Into how many terms it is split, if it is a partial bool. Each must get an element that is True.
    terms: int = 0


def uses_of(fusion: Graph) -> dict[Node, Uses]:
    """Return what `fusion` asks of each of its inputs."""
    inputs = fusion.inputs
    reductions = _REDUCTIONS if any(node.dtype == torch.bool for node in inputs) else ("amax",)
    asking = [
        node
        for node in fusion.nodes
        if node.op in reductions or _is_integer_cast(node) or (node.op in OPS and OPS[node.op].input_range)
    ]
    # Most fusions have no such op, and then nothing is traced.
    nodes = fusion.upstream_of(asking)
    places = {node: place for place, node in enumerate(nodes)}
    return {node: _uses(node, nodes[places[node] + 1 :] if node in places else []) for node in inputs}


def runs_needed(fusion: Graph) -> int:
    """Return on how many seeds in a row `fusion` must run for every rank's term of each reduction to count.

    That is 1 unless a reduction across ranks has only a few results, as a loss has.
    """
    reducing = [n for n in fusion.nodes if n.op in (*_REDUCTIONS, *_CONTRACTIONS, "embedding") and n.numel]
    if not reducing:
        return 1
    live, runs = set(fusion.live_nodes()), 1
    is_narrow = any(map(_is_narrow, live))
    for node in filter(live.__contains__, reducing):
        # Only the rare half of an embedding's rows may tell, and each of those less surely.
        results, needed = -(-node.numel // 4) if node.op == "embedding_grad" else node.numel, 1
        if node.op == "embedding":
            results, needed = node.operands[0].numel, len(_reduced_blocks(node, 1, (0,)))
        elif node.op == "amax" or node.operands[0].dtype == torch.bool:
            blocks = len(_reduced_blocks(node, 0, node.attrs["dims"]))
            needed = blocks + (blocks > 1 and node.operands[0].dtype == torch.bool)
        elif results < (
            enough := _RESULTS_IF_FINE if is_inexact(node.dtype) and not is_narrow else _RESULTS_IF_COARSE
        ):
            result = placement_as_built(OPS[node.op], node).result
            needed = enough if any(result.mesh.axis_size(a) > 1 for a in result.partial) else 1
        runs = max(runs, -(-needed // results))
    return min(runs, MOST_RUNS)


def _uses(node: Node, later: Sequence[Node]) -> Uses:
    if not node.dtype.is_floating_point and (as_indices := _as_indices(node, later)):
        return as_indices
    peaks, gain = None, 1
    for user, permutes, sign in _readers(node, later):
        if _is_integer_cast(user) and is_inexact(node.dtype):
            gain = _GAIN
        elif user.op == "amax" or (user.op in _REDUCTIONS and node.dtype == torch.bool):
            dims, is_maximum = user.attrs["dims"], user.op == "amax"
            is_free = peaks is None or (is_maximum and not peaks.is_maximum)
            if is_free and len(blocks := _reduced_blocks(user, 0, dims)) > 1:
                peaks = Peaks(permutes, user.operands[0].shape, dims, blocks, sign, is_maximum)
    partial = node.sharding.partial if node.dtype == torch.bool else {}
    terms = prod([node.sharding.mesh.axis_size(axis) for axis in partial]) if partial else 0
    return Uses(peaks=peaks, gain=gain, terms=terms)


def _reduced_blocks(node: Node, operand: int, dims: tuple[int, ...]) -> tuple[Box, ...]:
    """The distinct blocks of an operand that hold anything, in `dims` alone."""
    sharding = placement_as_built(OPS[node.op], node).operands[operand]
    boxes = sharding.blocks(node.operands[operand].shape).values()
    return tuple(sorted({tuple([box[dim] for dim in dims]) for box in boxes if volume(box)}))


def _readers(node: Node, later: Sequence[Node]) -> Iterator[tuple[Node, Permutes, int]]:
    """Each op that reads `node` or an element-for-element function of it, with the permutes and the sign."""
    paths: dict[Node, tuple[Permutes, int]] = {node: ((), 1)}
    for user in later:
        source = next((operand for operand in user.operands if operand in paths), None)
        if source is None:
            continue
        permutes, sign = paths[source]
        yield user, permutes, sign
        if user.op == "permute" and source.ndim:
            paths[user] = (*permutes, (source.shape, user.attrs["dims"])), sign
        elif user.numel == source.numel and (
            OPS[user.op].elementwise or user.op in ("reshape", "causal_mask")
        ):
            paths[user] = permutes, -sign if _negates(user, source) else sign


def _negates(user: Node, source: Node) -> bool:
    if user.op in ("mul", "div"):
        return any(isinstance(arg, int | float) and arg < 0 for arg in user.args)
    return user.op == "neg" or (user.op == "sub" and user.args[0] is not source)


def _as_indices(node: Node, later: Sequence[Node]) -> Uses | None:
    """What `node` must hold if an op takes it, or a moved copy of it, for indices."""
    carriers, ranges, users = {node}, [], []
    for user in later:
        op = OPS.get(user.op)
        if op is None or carriers.isdisjoint(user.operands):
            continue
        if op.input_range:
            if spans := [span for at, span in op.input_range(user).items() if user.args[at] in carriers]:
                ranges += spans
                users.append(user)
        elif not user.dtype.is_floating_point:
            carriers.add(user)
    if not ranges:
        return None
    low, high = max(low for low, _ in ranges), min(high for _, high in ranges)
    tables = [_reduced_blocks(user, 1, (0,)) for user in users if user.op == "embedding"]
    table_blocks = next((blocks for blocks in tables if len(blocks) > 1 and blocks[-1][0][1] == high), ())
    adds_up = any(user.op == "embedding_grad" and _is_narrow(user) for user in users)
    return Uses((low, high), table_blocks, adds_up and 1 < high - low < node.numel / (2 * RARE_COUNT))


def _is_narrow(node: Node) -> bool:
    return accumulator(node.dtype) != node.dtype


def _is_integer_cast(node: Node) -> bool:
    return node.op == "cast" and node.dtype in (torch.int32, torch.int64)
