"""The oracle's own cutting and joining, and the choice of cases."""

from itertools import permutations
from random import Random

import pytest
import torch

from harness.checks.ops.calls import GRADIENT, IN_PLACE, OUT, Call, in_form, in_place_form
from harness.checks.ops.cases import Case, cases_on, draw, meshes_for, options, simpler
from harness.checks.ops.placements import REPLICATE, Placement, assemble, cut, partial_terms

ROWS, SUM = Placement("shard", 0), Placement("sum")
DTYPES = [torch.float32, torch.bfloat16, torch.float16, torch.complex64, torch.int64, torch.uint8, torch.bool]


def tensor_of(dtype, *shape):
    values = torch.randn(shape, generator=torch.Generator().manual_seed(0), dtype=torch.float64) * 9
    if dtype.is_complex:
        return torch.complex(values, values.flip(0)).to(dtype)
    return (
        values > 0
        if dtype == torch.bool
        else values.to(dtype)
        if dtype.is_floating_point
        else values.long().to(dtype)
    )


@pytest.mark.parametrize(
    ("size", "placements", "mesh", "held"),
    [
        (5, [ROWS], (4,), [[0, 1], [2, 3], [4], []]),
        (5, [ROWS, ROWS], (2, 2), [[0, 1], [2], [3], [4]]),
        (3, [REPLICATE, ROWS], (2, 2), [[0, 1], [2], [0, 1], [2]]),
        (8, [Placement("shard", 0, 2)], (2,), [[0, 1, 4, 5], [2, 3, 6, 7]]),
        (5, [Placement("shard", 0, 2), ROWS], (2, 2), [[0, 1], [3], [2], [4]]),
    ],
)
def test_what_each_rank_holds(size, placements, mesh, held):
    assert [piece.tolist() for piece in cut(torch.arange(size), tuple(placements), mesh)] == held


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("mesh", [(2,), (4,), (2, 2), (4, 2)], ids=str)
def test_the_pieces_of_every_placement_give_the_whole_exactly(dtype, mesh):
    whole = tensor_of(dtype, 8, 3)
    for placements in options(whole, mesh):
        (again,) = assemble(cut(whole, placements, mesh), whole.shape, placements, mesh)
        assert torch.equal(again, whole.to(again.dtype)), placements


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_terms_sum_exactly_in_any_order_and_have_both_signs(dtype):
    whole = tensor_of(dtype, 200)
    terms = partial_terms(whole, (SUM,), (4,))
    for a, b, c, d in permutations(terms):
        assert torch.equal(a + b + c + d, whole)
    assert not torch.allclose(sum(term.abs() for term in terms), whole.abs(), rtol=0.2)


@pytest.mark.parametrize("kind", ["sum", "avg", "max"])
def test_extreme_values_survive_being_made_partial(kind):
    whole = torch.tensor([0, torch.inf, -torch.inf, torch.nan, 65504, -65504, 1e-7]).half()
    placements = (Placement(kind),)
    (again,) = assemble(cut(whole, placements, (4,)), whole.shape, placements, (4,))
    torch.testing.assert_close(again.half(), whole, rtol=0, atol=0, equal_nan=True)


def test_a_replica_that_differs_is_kept():
    pieces = [torch.ones(2), torch.ones(2), torch.zeros(2)]
    assert [one.tolist() for one in assemble(pieces, (2,), (REPLICATE,), (3,))] == [[1, 1], [0, 0]]


def test_the_cases_have_every_feature():
    call = Call(torch.mm, (torch.ones(8, 5), torch.ones(5, 4)), {})
    cases = [case for mesh in meshes_for(4) for case in cases_on(call, mesh, 96)]
    assert set().union(*(case.features(call) for case in cases)) == {
        *("shard", "uneven", "empty shard", "strided shard", "non-contiguous", "2-D mesh"),
        *("partial sum", "partial avg", "partial max"),
    }
    on_two = {case.placements for case in cases if case.mesh == (2,)}
    assert len(on_two) == 7 * 7  # all pairs


def test_a_call_with_many_tensors_gets_few_cases():
    call = Call(torch.cat, ([torch.ones(4, 4) for _ in range(12)],), {})
    assert len(cases_on(call, (2, 2), 32)) == 40
    assert call.names[11] == "args[0][11]"


def test_shrinking_ends_at_the_replicated_case_on_two_ranks():
    call = Call(torch.add, (torch.ones(4, 3), torch.ones(3)), {})
    for seed in range(20):
        case = draw(call, (2, 2), Random(seed))
        while smaller := next(simpler(call, case, meshes_for(4)), None):
            case = smaller
        assert case == Case((2,), ((REPLICATE,), (REPLICATE,)))


def test_a_tensor_given_twice_is_one_tensor_and_the_callers_is_left_alone():
    given = torch.ones(2)
    call = Call(torch.Tensor.add_, (given, given), {})
    assert call(call.tensors).tolist() == [2, 2]
    assert (len(call.tensors), given.tolist()) == (1, [1, 1])


def test_the_other_forms_of_a_call():
    call = Call(torch.add, (torch.ones(2),), {"other": torch.ones(2)})
    assert in_form(call, IN_PLACE, in_place_form(torch.add)).function is torch.Tensor.add_
    assert in_form(call, OUT, None).names == ["args[0]", "other", "out"]

    def add(x):
        return x

    assert in_place_form(add) is None


def test_only_what_the_op_can_differentiate_gets_a_gradient():
    call = Call(torch.nn.functional.batch_norm, (torch.randn(4, 2), *torch.ones(3, 2)), {"training": True})
    assert in_form(call, GRADIENT, None).differentiated == {0, 3}
    assert in_form(Call(torch.argmax, (torch.ones(2),), {}), GRADIENT, None) is None


@pytest.mark.parametrize("dtype", [torch.uint64, torch.float8_e4m3fn], ids=str)
def test_a_dtype_that_torch_cannot_add_is_sharded_but_never_partial(dtype):
    assert options(torch.zeros(3, dtype=dtype), (2,)) == [(REPLICATE,), (ROWS,)]
