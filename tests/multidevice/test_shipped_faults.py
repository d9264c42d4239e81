"""Faults that real systems have shipped. `allclose` passes over many of them."""

import pytest
import torch

from harness import Collective, CollectiveMismatchError
from harness.suites import shipped_faults as faults

native = pytest.mark.executors("native")


@pytest.mark.parametrize("case", list(faults.cases()), ids=str)
def test_scenario(multidevice, case):
    multidevice.execute_and_validate(case.build())


@native
def test_replicas_are_bitwise_equal(multidevice):
    multidevice.execute_and_validate(faults.replicas_of_a_sum.build(), bitwise_replicas=True)


@native
@pytest.mark.flat_allreduce
@pytest.mark.parametrize("case", faults.COLLECTIVES, ids=str)
def test_no_needless_collective(multidevice, case):
    planned = multidevice.plan(case.build()).collectives
    assert [(one.kind, one.team) for one in planned] == faults.COLLECTIVES[case]


@native
def test_a_free_order_saves_the_copy(multidevice):
    fusion = faults.inner_axis_gather.build()
    (shard,) = multidevice.execute_and_validate(fusion)
    assert multidevice.plan(fusion).copies == faults.COPIES[faults.inner_axis_gather]
    assert shard is None or shard.stride() == (1, 5)


@native
def test_a_reshape_keeps_a_mesh_axis_of_size_one(multidevice):
    assert faults.unit_mesh_axis.build().outputs[0].sharding.spec == (("y",), ("x",))


@native
@pytest.mark.mpi(min_size=2)
def test_ranks_that_disagree_on_a_count_get_an_error(multidevice):
    """NVIDIA/nccl#1417, where they hang."""
    count = 6 if multidevice.rank else 8
    allreduce = Collective("allreduce", tuple(range(multidevice.size)), counts=(count,), op="sum")
    with pytest.raises(CollectiveMismatchError, match=r"(?s)counts \[8\].*counts \[6\]"):
        multidevice.collective(allreduce, torch.ones(count, device=multidevice.device))
