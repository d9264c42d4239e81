"""A thread for code that waits for collectives in C++, where no deadline reaches, as DTensor does.

That code must release the GIL while it waits. nvFuser doesn't, so it can't be watched in this way.
"""

import atexit
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

import torch

from harness.process.processes import halt_on
from harness.world.protocol import World

Result = TypeVar("Result")
_NAP_SECONDS = 0.02


class WatchedThread:
    """A thread that runs jobs while its caller keeps the deadline, and is left behind if one is stuck.

    One thread serves many jobs, since DTensor keeps its caches by thread.
    """

    def __init__(self, world: World, device: torch.device) -> None:
        self._world, self._device = world, device
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="system under test", daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], Result], call: str, team: Sequence[int]) -> "Future[Result]":
        """Run `job` in the caller's context, and return its finished future. Raises as `World.wait` does."""
        future: Future[Result] = Future()
        if self._device.type == "cuda":
            job = self._on_current_stream(job)
        self._jobs.put((partial(copy_context().run, job), future))
        try:
            self._world.wait(lambda: bool(wait([future], _NAP_SECONDS).done), call, team)
        except BaseException:
            atexit.register(self._park, future)
            raise
        return future

    def retire(self) -> None:
        """Let the thread end after its current job."""
        self._jobs.put(None)

    def _park(self, abandoned: "Future[Any]") -> None:
        """A peer's exit wakes a stuck thread, whose return from C++ as Python ends would abort it."""
        if not abandoned.done() and self._thread.ident:
            halt_on(signal.SIGUSR2)
            signal.pthread_kill(self._thread.ident, signal.SIGUSR2)

    def _on_current_stream(self, job: Callable[[], Result]) -> Callable[[], Result]:
        stream = torch.cuda.current_stream(self._device)

        def on_stream() -> Result:
            with torch.cuda.device(self._device), torch.cuda.stream(stream):
                result = job()
            # A stuck NCCL kernel must hold up this thread, and not the next one to read a result.
            stream.synchronize()
            return result

        return on_stream

    def _serve(self) -> None:
        for job, future in iter(self._jobs.get, None):
            try:
                future.set_result(job())
            except BaseException as error:
                future.set_exception(error)
            del job, future  # or the last job's tensors and groups would live until the next one
