"""What passes, fails or counts as unchecked where values are ill-conditioned, NaN or very large."""

import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, UncheckedError, ValidationError, assert_shards
from harness.fusion.reference import evaluate
from harness.validation import slabs
from harness.validation.actual_expected import Actual
from harness.validation.checks import check_outputs
from harness.validation.expectation import expected_outputs

ONE = DeviceMesh([0])
NAN = float("nan")


def verdict(build, inputs, spoil=lambda result: None):
    """Of torch's own result, after `spoil` has written to it. `build(ops, *inputs)` serves both sides."""
    f = Fusion()
    f.output(build(f, *[f.input(t.shape, mesh=ONE, dtype=t.dtype) for t in inputs]))
    spoil(result := build(torch, *inputs))
    given = dict(zip(f.inputs, inputs, strict=True))
    wanted = expected_outputs(f, lambda node, box: given[node][tuple(slice(*span) for span in box)], [None])
    return check_outputs(wanted, {0: [Actual.of(result)]})


def lost(ops, x):
    """Rounding alone decides the sign of this, and whether it is zero."""
    return ops.sub(ops.mul(ops.div(x, 3), 3), x)


def near_poles(poles, count=8, dtype=torch.float32):
    """Operands for which the first `poles` divisors may be zero."""
    return [torch.arange(1, count + 1, dtype=dtype), (torch.arange(count) >= poles).to(dtype)]


def quotient(ops, x, offset):
    return ops.div(x, ops.add(lost(ops, x), offset))


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32, torch.float16])
@pytest.mark.parametrize(
    "after", [lambda ops, t: t, lambda ops, t: ops.cat([ops.neg(t), t]), lambda ops, t: ops.mul(t, 2)]
)
def test_an_unchecked_element_may_be_anything_but_nan(dtype, after):
    def checked(value):
        inputs = near_poles(2, dtype=dtype)
        return verdict(
            lambda ops, *given: after(ops, quotient(ops, *given)), inputs, lambda t: t[1].fill_(value)
        )

    assert [checked(value).failure for value in (7.0, torch.inf)] == [None, None]
    assert checked(7.0).unchecked >= 2
    failure = checked(NAN).failure
    assert (failure.kind, failure.is_unchecked) == ("values", False)
    assert "[1] is nan" in failure.lines[1]


def test_nor_when_the_reference_is_made_in_slabs(monkeypatch):
    monkeypatch.setattr(slabs, "SLAB_ELEMENTS", 1)
    assert verdict(quotient, near_poles(2), lambda t: t[1].fill_(NAN)).failure.ranks == [0]
    roots = verdict(
        lambda ops, x, offset: ops.rsqrt(ops.add(lost(ops, x), offset)),
        near_poles(2),
        lambda t: t[1].fill_(NAN),
    )
    assert (roots.failure, roots.unchecked) == (None, 2)


@pytest.mark.parametrize(
    "build",
    [
        lambda ops, x: ops.sub(ops.mul(x, x), ops.mul(x, x)),
        lambda ops, x: ops.mul(ops.exp(x), 0),
        lambda ops, x: ops.div(ops.mul(x, x), ops.mul(x, x)),
        lambda ops, x: ops.sum(ops.reshape(ops.cat([ops.mul(x, x), ops.neg(ops.mul(x, x))]), (2, 4)), 0),
    ],
    ids=["inf - inf", "inf * 0", "inf / inf", "a sum of both"],
)
def test_a_nan_that_overflow_explains_passes(build):
    x = torch.tensor([300.0, 1, 2, 3], dtype=torch.float16)
    assert build(torch, x).isnan().tolist() == [True, False, False, False]
    assert verdict(build, [x]).failure is None
    assert verdict(build, [x], lambda t: t[1].fill_(NAN)).failure.kind == "values"


def test_so_does_zero_over_zero_where_rounding_decides():
    def build(ops, x, offset):
        return ops.div(gap := ops.add(lost(ops, x), offset), gap)

    assert verdict(build, near_poles(2), lambda t: t[0].fill_(NAN)).failure is None


@pytest.mark.parametrize(("poles", "is_unchecked"), [(2048, False), (2049, True), (4095, True), (4096, True)])
def test_an_output_that_is_mostly_unchecked_is_no_pass(poles, is_unchecked):
    found = verdict(quotient, near_poles(poles, 4096))
    assert (found.unchecked, bool(found.failure)) == (poles, is_unchecked)
    if is_unchecked:
        with pytest.raises(UncheckedError, match=f"{poles} .*too ill-conditioned"):
            found.enforce()


def test_a_wrong_value_there_is_still_called_wrong():
    failure = verdict(quotient, near_poles(4095, 4096), lambda t: t.fill_(NAN)).failure
    assert (failure.kind, failure.is_unchecked) == ("values", False)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32, torch.complex64])
@pytest.mark.parametrize("tolerance", [{}, {"atol": 1.0}])
def test_a_reference_that_is_all_nan_checks_nothing(dtype, tolerance):
    nans = torch.full((3,), NAN, dtype=dtype)
    with pytest.raises(UncheckedError, match="all NaN"):
        assert_shards({0: nans}, nans, Sharding(ONE), **tolerance)
    nans[1] = 1
    assert_shards({0: nans}, nans, Sharding(ONE), **tolerance)


def test_nor_does_one_that_is_computed():
    assert verdict(lambda ops, x: ops.rsqrt(x), [-torch.ones(4)]).failure.is_unchecked
    assert verdict(lambda ops, x: ops.rsqrt(x), [torch.tensor([-1.0, -2, -3, 4])]).failure is None


@pytest.mark.parametrize(
    ("right", "held", "tolerance", "passes"),
    [
        (2**60, 2**60 + 50, {"atol": 1}, False),
        (2**60, 2**60 + 50, {"atol": 49.9}, False),
        (2**60, 2**60 + 50, {"atol": 50}, True),
        (-(2**60), -(2**60) - 1, {"atol": 0.5}, False),
        (2**60 - 1, 2**60, {"atol": 1}, True),
        (2**60, 2**60 + 50, {"rtol": 2.0**-55}, False),
        (2**60, 2**60 + 32, {"rtol": 2.0**-55}, True),
        (2**63 - 1, -(2**63), {"atol": 1}, False),
        (0, -(2**63), {"atol": 1}, False),
    ],
)
def test_large_integers_are_compared_exactly(right, held, tolerance, passes):
    try:
        assert_shards({0: torch.tensor([held])}, torch.tensor([right]), Sharding(ONE), **tolerance)
    except ValidationError:
        assert not passes
    else:
        assert passes


def test_also_beside_integers_that_rounding_leaves_unknown():
    f = Fusion()
    y = f.output(f.add(f.cast(f.mul(f.input((3,), mesh=ONE), 3), "int64"), 2**60))
    x = torch.tensor([1.0, 0.5, 1.5])
    assert evaluate(f, [x])[y].sigma.tolist() == [torch.inf, 0, 0]
    held = (x * 3).long() + 2**60 + torch.tensor([0, 1, 0])
    assert check_outputs(
        expected_outputs(f, lambda node, box: x, [None]), {0: [Actual.of(held)]}
    ).failure.ranks == [0]
