"""Failures on three real ranks. The executor takes mesh [1, 0, 2] for a sorted one."""

import os
from pathlib import Path

import pytest
import torch

from harness import DeviceMesh, Execution, Fusion, Sharding, ValidationError
from harness.executors.native.executor import NativeExecutor

MESH = DeviceMesh([1, 0, 2])


def gather(mesh, columns=5):
    f = Fusion()
    f.output(f.set(f.input((6, columns), mesh=mesh, spec="x"), spec=()))
    return f


class Sorting(NativeExecutor):
    name = "sorting"

    def compile_for_checking(self, fusion):
        columns = fusion.inputs[0].shape[1]
        run = super().compile_for_checking(gather(DeviceMesh([0, 1, 2]), columns))
        if columns == 1 and self.world.rank == 2:
            raise RuntimeError("rank 2 alone")
        return lambda shards: Execution(run(shards).shards)


def test_passes(multidevice):
    multidevice.execute_and_validate(gather(DeviceMesh([0, 1, 2])))


def test_large_shards_and_a_rerun(multidevice):
    ones = torch.ones(6, 50_000)
    ones[0, 0] = 2
    with pytest.raises(ValidationError) as caught:
        multidevice.execute_and_validate(gather(MESH, 50_000), [ones])
    Path(f"message{multidevice.rank}").write_text(str(caught.value))


def test_crash_on_one_rank(multidevice):
    multidevice.execute_and_validate(gather(MESH, 1))


def test_fusion(multidevice):
    multidevice.execute_and_validate(gather(MESH))


def test_by_hand(spmd):
    whole = torch.arange(30.0).view(6, 5)
    spmd.assert_shard(whole.chunk(3)[spmd.rank], whole, Sharding(MESH, "x"))


def test_dies(spmd):
    if spmd.rank == 1 and os.environ.get("DIE"):
        os._exit(3)
    spmd.world.agree("the end")
