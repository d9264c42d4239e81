"""Faults in running a plan that is right."""

from collections.abc import Callable
from dataclasses import replace
from math import prod
from typing import Any
from unittest.mock import patch

import torch

from harness.compiler.program import Buffer
from harness.executors.protocol import Execution
from harness.fusion.dtypes import identity
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides, row_major
from harness.layout.box import Shape, shape_of, slices, whole
from harness.layout.declared import Declared
from harness.mutation.fault import EXECUTOR, Patch, around, fault
from harness.validation.diagnosis import causes

RUN = "harness.executors.native.runtime.Runtime.__call__"
_STEPS = "harness.executors.native.steps"


def _afterwards(change: Callable[[Execution, list[Buffer]], Execution]) -> list[Patch]:
    def run(original: Any, self: Any, inputs: Any) -> Execution:
        program = self._program
        return change(original(self, inputs), [program.buffers[name] for name in program.outputs])

    return [around(RUN, run)]


def _shards(change: Callable[[torch.Tensor, Buffer], torch.Tensor]) -> list[Patch]:
    def changed(execution: Execution, buffers: list[Buffer]) -> Execution:
        shards = {
            rank: [None if one is None else change(one, b) for one, b in zip(row, buffers, strict=True)]
            for rank, row in execution.shards.items()
        }
        return replace(execution, shards=shards)

    return _afterwards(changed)


def _declaring(change: Callable[[Declared, torch.Tensor, Buffer], Declared]) -> list[Patch]:
    def changed(execution: Execution, buffers: list[Buffer]) -> Execution:
        declared = {
            rank: [
                said if said is None or shard is None else change(said, shard, buffer)
                for said, shard, buffer in zip(row, execution.shards[rank], buffers, strict=True)
            ]
            for rank, row in execution.declared.items()
        }
        return replace(execution, declared=declared)

    return _afterwards(changed)


def _padded(shard: torch.Tensor, shape: Shape, buffer: Buffer) -> torch.Tensor:
    """`shard` in the corner of zeros of that shape."""
    memory = shard.new_empty_strided(shape, dense_strides(shape, buffer.allocation or ())).zero_()
    memory[slices(whole(tuple(shard.shape)))] = shard
    return memory


def _longest_block(buffer: Buffer) -> Shape:
    return shape_of(next(iter(buffer.blocks.values())))


def _with_strides_of(shape: Callable[[Buffer], Shape]) -> list[Patch]:
    return _shards(lambda shard, b: _padded(shard, shape(b), b)[slices(whole(tuple(shard.shape)))])


@fault(EXECUTOR, None, "NVIDIA/Fuser e62e1f44a")
def stride_counts_device_axis() -> list[Patch]:
    """A shard has the strides of the whole tensor."""
    return _with_strides_of(lambda buffer: buffer.shape)


@fault(EXECUTOR, causes.PADDING, "pytorch/pytorch#118836")
def short_shard_keeps_full_stride() -> list[Patch]:
    """A short shard is a view of one that was padded."""
    return _with_strides_of(_longest_block)


@fault(EXECUTOR, causes.PADDING, "pytorch/pytorch#103306")
def padding_not_removed() -> list[Patch]:
    """A short shard comes back padded to the size of the others."""
    return _shards(lambda shard, buffer: _padded(shard, _longest_block(buffer), buffer))


@fault(EXECUTOR, causes.PADDING, "NVIDIA/Fuser 5bc8d3e55")
def unit_dim_takes_mesh_size() -> list[Patch]:
    """Every rank gets a row of a sharded dim that has only one."""

    def change(shard: torch.Tensor, buffer: Buffer) -> torch.Tensor:
        shape = [1 if total == 1 else own for own, total in zip(shard.shape, buffer.shape, strict=True)]
        return _padded(shard, tuple(shape), buffer)

    return _shards(change)


