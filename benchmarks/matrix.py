"""The pipeline matrix on UCC, against as many pytest-mpi tests that import torch and do one barrier."""

import tempfile
from pathlib import Path

from measure import command_timer, show, take_turns

PEER = """
import pytest
import torch
from mpi4py import MPI

@pytest.mark.mpi
@pytest.mark.parametrize("number", range(568))
def test_barrier(number):
    MPI.COMM_WORLD.Barrier()
"""
PYTEST = ("mpirun", "-np", "4", "pytest", "-q")

with tempfile.TemporaryDirectory() as folder:
    Path(folder, "test_peer.py").write_text(PEER)
    root = Path(__file__).parents[1]
    timers = {
        "ours": command_timer(
            *PYTEST, "tests/multidevice/test_pipeline.py", "--harness-backend=ucc", cwd=root
        ),
        "peer": command_timer(*PYTEST, "--with-mpi", "-p", "no:fusion_harness", cwd=folder),
    }
    show("the matrix on ucc, against pytest-mpi", *take_turns(timers, 3).values(), 2, "s")
