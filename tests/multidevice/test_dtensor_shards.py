"""`assert_shard` reads any DTensor: on a sub-mesh, in any shard order, strided and partial."""

from itertools import permutations

import psutil
import pytest
import torch
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor

from harness import DeviceMesh, ShardingError, ValidationError
from harness.torch_internals import strided_shard

pytestmark = pytest.mark.mpi(min_size=4)
GRID = DeviceMesh([[0, 1], [2, 3]], ("dp", "tp"))


def whole(spmd, rows=8):
    return torch.arange(rows * 3.0, device=spmd.device).view(rows, 3)


def spoil(spmd, dtensor, rank):
    if spmd.rank == rank:
        dtensor.to_local()[-1, -1] += 100


@pytest.mark.parametrize("axis", GRID.axes)
@pytest.mark.parametrize("guilty", range(4))
def test_every_sub_mesh_is_checked(spmd, axis, guilty):
    mesh = spmd.torch_mesh(GRID)
    if mesh.get_coordinate() is None:
        dtensor = None
    else:
        dtensor = distribute_tensor(whole(spmd), mesh[axis], [Shard(0)])
    spmd.assert_shard(dtensor, whole(spmd))
    spoil(spmd, dtensor, guilty)
    with pytest.raises(ValidationError, match=f"(?s)wrong values on 1 of 2 ranks.*rank {guilty}  1 of 12"):
        spmd.assert_shard(dtensor, whole(spmd))


def test_each_sub_mesh_may_have_its_own_reference(spmd):
    mesh, batch = spmd.torch_mesh(GRID), whole(spmd) + spmd.rank // 2
    dtensor = distribute_tensor(batch, mesh["tp"], [Shard(0)]) if spmd.rank in GRID else None
    spmd.assert_shard(dtensor, batch)
    with pytest.raises(ValidationError, match=r"ranks \[3\] were given another reference than rank 2"):
        spmd.assert_shard(dtensor, batch + (spmd.rank == 3))


@pytest.mark.parametrize("rows", [12, 24, 13, 5])
@pytest.mark.parametrize(
    "placements",
    [
        [strided_shard(0, 2), Shard(0)],
        [strided_shard(0, 3), Replicate()],
        [Shard(1), strided_shard(0, 2)],
        [strided_shard(0, 3), Shard(0)],
    ],
    ids=str,
)
def test_strided_shards_are_read(spmd, placements, rows):
    dtensor = distribute_tensor(whole(spmd, rows), spmd.torch_mesh(GRID), placements, src_data_rank=None)
    spmd.assert_shard(dtensor, whole(spmd, rows))
    last = int(dtensor.to_local()[-1, -1]) if spmd.rank == 0 else 0
    spoil(spmd, dtensor, 0)
    with pytest.raises(ValidationError, match="wrong values on 1 of 4 ranks") as wrong:
        spmd.assert_shard(dtensor, whole(spmd, rows))
    assert spmd.rank or f"{list(divmod(last, 3))} is {last + 100}" in str(wrong.value)


def test_the_terms_of_a_strided_shard_are_summed(spmd):
    mesh, placements = spmd.torch_mesh(GRID), [strided_shard(0, 2), Partial()]
    local = whole(spmd).view(2, 2, 2, 3)[:, spmd.rank // 2 % 2].reshape(4, 3)
    terms = DTensor.from_local(
        local * (3 if spmd.rank % 2 else -2), mesh, placements, shape=(8, 3), stride=(3, 1)
    )
    spmd.assert_shard(terms, whole(spmd))
    with pytest.raises(ValidationError, match=r"with ranks \[0, 1\] reduced"):
        spmd.assert_shard(
            DTensor.from_local(local, mesh, placements, shape=(8, 3), stride=(3, 1)), whole(spmd)
        )


def test_a_placement_that_cannot_be_checked_is_an_error(spmd):
    dtensor = DTensor.from_local(whole(spmd), spmd.torch_mesh(GRID), [Partial("product"), Replicate()])
    with pytest.raises(ShardingError, match="can't be checked"):
        spmd.assert_shard(dtensor, whole(spmd))


def test_distinct_meshes_share_their_groups(spmd):
    def make_all(name):
        for a, b, c, d in permutations(range(4)):
            spmd.torch_mesh(DeviceMesh([[a, b], [c, d]], (name, "tp")))
        return psutil.Process().num_threads(), psutil.Process().num_fds()

    before = psutil.Process().num_threads()
    threads, descriptors = make_all("first")
    assert spmd.device.type == "cuda" or threads - before <= 12  # a rank is in three pairs
    assert all(after <= then for after, then in zip(make_all("second"), (threads, descriptors), strict=True))
