"""Default inputs: seeded, of both signs, and distinct per element where the dtype allows.

An element's value is a keyed bijection of its index, so a rank can make its own block without the rest.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar, cast

import numpy as np
import numpy.typing as npt
import torch

from harness.errors import ShardingError
from harness.fusion.dtypes import describe
from harness.fusion.graph import Graph, Node
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides, row_major
from harness.layout.box import Box, Shape, pieces, shape_of, slices, whole

Codes = npt.NDArray[np.uint64]
Code = TypeVar("Code", int, Codes)
_MANTISSA_BITS = {torch.float64: 52, torch.float32: 23, torch.float16: 10, torch.bfloat16: 7}
#: Up to this many elements, making the whole input once is quicker than making each block.
_SMALL = 1 << 12
_MULTIPLIERS = (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)


def default_inputs(fusion: Graph, seed: int | None = None) -> list[torch.Tensor]:
    """The unsharded inputs that a fusion is checked with unless it is given others."""
    return [default_block(fusion, node, whole(node.shape), seed) for node in fusion.inputs]


def default_block(fusion: Graph, node: Node, box: Box, seed: int | None = None) -> torch.Tensor:
    """The part `box` of one input."""
    key = f"{fusion.seed if seed is None else seed} {fusion.inputs.index(node)}"
    limits = None if node.dtype.is_floating_point else _index_range(fusion, node)
    if node.numel <= _SMALL:
        small = _small_input(node.numel, node.dtype, key, limits).view(node.shape)
        return small[slices(box)].clone(memory_format=torch.contiguous_format)
    block = torch.empty(shape_of(box), dtype=node.dtype)
    for piece in pieces(box, 1 << 16):
        indices, target = flat_indices(piece, node.shape).ravel(), block[slices(piece, box)]
        target.copy_(
            torch.from_numpy(_values(indices, node.numel, node.dtype, key, limits)).view(target.shape)
        )
    return block


def checked_inputs(fusion: Graph, inputs: Any) -> list[torch.Tensor]:
    """A caller's unsharded inputs, which must be just what the fusion declares."""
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


def flat_indices(box: Box, shape: Shape) -> Codes:
    """The row-major index in the whole tensor of each element of `box`."""
    indices: Any = np.zeros((), np.uint64)
    for (start, stop), stride in zip(box, dense_strides(shape, row_major(len(shape))), strict=True):
        indices = indices[..., None] + np.arange(start * stride, stop * stride, stride, dtype=np.uint64)
    return np.asarray(indices)


@lru_cache(maxsize=512)
def _small_input(numel: int, dtype: torch.dtype, key: str, limits: tuple[int, int] | None) -> torch.Tensor:
    return torch.from_numpy(_values(np.arange(numel, dtype=np.uint64), numel, dtype, key, limits)).to(dtype)


def _values(
    indices: Codes, numel: int, dtype: torch.dtype, key: str, limits: tuple[int, int] | None
) -> npt.NDArray[Any]:
    if dtype.is_complex:
        real, imaginary = (_floats(indices, numel, dtype.to_real(), key + part) for part in "ri")
        return real + 1j * imaginary
    if dtype.is_floating_point:
        return _floats(indices, numel, dtype, key)
    if limits is not None:
        low, high = limits
        return low + (_shuffled(indices, 62, _key(key, 62)) % max(high - low, 1)).astype(np.int64)
    bits = max(numel.bit_length() + 1, 6)
    codes = _shuffled(indices, bits, _key(key, bits)).astype(np.int64)
    is_negative: npt.NDArray[np.bool_] = codes & 1 == 1
    # Small, so that products don't wrap, and never zero, so that they can divide.
    return is_negative if dtype == torch.bool else ((codes >> 1) + 1) * np.where(is_negative, -1, 1)


def _floats(indices: Codes, numel: int, dtype: torch.dtype, key: str) -> npt.NDArray[np.float64]:
    """Magnitudes in [1/16, 1), or over more binades where that is what keeps them distinct."""
    mantissa = _MANTISSA_BITS[dtype]
    needed = (numel - 1).bit_length() - 1 - mantissa
    exponent = needed if 2 < needed <= 4 else 2
    bits = 1 + mantissa + exponent
    codes = _shuffled(indices, bits, _key(key, bits)).astype(np.int64)
    fractions = ((codes >> 1) & ((1 << mantissa) - 1)) | (1 << mantissa)
    powers = (1 << (exponent - 2)) - 2 - mantissa - (codes >> (mantissa + 1))
    return np.ldexp(np.where(codes & 1, -fractions, fractions).astype(np.float64), powers)


def _shuffled(indices: Code, bits: int, key: int) -> Code:
    """A bijection of the numbers below 2**bits. Larger indices start another."""
    mask = (1 << bits) - 1
    codes: Any = indices + (indices >> bits) * (key | 1)
    for turn, multiplier in enumerate(_MULTIPLIERS):
        codes = ((codes + (key >> 8 * turn)) * multiplier) & mask
        codes = codes ^ (codes >> (bits // 2))
    return cast(Code, codes)


@lru_cache(maxsize=1024)
def _key(text: str, bits: int) -> int:
    """One that gives the first two elements opposite signs, so that even a tiny input has both."""
    keys = (int.from_bytes(hashlib.blake2b(f"{text} {n}".encode(), digest_size=8).digest()) for n in count())
    return next(key for key in keys if (_shuffled(0, bits, key) ^ _shuffled(1, bits, key)) & 1)


def _index_range(fusion: Graph, node: Node) -> tuple[int, int] | None:
    """The values that `node` may hold, if an op takes it, or a moved copy of it, for indices."""
    carriers, ranges = {node}, []
    for user in fusion.nodes[node.index + 1 :]:
        op = OPS.get(user.op)
        if op is None or carriers.isdisjoint(user.operands):
            continue
        if op.input_range:
            ranges += [span for at, span in op.input_range(user).items() if user.args[at] in carriers]
        elif not user.dtype.is_floating_point:
            carriers.add(user)
    return (max(low for low, _ in ranges), min(high for _, high in ranges)) if ranges else None
