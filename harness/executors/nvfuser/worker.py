"""Running a function where nvFuser's crashes and hangs can't reach this process, and can be reported."""

import atexit
import os
import pickle
import tempfile
import traceback
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from harness.errors import ExecutorError, HarnessError
from harness.executors.nvfuser.install import installed_version
from harness.process.forking import Child, forked
from harness.process.spawning import spawned

Result = TypeVar("Result")
#: Starting takes seconds and planning milliseconds, so only a hang gets this far.
DEADLINE_SECONDS = 240.0
_SECONDS_TO_DIE = 10.0


class Worker:
    """A worker is a long-lived process that holds nvFuser and runs the functions that it is sent.

    It starts with its first job, and anew with the first job after a crash.
    """

    def __init__(self, environment: Callable[[], Mapping[str, str]]) -> None:
        self._environment = environment
        self._resources = ExitStack()
        self._child: Child | None = None
        self._owner = os.getpid()
        self._busy = False
        atexit.register(self.stop)

    @property
    def is_idle(self) -> bool:
        """Whether it runs and owes no answer. An interrupted job's must not be taken for the next one's."""
        child = self._child
        return child is not None and self._owner == os.getpid() and not self._busy and not child.ending(0)

    def call(self, job: Callable[..., Result], *args: Any, deadline: float = DEADLINE_SECONDS) -> Result:
        """Return what `job(*args)` returns in the worker, or raise the `HarnessError` that it raises."""
        self.submit(job, *args)
        if not self.is_ready(deadline):
            self.stop()
            raise _no_answer(deadline)
        result: Result = self.result()
        return result

    def submit(self, job: Callable[..., object], *args: Any) -> None:
        """Start `job(*args)`, and don't wait for it."""
        if not self.is_idle:
            self.stop()
            self._owner, self._log = os.getpid(), _new_log(self._resources)
            self._child = self._resources.enter_context(spawned(_serve, self._environment(), self._log))
        assert self._child is not None
        message = pickle.dumps((job, args))
        self._busy = True
        with suppress(OSError):  # `result` says how it died.
            self._child.connection.send_bytes(message)

    def is_ready(self, seconds: float) -> bool:
        """Wait at most `seconds` for the job to end, and return whether it has."""
        assert self._child is not None
        return self._child.connection.poll(seconds)

    def result(self) -> Any:
        """Return or raise what became of a job that has ended."""
        assert self._child is not None
        try:
            message = _receive(self._child, self._log)
        except ExecutorError:
            self.stop()
            raise
        self._busy = False
        return _unpacked(message)

    def stop(self) -> None:
        """Kill the process, if there is one."""
        self._child, self._busy = None, False
        self._resources.close()


def call_in_fork(job: Callable[[], Result]) -> Result:
    """Return what `job` returns in a fork of this process, for a job that can't be sent to a worker."""
    with ExitStack() as resources:
        log = _new_log(resources)
        child = resources.enter_context(forked(lambda connection: connection.send_bytes(_packed(job)), log))
        if not child.connection.poll(DEADLINE_SECONDS):
            raise _no_answer(DEADLINE_SECONDS)
        result: Result = _unpacked(_receive(child, log))
        return result


def _new_log(resources: ExitStack) -> Path:
    """A file with no name of its own, so that nothing is left if this process is killed."""
    return Path(f"/proc/self/fd/{resources.enter_context(tempfile.TemporaryFile()).fileno()}")


def _no_answer(seconds: float) -> ExecutorError:
    return ExecutorError(f"nvFuser {installed_version()} gave no answer in {seconds:g} s and was killed")


def _receive(child: Child, log: Path) -> bytes:
    with suppress(EOFError, OSError):
        return child.connection.recv_bytes()
    ending = child.ending(_SECONDS_TO_DIE) or "stopped answering"
    last = "".join(f"\n  | {line[:200]}" for line in log.read_text(errors="replace").splitlines()[-8:])
    raise ExecutorError(f"nvFuser {installed_version()} crashed: its process {ending}{last}")


def _packed(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps(job())
    except HarnessError as error:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(
            ExecutorError(f"driving nvFuser {installed_version()} failed:\n{traceback.format_exc()}")
        )


def _unpacked(message: bytes) -> Any:
    outcome = pickle.loads(message)
    if isinstance(outcome, HarnessError):
        raise outcome
    return outcome


def _serve(connection: Connection) -> None:
    def run(message: bytes) -> object:
        job, args = pickle.loads(message)
        os.ftruncate(2, 0)  # Only this job's output belongs in the report of its crash.
        return job(*args)

    with suppress(EOFError):
        while True:
            connection.send_bytes(_packed(partial(run, connection.recv_bytes())))
    os._exit(0)  # nvFuser's exit handlers wait for the other ranks.
