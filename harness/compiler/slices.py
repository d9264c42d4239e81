"""Telling the compiler which ranks share fast links."""

from collections.abc import Sequence
from dataclasses import replace

from harness.compiler.guard import Scope
from harness.layout.arguments import as_integers


def across_slices(slice_of_rank: Sequence[int], *, levels: bool = True) -> Scope:
    """Plan each allreduce whose team spans slices in levels, or else flat, within the block.

    Outside any such block, a mesh's `dcn` axis tells the slices.
    """
    slices = as_integers(slice_of_rank, "slice_of_rank") if levels else ()
    return Scope(lambda now: replace(now, slices=slices))
