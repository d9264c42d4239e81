"""Real ranks: backends go on after a fault, work without MPI, and leave torch's default group alone."""

import json
import sys
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest

from harness.backends.registry import why_unavailable
from harness.launch.launchers import LocalLauncher, MpirunLauncher
from harness.launch.run import launch
from harness.world.connect import current_world

SCENARIOS = Path(__file__).with_name("backend_scenarios.py")


@cache
def run(with_mpi):
    names = ["mpi"] if with_mpi else ["ucc", "gloo"]
    names = [name for name in names if not why_unavailable(name, current_world())]
    launcher = MpirunLauncher() if with_mpi else LocalLauncher()
    with NamedTemporaryFile() as report:
        command = [sys.executable, str(SCENARIOS), report.name, *names]
        result = launch(command, 4, launcher=launcher, timeout=300)
        assert result.status == 0, result.stdout + result.stderr
        return json.load(report)


# A bare "mpi" as an id would count as pytest-mpi's mark.
@pytest.fixture(params=["mpi", "ucc", "gloo"], ids="on {}".format)
def saw(request):
    if reason := why_unavailable(request.param, current_world()):
        pytest.skip(reason)
    return lambda label: run(request.param == "mpi")[f"{request.param} {label}"]


def kinds(outcomes):
    return [str(outcome).partition(":")[0] for outcome in outcomes]


def test_a_rank_that_stays_away_from_a_new_team_frees_the_others(saw):
    assert (
        kinds(saw("absent from a new team")) == ["PeerFailedError", "RuntimeError"] + ["PeerFailedError"] * 2
    )


@pytest.mark.parametrize("count", [3, 2**19])
def test_an_abandoned_collective_does_not_leak_into_the_next(saw, count):
    assert saw(f"before {count}") == [[4]] * 4
    assert kinds(saw(f"absent {count}")) == ["PeerFailedError"] * 2 + ["RuntimeError", "PeerFailedError"]
    assert saw(f"after {count}") == [[10]] * 4


@pytest.mark.parametrize(("what", "odd"), [("root", "root 0"), ("count", "[5, 5, 5]"), ("dtype", "float64")])
def test_members_that_disagree_get_a_table(saw, what, odd):
    outcomes = saw(f"other {what}")
    assert kinds(outcomes) == ["CollectiveMismatchError"] * 2 + ["None", "CollectiveMismatchError"]
    assert odd in outcomes[0]


def test_the_checked_front_returns_what_arrived(saw):
    assert saw("checked") == [[], [3, 3, 1, 1, 0, 0], None, []]


def test_mpi_is_refused_and_never_loaded_without_its_launcher():
    seen = run(False)
    assert kinds(seen["open mpi"]) == ["UnavailableError"] * 4
    assert "mpirun" in seen["open mpi"][0]
    assert seen["MPI loaded"] == [False] * 4


def test_the_default_group_is_made_on_request_and_replaced_after_a_fault():
    seen = run(False)
    assert seen["default group untouched"] == [True] * 4
    assert seen["default group"] == seen["default group replaced"] == [10] * 4


def test_failed_tests_do_not_pile_up_idle_groups():
    """Ten failures on two groups of three threads each would leave 60."""
    assert max(run(False)["threads gained"]) < 30


def test_calls_that_outlive_a_fault_reach_neither_the_old_groups_nor_the_new():
    errors = [error for of_rank in run(False)["late calls"] for error in of_rank]
    assert len(errors) == 80
    assert [error for error in errors if "Could not resolve the process group" not in error] == []


def test_a_default_group_of_the_users_is_used_and_kept():
    assert run(False)["the user's group"] == [[10, True, [4]]] * 4


def test_the_calls_that_only_nccl_uses():
    assert run(False)["native allgather"] == [[[3], [1], [2], [0]]] * 4
    assert run(False)["native reduce_scatter"] == [[33], [23], [13], [3]]
