"""Hand-written tests: each rank makes its shard, computes, and has the result checked."""

import pytest
import torch
import torch.distributed as dist

from harness import DeviceMesh, Fusion, Sharding, ShardingError, ValidationError

pytestmark = pytest.mark.mpi(min_size=4)
WHOLE = torch.arange(35.0).view(5, 7) / 3 - 4
MESH = DeviceMesh([3, 1, 0])
ROWS, COLUMNS = Sharding(MESH, ("x",)), Sharding(MESH, (None, "x"))


def rows_to_columns():
    f = Fusion()
    f.output(f.set(f.input(WHOLE.shape, mesh=MESH, spec=("x",)), spec=(None, "x")))
    return f


def test_a_local_op(spmd):
    local = spmd.shard(WHOLE, COLUMNS, allocation=(1, 0))
    spmd.assert_shard(None if local is None else local.abs(), WHOLE.abs(), COLUMNS, allocation=(1, 0))


def test_terms_of_a_partial_value(spmd):
    terms = Sharding(MESH, partial={"x": "sum"})
    spmd.assert_shard(spmd.shard(WHOLE, terms), WHOLE, terms)


def test_every_rank_hears_of_one_rank_s_wrong_strides(spmd):
    local = spmd.shard(WHOLE, ROWS, allocation=(1, 0) if spmd.rank == 1 else None)
    with pytest.raises(ValidationError, match="wrong strides on 1 of 3 ranks"):
        spmd.assert_shard(local, WHOLE, ROWS)


def test_ranks_must_share_the_reference(spmd):
    unseeded = WHOLE + (spmd.rank == 3)
    with pytest.raises(ValidationError, match=r"ranks \[3\] were given another reference"):
        spmd.assert_shard(spmd.shard(unseeded, ROWS), unseeded, ROWS)


@pytest.mark.executors("native")
def test_execute_gives_this_rank_s_shards(multidevice):
    (local,) = multidevice.execute(rows_to_columns(), [WHOLE])
    assert (local is None) == (multidevice.rank not in MESH)
    assert local is None or torch.equal(local, multidevice.shard(WHOLE, COLUMNS))


@pytest.mark.executors("native")
def test_a_compiled_fusion_runs_on_shards(multidevice):
    run = multidevice.compile(rows_to_columns())
    for whole in (WHOLE, -WHOLE):
        (local,) = run([multidevice.shard(whole, ROWS)])
        multidevice.assert_shard(local, whole, COLUMNS)


@pytest.mark.executors("native")
def test_a_compiled_fusion_refuses_shards_in_another_order(multidevice):
    f, everyone = Fusion(), Sharding(DeviceMesh(range(multidevice.size)))
    f.output(f.input(WHOLE.shape, mesh=everyone.mesh))
    with pytest.raises(
        ShardingError, match=r"has strides \(1, 5\), but its allocation \(0, 1\) means \(7, 1\)"
    ):
        multidevice.compile(f)([multidevice.shard(WHOLE, everyone, allocation=(1, 0))])


def test_a_name_is_in_the_message_and_the_outcome(spmd):
    with pytest.raises(ValidationError, match=r"^k\.bias has the wrong values") as wrong:
        spmd.assert_shard(spmd.shard(WHOLE * 2, ROWS), WHOLE, ROWS, name="k.bias")
    assert wrong.value.picture["label"] == "k.bias"
    assert [(one.executor, one.name, one.result) for one in spmd.outcomes] == [
        ("assert_shard", "k.bias", "wrong")
    ]


@pytest.mark.parametrize("strict", [0, 1, 2])
@pytest.mark.parametrize("options", [{}, {"atol": 1e-4}, {"rtol": 1e-6}], ids=str)
def test_the_strictest_tolerance_of_any_rank_holds(spmd, strict, options):
    local = spmd.shard(WHOLE + 0.01, ROWS)
    spmd.assert_shard(local, WHOLE, ROWS, atol=0.1 + spmd.rank)
    with pytest.raises(ValidationError, match="wrong values on 3 of 3"):
        spmd.assert_shard(local, WHOLE, ROWS, **(options if spmd.rank == strict else {"atol": 0.1}))


def test_the_default_group_is_set_up_once(spmd):
    spmd.init_process_group()
    group, total = dist.group.WORLD, torch.ones(1, device=spmd.device)
    spmd.init_process_group()
    dist.all_reduce(total)
    assert (dist.group.WORLD is group, dist.get_rank(), total.item()) == (True, spmd.rank, spmd.size)
    assert spmd.local_size < spmd.size or spmd.local_rank == spmd.rank
