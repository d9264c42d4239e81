from itertools import permutations

import pytest
import torch

from harness import DeviceMesh, ReplicaWarning, Sharding, UsageError, ValidationError, assert_shards

WHOLE = torch.arange(30.0).view(6, 5) - 11
MESH = DeviceMesh([1, 0, 2])
ROWS = Sharding(MESH, ("x",))


def column_major(tensor):
    return tensor.t().contiguous().t()


@pytest.fixture
def shards():
    return {1: WHOLE[0:2].clone(), 0: WHOLE[2:4].clone(), 2: WHOLE[4:6].clone(), 3: None}


def failure(*args, **options):
    with pytest.raises(ValidationError) as caught:
        assert_shards(*args, **options)
    assert isinstance(caught.value, AssertionError)
    return caught.value


def test_right_values_with_wrong_strides(shards):
    assert_shards(shards, WHOLE, ROWS)
    shards[2] = column_major(shards[2])
    assert torch.allclose(shards[2], WHOLE[4:6])
    error = failure(shards, WHOLE, ROWS)
    assert error.kind == "strides"
    assert "rank 2  shape [2, 5] has strides (1, 2) (allocation (1, 0)), should be (5, 1)" in str(error)


def test_swapped_shards(shards):
    shards[0], shards[1] = shards[1], shards[0]
    error = failure(shards, WHOLE, ROWS)
    assert error.kind == "values"
    assert str(error).splitlines()[:2] == [
        "the tensor has the wrong values on 2 of 3 ranks",
        "  wanted  float32[6, 5]  mesh [1, 0, 2]  spec (x, -)  allocation (0, 1)",
    ]


def test_one_element_one_step_off_on_one_rank(shards):
    shards[2][1, 3] = torch.nextafter(shards[2][1, 3], torch.tensor(99.0))
    assert "rank 2  1 of 10 elements differ; [5, 3] is 17.0000019, should be 17" in str(
        failure(shards, WHOLE, ROWS)
    )
    assert_shards(shards, WHOLE, ROWS, rtol=1e-6)
    assert failure(shards, WHOLE, ROWS, atol=1e-7).kind == "values"


def test_the_kind_is_the_first_check_to_fail(shards):
    spoilers = {
        "strides": lambda: shards.update({0: column_major(shards[0])}),
        "values": lambda: shards[1].neg_(),
        "dtype": lambda: shards.update({2: shards[2].double()}),
        "shape": lambda: shards.update({1: shards[1][:1]}),
        "missing": lambda: shards.pop(0),
    }
    for kind, spoil in spoilers.items():
        spoil()
        assert failure(shards, WHOLE, ROWS).kind == kind


def test_a_shard_off_the_mesh_and_no_shards_at_all_are_missing(shards):
    assert failure({**shards, 3: WHOLE[:0]}, WHOLE, ROWS).kind == "missing"
    assert failure({}, WHOLE, ROWS).kind == "missing"


def test_any_order_must_be_dense_and_shared(shards):
    turned = {rank: column_major(shards[rank]) for rank in MESH.ranks}
    assert_shards(turned, WHOLE, ROWS, "any")
    assert "share no one order" in str(failure({**turned, 0: shards[0]}, WHOLE, ROWS, "any"))
    padded = torch.zeros(2, 6)[:, :5].copy_(shards[0])
    assert "dense in no order" in str(failure({**shards, 0: padded}, WHOLE, ROWS, "any"))


def test_strides_that_never_step_are_not_compared():
    odd = {0: WHOLE[:1].as_strided((1, 5), (77, 1)), 1: torch.empty_strided((0, 5), (3, 9))}
    assert_shards(odd, WHOLE[:1], Sharding(DeviceMesh([0, 1]), ("x",)))


@pytest.mark.parametrize(
    ("held", "reference"),
    [
        (torch.tensor([-0.0]), torch.tensor([0.0])),
        (torch.tensor([2], dtype=torch.uint8).view(torch.bool), torch.tensor([True])),
        (torch.tensor([2**60 + 1]), torch.tensor([2**60])),
        (torch.tensor([1 + 1j]).conj(), torch.tensor([1 + 1j])),
    ],
)
def test_exact_means_bit_for_bit(held, reference):
    assert failure({0: held}, reference, Sharding(DeviceMesh([0]))).kind == "values"


@pytest.mark.parametrize("tolerance", [{}, {"rtol": 10.0, "atol": 10.0}])
def test_infinities_and_nans_match_only_themselves(tolerance):
    special, alone = torch.tensor([torch.nan, torch.inf, -torch.inf, 1.0]), Sharding(DeviceMesh([0]))
    assert_shards({0: special.clone()}, special, alone, **tolerance)
    for held, reference in permutations(special, 2):
        assert failure({0: held}, reference, alone, **tolerance).kind == "values"


@pytest.mark.parametrize(("reduction", "value"), [("sum", 6.0), ("avg", 2.0), ("max", 4.0)])
def test_partial_values_are_reduced_first(reduction, value):
    terms = {rank: torch.tensor([term]) for rank, term in enumerate([3.0, -1.0, 4.0])}
    sharding = Sharding(MESH, partial={"x": reduction})
    assert_shards(terms, torch.tensor([value]), sharding)
    assert failure(terms, torch.tensor([3.0]), sharding).kind == "values"


def test_replicas_that_differ_in_their_last_bits():
    replicas = {0: WHOLE, 1: WHOLE * (1 + 2e-7), 2: WHOLE}
    with pytest.warns(ReplicaWarning, match="differ in their last bits"):
        assert_shards(replicas, WHOLE, Sharding(MESH), rtol=1e-5)
    assert "last bits" in str(failure(replicas, WHOLE, Sharding(MESH), rtol=1e-5, bitwise_replicas=True))


@pytest.mark.parametrize("tolerance", [-1, float("nan"), float("inf"), "0.1"])
def test_a_tolerance_that_could_not_fail_is_refused(shards, tolerance):
    with pytest.raises(UsageError, match="atol must be a finite number"):
        assert_shards(shards, WHOLE, ROWS, atol=tolerance)
