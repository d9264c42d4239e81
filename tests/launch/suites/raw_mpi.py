"""Each failing test leaves something in MPI, and the test after it must get only its own messages."""

import numpy as np
import pytest
from mpi4py import MPI

pytestmark = pytest.mark.mpi
WORLD = MPI.COMM_WORLD


@pytest.fixture(scope="module", params=["world", "dup", "other dup", "cart"])
def comm(request, communicators):
    return communicators[request.param]


@pytest.fixture(scope="module")
def communicators():
    return {
        "world": WORLD,
        "dup": WORLD.Dup(),
        "other dup": WORLD.Dup(),
        "cart": WORLD.Create_cart([WORLD.size]),
    }


LEFT_BEHIND = {
    "send": lambda comm: comm.Send(np.full(1, -1), dest=1),
    "bcast": lambda comm: comm.Bcast(np.full(1, -1), root=0),
    "ibcast": lambda comm: KEPT.append(comm.Ibcast(np.full(1, -1), root=0)),
    "irecv": lambda comm: KEPT.append(comm.irecv(source=1)),
}
KEPT = []


@pytest.mark.parametrize(
    ("left", "fails"), [(left, fails) for left in LEFT_BEHIND for fails in (True, False)]
)
def test_messages(comm, left, fails):
    if fails:
        assert comm.rank != 1, "on purpose"
        if comm.rank == 0:
            LEFT_BEHIND[left](comm)
        return
    data = np.full(1, 7 if comm.rank == 0 else 0)
    comm.Bcast(data, root=0)
    assert data[0] == 7
    comm.Ibcast(data := np.full(1, 8 if comm.rank == 0 else 0), root=0).Wait()
    assert data[0] == 8
    assert comm.sendrecv(comm.rank, (comm.rank + 1) % comm.size) == (comm.rank - 1) % comm.size
    assert (
        comm.sendrecv(comm.rank, (comm.rank - 1) % comm.size, source=(comm.rank + 1) % comm.size)
        == (comm.rank + 1) % comm.size
    )
    assert not isinstance(comm, MPI.Cartcomm) or comm.coords == [comm.rank]
