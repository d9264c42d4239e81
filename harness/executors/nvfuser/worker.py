"""A long-lived process that holds nvFuser and runs the functions that it is sent."""

import atexit
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Mapping
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from harness.errors import ExecutorError, HarnessError
from harness.executors.nvfuser.install import installed_version
from harness.process.processes import describe_exit, signal_when_parent_dies

Result = TypeVar("Result")
#: Starting takes seconds and planning milliseconds, so only a hang gets this far.
DEADLINE_SECONDS = 240.0


class Worker:
    """It starts with its first job, and anew with the first after a crash."""

    def __init__(self, environment: Callable[[], Mapping[str, str]]) -> None:
        self._environment = environment
        self._process: subprocess.Popen[bytes] | None = None
        self._owner = os.getpid()
        self._busy = False
        atexit.register(self.stop)

    @property
    def is_idle(self) -> bool:
        """Whether it runs and owes no answer. An interrupted job's must not be taken for the next one's."""
        process = self._process
        return (
            process is not None and self._owner == os.getpid() and not self._busy and process.poll() is None
        )

    def call(self, job: Callable[..., Result], *args: Any, deadline: float = DEADLINE_SECONDS) -> Result:
        self.submit(job, *args)
        if not self.is_ready(deadline):
            self.stop()
            raise ExecutorError(
                f"nvFuser {installed_version()} gave no answer in {deadline:g} s and was killed"
            )
        result: Result = self.result()
        return result

    def submit(self, job: Callable[..., object], *args: Any) -> None:
        if not self.is_idle:
            self._start()
        message = pickle.dumps((job, args))
        self._busy = True
        with contextlib.suppress(OSError):  # `result` says how it died.
            self._connection.send_bytes(message)

    def is_ready(self, seconds: float) -> bool:
        return self._connection.poll(seconds)

    def result(self) -> Any:
        try:
            message = self._connection.recv_bytes()
        except (EOFError, OSError):
            raise self._crash() from None
        self._busy = False
        return unpacked(message)

    def stop(self) -> None:
        process, self._process, self._busy = self._process, None, False
        if process is not None and self._owner == os.getpid():
            process.kill()
            process.wait()
            self._connection.close()
            self._log.close()

    def _start(self) -> None:
        self.stop()
        self._owner = os.getpid()
        self._connection, theirs = Pipe()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        # The same search path, so that it finds the build of nvFuser that we report.
        environment = {**self._environment(), "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                env=environment,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
            )

    def _crash(self) -> ExecutorError:
        assert self._process is not None
        try:
            ending = describe_exit(self._process.wait(10))
        except subprocess.TimeoutExpired:
            ending = "stopped answering"
        self._log.seek(0)
        last = "".join(
            f"\n  | {line[:200]}" for line in self._log.read().decode(errors="replace").splitlines()[-8:]
        )
        self.stop()
        return ExecutorError(f"nvFuser {installed_version()} crashed: its process {ending}{last}")


def packed(job: Callable[[], object]) -> bytes:
    """What `job` returns or raises, for `unpacked` in another process."""
    try:
        return pickle.dumps(job())
    except HarnessError as error:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(
            ExecutorError(f"driving nvFuser {installed_version()} failed:\n{traceback.format_exc()}")
        )


def unpacked(message: bytes) -> Any:
    outcome = pickle.loads(message)
    if isinstance(outcome, HarnessError):
        raise outcome
    return outcome


def _serve(connection: Connection) -> None:
    def next_job() -> object:
        job, args = pickle.loads(message)
        os.ftruncate(2, 0)  # Only this job's output belongs in the report of its crash.
        os.lseek(2, 0, os.SEEK_SET)
        return job(*args)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal_when_parent_dies(signal.SIGKILL)
    while True:
        try:
            message = connection.recv_bytes()
        except EOFError:
            os._exit(0)  # nvFuser's exit handlers wait for the other ranks.
        connection.send_bytes(packed(next_job))


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])))
