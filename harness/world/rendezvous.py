"""The rendezvous is the ranks' first contact, made through whatever their launcher offers."""

import atexit
import importlib.util
import itertools
import json
import os
import re
import socket
import struct
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import timedelta
from typing import NamedTuple

from harness.errors import ClusterError, DeadlineError, UnavailableError, UsageError
from harness.world.handshake import LOOPBACK, admit, dial, receive_exactly
from harness.world.identity import Identity
from harness.world.key import user_key

#: `host:port` at which rank 0 listens for the first contact. It overrides the launcher's own way.
ADDRESS_VARIABLE = "FUSION_HARNESS_RENDEZVOUS"

_JOB_VARIABLES = ("SLURM_JOB_ID", "SLURM_STEP_ID", "SLURM_SRUN_COMM_PORT", "TORCHELASTIC_RUN_ID")
_TEXT_BYTES = 2048
_LENGTH = struct.Struct("!I")
_store_keys = itertools.count()


class Rendezvous(NamedTuple):
    """The means by which ranks tell each other where they listen."""

    #: An allgather of short texts.
    exchange: Callable[[str], list[str]]
    #: What a process must hold to join. Empty where the launcher admits only the job's own processes.
    key: bytes


def rendezvous(identity: Identity, deadline: float) -> AbstractContextManager[Rendezvous]:
    """Return the rendezvous that suits this rank's launcher. Every rank enters it."""
    env = os.environ
    if ADDRESS_VARIABLE in env:
        host, _, port = env[ADDRESS_VARIABLE].rpartition(":")
        return _through_socket(identity, host, _port(port, ADDRESS_VARIABLE), deadline)
    if identity.launcher == "torchrun" and env.get("TORCHELASTIC_USE_AGENT_STORE") == "True":
        return _through_torchrun_store(identity, deadline)
    if can_start_mpi(identity):
        return _through_mpi(identity, deadline)
    if "MASTER_ADDR" in env and "MASTER_PORT" in env:
        is_one_host = identity.launcher != "env" and identity.local_size == identity.size
        host = LOOPBACK if is_one_host else env["MASTER_ADDR"]
        return _through_socket(identity, host, _port(env["MASTER_PORT"], "MASTER_PORT"), deadline)
    if identity.launcher == "srun":
        return _through_socket(identity, *slurm_address(identity, env), deadline)
    raise UnavailableError(
        f"ranks started by {identity.launcher} find each other through mpi4py, which is missing: "
        f"pip install mpi4py, or set {ADDRESS_VARIABLE} to a host:port of rank 0"
    )


def quiet_open_mpi(identity: Identity) -> None:
    """Keep Open MPI from noisily looking for routes between ranks of one host. Call it before MPI starts."""
    if identity.launcher == "openmpi" and identity.local_size == identity.size:
        os.environ.setdefault("OMPI_MCA_reachable", "weighted")


def slurm_address(identity: Identity, env: Mapping[str, str]) -> tuple[str, int]:
    """Return the step's first node, and a port below the ephemeral range that differs from step to step."""
    step = f"{env.get('SLURM_JOB_ID')}.{env.get('SLURM_STEP_ID')}"
    port = 20000 + zlib.crc32(step.encode()) % 12000
    if identity.local_size == identity.size:
        return LOOPBACK, port
    nodes = env.get("SLURM_STEP_NODELIST", "")
    first = re.sub(r"\[(\d+)[^]]*]", r"\1", nodes).split(",")[0]
    if not first:
        raise UsageError(f"SLURM_STEP_NODELIST is not set: set {ADDRESS_VARIABLE} to a host:port of rank 0")
    return first, port


