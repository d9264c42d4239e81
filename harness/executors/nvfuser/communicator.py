"""Setting up nvFuser's communicator, which takes its rank, its GPU and its peers from the environment.

What it does with each variable is in nvFuser's `csrc/multidevice/communicator.cpp`.
"""

import json
import os
import socket
from unittest.mock import patch

import torch

from harness.errors import UnavailableError
from harness.executors.nvfuser import probe
from harness.executors.nvfuser.install import without_launcher
from harness.world.protocol import World

_MASTER_VARIABLES = ("NVFUSER_MASTER_ADDR", "NVFUSER_MASTER_PORT")
_joined: set[World] = set()


def agree_on_environment(world: World, gpu: int, call: str) -> dict[str, str]:
    """Return an environment in which nvFuser joins the other ranks on a free port. Every rank calls this."""
    port = _free_port() if world.rank == 0 else None
    reports = world.allgather(call, json.dumps([world.address, port, _why_unfit(world, gpu)]).encode())
    addresses, ports, reasons = zip(*map(json.loads, reports), strict=True)
    if reason := next(filter(None, reasons), None):
        raise UnavailableError(reason)
    ours = {
        "RANK": world.rank,
        "WORLD_SIZE": world.size,
        "LOCAL_RANK": gpu,
        "NVFUSER_MASTER_PORT": ports[0],
        # With TF32, a float32 product would be outside our tolerances.
        "NVIDIA_TF32_OVERRIDE": 0,
    }
    if _uses_localhost(world, gpu):
        ours["LOCAL_WORLD_SIZE"] = world.size
    else:
        ours |= {"LOCAL_WORLD_SIZE": 1, "NVFUSER_MASTER_ADDR": addresses[0]}
    inherited = {name: value for name, value in without_launcher().items() if name not in _MASTER_VARIABLES}
    return inherited | {name: str(value) for name, value in ours.items()}


def join_ranks(world: World, gpu: int) -> None:
    """Make this process's own communicator span the ranks. Every rank calls this."""
    if world in _joined:
        return
    environment = agree_on_environment(world, gpu, "set up nvFuser's communicator")
    with probe.refusals():
        size = _instantiate(environment)
    if size != world.size:
        raise UnavailableError(
            f"nvFuser's communicator was made before the harness could set it up, and has {size} of the "
            f"{world.size} ranks; start the ranks with mpirun, or make no earlier multidevice call"
        )
    _joined.add(world)


def stay_alone() -> None:
    """Make this process's communicator one of a single rank, for a machine with no GPU.

    Left to itself it would read a launcher's variables, as late as at exit, look for a GPU, and abort.
    """
    _instantiate(without_launcher())


def why_no_host_ir(world: World) -> str | None:
    """Say why nvFuser's host IR can't run on these ranks: it takes the rank for the index of the GPU."""
    if world.size <= min(world.local_size, torch.cuda.device_count()):
        return None
    return "nvFuser's host IR needs all ranks on one host, with rank i on GPU i"


def _instantiate(environment: dict[str, str]) -> int:
    import nvfuser_direct as nvfuser

    with patch.dict(os.environ, environment, clear=True):
        return int(nvfuser.multidevice.Communicator.instance().size())


def _uses_localhost(world: World, gpu: int) -> bool:
    """Whether this rank leaves the address out, which is the only way to spare nvFuser a name lookup.

    It then takes "localhost", and serves the store if its GPU is number 0. Only rank 0 may do that.
    """
    return world.rank == 0 or (world.local_size == world.size and gpu != 0)


def _why_unfit(world: World, gpu: int) -> str | None:
    if world.rank == 0 and gpu != 0:
        return f"nvFuser's communicator needs rank 0 on the first GPU of its host, but it is on GPU {gpu}"
    if _uses_localhost(world, gpu):
        return None
    if ":" in world.address:
        return (
            f"nvFuser's communicator takes only IPv4 addresses, but rank {world.rank} is at {world.address}"
        )
    try:
        socket.gethostbyname(socket.gethostname())
    except OSError:
        return (
            f"nvFuser's communicator crashes where the host's own name has no IPv4 address, as on rank "
            f"{world.rank}; add {socket.gethostname()} to /etc/hosts"
        )
    return None


def _free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])
