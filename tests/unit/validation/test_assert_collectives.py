import pytest

from harness import (
    DeviceMesh,
    Fusion,
    NotExpressibleError,
    PlanReport,
    UsageError,
    ValidationError,
    assert_collectives,
    plan,
)

MESH = DeviceMesh([[3, 1], [2, 0]], axes=("dp", "tp"))


@pytest.fixture
def two_allreduces():
    f = Fusion()
    for _ in range(2):
        f.output(f.sum(f.input((4, 4), mesh=MESH, spec=("dp", "tp")), 1))
    return plan(f)


@pytest.mark.parametrize(
    "expected",
    [
        [("allreduce", "tp")] * 2,
        {("allreduce", ("tp",)): 2, ("allgather", "dp"): 0},
        [("allreduce", "tp"), ("allreduce", (1, 3)), ["allreduce", [2, 0]]],
    ],
)
def test_by_axis_by_count_or_by_team(two_allreduces, expected):
    assert_collectives(two_allreduces, expected, MESH)


@pytest.mark.parametrize(
    ("expected", "line"),
    [
        ([], "unexpected   2 × allreduce over tp"),
        ([("allreduce", "tp")], "unexpected   1 × allreduce over tp"),
        ({("allreduce", "tp"): 3}, "missing      1 × allreduce over tp"),
        ({("allreduce", "dp"): 2}, "missing      2 × allreduce over dp"),
        ({("allgather", ("dp", "tp")): 2}, "missing      2 × allgather over dp, tp"),
        ({("allreduce", (1, 3)): 2}, "unexpected   2 × allreduce in team [0, 2]"),
    ],
)
def test_any_difference_is_shown(two_allreduces, expected, line):
    with pytest.raises(ValidationError) as caught:
        assert_collectives(two_allreduces, expected, MESH)
    assert line in str(caught.value) and caught.value.kind == "plan"


@pytest.mark.parametrize(
    ("expected", "mesh", "message"),
    [
        ([("all_reduce", "tp")], MESH, "no kind of collective"),
        ([("allreduce", "pp")], MESH, "no axis 'pp'"),
        ([("allreduce", "tp")], (), "pass the mesh"),
        (("allreduce", "tp"), MESH, "is a pair"),
        ("allreduce", MESH, "list of"),
        ({("allreduce", "tp"): -1}, MESH, "negative"),
    ],
)
def test_a_mistyped_expectation_is_no_failed_check(two_allreduces, expected, mesh, message):
    with pytest.raises(UsageError, match=message):
        assert_collectives(two_allreduces, expected, mesh)


def test_an_executor_that_cannot_tell_does_not_pass():
    with pytest.raises(NotExpressibleError):
        assert_collectives(PlanReport(None, None), [])
