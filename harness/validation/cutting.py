"""Cutting a whole tensor into the shard that one rank holds."""

import numpy as np
import torch

from harness.fusion.dtypes import check_partial, is_inexact, poison
from harness.layout.allocation import Order, dense_strides
from harness.layout.box import Shape
from harness.layout.sharding import Sharding
from harness.validation.input_values import flat_indices


def term_of(block: torch.Tensor, shape: Shape, sharding: Sharding, rank: int) -> torch.Tensor:
    """Return what `rank` holds of its block of a tensor of `shape`.

    Terms differ, and reduce to it exactly.
    """
    check_partial(block.dtype, sharding.partial)
    mesh, turns = sharding.mesh, 1
    for axis, reduction in sharding.partial.items():
        index, size = mesh.coordinates[rank][mesh.axis_index(axis)], mesh.axis_size(axis)
        if reduction == "max" or block.dtype == torch.bool:
            places = flat_indices(sharding.blocks(shape)[rank], shape) // turns % size
            wins = torch.from_numpy(np.asarray(places == index)).to(block.device)
            block, turns = torch.where(wins, block, _below(block, index)), turns * size
        elif not is_inexact(block.dtype):
            block = block * (-index if index else 1 + size * (size - 1) // 2)
        else:
            split = _term_of_sum if reduction == "sum" else _term_of_average
            if block.is_complex():
                block = torch.complex(split(block.real, index, size), split(block.imag, index, size))
            else:
                block = split(block, index, size)
    return block


def laid_out(values: torch.Tensor, order: Order, device: torch.device, dense: bool = True) -> torch.Tensor:
    """Return a new tensor in `order`.

    One that isn't dense has poison before, between and after its elements.
    """
    shape = tuple(values.shape)
    if dense:
        strides = dense_strides(shape, order)
        return torch.empty_strided(shape, strides, dtype=values.dtype, device=device).copy_(values)
    gapped, step = [0] * len(shape), 2
    for dim in reversed(order):
        gapped[dim], step = step, step * max(shape[dim], 1) + 1
    memory = poison(torch.empty(step + 1, dtype=values.dtype, device=device))
    return memory.as_strided(shape, gapped, 1).copy_(values)


def _below(block: torch.Tensor, index: int) -> torch.Tensor:
    if block.dtype == torch.bool:
        return torch.zeros_like(block)
    return torch.minimum(block, block - (index + 1))  # an integer may wrap


def _peeled(value: torch.Tensor, factor: float) -> tuple[torch.Tensor, torch.Tensor]:
    """`value` as a part and the rest. With a factor from 1/2 to 2 the subtraction is exact (Sterbenz)."""
    rest = value * factor
    is_finite = rest.isfinite()
    return torch.where(is_finite, value - rest, 0), torch.where(is_finite, rest, value)


def _term_of_sum(block: torch.Tensor, index: int, size: int) -> torch.Tensor:
    # The first term has the other sign, so that even relu goes wrong if it is applied to each term.
    for turn in range(min(index + 1, size - 1)):
        part, block = _peeled(block, 1 - 0.9 / (size - turn) if turn else 1.25)
        if turn == index:
            return part
    return block


def _term_of_average(block: torch.Tensor, index: int, size: int) -> torch.Tensor:
    """The first term is above the value and the rest are below it, so that no subset has the same average."""

    def raised(turn: int) -> torch.Tensor:
        # Rounded to the value's own last place or a coarser one, so that the differences are exact.
        return block * (1 + 0.75 * turn * (turn + size) / ((size - 1) * (2 * size - 1)))

    if size == 1:
        return block
    term = block - (raised(index) - raised(index - 1)) if index else raised(size - 1)
    return torch.where(raised(size - 1).isfinite(), term, block)