@fault(EXECUTOR, causes.ALLOCATION_ORDER, "pytorch/pytorch#141835")
def declared_strides_differ() -> list[Patch]:
    """Every output is declared to be row-major, whatever its strides."""
    return _declaring(lambda said, shard, _: replace(said, allocation=row_major(shard.ndim)))


@fault(EXECUTOR, None, "pytorch/pytorch#110762")
def even_split_assumed() -> list[Patch]:
    """Each rank works out the whole tensor's shape from its own shard's."""

    def change(said: Declared, shard: torch.Tensor, buffer: Buffer) -> Declared:
        return replace(said, shape=tuple([n * buffer.sharding.parts(d) for d, n in enumerate(shard.shape)]))

    return _declaring(change)


@fault(EXECUTOR)
def output_left_in_float32() -> list[Patch]:
    """A 16-bit result stays in the dtype that it was accumulated in."""
    return _shards(
        lambda shard, _: shard.float() if shard.dtype in (torch.float16, torch.bfloat16) else shard
    )


@fault(EXECUTOR)
def shard_off_the_mesh() -> list[Patch]:
    """A rank that is off an output's mesh gets a shard of zeros all the same."""

    def changed(execution: Execution, buffers: list[Buffer]) -> Execution:
        zeros = [torch.zeros(_longest_block(buffer), dtype=buffer.dtype) for buffer in buffers]
        shards = {
            rank: [spare if shard is None else shard for shard, spare in zip(row, zeros, strict=True)]
            for rank, row in execution.shards.items()
        }
        return replace(execution, shards=shards)

    return _afterwards(changed)


@fault(EXECUTOR, causes.REDUCTION, "NVIDIA/Fuser#2758")
def mean_by_local_extent() -> list[Patch]:
    """A mean over a sharded dim divides by the shard's extent."""
    return [patch.dict(OPS, mean=replace(OPS["mean"], run_local=None))]


@fault(EXECUTOR, causes.REDUCTION, "nvFuser's source")
def outside_root_joins_with_tiny() -> list[Patch]:
    """A root from outside the mesh joins a max with the smallest positive float, not the lowest."""

    def wrong(op: str, dtype: torch.dtype) -> float:
        return torch.finfo(dtype).tiny if op == "max" and dtype.is_floating_point else identity(op, dtype)

    return [patch(f"{_STEPS}.identity", wrong)]


@fault(EXECUTOR, causes.REDUCTION, "openucx/ucc#585")
def average_wrong_on_odd_teams() -> list[Patch]:
    """An average rounds the size of its team up to an even number."""

    def rescaling(original: Any, source: Any, result: Any) -> tuple[int, int]:
        up, down = original(source, result)
        return up, down + down % 2 * (down > 1)

    return [around(f"{_STEPS}._rescaling", rescaling)]


@fault(EXECUTOR, causes.TWICE)
def every_replica_becomes_a_term() -> list[Patch]:
    """To make a partial sum of a replicated tensor, every rank keeps all of it."""
    return [patch(f"{_STEPS}._holding_zero", lambda source, result: set())]


@fault(EXECUTOR, causes.ALLOCATION_ORDER)
def strides_set_without_a_copy() -> list[Patch]:
    """An op's result is given the strides that were asked for, but its memory stays as it is."""

    def adopt(original: Any, self: Any, tensor: torch.Tensor) -> Any:
        is_struck = not self._free and tensor.is_contiguous() and prod(self.shape)
        return tensor.as_strided(self.shape, self.strides) if is_struck else original(self, tensor)

    return [around("harness.executors.native.memory.Layout.adopt", adopt)]


@fault(EXECUTOR, causes.UNWRITTEN)
def first_inputs_captured() -> list[Patch]:
    """A compiled fusion keeps reading the inputs of its first call, as a captured graph would."""
    first: dict[Any, Any] = {}
    return [around(RUN, lambda original, self, inputs: original(self, first.setdefault(self, inputs)))]
