import resource

import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, UsageError, assert_shards
from harness.fusion.dtypes import DTYPES, identity, is_inexact
from harness.fusion.reference import evaluate
from harness.layout.box import slices
from harness.runner.opening import open_multidevice
from harness.validation.actual_expected import Expected
from harness.validation.cutting import laid_out, term_of
from harness.validation.input_uses import runs_needed
from harness.validation.inputs import default_inputs, default_sources
from harness.validation.values import wrong_elements


def one_input(shape, dtype):
    f = Fusion()
    f.input(shape, mesh=DeviceMesh([0]), dtype=dtype)
    return f


@pytest.mark.parametrize("dtype", [name for name in DTYPES if name != "bool"])
@pytest.mark.parametrize("count", [2, 61, 4096])
def test_values_are_distinct_and_of_both_signs(dtype, count):
    (tensor,) = default_inputs(one_input((count,), dtype))
    values = (tensor.real if tensor.is_complex() else tensor).tolist()
    assert len(set(values)) == count
    assert min(values) < 0 < max(values) and 0 not in values


def test_a_million_floats_are_distinct():
    (tensor,) = default_inputs(one_input((1000, 1000), "float32"))
    assert tensor.unique().numel() == 10**6
    assert tensor.abs().min() >= 15 / 256 and tensor.abs().max() < 1


def test_the_seed_and_the_position_choose_the_values():
    f = one_input((9,), "float32")
    f.input((9,), mesh=DeviceMesh([0]))
    drawn = [tuple(tensor.tolist()) for seed in (0, 1, 0) for tensor in default_inputs(f, seed)]
    assert len(set(drawn)) == 4 and drawn[:2] == drawn[4:]


def test_a_block_needs_none_of_the_rest():
    f = one_input((5, 6, 7), "complex64")
    assert torch.equal(
        default_sources(f)[f.inputs[0]].block(((1, 4), (0, 6), (5, 7))), default_inputs(f)[0][1:4, :, 5:]
    )
    huge = one_input((10**6, 10**6), "float64")
    assert default_sources(huge)[huge.inputs[0]].block(((10**6 - 1, 10**6), (0, 3))).shape == (1, 3)


@pytest.mark.parametrize(
    ("dtype", "reduction"),
    [(name, "sum") for name in DTYPES]
    + [("float64", "avg"), ("bfloat16", "avg"), ("int32", "max"), ("float16", "max")],
)
def test_terms_differ_and_reduce_exactly(dtype, reduction):
    (whole,) = default_inputs(one_input((8, 9), dtype))
    sharding = Sharding(DeviceMesh.of_shape((2, 3)), partial={"y": reduction, "x": reduction})
    terms = {rank: term_of(whole, (8, 9), sharding, rank).contiguous() for rank in range(6)}
    assert_shards(terms, whole, sharding)
    assert len({str(term.tolist()) for term in terms.values()}) >= 5


