"""The nvFuser workers of all ranks, which run each job together.

nvFuser's communicator can't be aborted. So when a job fails on one rank and leaves others in a
collective, every rank kills its worker, which ends the NCCL kernels with it.
"""

import json
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from harness import errors
from harness.errors import DeadlineError, HarnessError
from harness.executors.nvfuser.communicator import agree_on_environment
from harness.executors.nvfuser.worker import DEADLINE_SECONDS, Worker
from harness.layout.naming import name_ranks
from harness.world.blame import Blame, guilty_rank
from harness.world.protocol import World

_POLL_SECONDS = 0.2
#: After one rank's failure, the others get this long to answer before they count as stuck.
_GRACE_SECONDS = 5.0


class _Failure(NamedTuple):
    blame: int
    #: The name of a class in `harness.errors`.
    error: str
    message: str


class WorkerGroup:
    """This rank's worker process, which shares one nvFuser communicator with those of the other ranks."""

    def __init__(self, world: World, gpu: int) -> None:
        self._world, self._gpu = world, gpu
        self._environment: dict[str, str] = {}
        self.worker = Worker(lambda: self._environment)
        world.on_failure(self._stop_if_busy)

    def run(
        self, call: str, job: Callable[..., object], *args: Any, deadline: float = DEADLINE_SECONDS
    ) -> Any:
        """Run `job` in every worker, and return this rank's result.

        Every rank calls this, and all return or all raise the same error.
        """
        if not all(self._exchange(call, self.worker.is_idle)):
            # The workers share one communicator, so they start together.
            self.worker.stop()
            self._environment = agree_on_environment(self._world, self._gpu, call)
        self.worker.submit(job, *args)
        result, failure, is_waiting, limit = None, None, True, time.monotonic() + deadline
        while True:
            if not is_waiting:
                time.sleep(_POLL_SECONDS / 100)
            elif self.worker.is_ready(_POLL_SECONDS):
                result, failure, is_waiting = *self._collect(), False
            reports = self._exchange(call, [is_waiting, failure, time.monotonic() > limit])
            waiting = [rank for rank, (waits, _, _) in enumerate(reports) if waits]
            failures = {rank: _Failure(*its) for rank, (_, its, _) in enumerate(reports) if its}
            if not waiting or any(is_late for _, _, is_late in reports):
                break
            if failures:
                limit = min(limit, time.monotonic() + _GRACE_SECONDS)
        if failures:
            self._raise_worst(failures)
        if waiting:
            self.worker.stop()
            raise DeadlineError(
                f"{call}: nvFuser was stuck for {deadline:g} s on {name_ranks(waiting)}, and was killed"
            )
        return result

    def _raise_worst(self, failures: dict[int, _Failure]) -> None:
        worst = failures[guilty_rank({rank: failure.blame for rank, failure in failures.items()})]
        alike = [rank for rank, failure in failures.items() if failure == worst]
        # A refusal on only some ranks, as on a gather's root, leaves the others' collectives unmatched.
        if worst.blame != Blame.DECLINED or len(alike) < self._world.size:
            self.worker.stop()
        # Known faults are matched by the first line, which must read as it does with no GPU.
        raise getattr(errors, worst.error)(f"{worst.message}\n  on {name_ranks(alike)}")

    def _collect(self) -> tuple[Any, _Failure | None]:
        try:
            return self.worker.result(), None
        except HarnessError as error:
            return None, _Failure(Blame.of(error), type(error).__name__, str(error))

    def _exchange(self, call: str, report: object) -> list[Any]:
        return [json.loads(one) for one in self._world.allgather(call, json.dumps(report).encode())]

    def _stop_if_busy(self) -> None:
        if not self.worker.is_idle:
            self.worker.stop()
