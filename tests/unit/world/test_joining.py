"""The parts of the control plane that need no second process."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.errors import ClusterError, UsageError
from harness.launch.launchers import reserved_port
from harness.launch.tagged_lines import TaggedLines
from harness.layout.naming import name_ranks
from harness.world import connections, handshake
from harness.world.deadlock import WaitState, deadlocked_ranks
from harness.world.identity import Identity, detect_identity
from harness.world.rendezvous import ADDRESS_VARIABLE, slurm_address

OPEN_MPI = {
    f"OMPI_COMM_WORLD_{k}": v
    for k, v in {"RANK": "3", "SIZE": "4", "LOCAL_RANK": "1", "LOCAL_SIZE": "2"}.items()
}
STEP = {
    "SLURM_JOB_ID": "7",
    "SLURM_STEP_ID": "0",
    "SLURM_PROCID": "6",
    "SLURM_STEP_NUM_TASKS": "7",
    "SLURM_LOCALID": "0",
    "SLURM_NODEID": "3",
    "SLURM_STEP_TASKS_PER_NODE": "2(x3),1",
}
IN_SHELL = {"SLURM_PTY_PORT": "40001"}
TORCHRUN = {"RANK": "1", "WORLD_SIZE": "2", "TORCHELASTIC_RUN_ID": "none"}


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({}, Identity()),
        (OPEN_MPI, Identity(3, 4, 1, 2, "openmpi", True)),
        ({"PMI_RANK": "1", "PMI_SIZE": "2"}, Identity(1, 2, 1, 2, "mpich", True)),
        (STEP, Identity(6, 7, 0, 1, "srun", False)),
        (STEP | {"PMI_RANK": "6", "PMI_SIZE": "7"}, Identity(6, 7, 0, 1, "srun", True)),
        (STEP | OPEN_MPI, Identity(3, 4, 1, 2, "openmpi", True)),
        (STEP | OPEN_MPI | TORCHRUN, Identity(1, 2, 1, 2, "torchrun", False)),
        ({"SLURM_PROCID": "0", "SLURM_NTASKS": "8"}, Identity()),  # a batch script
        (STEP | IN_SHELL, Identity(6, 7, 0, 1, "srun", False)),
        (STEP | IN_SHELL | {"SLURM_PROCID": "0", "SLURM_STEP_NUM_TASKS": "1"}, Identity()),
        (STEP | IN_SHELL | {"SLURM_STEP_ID": "4294967290"}, Identity()),  # salloc's shell
        (OPEN_MPI | {"OMPI_COMM_WORLD_LOCAL_SIZE": "4"}, Identity(3, 4, 3, 4, "openmpi", True)),
        ({"RANK": "1", "WORLD_SIZE": "2"}, Identity()),
        (OPEN_MPI | {"FUSION_HARNESS_RANK_PID": "0"}, Identity()),  # a rank's child
    ],
)
def test_the_innermost_launcher_gives_the_identity(env, expected):
    assert detect_identity(env) == expected


@pytest.mark.parametrize("has_terminal", [False, True], ids=["started from the shell", "the shell"])
def test_slurm_s_first_task_is_a_rank_unless_it_has_the_terminal(has_terminal):
    outer, inner = os.openpty()
    script = f"import os; {f'os.open({os.ttyname(inner)!r}, os.O_RDWR);' * has_terminal} print(); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-Suc", script], start_new_session=True, **pipes) as task:
        task.stdout.readline()
        found = detect_identity(STEP | IN_SHELL | {"SLURM_PROCID": "0", "SLURM_TASK_PID": str(task.pid)})
        task.kill()
    os.close(outer)
    os.close(inner)
    assert found.size == (1 if has_terminal else 7)


@pytest.mark.parametrize("rank", ["2", "-1", "one"])
def test_an_impossible_rank_is_refused(rank):
    with pytest.raises(UsageError, match="RANK"):
        detect_identity(TORCHRUN | {"RANK": rank})


@pytest.mark.parametrize(
    ("nodes", "first"), [("gpu[07-09,12],cpu1", "gpu07"), ("a,b", "a"), ("r[1-2]n[03,05]", "r1n03")]
)
def test_slurm_ranks_meet_on_the_first_node(nodes, first):
    assert slurm_address(detect_identity(STEP), STEP | {"SLURM_STEP_NODELIST": nodes})[0] == first


def test_ranks_are_named_briefly():
    assert [name_ranks(ranks) for ranks in ([1], [3, 0, 2], [*range(8), 9])] == [
        "rank 1",
        "ranks 0, 2, 3",
        "ranks 0-7, 9",
    ]


@pytest.mark.parametrize(("sent", "stuck"), [(0, {0, 1}), (1, set())])
def test_a_cycle_is_a_deadlock_unless_a_message_is_on_its_way(sent, stuck):
    notices = {
        0: WaitState("a", [1], [0, 0], [0, 0], False),
        1: WaitState("b", [0], [sent, 0], [0, 0], False),
    }
    assert deadlocked_ranks(notices) == stuck


def test_only_a_rank_with_the_secret_is_admitted():
    with socket.create_server((handshake.LOOPBACK, 0)) as listener, ThreadPoolExecutor() as pool:
        host, port = listener.getsockname()
        deadline = time.monotonic() + 60
        admitted = pool.submit(
            handshake.admit, listener, b"ours", rank=0, expected=[(1, 0)], deadline=deadline
        )
        with socket.create_connection((host, port)), socket.create_connection((host, port)) as babbler:
            babbler.sendall(b"x" * 100)
            with pytest.raises(ClusterError, match="refused rank 1"):
                handshake.dial([host], port, b"theirs", rank=1, peer=0, deadline=deadline)
            with handshake.dial([host], port, b"ours", rank=1, peer=0, deadline=deadline) as ours:
                (connection,) = admitted.result().values()
                with connection:
                    assert connection.getpeername() == ours.getsockname()


def test_ranks_on_one_host_listen_on_loopback_only(monkeypatch):
    hosts, create_server = [], socket.create_server

    def watched(address, **options):
        hosts.append(address[0])
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", watched)
    monkeypatch.setenv("FUSION_HARNESS_TOKEN", "shared")
    with reserved_port() as port, ThreadPoolExecutor() as pool:
        monkeypatch.setenv(ADDRESS_VARIABLE, f"127.0.0.1:{port}")
        for mesh, star in list(pool.map(lambda rank: connections.connect_all(Identity(rank, 2), 60), (0, 1))):
            for connection in (*mesh.values(), *star.values()):
                connection.close()
    assert hosts == ["127.0.0.1"] * 3


def test_a_journal_line_that_the_launcher_broke_is_mended():
    reader = TaggedLines("<tag>")
    lines = ['noise<tag>{"kind": "re\n', 'port"}\n', "more\n"]
    assert list(map(reader.read, lines)) == [("", None), ("noise", {"kind": "report"}), ("more\n", None)]


def test_a_garbled_journal_line_is_never_dropped_silently():
    reader = TaggedLines("<tag>")
    reader.read('<tag>{"kind": oops\n')
    with pytest.raises(ClusterError, match="other output broke into"):
        reader.read('<tag>{"kind": "report"}\n')
