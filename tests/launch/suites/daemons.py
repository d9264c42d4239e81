"""Every rank starts a process outside its own group, where no launcher looks. Then the run ends."""

import ctypes
import os
import subprocess
import time
from pathlib import Path

import pytest

from harness.world.connect import current_world

pytestmark = pytest.mark.mpi


@pytest.fixture(autouse=True)
def daemon():
    dropped = os.environ.get("DROPPED_PREFIX")
    env = {name: value for name, value in os.environ.items() if not (dropped and name.startswith(dropped))}
    subprocess.Popen(["sleep", "1000"], env=env, start_new_session=True)
    current_world().agree("all have started one")


def test_failure():
    assert current_world().rank != 1


def test_segfault():
    if current_world().rank == 1:
        ctypes.string_at(0)
    current_world().agree("meet")


def test_abort():
    from mpi4py import MPI

    current_world().agree("all are in the body")
    if current_world().rank == 1:
        MPI.COMM_WORLD.Abort(7)
    MPI.COMM_WORLD.Barrier()


def test_waiting():
    Path("waiting").touch()
    time.sleep(1000)
