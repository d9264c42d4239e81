"""This module cuts a whole tensor into the ranks' local tensors, and puts it together again.

None of this calls DTensor, so it shares no mistake with what it judges.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import NamedTuple

import torch

MeshShape = tuple[int, ...]
#: Terms are multiples of this share of an element's leading bit. Their sums fit the 8 bits of a bfloat16.
_GRID = 32
_REDUCTIONS: dict[str, Callable[[torch.Tensor, torch.Tensor], torch.Tensor]] = {
    "sum": torch.add,
    "avg": torch.add,
    "max": torch.maximum,
    "min": torch.minimum,
    "product": torch.mul,
}


class Placement(NamedTuple):
    """This is one of DTensor's placements as plain data. It prints as the Python that makes it."""

    #: "replicate", "shard", or the reduction that a `Partial` still needs.
    kind: str
    dim: int = 0
    #: Above 1, a strided shard: the rank holds its piece of each of this many parts.
    split_factor: int = 1

    @property
    def is_partial(self) -> bool:
        return self.kind in _REDUCTIONS

    def __str__(self) -> str:
        if self.split_factor > 1:
            return f"_StridedShard({self.dim}, split_factor={self.split_factor})"
        if self.is_partial:
            return f'Partial("{self.kind}")'
        return f"Shard({self.dim})" if self.kind == "shard" else "Replicate()"


REPLICATE = Placement("replicate")
Placements = tuple[Placement, ...]


@lru_cache(maxsize=4096)
def held_indices(
    shape: tuple[int, ...], placements: Placements, mesh: MeshShape
) -> list[tuple[Sequence[int], ...]]:
    """Return, for each rank, the indices that it holds of each dim."""
    held = []
    for coordinate in product(*map(range, mesh)):
        dims: list[Sequence[int]] = [range(size) for size in shape]
        for placement, index, count in zip(placements, coordinate, mesh, strict=True):
            if placement.kind == "shard":
                whole, factor = dims[placement.dim], placement.split_factor
                pieces = [_chunk(_chunk(whole, part, factor), index, count) for part in range(factor)]
                dims[placement.dim] = pieces[0] if factor == 1 else [at for piece in pieces for at in piece]
        held.append(tuple(dims))
    return held


def local_shapes(shape: Sequence[int], placements: Placements, mesh: MeshShape) -> list[tuple[int, ...]]:
    """Return the shape of each rank's local tensor."""
    return [tuple(map(len, dims)) for dims in held_indices(tuple(shape), placements, mesh)]


def cut(whole: torch.Tensor, placements: Placements, mesh: MeshShape) -> list[torch.Tensor]:
    """Return each rank's local tensor. They may share memory with `whole`."""
    terms = partial_terms(whole, placements, mesh)
    held = held_indices(tuple(whole.shape), placements, mesh)
    pieces = []
    for rank, dims in enumerate(held):
        piece = terms[term_number(rank, placements, mesh)]
        for dim, indices in enumerate(dims):
            if not isinstance(indices, range):
                piece = piece.index_select(dim, torch.tensor(indices, dtype=torch.int64, device=piece.device))
            elif len(indices) != whole.shape[dim]:
                piece = piece.narrow(dim, indices.start if indices else 0, len(indices))
        pieces.append(piece)
    return pieces


def term_number(rank: int, placements: Placements, mesh: MeshShape) -> int:
    """Return which of `partial_terms` this rank holds a piece of."""
    number = 0
    for axis, placement in enumerate(placements):
        if placement.is_partial:
            number = number * mesh[axis] + rank // prod(mesh[axis + 1 :]) % mesh[axis]
    return number


def partial_terms(whole: torch.Tensor, placements: Placements, mesh: MeshShape) -> list[torch.Tensor]:
    """Return distinct whole tensors that reduce to `whole`. All partial axes must have one kind."""
    partial = [(one.kind, size) for one, size in zip(placements, mesh, strict=True) if one.is_partial]
    if not partial:
        return [whole]
    kind, count = partial[0][0], prod(size for _, size in partial)
    generator = torch.Generator().manual_seed(whole.numel() + count)
    return [term.to(whole.device) for term in _terms(whole.cpu(), kind, count, generator)]


