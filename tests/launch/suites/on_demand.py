"""A suite for plain pytest, which starts 3 ranks for the tests that need them."""

import ctypes
import os
import random
import time
import warnings

import numpy
import pytest
import torch
import torch.distributed as dist

from harness import Collective, DeviceMesh, Fusion, Sharding, UsageError

RANK_ON_IMPORT = int(os.environ.get("RANK", -1))
UNSEEDED = [random.random(), numpy.random.random(), torch.rand(()).item()]
MESH = DeviceMesh(range(3))
WHOLE = torch.arange(12.0).view(6, 2)


def note(event):
    with open("events", "a") as file:
        file.write(f"{RANK_ON_IMPORT} {event}\n")


def gather():
    f = Fusion()
    f.output(f.set(f.input(WHOLE.shape, mesh=MESH, spec=("x",)), spec=()))
    return f


@pytest.fixture(scope="session")
def of_session():
    note("session up")
    yield
    note("session down")


@pytest.fixture(scope="class")
def of_class(request):
    note(f"{request.cls.__name__} up")
    yield
    note(f"{request.cls.__name__} down")
    if request.cls.__name__ == "TestLeftBehind" and RANK_ON_IMPORT == 1:
        raise KeyError("in a late teardown")


def test_ordinary_tests_stay_here():
    assert RANK_ON_IMPORT == -1


def test_a_fusion_stays_on_sim(multidevice):
    assert (multidevice.backend, multidevice.size, RANK_ON_IMPORT) == ("sim", 3, -1)
    multidevice.execute_and_validate(gather())


@pytest.mark.usefixtures("of_session", "of_class")
class TestScopes:
    @pytest.mark.parametrize("n", [1, 2])
    def test_on_ranks(self, spmd, n):
        note(f"test {n}")

    @pytest.mark.skip
    def test_skipped_between(self):
        pass

    def test_on_ranks_again(self, spmd):
        note("test 3")


class TestLeftBehind:
    def test_holds_a_fixture(self, spmd, of_class):
        pass

    def test_ends_its_scope(self):
        pass


def test_each_rank_has_imported_the_module_itself(spmd, of_session):
    assert (RANK_ON_IMPORT, spmd.local_rank, spmd.size) == (spmd.rank, spmd.rank, 3)
    for number in UNSEEDED:
        assert len(set(spmd.world.allgather("compare", repr(number).encode()))) == 3


@pytest.mark.skipif("RANK" not in os.environ, reason="as many suites say")
def test_torch_distributed(spmd):
    spmd.init_process_group()
    total = torch.tensor(spmd.rank)
    dist.all_reduce(total)
    assert total == 3


@pytest.mark.parametrize("call", ["compile", "execute", "collective", "shard"])
def test_multidevice_moves_to_ranks(multidevice, call):
    if call == "compile":
        run = multidevice.compile(gather())
        assert torch.equal(run([WHOLE.chunk(3)[multidevice.rank]])[0], WHOLE)
    elif call == "execute":
        assert torch.equal(multidevice.execute(gather(), [WHOLE])[0], WHOLE)
    elif call == "collective":
        assert (
            multidevice.collective(Collective("allreduce", (0, 1, 2), counts=(1,), op="sum"), torch.ones(1))
            == 3
        )
    else:
        rows = Sharding(MESH, ("x",))
        multidevice.assert_shard(multidevice.shard(WHOLE, rows), WHOLE, rows)
    assert (multidevice.backend, RANK_ON_IMPORT) == ("gloo", multidevice.rank)


@pytest.fixture
def shard(multidevice):
    return multidevice.shard(WHOLE, Sharding(MESH, ("x",)))


def test_a_fixture_moves_it(shard):
    assert shard[0, 0] == 4 * RANK_ON_IMPORT


def test_catching_the_error_does_not_pass(multidevice):
    with pytest.raises(UsageError):
        multidevice.compile(gather())


def test_asks_by_name(request):
    assert request.getfixturevalue("spmd").size == 3


class TestOwnFixture:
    @pytest.fixture
    def spmd(self):
        return "mine"

    def test_of_the_same_name(self, spmd):
        assert (spmd, RANK_ON_IMPORT) == ("mine", -1)


def test_fails_on_rank_2(spmd):
    print(f"said by rank {spmd.rank}")
    print('event: {"kind": "done"}')
    assert spmd.rank != 2
    spmd.world.agree("meet")


@pytest.mark.xfail(strict=True)
def test_xfails(spmd):
    assert spmd.rank != 1


@pytest.mark.mpi(min_size=4)
def test_too_wide(spmd):
    pass


@pytest.mark.parametrize("size", [int(os.environ.get("WORLD_SIZE", 1))])
def test_id_depends_on_the_world(spmd, size):
    pass


def test_warns(spmd, record_property, record_testsuite_property):
    record_testsuite_property("world", spmd.size)
    spmd.show("a line of progress") if spmd.rank == 0 else None
    if spmd.rank == 1:
        warnings.warn("from rank 1", stacklevel=1)


def test_before_the_crashes(spmd):
    note("crashes")


def test_segfaults(spmd):
    if spmd.rank == 2:
        time.sleep(0.5)
        ctypes.string_at(0)


@pytest.mark.rank_timeout(2)
def test_hangs(spmd):
    time.sleep(1000 * (spmd.rank == 1))


@pytest.fixture
def exits_in_teardown(spmd):
    yield
    if spmd.rank == 1:
        os._exit(0)


def test_crashes_in_teardown(exits_in_teardown):
    pass


def test_new_ranks_go_on(spmd, of_session):
    spmd.world.agree("meet")
