"""Faults that cost the world. Each `test_fatal_…` strikes one rank while the others wait."""

import ctypes
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from harness.world.connect import current_world

pytestmark = pytest.mark.mpi


def is_rank(rank):
    return current_world().rank == rank


def raw_barrier():
    from mpi4py import MPI

    MPI.COMM_WORLD.Barrier()


def test_first_passes():
    pass


def test_second_fails():
    assert not is_rank(1)


@pytest.mark.rank_timeout(2)
def test_fatal_loop():
    current_world().agree("an earlier collective")
    while is_rank(1):
        time.sleep(0.01)
    current_world().agree("the last collective")


@pytest.mark.rank_timeout(2)
def test_fatal_holding_the_gil():
    if is_rank(0):
        ctypes.PyDLL(None).sleep(1000)
    raw_barrier()


@pytest.mark.rank_timeout(2)
def test_fatal_suspended():
    if is_rank(1):
        os.kill(os.getpid(), signal.SIGSTOP)


def test_fatal_raise_beside_raw_call():
    if is_rank(2):
        raise ValueError("the first cause")
    raw_barrier()


def test_fatal_skip_beside_raw_call():
    if is_rank(1):
        pytest.skip("not today")
    raw_barrier()


def test_fatal_segfault():
    if is_rank(2):
        subprocess.Popen(["sleep", "1000"], start_new_session=True)
        print("last words")
        ctypes.string_at(0)
    current_world().agree("meet")


def test_fatal_exit():
    if is_rank(1):
        os._exit(0)
    raw_barrier()


def test_fatal_kill():
    if is_rank(0):
        os.kill(os.getpid(), signal.SIGKILL)
    current_world().agree("meet")


def test_fatal_abort():
    from mpi4py import MPI

    if is_rank(1):
        MPI.COMM_WORLD.Abort(7)
    raw_barrier()


def test_waiting_for_a_signal():
    current_world().agree("all are here")
    Path("waiting").touch()
    time.sleep(1000)


def test_last_passes():
    current_world().agree("meet")