def _port(text: str, variable: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise UsageError(f"{variable} must give a port from 1 to 65535, not {text!r}")
    return int(text)


def can_start_mpi(identity: Identity) -> bool:
    """Return whether MPI started these ranks and mpi4py is installed."""
    return identity.has_mpi and importlib.util.find_spec("mpi4py") is not None


def start_mpi(identity: Identity) -> None:
    """Start MPI, and raise unless it sees the same ranks as the launcher. Every rank calls this."""
    try:
        from mpi4py import MPI
    except (ImportError, RuntimeError) as error:
        raise UnavailableError(
            f"mpi4py can't load the MPI library of {identity.launcher}: {error}"
        ) from error
    if not MPI.Is_initialized():
        MPI.Init_thread()
        atexit.register(lambda: None if MPI.Is_finalized() else MPI.Finalize())
    if MPI.COMM_WORLD.size != identity.size:
        raise UnavailableError(
            f"{identity.launcher} started {identity.size} ranks but mpi4py's {MPI.get_vendor()[0]} sees "
            f"{MPI.COMM_WORLD.size}: use that library's mpirun, or point MPI4PY_LIBMPI at this one's libmpi"
        )


@contextmanager
def _through_mpi(identity: Identity, deadline: float) -> Iterator[Rendezvous]:
    start_mpi(identity)
    from mpi4py import MPI

    def exchange(text: str) -> list[str]:
        mine, texts = text.encode().ljust(_TEXT_BYTES), bytearray(_TEXT_BYTES * identity.size)
        request = MPI.COMM_WORLD.Iallgather(mine, texts)
        while not request.Test():
            if time.monotonic() > deadline:
                raise DeadlineError(f"rank {identity.rank} waited in vain for the other ranks to join")
            time.sleep(0.001)
        return [texts[at : at + _TEXT_BYTES].decode().rstrip() for at in range(0, len(texts), _TEXT_BYTES)]

    yield Rendezvous(exchange, b"")


@contextmanager
def _through_torchrun_store(identity: Identity, deadline: float) -> Iterator[Rendezvous]:
    from torch.distributed import DistError, TCPStore  # type: ignore[attr-defined]

    def exchange(text: str) -> list[str]:
        key = f"fusion-harness/{os.environ.get('TORCHELASTIC_RESTART_COUNT')}/{next(_store_keys)}"
        store.set(f"{key}/{identity.rank}", text)
        return [store.get(f"{key}/{rank}").decode() for rank in range(identity.size)]

    try:
        patience = timedelta(seconds=deadline - time.monotonic())
        store = TCPStore(os.environ["MASTER_ADDR"], int(os.environ["MASTER_PORT"]), timeout=patience)
        yield Rendezvous(exchange, user_key())
    except DistError as error:
        raise ClusterError(f"the ranks could not meet in torchrun's store: {error}") from error


@contextmanager
def _through_socket(identity: Identity, host: str, port: int, deadline: float) -> Iterator[Rendezvous]:
    """Rank 0 frees the port before anyone goes on, so a test may use MASTER_PORT for torch's own store."""
    job = [os.environ.get(name) for name in _JOB_VARIABLES]
    key = user_key()
    # The job's ids keep two runs of one user apart.
    secret = key + f"{job} {port} {identity.size}".encode()
    with ExitStack() as stack:
        if identity.rank == 0:
            is_local = host == "localhost" or host.startswith("127.")
            try:
                listener = socket.create_server((host if is_local else "", port), backlog=socket.SOMAXCONN)
            except OSError as error:
                raise ClusterError(
                    f"rank 0 can't listen on port {port} ({error}): set {ADDRESS_VARIABLE} to another"
                ) from error
            with listener:
                expected = [(rank, 0) for rank in range(1, identity.size)]
                admitted = admit(listener, secret, rank=0, expected=expected, deadline=deadline)
            peers = [admitted[caller] for caller in expected]
        else:
            peers = [dial([host], port, secret, rank=identity.rank, peer=0, deadline=deadline)]
        for peer in peers:
            stack.enter_context(peer).settimeout(max(deadline - time.monotonic(), 1))

        def exchange(text: str) -> list[str]:
            if identity.rank != 0:
                _send(peers[0], text)
                return list(json.loads(_receive(peers[0])))
            texts = [text, *map(_receive, peers)]
            for peer in peers:
                _send(peer, json.dumps(texts))
            return texts

        yield Rendezvous(exchange, key)


def _send(peer: socket.socket, text: str) -> None:
    data = text.encode()
    peer.sendall(_LENGTH.pack(len(data)) + data)


def _receive(peer: socket.socket) -> str:
    (length,) = _LENGTH.unpack(receive_exactly(peer, _LENGTH.size))
    return receive_exactly(peer, length).decode()
