"""Tolerances must pass every right way to compute a result, and fail faults that look like rounding."""

from functools import reduce

import pytest
import torch
from torch.nn import functional

from harness import DeviceMesh, Execution, Executor, Fusion, UncheckedError, ValidationError, simulate
from harness.backends.sim import SimBackend
from harness.fixtures.multidevice import Multidevice
from harness.fusion import probes
from harness.fusion.reference import evaluate
from harness.fusion.rounding import SPREAD
from harness.runner.opening import open_multidevice
from harness.suites import gemm
from harness.validation.inputs import default_inputs
from harness.world.connect import current_world

MESH = DeviceMesh(range(4))
SEEDS = range(100)
validate = open_multidevice().execute_and_validate


def row_parallel(ranks):
    f, given = Fusion(), {"mesh": DeviceMesh(range(ranks)), "dtype": torch.bfloat16}
    x, weight = (f.input((rows, 4096), spec=(None, "x"), **given) for rows in (2, 12))
    f.output(f.linear(x, weight, f.input((12,), **given)))
    return f


def by_hand(ranks, combine):
    """A row-parallel linear whose result is `combine(each rank's product, bias)`."""

    def run(shards):
        result = combine([x @ weight.T for x, weight, _ in shards.values()], shards[0][2])
        return Execution({rank: [result.clone()] for rank in shards})

    class ByHand(Executor):
        name = "by-hand"

        def compile(self, fusion):
            return run

    return Multidevice(ByHand(SimBackend(ranks), current_world()))


def is_caught(multidevice, f, seed):
    try:
        multidevice.execute_and_validate(f, seed=seed)
    except ValidationError as error:
        return error.kind == "values" and not isinstance(error, UncheckedError)
    return False


def test_a_right_bfloat16_gemm_passes_for_every_seed():
    f = row_parallel(4)
    for seed in SEEDS:
        validate(f, seed=seed)


def test_so_does_a_ring_that_rounds_at_every_hop():
    f, ring = row_parallel(8), by_hand(8, lambda terms, bias: reduce(torch.add, terms) + bias)
    for seed in SEEDS:
        ring.execute_and_validate(f, seed=seed)


@pytest.mark.parametrize("ranks", [2, 4])
@pytest.mark.parametrize(
    "fault",
    [lambda terms, bias: sum(terms[1:]) + bias, lambda terms, bias: sum(term + bias for term in terms)],
    ids=["a lost partial sum", "the bias added on each rank"],
)
def test_a_wrong_one_fails_for_every_seed(ranks, fault):
    f, wrong = row_parallel(ranks), by_hand(ranks, fault)
    assert [seed for seed in SEEDS if not is_caught(wrong, f, seed)] == []


def estimate_of(build, *inputs):
    f = Fusion()
    y = f.output(build(f, *[f.input(t.shape, mesh=MESH, dtype=t.dtype) for t in inputs]))
    return evaluate(f, inputs)[y]


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_one_rounding_is_allowed_between_one_and_two_steps(dtype):
    sigma = estimate_of(lambda f, x: f.add(x, x), torch.tensor([0.5], dtype=dtype)).sigma
    assert 1 < SPREAD * sigma.item() / torch.finfo(dtype).eps < 2


@pytest.mark.parametrize(
    "build",
    [
        lambda f, x: f.cat([f.slice(f.transpose(x, 0, 1), 0, 1), x]),
        lambda f, x: f.relu(f.neg(f.amax(x, 0))),
        lambda f, x: f.cast(x, "bfloat16"),
        lambda f, x: f.sum(f.mul(f.cast(x, "int32"), 3)),
    ],
)
def test_what_cannot_round_differently_is_exact(build):
    assert estimate_of(build, torch.arange(9.0).view(3, 3) / 7).sigma is None


@pytest.mark.parametrize(
    "build",
    [
        lambda f, x, zero: f.div(x, zero),
        lambda f, x, zero: f.rsqrt(zero),
        lambda f, x, zero: f.cast(f.add(zero, 1), "int32"),
        lambda f, x, zero: f.cast(zero, "bool"),
    ],
)
def test_what_rounding_could_change_without_bound_is_unchecked(build):
    estimate = estimate_of(
        lambda f, x: build(f, x, f.sub(f.mul(f.div(x, 3), 3), x)), torch.tensor([1.0, -2.0])
    )
    assert estimate.sigma.isinf().all()


