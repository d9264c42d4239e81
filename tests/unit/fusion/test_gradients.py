from dataclasses import replace

import pytest
import torch

from harness import DeviceMesh, Fusion, ShardingError, ValidationError, assert_collectives, plan, simulate
from harness.fusion.ops.table import OPS
from harness.runner.opening import open_multidevice

MESH = DeviceMesh([[0, 1], [2, 3]])
validate = open_multidevice().execute_and_validate
#: Each takes a of [3, 5] and b of [5].
REAL_OR_COMPLEX = {
    "add": lambda f, a, b: f.add(a, b),
    "sub": lambda f, a, b: f.sub(f.sub(1, a), b),
    "mul": lambda f, a, b: f.mul(f.mul(a, a), f.neg(b)),
    "div": lambda f, a, b: f.div(f.div(2, a), b),
    "sum": lambda f, a, b: f.mul(f.sum(a, 0), f.mean(b)),
    "views": lambda f, a, b: f.reshape(f.permute(f.mul(a, f.expand(b, (2, 1, 5))), (2, 0, 1)), (10, 3)),
    "matrix-vector": lambda f, a, b: f.matmul(a, b),
    "vector-matrix": lambda f, a, b: f.matmul(b, f.expand(f.transpose(a, 0, 1), (2, 5, 3))),
    "broadcast-batch": lambda f, a, b: f.matmul(f.reshape(a, (3, 1, 5)), f.reshape(b, (1, 5, 1))),
    "outer": lambda f, a, b: f.gemm(a, b, ((), ())),
    "inner-dim": lambda f, a, b: f.gemm(f.expand(a, (2, 3, 5)), f.mul(a, b), (1, 0)),
    "other-mesh": lambda f, a, b: f.mul(f.set(a, mesh=DeviceMesh([3, 0, 1]), spec="x"), f.exp(b)),
    "cast": lambda f, a, b: f.mul(f.cast(a, "bfloat16"), f.cast(f.conj(b), "float64")),
    "detach": lambda f, a, b: f.mul(f.mul(a, f.detach(a)), b),
}
REAL = {
    "relu": lambda f, a, b: f.relu(f.add(a, b)),
    "amax": lambda f, a, b: f.amax(f.mul(a, b), 1),
    "tied-amax": lambda f, a, b: f.mul(f.amax(f.cat([a, a]), 0), b),
    "relu-of-nan": lambda f, a, b: f.add(f.relu(f.add(a, f.detach(f.rsqrt(b)))), b),
    "second-order": lambda f, a, b: f.grad(y := f.layer_norm(a, 5, bias=b), [b], y)[0],
    "functions": lambda f, a, b: f.mul(f.erf(f.tanh(a)), f.rsqrt(f.sigmoid(b))),
}


def differentiated(build, dtype="float32"):
    f = Fusion()
    a = f.input((3, 5), mesh=MESH, spec=("y", "x"), dtype=dtype)
    b = f.input((5,), mesh=MESH, spec=(("x", "y"),), dtype=dtype)
    y = build(f, a, b)
    for gradient in f.grad(y, [a, b], f.input(y.shape, mesh=MESH, dtype=y.dtype)):
        f.output(gradient)
    return f


@pytest.mark.parametrize(
    ("name", "dtype"),
    [
        *[(name, "float32") for name in REAL_OR_COMPLEX | REAL],
        *[(name, "complex64") for name in REAL_OR_COMPLEX],
    ],
)
def test_each_rule_agrees_with_autograd_and_keeps_the_primals_sharding(name, dtype):
    f = differentiated((REAL_OR_COMPLEX | REAL)[name], dtype)
    validate(f)
    for primal, gradient in zip(f.inputs, f.outputs, strict=False):
        assert (gradient.shape, gradient.dtype, gradient.sharding) == (
            primal.shape,
            primal.dtype,
            primal.sharding,
        )


def test_a_wrong_rule_cannot_agree_with_the_reference(monkeypatch):
    monkeypatch.setitem(OPS, "neg", replace(OPS["neg"], gradient=lambda f, node, g: [g]))
    with pytest.raises(ValidationError, match="output 1 has the wrong values"):
        validate(differentiated(REAL_OR_COMPLEX["mul"]))


def test_literal_first_and_second_derivatives_of_a_scalar():
    f = Fusion()
    x = f.input((2,), mesh=DeviceMesh([0, 1]), spec="x")
    (slope,) = f.grad(f.sum(f.mul(f.mul(x, x), x)), x)
    f.output(slope)
    f.output(f.grad(f.sum(slope), x)[0])
    inputs = [torch.tensor([2.0, -3.0])]
    shards = simulate(f, inputs)
    assert [[shard.item() for shard in shards[rank]] for rank in (0, 1)] == [[12, 12], [27, -18]]
    with torch.inference_mode():
        validate(f, inputs)


def test_several_outputs_an_intermediate_and_an_unused_input():
    f = Fusion()
    x, unused = f.input((4,), mesh=MESH, spec="x"), f.input((2,), mesh=MESH, partial={"y": "sum"})
    hidden = f.tanh(x)
    gradients = f.grad([f.exp(hidden), f.mul(hidden, x)], [x, hidden, unused], [x, hidden], allow_unused=True)
    assert [f.output(gradient).sharding for gradient in gradients] == [
        x.sharding,
        x.sharding,
        unused.sharding,
    ]
    assert not validate(f)[2].any()


@pytest.mark.parametrize(
    ("spec", "options", "collectives"),
    [
        ((), {}, [("allreduce", "x")]),
        ((None, "x"), {}, [("reduce_scatter", "x")]),
        ((None, "x"), {"mode": "all_gather"}, [("reduce_scatter", "x")]),
    ],
)
def test_query_key_and_value_share_one_reduction_backward(spec, options, collectives):
    f = Fusion()
    x = f.input((2, 4, 6), mesh=MESH, spec=spec)
    projections = [f.linear(x, f.input((8, 6), mesh=MESH, spec="x"), **options) for _ in "qkv"]
    cotangents = [f.input(y.shape, mesh=MESH, spec=y.sharding.spec) for y in projections]
    f.output(f.grad(projections, [x], cotangents)[0])
    validate(f)
    assert_collectives(plan(f), collectives, MESH)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda f, x, y: f.grad(y, [x]), "needs a cotangent"),
        (lambda f, x, y: f.grad(y, [x], f.sum(x)), r"cotangent .* is float32\[\], but its output"),
        (lambda f, x, y: f.grad(y, [x], [x, x]), "as many cotangents"),
        (lambda f, x, y: f.grad(y, [], x), "names no tensor"),
        (lambda f, x, y: f.grad(x, [y], x), "allow_unused"),
        (lambda f, x, y: f.grad(f.detach(y), [x], x), "allow_unused"),
        (lambda f, x, y: f.grad(y, [f.cast(x, "int32")], x), "only floating and complex"),
        (lambda f, x, y: f.grad(y, [Fusion().input((4,), mesh=MESH)], x), "another fusion"),
        (lambda f, x, y: f.grad(f.grad(y, [x], x), [y], x), "depends on how the first is written"),
    ],
)
def test_a_gradient_that_makes_no_sense_is_refused(build, message):
    f = Fusion()
    x = f.input((4,), mesh=MESH)
    with pytest.raises(ShardingError, match=message):
        build(f, x, f.exp(x))
