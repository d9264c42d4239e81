"""Tests that set up torch's default group themselves, in a run with no MPI."""

import sys

import pytest
import torch
import torch.distributed as dist

pytestmark = pytest.mark.mpi(min_size=2)


@pytest.fixture(scope="module", autouse=True)
def default_group():
    dist.init_process_group("gloo")
    yield
    dist.destroy_process_group()


def test_sum():
    total = torch.ones(1)
    dist.all_reduce(total)
    assert total == dist.get_world_size()


def test_fails_on_rank_1():
    assert dist.get_rank() != 1


def test_mpi_is_not_loaded():
    assert "mpi4py.MPI" not in sys.modules


@pytest.mark.unchecked_collectives
def test_fatal_raise():
    if dist.get_rank() == 1:
        raise ValueError("the first cause")
    dist.barrier()
