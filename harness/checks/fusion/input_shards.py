"""The input shards of one run, and whether they came back unchanged."""

import os
import resource
from collections.abc import Iterable, Sequence
from typing import Any

import torch

from harness.backends.protocol import Backend
from harness.errors import ShardingError, UsageError
from harness.executors.protocol import Shards
from harness.fusion.dtypes import describe
from harness.fusion.graph import Graph, Node
from harness.fusion.storage import memory_of
from harness.layout.allocation import dense_strides, same_strides
from harness.layout.box import Box, shape_of, slices, volume
from harness.validation.bits import checksum
from harness.validation.cutting import laid_out, term_of
from harness.validation.inputs import DefaultInput, default_sources


def input_shards(
    fusion: Graph, backend: Backend, inputs: Sequence[torch.Tensor] | None, seed: int | None = None
) -> Shards:
    """Return new shards for the ranks that this process plays: of `inputs`, or else of the default inputs."""
    shards: dict[int, list[torch.Tensor | None]] = {rank: [] for rank in backend.ranks}
    sources: Iterable[DefaultInput | torch.Tensor] = (
        default_sources(fusion, seed).values() if inputs is None else inputs
    )
    for node, source in zip(fusion.inputs, sources, strict=True):
        made: dict[Box, torch.Tensor] = {}
        for rank, row in shards.items():
            if (box := node.sharding.block(node.shape, rank)) is None:
                row.append(None)
                continue
            if box not in made:
                made[box] = source.block(box) if isinstance(source, DefaultInput) else source[slices(box)]
            term = term_of(made[box], node.shape, node.sharding, rank)
            row.append(laid_out(term, node.input_order, backend.device, node.dense))
    return shards


def require_memory(fusion: Graph, backend: Backend) -> None:
    """Raise `UsageError` if the inputs or the outputs of the ranks that this process plays can't fit."""
    limit, _ = resource.getrlimit(resource.RLIMIT_AS)
    room = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    room = room if limit == resource.RLIM_INFINITY else min(room, limit)
    for role, nodes in (("inputs", fusion.inputs), ("outputs", set(fusion.outputs))):
        shards = [(node, node.sharding.block(node.shape, rank)) for node in nodes for rank in backend.ranks]
        size = sum([volume(box) * node.dtype.itemsize for node, box in shards if box is not None])
        if backend.device.type == "cpu" and size > room:
            raise UsageError(
                f"the fusion's {role} take {size / 2**30:.1f} GiB in this process, "
                f"which can have {room / 2**30:.1f} GiB at most; use smaller shapes"
            )


def fingerprints(shards: Shards) -> dict[tuple[int, int], object]:
    """Return for each (rank, input) what changes with the shard's form or with any byte of its memory,
    gaps too.
    """
    return {
        (rank, index): (shard.shape, shard.stride(), shard.dtype, checksum(memory_of(shard)))
        for rank, row in shards.items()
        for index, shard in enumerate(row)
        if shard is not None
    }


class ShardChecker:
    """A ShardChecker refuses a caller's own shards unless they are as the fusion declares, since plans
    rely on that.
    """

    def __init__(self, fusion: Graph, rank: int, device: torch.device) -> None:
        self._rank, self._device = rank, device
        boxes = [(node, node.sharding.block(node.shape, rank)) for node in fusion.inputs]
        self._forms = [
            (node, None, ())
            if box is None
            else (node, shape_of(box), dense_strides(shape_of(box), node.input_order))
            for node, box in boxes
        ]

    def __call__(self, shards: Any) -> list[torch.Tensor | None]:
        __tracebackhide__ = True
        if not isinstance(shards, list | tuple) or len(shards) != len(self._forms):
            got = len(shards) if isinstance(shards, list | tuple) else f"a {type(shards).__name__}"
            raise ShardingError(
                f"the fusion takes a list of {len(self._forms)} input shards, but was given {got}"
            )
        for index, (shard, form) in enumerate(zip(shards, self._forms, strict=True)):
            if problem := self._problem(shard, *form):
                raise ShardingError(f"on rank {self._rank}, input {index} ({form[0].name}) {problem}")
        return [None if shard is None else shard.resolve_conj().resolve_neg() for shard in shards]

    def _problem(
        self, shard: Any, node: Node, shape: tuple[int, ...] | None, strides: tuple[int, ...]
    ) -> str | None:
        if shape is None:
            return None if shard is None else f"must be None, since the rank is off mesh {node.sharding.mesh}"
        if not isinstance(shard, torch.Tensor):
            return f"must be a shard of {describe(node.dtype, shape)}, not {shard!r}"
        if shard.shape != shape or shard.dtype != node.dtype:
            got = describe(shard.dtype, tuple(shard.shape))
            return f"must be a shard of {describe(node.dtype, shape)}, not {got}"
        if shard.device != self._device:
            return f"must be on {self._device}, not on {shard.device}"
        if node.dense and not same_strides(shape, shard.stride(), strides):
            return (
                f"has strides {shard.stride()}, but its allocation {node.input_order} means {strides}; "
                "declare the allocation that it has, or dense=False"
            )
        return None
