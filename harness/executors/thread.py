"""DTensor and nvFuser wait for collectives in C++, where no deadline reaches. So they run in a thread."""

import atexit
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any, TypeVar

import torch

from harness.process.processes import halt_on
from harness.world.protocol import World

Result = TypeVar("Result")
_NAP_SECONDS = 0.02


class WatchedThread:
    """One thread for many jobs, since DTensor keeps its caches by thread. A stuck one is left behind."""

    def __init__(self, world: World, device: torch.device) -> None:
        self._world, self._device = world, device
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="system under test", daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], Result], call: str, team: Sequence[int]) -> "Future[Result]":
        """The job's outcome, once it has one. Raises as `World.wait` does."""
        future: Future[Result] = Future()
        if self._device.type == "cuda":
            job = self._on_current_stream(job)
        self._jobs.put((job, future))
        try:
            self._world.wait(lambda: bool(wait([future], _NAP_SECONDS).done), call, team)
        except BaseException:
            atexit.register(self._park, future)
            raise
        return future

    def retire(self) -> None:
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