@pytest.mark.parametrize(
    ("dtype", "reduction"),
    [(name, "sum") for name in DTYPES]
    + [(name, "avg") for name, dtype in DTYPES.items() if is_inexact(dtype)]
    + [(name, "max") for name, dtype in DTYPES.items() if not dtype.is_complex],
)
def test_every_term_of_a_partial_input_counts(dtype, reduction):
    for ranks in range(2, 9):
        f, sharding = Fusion(), Sharding(DeviceMesh(range(ranks)), partial={"x": reduction})
        x = f.output(f.input((8,), mesh=sharding.mesh, dtype=dtype, partial=sharding.partial))
        (whole,) = default_inputs(f)
        expected = Expected("", evaluate(f, [whole])[x], x.dtype, sharding, None)
        terms = [term_of(whole, (8,), sharding, rank) for rank in range(ranks)]
        nothing = torch.full_like(whole, identity(reduction, x.dtype))
        faulty = []
        for rank, term in enumerate(terms):
            others = terms[:rank] + terms[rank + 1 :]
            faulty += [[*others, nothing], [term] * ranks if reduction == "avg" else [term, nothing]]
            faulty += [[*terms, term]] if reduction != "max" and dtype != "bool" else []
        if reduction == "avg" and ranks % 2 == 0 and ranks > 2:
            faulty += [terms[:2] * (ranks // 2), terms[-2:] * (ranks // 2)]
        assert not wrong_elements(expected, ((0, 8),), terms).any()
        assert all(wrong_elements(expected, ((0, 8),), held).any() for held in faulty), ranks


@pytest.mark.parametrize(
    ("dtype", "shape"),
    [("bfloat16", (64, 64)), ("bfloat16", (3, 341)), ("float16", (8, 4096)), ("int32", (5, 999))],
)
@pytest.mark.parametrize("build", [lambda f, x: x, lambda f, x: f.amax(x, 1), lambda f, x: f.amax(x, 0)])
def test_a_full_range_stays_distinct_and_does_not_cancel(dtype, shape, build):
    f = Fusion()
    f.output(build(f, f.input(shape, mesh=DeviceMesh.of_shape((2, 2)), spec=("y", "x"), dtype=dtype)))
    (x,) = default_inputs(f)
    assert x.unique().numel() == x.numel()
    assert x.double().sum().abs() > x.double().norm() / 8
    box = ((1, 3), (7, 50))
    assert torch.equal(default_sources(f)[f.inputs[0]].block(box), x[1:3, 7:50])


@pytest.mark.parametrize("dtype", ["bfloat16", "float32", "int64"])
@pytest.mark.parametrize(
    ("build", "spec"),
    [
        (lambda f, x: f.amax(f.permute(x, (2, 0, 1)), 0), (None, None, "x")),
        (lambda f, x: f.amax(f.neg(f.reshape(x, (4, 2, 600))), 2), (None, None, "x")),
        (lambda f, x: f.amax(f.set(f.mul(x, -3), spec=(None, None, "x")), (0, 2)), ()),
    ],
    ids=["permuted", "negated", "over two dims"],
)
def test_each_rank_holds_a_maximum_after_other_ops(dtype, build, spec):
    f = Fusion()
    top = f.output(build(f, f.input((2, 4, 600), mesh=DeviceMesh(range(4)), spec=spec, dtype=dtype)))
    (operand,) = top.operands
    values = evaluate(f, default_inputs(f), [operand])[operand].value
    for dropped in operand.sharding.blocks(operand.shape).values():
        rest = values.clone()
        rest[slices(dropped)] = 0
        assert (rest.amax(top.attrs["dims"]) < values.amax(top.attrs["dims"])).any()


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("width", [512, 4096, 65537])
def test_right_reductions_of_long_rows_pass(dtype, width):
    f, mesh = Fusion(seed=width), DeviceMesh(range(7))
    x, y = (f.input((8, width), mesh=mesh, spec=(None, "x"), dtype=dtype) for _ in range(2))
    for t in (f.sum(x, 1), f.mean(x, 1), f.amax(y, 1), f.linear(x, y), f.softmax(y), f.rms_norm(x, width)):
        f.output(t)
    multidevice = open_multidevice(backend="sim", ranks=7)
    multidevice.execute_and_validate(f)
    assert multidevice.outcomes[-1].unchecked == 0


def test_floats_that_become_integers_are_not_all_zero():
    f = Fusion()
    f.output(f.cast(f.input((64,), mesh=DeviceMesh([0])), "int32"))
    assert default_inputs(f)[0].int().abs().min() >= 3


@pytest.mark.parametrize(
    ("dtype", "rows", "op", "runs"),
    [
        ("bfloat16", 8, "sum", 1),
        ("bfloat16", 3, "sum", 3),
        ("float32", 1, "sum", 2),
        ("float32", 2, "sum", 1),
        ("int32", 1, "sum", 8),
        ("float32", 1, "amax", 4),
        ("float32", 4, "amax", 1),
        ("bool", 4, "amax", 2),
    ],
)
def test_only_a_reduction_with_few_results_needs_more_runs(dtype, rows, op, runs):
    for spec, needed in [((None, "x"), runs), (("x",), 1)]:
        f = Fusion()
        f.output(getattr(f, op)(f.input((rows, 99), mesh=DeviceMesh(range(4)), spec=spec, dtype=dtype), 1))
        assert runs_needed(f) == needed


def test_shards_that_cannot_fit_in_memory_are_refused(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda which: (4 << 30, 4 << 30))
    f = Fusion()
    f.output(f.input((1 << 29,), mesh=DeviceMesh(range(4))))
    with pytest.raises(UsageError, match=r"inputs take 8\.0 GiB in this process"):
        open_multidevice(backend="sim").execute_and_validate(f)


def test_gaps_hold_poison():
    view = laid_out(torch.ones(2, 3), (1, 0), torch.device("cpu"), dense=False)
    memory = torch.empty(0).set_(view.untyped_storage())
    assert (view.stride(), view.sum(), memory.nansum(), memory.isnan().sum()) == (
        (2, 5),
        6,
        6,
        len(memory) - 6,
    )
