import pytest
import torch
from torch.nn import functional

from harness import (
    DeviceMesh,
    Fusion,
    ShardingError,
    UsageError,
    assert_collectives,
    load_case,
    plan,
    save_case,
)
from harness.runner.opening import open_multidevice
from harness.suites import gemm, transformer_ops
from harness.validation.inputs import default_inputs

MESH = DeviceMesh([[0, 1], [2, 3]])
validate = open_multidevice().execute_and_validate


@pytest.mark.parametrize("dtype", ["float64", "float16", "bfloat16"])
@pytest.mark.parametrize("name", transformer_ops.OPS)
def test_each_op_and_gradient_in_other_dtypes(name, dtype):
    validate(transformer_ops.build(name, 5, backward=True, dtype=dtype))


@pytest.mark.parametrize(
    ("ours", "torchs"),
    [
        (lambda f, x: f.slice(x, -1, -4), lambda x: x[..., -4:]),
        (lambda f, x: f.slice(x, 1, 1, 99, 3), lambda x: x[:, 1::3]),
        (lambda f, x: f.slice(x, 1, 4, 2), lambda x: x[:, 4:2]),
        (lambda f, x: f.slice(x, 1), lambda x: x),
        (lambda f, x: f.cat([x, f.cast(x, "float64")], -2), lambda x: torch.cat([x, x.double()], -2)),
        (lambda f, x: f.transpose(x, 0, -1), lambda x: x.transpose(0, -1)),
        (lambda f, x: f.softmax(x, 1), lambda x: x.softmax(1)),
        (lambda f, x: f.softmax(f.mul(x, 500)), lambda x: (x * 500).softmax(-1)),
        (lambda f, x: f.softmax(f.slice(x, 2, 0, 0)), lambda x: x[..., :0]),
        (lambda f, x: f.layer_norm(x, (5, 7), eps=0.1), lambda x: functional.layer_norm(x, (5, 7), eps=0.1)),
        (lambda f, x: f.rms_norm(f.mul(x, 1e-3), 7), lambda x: functional.rms_norm(x * 1e-3, (7,))),
        (
            lambda f, x: f.scaled_dot_product_attention(x, x, x, scale=0.3),
            lambda x: functional.scaled_dot_product_attention(x, x, x, scale=0.3),
        ),
        (
            lambda f, x: f.causal_attention(f.slice(x, 1, 2), x, x),
            lambda x: functional.scaled_dot_product_attention(x[:, 2:], x, x, is_causal=True),
        ),
    ],
)
def test_ops_and_gradients_agree_with_torch_in_the_same_dtype(ours, torchs):
    f = Fusion()
    x = f.input((2, 5, 7), mesh=MESH, spec=(None, "y", "x"))
    y = f.output(ours(f, x))
    f.output(f.grad(y, [x], f.input(y.shape, mesh=MESH, dtype=y.dtype))[0])
    inputs = default_inputs(f)
    result = torchs(inputs[0].requires_grad_())
    assert result.dtype == y.dtype
    validate(f, inputs, expected=[result, *torch.autograd.grad(result, inputs[0], inputs[1])])


@pytest.mark.parametrize(
    ("name", "collectives"),
    [
        ("matmul-batch", {}),
        ("softmax", {("allreduce", "x"): 2}),
        ("layer_norm", {("allreduce", "x"): 2}),
        ("rms_norm", {("allreduce", "x"): 1}),
        ("gelu", {}),
        ("embedding-rows", {("allreduce", "x"): 1}),
        ("attention-sequence", {("allgather", "x"): 2}),
    ],
)
def test_an_op_along_a_sharded_dim_moves_no_more_than_it_must(name, collectives):
    assert_collectives(
        plan(transformer_ops.build(name, 8, backward=False)), collectives, transformer_ops.MESH
    )


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda f, x, n: f.softmax(x, 2), "names dim 2"),
        (lambda f, x, n: f.softmax(x, [0, 1]), "dim must be an integer"),
        (lambda f, x, n: f.softmax(n), "floating tensors"),
        (lambda f, x, n: f.gelu(x, "fast"), "'none' or 'tanh'"),
        (lambda f, x, n: f.layer_norm(x, [4]), "must be how shape"),
        (lambda f, x, n: f.layer_norm(x, 6, x), r"weight must have shape \[6\]"),
        (lambda f, x, n: f.rms_norm(x, 6, eps=-1), "negative"),
        (lambda f, x, n: f.rms_norm(x, 6, eps="1e-5"), "finite number"),
        (lambda f, x, n: f.slice(x, 0, step=0), "step must be positive"),
        (lambda f, x, n: f.slice(x, 0, 1.5), "must be an integer"),
        (lambda f, x, n: f.cat([]), "one or more"),
        (lambda f, x, n: f.cat([x, n]), "differ only in dim 0"),
        (lambda f, x, n: f.embedding(x, x), "indices are int64 or int32"),
        (lambda f, x, n: f.embedding(n, n), "2-D table"),
        (lambda f, x, n: f.causal_attention(x, f.transpose(x, 0, 1), x), "query, key and value must be"),
        (lambda f, x, n: f.linear(x, f.transpose(x, 0, 1)), "contracted extents 6 and 4 differ"),
        (lambda f, x, n: f.silu(torch.ones(2)), "made by this fusion"),
    ],
)
def test_bad_arguments_are_refused_as_the_op_is_built(build, message):
    f = Fusion()
    with pytest.raises(ShardingError, match=message):
        build(f, f.input((4, 6), mesh=MESH), f.input((4,), mesh=MESH, dtype="int64"))


@pytest.mark.parametrize("index", [-1, 8])
def test_an_index_outside_a_sharded_table_is_an_error_and_not_zeros(index):
    f = transformer_ops.build("embedding-rows", 8, backward=False)
    with pytest.raises(UsageError, match=f"index {index} is outside"):
        validate(f, [torch.full((4, 6), index), torch.ones(8, 3)])


def test_case_files_hold_every_op_and_its_gradient(tmp_path):
    layers = [case.build() for case in gemm.on_ranks(4) if case.name == "block-pp2-tp2-sp-backward-bfloat16"]
    for f in [layers[0], *[transformer_ops.build(name, 5, backward=True) for name in transformer_ops.OPS]]:
        save_case(f, tmp_path / "saved.case.yaml")
        assert load_case(tmp_path / "saved.case.yaml").digest() == f.digest()
