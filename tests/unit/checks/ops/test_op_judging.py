"""Verdicts on what ranks might hold: each planted fault is caught, and rounding is never taken for one."""

import pytest
import torch

from harness.checks.ops.calls import CALL, GRADIENT, Call, in_form
from harness.checks.ops.cases import Case, meshes_for
from harness.checks.ops.findings import Failed, Tally, group
from harness.checks.ops.judging import ILL_CONDITIONED, Verdict, judge
from harness.checks.ops.lockstep import Waiting, ready_teams, standstill
from harness.checks.ops.placements import REPLICATE, Placement, cut
from harness.checks.ops.reference import RANDOM, UNINITIALISED, Reference
from harness.checks.ops.running import Form, Raised, Seen

ROWS, COLUMNS, SUM = Placement("shard", 0), Placement("shard", 1), Placement("sum")
FLOATS = [torch.float64, torch.float32, torch.float16, torch.bfloat16]


def randn(*shape, dtype=torch.float32):
    return torch.randn(shape, generator=torch.Generator().manual_seed(sum(shape))).to(dtype)


def verdict_on(function, tensors, spoil, *, label="result", placement=ROWS, form=CALL, inputs=ROWS, **says):
    """Two ranks hold what the plain call gives, but `spoil` makes their pieces of one tensor."""
    call = in_form(Call(function, tensors, {}), form, None)
    case = Case((2,), ((inputs,),) * len(tensors))
    reference, seen = Reference(call, case), [Seen(), Seen()]
    for name, whole in reference.values.items():
        placements = (placement if name == label else REPLICATE,)
        pieces = [piece.clone() for piece in cut(whole, placements, (2,))]
        declared = Form(tuple(whole.shape), whole.stride(), str(whole.dtype), placements)
        if name == label:
            pieces, declared = spoil(pieces), declared._replace(**says)
        for one, piece in zip(seen, pieces, strict=False):
            one.forms[name], one.locals[name], one.local_strides[name] = declared, piece, piece.stride()
    return judge(call, case, reference, seen, None, moved=False)


@pytest.mark.parametrize(
    ("spoil", "says", "kind"),
    [
        (list, {}, ""),
        (lambda pieces: pieces[::-1], {}, "values"),
        (lambda pieces: [pieces[0], pieces[1] * torch.nan], {}, "values"),
        (lambda pieces: [pieces[0], pieces[1][:1]], {}, "shape"),
        (list, {"shape": (4, 3, 1)}, "shape"),
        (list, {"placements": (Placement("shard", 2),)}, "shape"),
        (lambda pieces: [piece.double() for piece in pieces], {}, "dtype"),
        (list, {"dtype": "torch.float16"}, "dtype"),
        (list, {"strides": (1, 4)}, "strides"),
        (lambda pieces: [piece.t().contiguous().t() for piece in pieces], {}, "strides"),
        (lambda pieces: [], {}, "missing"),
    ],
)
def test_each_kind_of_wrong_result(spoil, says, kind):
    verdict = verdict_on(torch.sin, [randn(4, 3)], spoil, **says)
    assert (verdict.status, verdict.kind) == ("wrong" if kind else "right", kind)


def test_an_empty_shard_may_have_any_strides():
    def spoil(pieces):
        return [pieces[0], torch.empty_strided((0, 4, 3), (12, 1, 4))]

    assert verdict_on(torch.sin, [randn(1, 4, 3)], spoil).status == "right"


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("inner", [4, 512])
def test_a_split_matmul_is_right_and_one_with_a_scaled_term_is_wrong(dtype, inner):
    a, b = randn(6, inner, dtype=dtype), randn(inner, 5, dtype=dtype)
    terms = [left @ right for left, right in zip(a.chunk(2, 1), b.chunk(2, 0), strict=True)]
    factor = 1.001 if dtype.itemsize > 2 else 1.5
    assert verdict_on(torch.mm, [a, b], lambda _: terms, placement=SUM).status == "right"
    assert (
        verdict_on(torch.mm, [a, b], lambda _: [terms[0], terms[1] * factor], placement=SUM).kind == "values"
    )


@pytest.mark.parametrize(("left_over", "status"), [(1e-7, "right"), (1e-3, "wrong")])
def test_a_result_that_cancels_to_zero_may_keep_a_rounding(left_over, status):
    verdict = verdict_on(lambda x: x - x, [randn(4)], lambda pieces: [pieces[0], pieces[1] + left_over])
    assert verdict.status == status


def test_a_result_that_is_tiny_by_rights_is_still_checked():
    verdict = verdict_on(lambda x: x * 1e-12, [randn(4)], lambda pieces: [pieces[0], pieces[1] * 2])
    assert verdict.kind == "values"


@pytest.mark.parametrize(
    ("inputs", "factor", "status"), [(SUM, 0.94, "not checked"), (SUM, 30, "wrong"), (ROWS, 0.94, "wrong")]
)
def test_a_difference_of_large_numbers_is_inexact_when_they_come_in_terms(inputs, factor, status):
    def spoil(pieces):
        return [piece * factor for piece in pieces]

    x = torch.tensor([1e6, -3e5])
    assert verdict_on(lambda x: (x - x.max()).exp(), [x], spoil, inputs=inputs).status == status


