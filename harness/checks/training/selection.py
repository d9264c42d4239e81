"""Selections and pieces say, in little memory, which elements of a whole tensor a local tensor holds."""

from math import prod
from typing import NamedTuple

import torch

from harness.validation.bits import as_bytes, from_bytes


class Selection(NamedTuple):
    """A selection is a sequence of flat indices: a strided view where one fits, and otherwise a list."""

    start: int
    sizes: tuple[int, ...]
    strides: tuple[int, ...]
    listed: bytes = b""

    @staticmethod
    def strided(start: int, sizes: tuple[int, ...], strides: tuple[int, ...]) -> "Selection":
        """Return the selection of a view, with its dims merged so that equal selections compare equal."""
        dims: list[tuple[int, int]] = []
        for size, stride in zip(sizes, strides, strict=True):
            if dims and dims[-1][1] == size * stride:
                dims[-1] = (dims[-1][0] * size, stride)
            elif size != 1:
                dims.append((size, stride))
        sizes, strides = zip(*dims or [(1, 1)], strict=True)
        return Selection(start, sizes, strides)

    @staticmethod
    def span(start: int, count: int) -> "Selection":
        return Selection(start, (count,), (1,))

    @staticmethod
    def of(indices: torch.Tensor) -> "Selection":
        rest = flat = indices.reshape(-1)
        if not len(flat):
            return Selection.span(0, 0)
        dims: list[tuple[int, int]] = []
        while len(rest) > 1:
            steps = rest[1:] - rest[:-1]
            stride = int(steps[0])
            breaks = (steps != stride).nonzero()[:, 0] + 1
            size = int(breaks[0]) if len(breaks) else len(rest)
            if stride < 0 or len(rest) % size or (breaks % size).any():
                return Selection(0, (len(flat),), (), as_bytes(flat))
            dims.insert(0, (size, stride))
            rest = rest[::size]
        return Selection.strided(int(flat[0]), tuple(d[0] for d in dims), tuple(d[1] for d in dims))

    @property
    def size(self) -> int:
        return prod(self.sizes)

    def indices(self) -> torch.Tensor:
        if self.listed:
            return from_bytes(self.listed, self.sizes, torch.int64)
        indices = torch.tensor(self.start)
        for size, stride in zip(self.sizes, self.strides, strict=True):
            indices = indices[..., None] + torch.arange(size) * stride
        return indices.reshape(-1)

    def take(self, tensor: torch.Tensor) -> torch.Tensor:
        """Return the selected elements of `tensor`, flat, and as a view if they are in a row."""
        flat = tensor.reshape(-1)
        return flat[self.indices()] if self.listed else self._view(flat.contiguous()).reshape(-1)

    def put(self, tensor: torch.Tensor, values: torch.Tensor) -> None:
        """Overwrite the selected elements of a contiguous tensor."""
        flat = tensor.view(-1)
        if self.listed or 0 in self.strides:
            flat[self.indices()] = values.to(flat.dtype)
        else:
            self._view(flat).copy_(values.view(self.sizes) if values.ndim else values)

    def _view(self, flat: torch.Tensor) -> torch.Tensor:
        return flat.as_strided(self.sizes, self.strides, int(flat.storage_offset()) + self.start)


class Piece(NamedTuple):
    """A piece pairs elements of a local tensor with the elements of the whole tensor that they stand for."""

    local: Selection
    whole: Selection

    @staticmethod
    def all_of(count: int) -> "Piece":
        return Piece(Selection.span(0, count), Selection.span(0, count))

    @staticmethod
    def of(indices: torch.Tensor) -> "Piece":
        """Return the piece of a tensor whose elements have these flat indices. Negative ones are padding."""
        flat = indices.reshape(-1)
        if not len(flat) or flat.min() >= 0:
            return Piece(Selection.span(0, len(flat)), Selection.of(flat))
        held = (flat >= 0).nonzero()[:, 0]
        return Piece(Selection.of(held), Selection.of(flat[held]))