def lost(f, x):
    """Zero in the reference, and just the rounding error in fact."""
    return f.sub(f.sub(f.add(x, 100), 100), x)


@pytest.mark.parametrize("probed", [False, True])
@pytest.mark.parametrize(
    "build",
    [
        lambda f, x: f.mul(lost(f, x), lost(f, x)),
        lambda f, x: f.matmul(lost(f, x), lost(f, x)),
        lambda f, x: f.relu(f.sub(lost(f, x), 0.01)),
        lambda f, x: f.amax(lost(f, x)),
        lambda f, x: f.sum(f.expand(lost(f, x), (4000, 64)), 0),
        lambda f, x: f.sum(f.cast(f.div(f.expand(x, (4000, 64)), 3), "float32"), 0),
        lambda f, x: f.grad(f.relu(f.add(lost(f, x), 0.01)), x, x)[0],
        lambda f, x: f.sum(f.add(f.expand(f.cat([x, f.neg(x)]), (100, 128)), 0.0015)),
        lambda f, x: f.sum(f.mul(x, f.sum(f.cast(x, "float64")))),
        lambda f, x: f.exp(f.mul(x, 100)),
        lambda f, x: f.softmax(f.mul(x, 300)),
        lambda f, x: f.layer_norm(f.add(x, 3), 64),
    ],
)
def test_no_false_alarm_where_errors_are_correlated_or_meet_a_kink(build, probed, monkeypatch):
    monkeypatch.setattr(probes, "SHALLOW", 0 if probed else 1000)
    f = Fusion()
    x = f.input((64,), mesh=MESH, spec="x", dtype="bfloat16")
    y = f.output(build(f, x))
    (given,) = inputs = default_inputs(f)
    estimate, actual = evaluate(f, inputs)[y], gathered(f, y, given)
    wrong = (actual.double() - estimate.value).abs() > SPREAD * estimate.sigma
    assert not wrong.any() and estimate.sigma.isfinite().any()


def gathered(f, y, given):
    shards = [outputs[0] for outputs in simulate(f, [given]).values()]
    return torch.cat(shards) if y.sharding.sharded_axes else shards[0]


@pytest.mark.parametrize(("dtype", "share"), [("float32", 1e-4), ("bfloat16", 0.4)])
def test_gradients_through_two_blocks_are_still_held_tightly(dtype, share):
    (case,) = (case for case in gemm.on_ranks(4) if case.name == f"block-pp2-tp2-sp-backward-{dtype}")
    f = case.build()
    estimates = evaluate(f, default_inputs(f))
    for value, sigma, *_ in map(estimates.get, f.outputs):
        assert SPREAD * sigma.median() < share * value.square().mean().sqrt()


def test_a_sharp_softmax_and_a_saturated_gelu_leave_a_block_checkable():
    (case,) = (case for case in gemm.on_ranks(4) if case.name == "block-dp2-tp2-backward-bfloat16")
    f, random = case.build(), torch.Generator().manual_seed(0)
    validate(f, [torch.randn(t.shape, generator=random).to(t.dtype) for t in f.inputs])


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize("seed", range(2))
def test_torchs_fused_kernels_and_autograd_are_within_the_estimates(dtype, seed):
    def layer(ops, x, weight, bias):
        hidden = ops.linear(ops.layer_norm(x, (16,), bias, bias), weight, bias)
        hidden = ops.scaled_dot_product_attention(hidden, x, ops.gelu(hidden), is_causal=True)
        return ops.softmax(ops.rms_norm(ops.silu(hidden), (16,), bias), -1)

    f = Fusion(seed=seed)
    *primals, cotangent = (
        f.input(shape, mesh=MESH, dtype=dtype) for shape in [(2, 2, 24, 16), (16, 16), (16,), (2, 2, 24, 16)]
    )
    y = layer(f, *primals)
    outputs = [f.output(t) for t in (y, *f.grad(y, primals, cotangent))]
    inputs = default_inputs(f)
    estimates, leaves = evaluate(f, inputs), [t.requires_grad_() for t in inputs[:3]]
    result = layer(functional, *leaves)
    for t, theirs in zip(outputs, [result, *torch.autograd.grad(result, leaves, inputs[3])], strict=True):
        assert ((theirs - estimates[t].value).abs() <= SPREAD * estimates[t].sigma).all()
        assert estimates[t].sigma.isfinite().all()