def test_one_wrong_replica_is_wrong():
    verdict = verdict_on(torch.sin, [randn(4)], lambda pieces: [pieces[0], -pieces[1]], placement=REPLICATE)
    assert verdict.kind == "values"


def test_large_integers_must_be_exact():
    verdict = verdict_on(torch.clone, [torch.tensor([2**60, 0])], lambda pieces: [pieces[0] + 1, pieces[1]])
    assert f"[0] is {2**60 + 1} where the plain call gives {2**60}" in verdict.detail


@pytest.mark.parametrize("spoil", [lambda pieces: [piece / 2 for piece in pieces], lambda _: []])
def test_a_gradient_that_is_halved_or_missing(spoil):
    verdict = verdict_on(torch.sin, [randn(4)], spoil, label="gradient of args[0]", form=GRADIENT)
    assert (verdict.status, verdict.subject) == ("wrong", "gradient")


def test_an_argument_that_was_overwritten():
    verdict = verdict_on(torch.sin, [randn(4)], lambda _: [torch.ones(2)] * 2, label="args[0] afterwards")
    assert (verdict.status, verdict.subject) == ("wrong", "argument")


def test_a_step_at_the_input_is_not_checked_but_the_other_elements_are():
    x = torch.tensor([3.0, 0.5])
    assert verdict_on(torch.floor, [x], lambda pieces: [pieces[0] - 1, pieces[1]]).detail == ILL_CONDITIONED
    assert verdict_on(torch.floor, [x], lambda pieces: [piece - 1 for piece in pieces]).kind == "values"


def seeded_noise(x):
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return x + torch.rand_like(x)


@pytest.mark.parametrize(
    ("function", "why"),
    [(torch.rand_like, RANDOM), (seeded_noise, RANDOM), (torch.empty_like, UNINITIALISED)],
)
def test_values_that_the_arguments_do_not_determine_still_have_their_shape_checked(function, why):
    assert verdict_on(function, [randn(4)], lambda pieces: pieces[::-1]) == Verdict("not checked", why)
    assert verdict_on(function, [randn(4)], list, shape=(5,)).kind == "shape"


@pytest.mark.parametrize(
    "function", [lambda x: torch.dropout(x, 0.0, True), lambda x: torch.empty_like(x).copy_(x)]
)
def test_an_op_that_only_looks_random_is_checked(function):
    assert verdict_on(function, [randn(4)], lambda pieces: pieces[::-1]).kind == "values"


def test_a_refusal_on_only_some_ranks_is_a_crash():
    call, case = Call(torch.sin, [randn(4)], {}), Case((2,), ((ROWS,),))
    refusing, crashing = Seen(raised=Raised("no", True, "f")), Seen(raised=Raised("oops", False, "g"))
    everyone = ([refusing, refusing], [Seen(), refusing], [refusing, crashing])
    verdicts = [judge(call, case, Reference(call, case), seen, None, False)[:2] for seen in everyone]
    assert verdicts == [("refused", "no"), ("crashed", "no (only on ranks [1])"), ("crashed", "oops")]


def test_a_collective_starts_only_when_its_whole_team_is_at_it():
    low, high = Waiting((0, 1), "allreduce on 4"), Waiting((2, 3), "allreduce on 4")
    assert ready_teams({0: low, 1: low, 2: high}) == [(0, 1)]
    assert standstill({2: high}, 4).reason.endswith("rank 3 never joins it")
    unequal = {0: low, 1: low._replace(what="allreduce on 3")}
    assert ready_teams(unequal) == []
    assert standstill(unequal, 4).reason.endswith("rank 1 calls allreduce on 3")
    assert standstill({0: Waiting((0, 1, 2, 3), "allreduce")}, 2).is_off_mesh


def test_failed_cases_are_shrunk_and_grouped_by_fault():
    def run(_, case):
        if SUM in case.placements[1]:
            return Verdict("wrong", "", "result", "values")
        return Verdict("crashed", "IndexError: 3") if COLUMNS in case.placements[0] else Verdict("right")

    call = Call(torch.add, [randn(4, 4), randn(4, 4)], {})
    cases = [
        Case((2, 2), ((COLUMNS, ROWS), (ROWS, ROWS))),
        Case((2, 2), ((ROWS, ROWS), (ROWS, SUM)), frozenset({0})),
        Case((3,), ((ROWS,), (SUM,))),
    ]
    findings = group([Failed(call, case, run(call, case)) for case in cases], run, meshes_for(4))
    assert [(one.smallest.case, len(one.cases)) for one in findings] == [
        (Case((2,), ((REPLICATE,), (SUM,))), 2),
        (Case((2,), ((COLUMNS,), (REPLICATE,))), 1),
    ]


def test_an_op_whose_only_case_was_replicated_says_so():
    tally = Tally()
    assert "no sample" in tally.why_nothing_was_checked()
    tally.add(Case((2,), ((REPLICATE,),)), Verdict("right"))
    assert "is replicated" in tally.why_nothing_was_checked()
    tally.add(Case((2,), ((ROWS,),)), Verdict("right"))
    assert tally.why_nothing_was_checked() is None
