"""One worker on each rank, all running one job together.

nvFuser's communicator can't be aborted. So when a job fails on one rank and leaves others in a
collective, every rank kills its worker, which ends the NCCL kernels with it.
"""

import json
import socket
import time
from collections.abc import Callable
from typing import Any

from harness.errors import DeadlineError, ExecutorError, HarnessError, NotExpressibleError, RefusedError
from harness.executors.nvfuser.install import without_launcher
from harness.executors.nvfuser.worker import DEADLINE_SECONDS, Worker
from harness.layout.naming import name_ranks
from harness.world.protocol import World

_POLL_SECONDS = 0.2
#: After one rank's failure, the others get this long to answer before they count as stuck.
_GRACE_SECONDS = 5.0
#: Worst first. A crash on one rank is what makes the others fail.
_ERRORS: tuple[type[HarnessError], ...] = (ExecutorError, RefusedError, NotExpressibleError)


class Crew:
    def __init__(self, world: World, gpu: int) -> None:
        self._world, self._gpu = world, gpu
        self._master: tuple[str, int] | None = None
        self.worker = Worker(self._environment)
        world.on_failure(self._stop_if_busy)

    def run(
        self, call: str, job: Callable[..., object], *args: Any, deadline: float = DEADLINE_SECONDS
    ) -> Any:
        """This rank's result. Every rank calls this, and all return or all raise the same error."""
        if not all(self._exchange(call, self.worker.is_idle)):
            self._regroup(call)
        self.worker.submit(job, *args)
        result, state, limit = None, "waiting", time.monotonic() + deadline
        failure: tuple[int, str] | None = None
        while True:
            if state != "waiting":
                time.sleep(_POLL_SECONDS / 100)
            elif self.worker.is_ready(_POLL_SECONDS):
                result, failure, state = *self._collect(), "answered"
            reports = self._exchange(call, [state, failure, time.monotonic() > limit])
            waiting = [rank for rank, (its_state, _, _) in enumerate(reports) if its_state == "waiting"]
            failures = {rank: tuple(its) for rank, (_, its, _) in enumerate(reports) if its}
            if not waiting or any(is_late for _, _, is_late in reports):
                break
            if failures:
                limit = min(limit, time.monotonic() + _GRACE_SECONDS)
        worst = min(failures.values(), default=None)
        if waiting or (worst and _ERRORS[worst[0]] is ExecutorError):
            self.worker.stop()
        if worst:
            where = name_ranks([rank for rank, its in failures.items() if its == worst])
            raise _ERRORS[worst[0]](f"{worst[1]} (on {where})")
        if waiting:
            raise DeadlineError(
                f"{call}: nvFuser was stuck for {deadline:g} s on {name_ranks(waiting)}, and was killed"
            )
        return result

    def _collect(self) -> tuple[Any, tuple[int, str] | None]:
        try:
            return self.worker.result(), None
        except HarnessError as error:
            return None, (_ERRORS.index(type(error)) if type(error) in _ERRORS else 0, str(error))

    def _exchange(self, call: str, report: object) -> list[Any]:
        return [json.loads(one) for one in self._world.allgather(call, json.dumps(report).encode())]

    def _stop_if_busy(self) -> None:
        if not self.worker.is_idle:
            self.worker.stop()

    def _regroup(self, call: str) -> None:
        """The workers share one communicator, so they start together, on a port that is free now."""
        self.worker.stop()
        with socket.socket(socket.AF_INET6 if ":" in self._world.address else socket.AF_INET) as probe:
            probe.bind((self._world.address, 0))
            address, port = self._exchange(call, probe.getsockname()[:2])[0]
        self._master = address, port

    def _environment(self) -> dict[str, str]:
        assert self._master is not None
        world, (address, port) = self._world, self._master
        # nvFuser takes its GPU from LOCAL_RANK, and serves its store where that is 0 and the address is
        # localhost. Rank 0 has the first GPU of its host. The local size only has to fit the GPUs.
        ours = {"RANK": world.rank, "WORLD_SIZE": world.size, "LOCAL_RANK": self._gpu, "LOCAL_WORLD_SIZE": 1}
        master = {"NVFUSER_MASTER_ADDR": address if world.rank else "localhost", "NVFUSER_MASTER_PORT": port}
        # With TF32, a float32 product would be outside our tolerances.
        return {
            "NVIDIA_TF32_OVERRIDE": "0",
            **without_launcher(),
            **{name: str(v) for name, v in (ours | master).items()},
        }
