"""Fusions on a hybrid mesh. Run with `fusion-harness test --slices 2`, or `pytest --harness-slices 2`."""

import pytest

from harness import Fusion, assert_dcn_bytes

pytestmark = pytest.mark.slices(2)


def summed_gradients(topology):
    f, mesh = Fusion(), topology.mesh()
    gradients = f.input((256, 33), mesh=mesh, partial={"dcn": "sum", "ici": "sum"})
    f.output(f.set(gradients, mesh=mesh))
    return f


def test_gradients_are_summed_over_all_slices(multidevice, topology):
    multidevice.execute_and_validate(summed_gradients(topology))


def test_gradients_cross_the_dcn_once_each_way(topology):
    gradient_bytes = 256 * 33 * 4
    assert_dcn_bytes(summed_gradients(topology), topology, at_most=2 * (topology.slices - 1) * gradient_bytes)


def test_tensor_parallelism_stays_inside_a_slice(multidevice, topology):
    f, mesh = Fusion(), topology.mesh(tp=-1)
    x = f.input((8, 12), mesh=mesh, spec=("dcn", "tp"))
    w = f.input((12, 5), mesh=mesh, spec=("tp",))
    f.output(f.matmul(x, w, spec=("dcn",)))
    multidevice.execute_and_validate(f)
    assert_dcn_bytes(f, topology, at_most=0)
