"""Transformer layers on DP × FSDP × TP meshes: values, gradients and the exact collectives."""

import pytest

from harness import DeviceMesh, Fusion, assert_collectives
from harness.suites import gemm

ON_EIGHT = [pytest.mark.wide, pytest.mark.mpi(min_size=8)]
CASES = [*gemm.on_ranks(4), *[pytest.param(case, marks=ON_EIGHT) for case in gemm.on_ranks(8)]]


@pytest.mark.flat_allreduce
@pytest.mark.parametrize("case", CASES, ids=str)
def test_layer(multidevice, case):
    f = case.build()
    multidevice.execute_and_validate(f)
    if multidevice.executor == "native":  # other systems choose their own
        assert_collectives(multidevice.plan(f), case.collectives, case.meshes)


@pytest.mark.mpi(min_size=4)
def test_a_tensor_parallel_mlp_reduces_once(multidevice):
    mesh, f = DeviceMesh([[0, 1], [2, 3]], axes=("dp", "tp")), Fusion()
    x = f.input((4, 6, 8), mesh=mesh, spec=("dp",))
    up = f.input((16, 8), mesh=mesh, spec=("tp", None))
    down = f.input((8, 16), mesh=mesh, spec=(None, "tp"))
    f.output(f.linear(f.gelu(f.linear(x, up)), down))
    multidevice.execute_and_validate(f)
    assert_collectives(multidevice.plan(f), [("allreduce", "tp")], mesh)


@pytest.mark.executors("native")
@pytest.mark.mpi(min_size=4)
def test_a_weight_gradient_gathers_neither_operand(multidevice):
    mesh, f = DeviceMesh([[0, 1], [2, 3]], axes=("fsdp", "tp")), Fusion()
    x = f.input((4, 6, 8), mesh=mesh, spec=("fsdp",))
    weight = f.input((16, 8), mesh=mesh, spec=("tp", "fsdp"))
    cotangent = f.input((4, 6, 16), mesh=mesh, spec=("fsdp", None, "tp"))
    (gradient,) = f.grad(f.linear(x, weight), [weight], cotangent)
    f.output(gradient)
    multidevice.execute_and_validate(f)
    assert_collectives(multidevice.plan(f), [("reduce_scatter", "fsdp")], mesh)
