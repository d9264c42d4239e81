"""Hand-written checks reach the summary, the HTML report and the GPU requirement."""

from types import SimpleNamespace

import pytest
import torch

from harness import DeviceMesh, Fusion, Multidevice
from harness.checks.outcomes import PASSED
from harness.runner.opening import open_multidevice
from tests.unit.plugin.test_pictures import HOSTILE, Page

# One real rank whose device is only called cuda. This tests the bookkeeping, and is no run on a GPU.
SUITE = f"""
import pytest, torch
from harness import DeviceMesh, Sharding, Spmd
from harness.world.identity import Identity
from harness.world.socket_world import SocketWorld
from harness.world.transport import Transport

WHOLE, EVERYWHERE = torch.arange(6.0), Sharding(DeviceMesh([0]))

@pytest.fixture
def spmd():
    return Spmd(SocketWorld(Identity(), Transport({{}}), 60), torch.device("cuda"))

def test_local(spmd):
    spmd.assert_shard(WHOLE, WHOLE, EVERYWHERE, name={HOSTILE!r})
    spmd.assert_shard(WHOLE, WHOLE, EVERYWHERE)

def test_moved_on_the_cpu(spmd):
    spmd.moved_data(torch.device("cpu"))

@pytest.mark.xfail
def test_moved_and_failed(spmd):
    spmd.moved_data()
    assert False

def test_moved(spmd):
    spmd.moved_data()

def test_wrong(spmd):
    spmd.assert_shard(WHOLE * 0, WHOLE, EVERYWHERE, name="k.bias")
"""


@pytest.fixture
def run(pytester):
    pytester.makepyfile(test_suite=SUITE)
    return lambda *flags: pytester.runpytest_subprocess("-pno:hypothesispytest", "--harness-ranks=1", *flags)


def test_checks_are_counted_and_drawn(run, pytester):
    result = run("--harness-report=r.html", "--harness-require-gpu")
    result.stdout.re_match_lines([r"assert_shard +2 +1 +0 +0$"])
    result.stdout.fnmatch_lines(["*2 tests ran on a GPU and passed; 1 moved data between ranks"])
    page = Page(pytester.path / "r.html")
    for text in (f"{HOSTILE}: passed", "assert_shard: passed", "k.bias: wrong", "the whole of k.bias"):
        assert text in page.text
    assert "script" not in [tag for tag, _ in page.tags]


def test_a_gpu_run_in_which_no_passing_test_moved_data_fails(run):
    result = run("--harness-require-gpu", "-k", "local or cpu or failed")
    result.assert_outcomes(passed=2, xfailed=1, deselected=2)
    result.stdout.fnmatch_lines(["*FAILED, 1 tests ran on a GPU and passed, but none moved data*"])
    assert result.ret == pytest.ExitCode.TESTS_FAILED


@pytest.mark.parametrize(("spec", "moves"), [(("x",), False), ((), True)])
def test_a_fusion_moved_data_if_its_result_needs_other_ranks(spec, moves):
    f, sim = Fusion(), open_multidevice()
    f.output(f.neg(f.input((8,), mesh=DeviceMesh(range(4)), spec=("x",)), spec=spec))
    sim.execute_and_validate(f)
    assert not sim.has_moved_data("cpu")  # one process played all ranks
    world = SimpleNamespace(rank=0, size=4, local_rank=0, local_size=4)
    backend = SimpleNamespace(name="nccl", size=4, device=torch.device("cuda"))
    real = Multidevice(SimpleNamespace(name="native", world=world, backend=backend))
    real.record(PASSED, fusion=f)
    assert (real.has_moved_data("cuda"), real.has_moved_data("cpu")) == (moves, False)
