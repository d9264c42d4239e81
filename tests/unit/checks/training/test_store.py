"""The store gives back what it was given, to the bit, on whichever host it was put."""

import errno
import os
import tempfile
import threading
from contextlib import closing

import pytest
import torch

from harness.checks.training import store as store_module
from harness.checks.training.records import pack, unpack
from harness.checks.training.store import Store
from harness.errors import UnavailableError
from harness.validation.bits import as_bytes
from tests.unit.threaded_ranks import on_threads


def tensors(rank):
    whole = torch.randn(600, 500, generator=torch.Generator().manual_seed(rank))
    return [
        whole,
        whole.T[::2],
        whole[0, 0],
        whole[:0],
        whole[:, 3].bfloat16(),
        whole > 0,
        torch.ones(1).expand(3),
    ]


@pytest.mark.parametrize("hosts", [(0, 0, 0), (0, 1, 1), (0, 1, 2)], ids=str)
def test_rank_0_gets_every_rank_s_tensors_and_they_get_its(hosts, tmp_path, monkeypatch):
    here = threading.local()
    monkeypatch.setattr(tempfile, "gettempdir", lambda: here.folder)
    monkeypatch.setattr(store_module, "_MESSAGE_BYTES", 1 << 18)

    def run(world):
        here.folder = tmp_path / str(hosts[world.rank])
        here.folder.mkdir(exist_ok=True)
        with closing(Store(world, "test")) as store:
            blobs = list(map(unpack, world.allgather("blobs", pack([*map(store.put, tensors(world.rank))]))))
            store.share(blobs[0])
            loaded = [[*map(store.load, some)] for some in blobs[: 1 if world.rank else None]]
            answer = store.serve() if world.rank else store.answer("done") or "done"
        return answer, [[(one.shape, one.dtype, as_bytes(one)) for one in some] for some in loaded]

    expected = [[(one.shape, one.dtype, as_bytes(one)) for one in tensors(rank)] for rank in range(3)]
    assert on_threads(3, run) == [("done", expected), ("done", expected[:1]), ("done", expected[:1])]
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_equal_tensors_take_room_once_and_can_still_be_freed():
    def run(world):
        with closing(Store(world, "test")) as store:
            store.put(ones := torch.ones(1 << 18))
            ones.untyped_storage().resize_(0)
            world.agree("written")
            return os.fstat(store._file).st_size

    assert on_threads(3, run) == [(1 << 20) + 64] * 3


def test_a_full_disk_is_named(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def run(world):
        with closing(Store(world, "test")) as store:
            monkeypatch.setattr(os, "pwrite", full)
            store.put(torch.ones(3))

    (error,) = on_threads(1, run)
    assert (
        isinstance(error, UnavailableError)
        and "No space left on device" in str(error)
        and "TMPDIR" in str(error)
    )
