"""Named tensors under any layout are checked together, and every failure comes back."""

import pytest
import torch
from torch.nn import functional as F

from harness import (
    CollectiveMismatchError,
    DeviceMesh,
    ReplicaWarning,
    Sharding,
    ShardingError,
    UncheckedError,
    UsageError,
    ValidationError,
)
from harness.checks.tensors import NamedTensor, check_tensors
from harness.fixtures.spmd import Spmd
from tests.unit.threaded_ranks import on_threads

WHOLE = torch.arange(80.0).view(16, 5) - 30
ROWS = Sharding(DeviceMesh(range(4)), ("x",))
LAYOUTS = {
    "cyclic": lambda rank: lambda w: w[rank::4],
    "zigzag": lambda rank: lambda w: torch.cat([w.chunk(8)[rank], w.chunk(8)[7 - rank]]),
    "packed": lambda rank: lambda w: torch.cat([half.chunk(4)[rank] for half in w.chunk(2)]),
    "ragged": lambda rank: lambda w: w.split([7, 0, 8, 1])[rank],
    "flat": lambda rank: lambda w: F.pad(w.flatten(), (0, 4)).chunk(4)[rank],
    "transposed": lambda rank: lambda w: w.T[:, rank::4],
    "one holder": lambda rank: lambda w: w if rank == 2 else None,
}


def on_ranks(test):
    return on_threads(4, lambda world: test(Spmd(world, torch.device("cpu"))))


def error_of(test):
    errors = on_ranks(test)
    assert isinstance(errors[0], Exception)
    assert [(type(one), str(one)) for one in errors] == [(type(errors[0]), str(errors[0]))] * 4
    return errors[0]


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64, torch.complex64], ids=str)
@pytest.mark.parametrize("name", LAYOUTS)
def test_a_function_states_any_layout(name, dtype):
    reference = WHOLE.to(dtype)

    def check(spmd, given=reference):
        layout = LAYOUTS[name](spmd.rank)
        spmd.assert_shard(spmd.shard(given, layout), reference, layout)

    assert on_ranks(check) == [None] * 4
    spoiled = reference.clone()
    spoiled[9, 3] += 1
    error = error_of(lambda spmd: check(spmd, spoiled))
    assert (error.kind, "1 of 4 ranks" in str(error), "[9, 3] is" in str(error)) == ("values", True, True)


def test_parts_must_cover_the_tensor():
    error = error_of(
        lambda spmd: spmd.assert_shard(WHOLE[spmd.rank :: 8], WHOLE, lambda w: w[spmd.rank :: 8])
    )
    assert "no rank holds 40 of 80 elements, the first at [4, 0]" in str(error)


def test_another_rank_s_part_is_named():
    error = error_of(lambda s: s.assert_shard(WHOLE[s.rank ^ 1 :: 4], WHOLE, LAYOUTS["cyclic"](s.rank)))
    assert error.cause == "wrong block"
    assert "rank 0 holds the part of rank 1" in str(error)


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda t: None, "missing"),
        (lambda t: t[1:], "shape"),
        (lambda t: t.double(), "dtype"),
        (lambda t: t * torch.nan, "values"),
        (lambda t: t.T.contiguous().T, "strides"),
    ],
)
def test_a_part_is_held_to_everything_that_a_block_is(change, kind):
    def check(spmd):
        local = WHOLE[spmd.rank :: 4]
        spmd.assert_shard(change(local) if spmd.rank == 3 else local, WHOLE, LAYOUTS["cyclic"](spmd.rank))

    assert error_of(check).kind == kind


@pytest.mark.parametrize(
    "layout",
    [
        lambda w: w * 2,
        lambda w: w + 1,
        torch.abs,
        torch.zeros_like,
        lambda w: w.half(),
        lambda w: w[w > 0],
        str,
    ],
)
def test_a_layout_that_computes_is_refused_or_covers_nothing(layout):
    error = error_of(lambda spmd: spmd.assert_shard(WHOLE, WHOLE, layout))
    assert isinstance(error, ShardingError) or "no rank holds 80 of 80" in str(error)


def test_parts_need_one_reference_with_values():
    def unseeded(spmd):
        spmd.assert_shard(WHOLE + spmd.rank, WHOLE + spmd.rank, lambda w: w)

    assert "ranks [1, 2, 3] were given another reference" in str(error_of(unseeded))
    nothing = WHOLE * torch.nan
    assert type(error_of(lambda spmd: spmd.assert_shard(nothing, nothing, lambda w: w))) is UncheckedError


def test_replicated_parts_that_differ_in_their_last_bits():
    def check(spmd, **options):
        spmd.assert_shard(WHOLE + 1e-5 * (spmd.rank == 2), WHOLE, lambda w: w, atol=1e-3, **options)

    with pytest.warns(ReplicaWarning):
        assert on_ranks(check) == [None] * 4
    assert error_of(lambda spmd: check(spmd, bitwise_replicas=spmd.rank == 3)).cause == "replicas differ"


def test_ranks_on_one_mesh_must_state_one_layout():
    def check(spmd):
        layout = Sharding(ROWS.mesh) if spmd.rank == 1 else ROWS
        spmd.assert_shard(spmd.shard(WHOLE, layout), WHOLE, layout)

    error = error_of(check)
    assert type(error) is CollectiveMismatchError
    assert "rank 1         mesh [0, 1, 2, 3]  spec (-, -)" in str(error)


def test_a_check_of_nothing_is_no_pass():
    assert type(error_of(lambda spmd: spmd.assert_shard(None, WHOLE))) is UsageError
    others = error_of(lambda s: s.assert_shard(None, WHOLE, Sharding(DeviceMesh([s.rank ^ 1]))))
    assert type(others) is CollectiveMismatchError
    silent = error_of(
        lambda s: s.assert_shard(*([s.shard(WHOLE, ROWS), WHOLE, ROWS] if s.rank else [None, WHOLE]))
    )
    assert (type(silent), silent.kind) == (ValidationError, "missing")


def test_every_failure_comes_back_from_one_round_trip():
    def check(spmd):
        calls = []
        spmd.world.observer.called = calls.append
        tensors = [NamedTensor(f"t{k}", spmd.shard(WHOLE * k, ROWS), WHOLE, ROWS) for k in (1, 2, 1, 0)]
        failures = check_tensors(spmd.world, "check", tensors)
        return len(calls), [(one.output, one.headline.split()[0]) for one in failures]

    assert on_ranks(check) == [(2, [(1, "t2"), (3, "t0")])] * 4
