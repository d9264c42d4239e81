"""The inputs of a fusion: the default ones, of which a rank can make just its own block, or a caller's.

Default inputs are seeded, have both signs, and are distinct per element where the dtype allows. No rank's
term of a reduction is like another's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np
import numpy.typing as npt
import torch

from harness.errors import ShardingError
from harness.fusion.dtypes import describe
from harness.fusion.graph import Graph, Node
from harness.layout.box import Box, Shape, pieces, shape_of, slices, whole
from harness.validation import input_values
from harness.validation.input_uses import RARE_COUNT, Uses, uses_of
from harness.validation.input_values import Codes, flat_indices

#: Up to this many elements, making the whole input once is quicker than making each block.
_SMALL = 1 << 12
_PIECE = 1 << 14
_ATTEMPTS = 16


def default_inputs(fusion: Graph, seed: int | None = None) -> list[torch.Tensor]:
    """Return the unsharded inputs that a fusion is checked with unless it is given others."""
    return [source.block(whole(node.shape)) for node, source in default_sources(fusion, seed).items()]


def default_sources(fusion: Graph, seed: int | None = None) -> dict[Node, "DefaultInput"]:
    """Return what makes the blocks of each input. No seed means the fusion's own."""
    seed = fusion.seed if seed is None else seed
    return {
        node: DefaultInput(node.shape, node.dtype, seed, f"{seed} {index}", uses)
        for index, (node, uses) in enumerate(uses_of(fusion).items())
    }


def checked_inputs(fusion: Graph, inputs: Any) -> list[torch.Tensor]:
    """Return a caller's unsharded inputs, or raise unless they are just what the fusion declares."""
    given = [inputs] if isinstance(inputs, torch.Tensor) else inputs
    if not isinstance(given, Sequence) or len(given) != len(fusion.inputs):
        got = len(given) if isinstance(given, Sequence) else f"a {type(given).__name__}"
        raise ShardingError(f"the fusion takes a list of {len(fusion.inputs)} inputs, but was given {got}")
    for index, (node, tensor) in enumerate(zip(fusion.inputs, given, strict=True)):
        is_tensor = isinstance(tensor, torch.Tensor)
        if not is_tensor or (tuple(tensor.shape), tensor.dtype) != (node.shape, node.dtype):
            got = describe(tensor.dtype, tuple(tensor.shape)) if is_tensor else f"a {type(tensor).__name__}"
            raise ShardingError(
                f"input {index} ({node.name}) must be the unsharded {describe(node.dtype, node.shape)}, "
                f"not {got}"
            )
    return [tensor.detach().resolve_conj().resolve_neg() for tensor in given]


@dataclass(frozen=True)
class DefaultInput:
    """A DefaultInput makes any block of one input of a fusion on demand."""

    shape: Shape
    dtype: torch.dtype
    seed: int
    key: str
    uses: Uses

    def block(self, box: Box) -> torch.Tensor:
        """Return the elements in `box`, as a new row-major tensor."""
        if prod(self.shape) <= _SMALL:
            return _small_input(self)[slices(box)].clone(memory_format=torch.contiguous_format)
        return self._made(box)

    def _made(self, box: Box) -> torch.Tensor:
        block = torch.empty(shape_of(box), dtype=self.dtype)
        for piece in pieces(box, _PIECE) if block.numel() else ():
            target = block[slices(piece, box)]
            target.copy_(torch.from_numpy(self._values(piece)).view(target.shape))
        return block

    def _values(self, box: Box) -> npt.NDArray[Any]:
        if self.dtype.is_complex:
            real, imaginary = (self._floats(box, self.dtype.to_real(), self.key + part) for part in "ri")
            return real + 1j * imaginary
        if self.dtype.is_floating_point:
            return self._floats(box, self.dtype, self.key)
        indices = flat_indices(box, self.shape).ravel()
        if self.uses.limits is not None:
            return self._indices(indices, *self.uses.limits)
        return self._bools(indices) if self.dtype == torch.bool else self._integers(indices)

    def _floats(self, box: Box, dtype: torch.dtype, key: str) -> npt.NDArray[np.float64]:
        values = input_values.floats(box, self.shape, dtype, key)
        if peaks := self.uses.peaks:
            places, rows = peaks.find(flat_indices(box, self.shape).ravel(), self.seed, spare=False)
            tops = input_values.peak_floats(rows, prod(self.shape), dtype, key)
            values[places] = np.where(tops, tops * peaks.sign, values[places])
        return values * self.uses.gain

    def _integers(self, indices: Codes) -> npt.NDArray[np.int64]:
        values = input_values.integers(indices, prod(self.shape), self.key)
        if peaks := self.uses.peaks:
            places, rows = peaks.find(indices, self.seed, spare=False)
            values[places] = input_values.peak_integers(rows, prod(self.shape)) * peaks.sign
        return values

    def _bools(self, indices: Codes) -> npt.NDArray[np.bool_]:
        values: npt.NDArray[np.bool_] = input_values.uniform(indices, 2, self.key) == 1
        values |= indices < self.uses.terms
        if peaks := self.uses.peaks:
            # A maximum tells only of a True that is alone in its row, and of a row that has none.
            values &= not peaks.is_maximum
            values[peaks.find(indices, self.seed, spare=True)[0]] = True
        return values

    def _indices(self, indices: Codes, low: int, high: int) -> npt.NDArray[np.int64]:
        values = input_values.uniform(indices, max(high - low, 1), self.key)
        if self.uses.is_crowded:
            draws = input_values.uniform(indices, prod(self.shape), f"{self.key} rare")
            values -= (values & 1) * (draws >= RARE_COUNT * (high - low))
        values += low
        if blocks := self.uses.table_blocks:
            is_first = indices < len(blocks)
            turns = (indices[is_first] + self.seed * prod(self.shape) % len(blocks)) % len(blocks)
            start, stop = np.array(blocks)[turns, 0].T
            values[is_first] = start + values[is_first] % (stop - start)
        return values


@lru_cache(maxsize=512)
def _small_input(source: DefaultInput) -> torch.Tensor:
    """A tiny input may come out with one sign, or one truth value. It is then drawn again."""
    for attempt in range(_ATTEMPTS):
        values = replace(source, key=f"{source.key} {attempt}")._made(whole(source.shape))
        is_positive = (values.real if values.is_complex() else values) > 0
        if source.uses.limits or values.numel() < 2 or (is_positive.any() and not is_positive.all()):
            break
    return values
