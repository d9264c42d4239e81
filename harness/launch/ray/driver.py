"""The driver reserves the slices, runs a command as their ranks, and passes on their output and status."""

import json
import math
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import ray

from harness.errors import HarnessError, UnavailableError, print_error
from harness.launch.launchers import LOSS_TAG, rank_variables
from harness.launch.ray.reservation import Bundle, Reservation, reserve_slices
from harness.launch.ray.worker import Worker
from harness.launch.run import STRAGGLER_SECONDS
from harness.layout.naming import name_ranks
from harness.world.rendezvous import ADDRESS_VARIABLE

_START_SECONDS = 120.0
#: Short, because whoever stops the driver kills it 5 s later, and the groups must be released by then.
_STOP_SECONDS = 2.0
_LOST_STATUS, _INTERRUPTED_STATUS = 128 + signal.SIGKILL, 128 + signal.SIGINT
#: Variables that describe this host, and so aren't sent to the others.
_OWN_NAMES = ("HOME", "HOSTNAME", "PATH", "LD_LIBRARY_PATH", "TMPDIR", "USER", "LOGNAME")
_OWN_PREFIXES = ("RAY_", "TPU_", "KUBERNETES_")


def run_ranks(reservation: Reservation, command: Sequence[str]) -> int:
    """Run `command` as the reservation's ranks, and return its exit status."""
    workers = {
        ray.remote(Worker).options(**bundle.options()).remote(): bundle for bundle in reservation.bundles
    }
    try:
        _start(workers, command, reservation.topology.size)
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", None) or error
        raise UnavailableError(
            f"the ranks could not be started; every host needs fusion-harness and the project: {cause}"
        ) from error
    relay = _Relay(workers)
    try:
        relay.follow(math.inf)
    finally:
        relay.stop()
    return relay.status


def _start(workers: dict[Any, Bundle], command: Sequence[str], size: int) -> None:
    first, first_bundle = next(iter(workers.items()))
    control_port, torch_port = ray.get(first.reserve_ports.remote(2), timeout=_START_SECONDS)
    pythons = ray.get([worker.python.remote() for worker in workers], timeout=_START_SECONDS)
    shared = {
        "OMP_NUM_THREADS": "1",
        **{name: value for name, value in os.environ.items() if _travels(name)},
        ADDRESS_VARIABLE: f"{first_bundle.host.address}:{control_port}",
        "MASTER_ADDR": first_bundle.host.address,
        "MASTER_PORT": str(torch_port),
    }
    starts = []
    for (worker, bundle), python in zip(workers.items(), pythons, strict=True):
        # Local ranks count within the bundle, because Ray shows each bundle only its own GPUs.
        ranks = bundle.ranks
        envs = [shared | rank_variables(rank, size, rank - ranks[0], len(ranks)) for rank in ranks]
        argv = [python if command[0] == sys.executable else command[0], *command[1:]]
        starts.append(worker.start.remote(argv, envs, os.getcwd()))
    ray.get(starts, timeout=_START_SECONDS)


def _travels(name: str) -> bool:
    return not (name in _OWN_NAMES or name.startswith(_OWN_PREFIXES) or name.endswith("_VISIBLE_DEVICES"))


class _Relay:
    def __init__(self, workers: dict[Any, Bundle]) -> None:
        self.status = 0
        self._workers = workers
        self._draining = {worker.drain.remote(): worker for worker in workers}

    def follow(self, deadline: float) -> None:
        while self._draining and time.monotonic() < deadline:
            for reply in ray.wait(list(self._draining), timeout=0.2)[0]:
                self._take(reply)
            if self.status:
                deadline = min(deadline, time.monotonic() + STRAGGLER_SECONDS)

    def stop(self) -> None:
        for worker in self._draining.values():
            worker.terminate.remote()
        with suppress(BrokenPipeError):
            self.follow(time.monotonic() + _STOP_SECONDS)

    def _take(self, reply: Any) -> None:
        worker = self._draining.pop(reply)
        try:
            lines, status = ray.get(reply)
        except ray.exceptions.RayError:
            bundle = self._workers[worker]
            where = f"slice {bundle.slice}, host {bundle.host.address}"
            loss = f"{LOSS_TAG}the Ray worker of {name_ranks(bundle.ranks)} ({where}) died"
            lines, status = [("stderr", loss)], _LOST_STATUS
        if status is None:
            self._draining[worker.drain.remote()] = worker
        self.status = self.status or status or 0
        for stream, line in lines:
            print(line, end="" if line.endswith("\n") else "\n", file=getattr(sys, stream), flush=True)


def _main(reservation: str, *command: str) -> int:
    try:
        with reserve_slices(**json.loads(reservation)) as reserved:
            return run_ranks(reserved, command)
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    except HarnessError as error:
        return print_error(error)


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
