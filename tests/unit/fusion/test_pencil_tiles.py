"""The CPU's fast path for FFTs: tiles, mapped buffers, and buffers that are used again."""

import weakref

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from harness import Fusion, plan
from harness.backends.sim import SimBackend
from harness.checks.fusion.input_shards import input_shards
from harness.executors.native import memory, tiles
from harness.executors.native.executor import NativeExecutor
from harness.executors.native.runtime import Runtime
from harness.fixtures.multidevice import Multidevice
from harness.suites import pencil
from harness.world.connect import current_world

FIELD = ("p", "q", None)


@pytest.fixture
def tiny_tiles(monkeypatch):
    """Small tensors then take the path of large ones. A new backend keeps them from cached runtimes."""
    monkeypatch.setattr(tiles, "TILE_BYTES", 200)
    monkeypatch.setattr(memory, "HUGE_PAGE", 1)
    return Multidevice(NativeExecutor(SimBackend(8), current_world()))


@pytest.mark.parametrize(
    "case",
    [
        case
        for case in pencil.cases()
        if "halo" not in case.name and case.name.endswith(("4x1", "1x4", "3-permuted"))
    ],
    ids=str,
)
def test_many_uneven_tiles(tiny_tiles, case):
    tiny_tiles.execute_and_validate(case.build())


def test_a_buffer_that_something_else_still_sees_is_not_used_again(tiny_tiles):
    f = Fusion()
    x = f.input((8, 12, 4), mesh=pencil.MESHES["2x2"], spec=FIELD, dtype=torch.complex64)
    spectrum = f.fft3d(x)
    view = f.permute(spectrum, (1, 2, 0))
    f.output(f.fft3d(f.ifft3d(spectrum)))
    f.output(view)
    tiny_tiles.execute_and_validate(f)


def test_a_second_call_leaves_the_first_result_alone(tiny_tiles):
    f = Fusion()
    f.output(f.fft3d(f.input((8, 12, 4), mesh=pencil.MESHES["2x2"], spec=FIELD, dtype=torch.complex64)))
    run = tiny_tiles.system.compile(f)
    (first,) = run(input_shards(f, tiny_tiles.transport, None, seed=0)).shards[0]
    saved = first.clone()
    (second,) = run(input_shards(f, tiny_tiles.transport, None, seed=1)).shards[0]
    assert torch.equal(first, saved)
    assert not torch.equal(first, second)


class PeakMemory(TorchDispatchMode):
    """The most bytes that the tensors which ops give have held at once."""

    def __init__(self, inputs):
        super().__init__()
        self.alive, self.peak = weakref.WeakSet([t.untyped_storage() for t in inputs]), 0

    def __torch_dispatch__(self, function, types, args=(), keywords=None):
        result = function(*args, **keywords or {})
        self.alive.update(t.untyped_storage() for t in tree_leaves(result) if isinstance(t, torch.Tensor))
        self.peak = max(self.peak, sum(storage.nbytes() for storage in self.alive))
        return result


class OneRank(SimBackend):
    """Rank 0 by itself. Its collectives move nothing, which changes no buffer's size."""

    def __init__(self, size):
        super().__init__(size)
        self.ranks = (0,)

    def run(self, transfers):
        pass


@pytest.mark.parametrize("grid", ["2x2", "4x1", "1x4"])
@pytest.mark.parametrize("dtype", [torch.complex64, torch.float64], ids=str)
def test_a_rank_holds_less_than_four_shards_through_a_round_trip(grid, dtype):
    f = Fusion()
    x = f.input((64, 96, 128), mesh=pencil.MESHES[grid], spec=FIELD, dtype=dtype)
    f.output(f.ifft3d(f.fft3d(x)) if dtype.is_complex else f.irfft3d(f.rfft3d(x)))
    backend = OneRank(4)
    inputs = input_shards(f, backend, None)
    with PeakMemory(inputs[0]) as meter:
        Runtime(plan(f), backend, poisoned=False)(inputs)
    assert 3 <= meter.peak / inputs[0][0].nbytes < 4
