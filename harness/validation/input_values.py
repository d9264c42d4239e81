"""The numbers in default inputs, as functions of an element's index, so that any block can be made alone.

Floats are a keyed bijection of the index, and so are distinct as far as the dtype allows. A plain shuffle
would give every long block the same sum, variance and maximum, and a rank that used its own in place of
the total would pass. So two things are added that keep the bijection:

- An element and its mirror image in the tensor take one number from the larger half of the range and one
  from the smaller. The odds of which takes which depend on the position, so blocks differ in variance.
- Negative numbers are a little smaller than positive ones, so that no sum cancels.
"""

import hashlib
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
import numpy.typing as npt
import torch

from harness.layout.allocation import dense_strides, row_major
from harness.layout.box import Box, Shape

Codes = npt.NDArray[np.uint64]
Floats = npt.NDArray[np.float64]
_MANTISSA_BITS = {torch.float64: 52, torch.float32: 23, torch.float16: 10, torch.bfloat16: 7}
_MULTIPLIERS = (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
_HASH_BITS = 62
#: Past this many elements the signs are evened out, so that the total still fits float16.
_MOST_LEANING = 1 << 20


@dataclass(frozen=True)
class FloatRange:
    """A FloatRange is the floats that one input is drawn from: both signs of `2**exponent_bits` binades."""

    mantissa_bits: int
    exponent_bits: int
    #: Whether there are enough of them for each element to have its own.
    is_distinct: bool

    @staticmethod
    def of(numel: int, dtype: torch.dtype) -> "FloatRange":
        """Return the range from 1/16 to 1, or a wider one where that keeps the elements distinct."""
        mantissa = _MANTISSA_BITS[dtype]
        needed = (numel - 1).bit_length() - 1 - mantissa
        return FloatRange(mantissa, needed if 2 < needed <= 4 else 2, needed <= 4)

    @property
    def top_exponent(self) -> int:
        """Return the power of 2 that all magnitudes lie below."""
        return (1 << (self.exponent_bits - 2)) - 1


def floats(box: Box, shape: Shape, dtype: torch.dtype, key: str) -> Floats:
    """Return the elements in `box` of a floating input, each of which `dtype` holds exactly."""
    span, numel = FloatRange.of(prod(shape), dtype), prod(shape)
    mantissa, bits = span.mantissa_bits, span.mantissa_bits + span.exponent_bits
    pairs, is_large = _pairs(box, shape, key)
    width = bits if span.is_distinct else _HASH_BITS
    apart = (hashed(key, "apart") | 1) % (1 << width)
    codes = shuffled(pairs ^ (is_large * np.uint64(apart)), width, key).astype(np.int64) >> (width - bits)
    is_negative = codes & 1
    lean = (1 << (mantissa - 3)) * _MOST_LEANING // max(numel, _MOST_LEANING)
    steps = (codes >> 1) + is_large * (1 << (bits - 1)) - is_negative * lean
    fractions = ((steps & ((1 << mantissa) - 1)) | (1 << mantissa)) * (1 - 2 * is_negative)
    lowest = span.top_exponent - (1 << span.exponent_bits)
    values: Floats = np.ldexp(fractions.astype(np.float64), (steps >> mantissa) + (lowest - mantissa))
    return values


def peak_floats(rows: Codes, numel: int, dtype: torch.dtype, key: str) -> Floats:
    """Return a number for each row that exceeds all of `floats`, or 0 once distinct ones run out."""
    span = FloatRange.of(numel, dtype)
    count = 1 << span.mantissa_bits
    fractions = shuffled(rows, span.mantissa_bits, f"{key} peak") + count
    values = np.ldexp(fractions.astype(np.float64), span.top_exponent - span.mantissa_bits)
    return np.where(rows < count, values, 0.0) if span.is_distinct else values


def integers(indices: Codes, numel: int, key: str) -> npt.NDArray[np.int64]:
    """Return distinct integers that are small, so that products don't wrap, and never zero."""
    codes = shuffled(indices, _integer_bits(numel), key).astype(np.int64)
    values: npt.NDArray[np.int64] = ((codes >> 1) + 1) * (1 - 2 * (codes & 1))
    return values


def peak_integers(rows: Codes, numel: int) -> npt.NDArray[np.int64]:
    """Return a distinct integer for each row that exceeds all of `integers`."""
    return rows.astype(np.int64) + (1 << (_integer_bits(numel) - 1)) + 1


def uniform(indices: Codes, count: Any, key: str) -> npt.NDArray[np.int64]:
    """Return an unrelated number from 0 to below `count` for each index."""
    numbers: npt.NDArray[np.int64] = (shuffled(indices, _HASH_BITS, key) >> 8).astype(np.int64) % count
    return numbers


def flat_indices(box: Box, shape: Shape) -> Codes:
    """Return the row-major index in the whole tensor of each element of `box`."""
    indices: Any = np.zeros((), np.uint64)
    for (start, stop), stride in zip(box, dense_strides(shape, row_major(len(shape))), strict=True):
        indices = indices[..., None] + np.arange(start * stride, stop * stride, stride, dtype=np.uint64)
    return np.asarray(indices)


def shuffled(indices: Codes, bits: int, key: str) -> Codes:
    """Apply a keyed bijection of the numbers below 2**bits. Larger indices wrap around."""
    mask, number, codes = (1 << bits) - 1, hashed(key, bits), indices.copy()
    for turn, multiplier in enumerate(_MULTIPLIERS):
        codes += number >> 8 * turn
        codes *= multiplier
        codes &= mask
        codes ^= codes >> (bits // 2)
    return codes


def hashed(*parts: object) -> int:
    """Return a 64-bit number that depends on `parts`, and is the same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


def _integer_bits(numel: int) -> int:
    return max(numel.bit_length() + 1, 6)


def _pairs(box: Box, shape: Shape, key: str) -> tuple[Codes, npt.NDArray[np.bool_]]:
    """For each element: the number that it shares with its mirror image, and whether it is the larger."""
    indices: Any = np.zeros((), np.int64)
    place: Any = np.zeros(())
    for dim, ((start, stop), extent) in enumerate(zip(box, shape, strict=True)):
        # Without the shift, the middle one of an odd number of blocks would be just like the whole.
        shift, is_reversed = divmod(hashed(key, dim) % (2 * max(extent // 8, 1)), 2)
        along = (np.arange(start, stop) + shift) % extent
        indices = indices[..., None] * extent + along
        place = place[..., None] + (2 * along + 1 - extent) / (extent * (-2 if is_reversed else 2))
    indices, place = indices.ravel(), place.ravel()
    mirrors = prod(shape) - 1 - indices
    pairs = np.minimum(indices, mirrors).astype(np.uint64)
    # A slope tells blocks apart over several dims, and diagonal stripes do so more sharply along one.
    # Both change sign exactly with the mirror image, so just one of each pair comes out larger.
    slope = place * (2 / max(sum(extent > 1 for extent in shape), 1))
    odds = (slope + np.sign(place - np.rint(place))) * (3 / 8)
    coins = shuffled(pairs, _HASH_BITS, f"{key} coin").astype(np.int64) * 2.0 ** (1 - _HASH_BITS) - 1
    return pairs, np.where(indices < mirrors, odds > coins, odds >= -coins)
