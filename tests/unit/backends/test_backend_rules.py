"""What backends refuse, how reductions are staged, and which rank gets a GPU."""

import math

import pytest
import torch

from harness.backends import reductions
from harness.backends.c10d import nccl_settings
from harness.backends.devices import why_no_gpu
from harness.backends.protocol import Transfer
from harness.backends.registry import open_backend, why_unavailable
from harness.backends.sim import SimBackend
from harness.errors import (
    BackendError,
    CollectiveMismatchError,
    SimulatedWorldError,
    UnavailableError,
    UsageError,
)
from harness.layout.collective import Collective
from harness.runner.opening import open_multidevice
from harness.world.connect import current_world

SUM = Collective("allreduce", (0, 1), None, (2,), "sum")


def part(collective, rank, dtype=torch.float32):
    send = torch.ones(collective.send_size(rank), dtype=dtype)
    return Transfer(collective, rank, send, send.new_zeros(collective.receive_size(rank)))


@pytest.mark.parametrize(
    ("collective", "rule"),
    [
        (Collective("allsum", (0, 1), None, (2,)), "kind must be one of"),
        (Collective("allgather", (0, 0), None, (1, 1)), "distinct ranks"),
        (Collective("allgather", (0, 4), None, (1, 1)), "from 0 to 3"),
        (Collective("allgather", (0, 1), 0, (1, 1)), "takes no root"),
        (Collective("allgather", (0, 1), None, (1, 1), "sum"), "takes no op"),
        (Collective("allgather", (0, 1), None, (1, -1)), "none negative"),
        (Collective("alltoall", (0, 1), None, (1, 1)), "takes 4 count"),
        (Collective("broadcast", (0, 1), 2, (1,)), "root must be a member"),
        (Collective("sendrecv", (0, 1, 2), 0, (1,)), "one pair"),
        (Collective("allreduce", (0, 1), None, (1,), "avg"), '"sum" or "max"'),
        (Collective("allgather", (2, 1), None, (1, 1)), "rank 0 is not a member"),
    ],
)
def test_a_collective_that_makes_no_sense_is_refused(collective, rule):
    with pytest.raises(BackendError, match=rule):
        SimBackend(4).run([Transfer(collective, 0, torch.ones(1), torch.ones(1))])


@pytest.mark.parametrize(
    ("others", "row"),
    [
        ([], "rank 1  no call"),
        ([part(SUM, 1, torch.int32)], "rank 1 .*int32"),
        ([part(Collective("allreduce", (0, 1), None, (3,), "sum"), 1)], r"rank 1 .*counts \[3\]"),
        ([part(Collective("reduce", (0, 1), 0, (2,), "sum"), 1)], "rank 1  reduce"),
    ],
)
def test_sim_shows_who_called_what(others, row):
    with pytest.raises(CollectiveMismatchError, match=row):
        SimBackend(2).run([part(SUM, 0), *others])


def test_complex_numbers_have_no_max():
    collective = Collective("allreduce", (0,), None, (2,), "max")
    with pytest.raises(BackendError, match="no order"):
        SimBackend(1).run([part(collective, 0, torch.complex64)])


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float32, torch.float64])
def test_floats_are_staged_as_integers_that_sort_alike(dtype):
    info = torch.finfo(dtype)
    subnormal = info.tiny / 4
    rising = [-math.inf, info.min, -1, -subnormal, -0.0, 0.0, subnormal, 1, info.max, math.inf, -math.nan]
    values = torch.tensor(rising, dtype=dtype)
    back = torch.zeros_like(values)
    keys, _ = reductions.stage(values, back, "max")
    assert (keys[1:] > keys[:-1]).all()
    reductions.unstage(keys, back, "max")
    torch.testing.assert_close(back, values, rtol=0, atol=0, equal_nan=True)


def test_ranks_share_a_gpu_only_when_told_to():
    assert why_no_gpu(4, 4, share=False) is None
    assert "FUSION_HARNESS_SHARE_GPUS=1" in why_no_gpu(1, 4, share=False)
    assert why_no_gpu(1, 4, share=True) is None
    assert "no CUDA device" in why_no_gpu(0, 1, share=True)


def test_nccl_is_told_about_a_shared_gpu_in_the_way_that_its_version_needs():
    assert nccl_settings(1, (2, 32, 3), sharing=False) == {"NCCL_RUNTIME_CONNECT": "0"}
    assert nccl_settings(1, (2, 32, 3), sharing=True)["NCCL_MULTI_RANK_GPU_ENABLE"] == "1"
    assert len({nccl_settings(rank, (2, 27, 5), sharing=True)["NCCL_HOSTID"] for rank in range(4)}) == 4


def test_an_unknown_backend_is_refused_with_the_choices():
    with pytest.raises(UsageError, match="sim, mpi, ucc, gloo, nccl"):
        why_unavailable("ucx", current_world())


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")
def test_nccl_without_a_gpu_is_an_error_and_no_fallback():
    with pytest.raises(UnavailableError, match="CUDA"):
        open_backend("nccl", current_world())


def test_one_ranks_collective_means_nothing_on_sim():
    with pytest.raises(SimulatedWorldError):
        open_multidevice(ranks=2).collective(SUM, torch.ones(2))