def assemble(
    pieces: Sequence[torch.Tensor], shape: Sequence[int], placements: Placements, mesh: MeshShape
) -> list[torch.Tensor]:
    """Return the whole tensor that the ranks' local tensors stand for: one for each replica that differs."""
    versions = [[piece] for piece in pieces]
    for placement, count in zip(reversed(placements), reversed(mesh), strict=True):
        teams = [versions[start : start + count] for start in range(0, len(versions), count)]
        versions = [_join(team, placement) for team in teams]
    wholes = versions[0]
    held = held_indices(tuple(shape), placements, mesh)
    for dim in {placement.dim for placement in placements if placement.split_factor > 1}:
        order = [at for indices in dict.fromkeys(tuple(dims[dim]) for dims in held) for at in indices]
        wholes = [one.index_select(dim, torch.tensor(order, dtype=torch.int64).argsort()) for one in wholes]
    return [one for at, one in enumerate(wholes) if not at or not torch.equal(one, wholes[0])]


def dim_order(tensor: torch.Tensor) -> list[int]:
    """Return the dims from the outermost in memory to the innermost."""
    return sorted(range(tensor.ndim), key=lambda dim: -tensor.stride()[dim])


def dense_copy(tensor: torch.Tensor, order: Sequence[int], step: int = 1) -> torch.Tensor:
    """Return a copy whose dims lie in memory in `order`, with `step` between neighbouring elements."""
    strides = [0] * tensor.ndim
    for dim in reversed(order):
        strides[dim], step = step, step * max(tensor.shape[dim], 1)
    return torch.empty_strided(tensor.shape, strides, dtype=tensor.dtype, device=tensor.device).copy_(tensor)


def _chunk(indices: Sequence[int], index: int, count: int) -> Sequence[int]:
    size = -(-len(indices) // count)
    return indices[index * size : (index + 1) * size]


def _join(team: list[list[torch.Tensor]], placement: Placement) -> list[torch.Tensor]:
    if placement.kind == "replicate":
        return [version for member in team for version in member]
    versions = list(zip(*team, strict=True))
    if placement.kind == "shard":
        return [torch.cat(version, placement.dim) for version in versions]
    totals = [reduce(_REDUCTIONS[placement.kind], map(_widened, version)) for version in versions]
    return [total / len(team) for total in totals] if placement.kind == "avg" else totals


def _widened(term: torch.Tensor) -> torch.Tensor:
    return (
        term.to(torch.complex128)
        if term.is_complex()
        else term.double()
        if term.is_floating_point()
        else term
    )


def _terms(whole: torch.Tensor, kind: str, count: int, generator: torch.Generator) -> torch.Tensor:
    if whole.is_complex():
        return torch.view_as_complex(_terms(torch.view_as_real(whole), kind, count, generator))
    stacked = (count, *whole.shape)
    owners = torch.randint(count, whole.shape, generator=generator)
    is_owner = torch.arange(count).view(-1, *[1] * whole.ndim) == owners
    if whole.dtype == torch.bool:
        return is_owner & whole
    if not whole.is_floating_point():
        steps = torch.randint(1, 4, stacked, generator=generator).to(whole.dtype).masked_fill(is_owner, 0)
        if kind == "max":
            return torch.minimum(whole - steps, whole)  # the difference may wrap around
        return torch.where(is_owner, whole - steps.sum(0).to(whole.dtype), steps)
    exact, limits = whole.double(), torch.finfo(whole.dtype)
    if kind == "max":
        drops = (
            torch.randint(1, 17, stacked, generator=generator) / 8 * exact.abs().nan_to_num(1, 1).add(0.25)
        )
        return torch.where(is_owner, exact, exact - drops).to(whole.dtype)
    # The others take coarse shares with the element's sign, and one rank the rest, which often has the other
    # sign. Every subset of these terms sums without rounding, so a step function sees the exact element.
    leading = torch.ldexp(exact.sign(), exact.nan_to_num(0, 0, 0).frexp().exponent - 1).nan_to_num(0)
    shares = torch.randint(1, max(3 * _GRID // max(count - 1, 1), 2), stacked, generator=generator)
    others = (leading * shares / _GRID).masked_fill(is_owner | (exact.abs() < limits.tiny), 0)
    scale = count if kind == "avg" else 1
    terms = (torch.where(is_owner, exact - others.sum(0), others) * scale).to(whole.dtype)
    fits = (terms.double().abs().sum(0) <= limits.max) | ~whole.isfinite()
    return torch.where(fits, terms, whole if kind == "avg" else whole * is_owner)
