"""A suite that knows only pytest-mpi."""

import pytest


@pytest.fixture
def comm():
    from mpi4py import MPI

    return MPI.COMM_WORLD


@pytest.mark.mpi(min_size=2)
def test_sum(comm):
    assert comm.size >= 2
    assert comm.allreduce(1) == comm.size


@pytest.mark.mpi(min_size=3)
def test_needs_three(comm):
    assert comm.size >= 3


@pytest.mark.mpi
def test_paths(comm, mpi_tmp_path, mpi_tmpdir, mpi_file_name):
    assert len(set(comm.allgather((mpi_tmp_path, str(mpi_tmpdir), mpi_file_name)))) == 1
    assert mpi_tmp_path.is_dir()
    assert mpi_tmpdir.isdir()


@pytest.mark.mpi_skip
def test_serial_only():
    pass


@pytest.mark.mpi_xfail
def test_fails_in_parallel(comm):
    assert comm.size == 1


def test_unmarked():
    pass


@pytest.mark.mpi
@pytest.mark.mpi_skip
def test_marked_both_ways():
    pass
