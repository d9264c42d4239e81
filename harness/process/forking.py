"""This module forks a child that runs a function. It starts in milliseconds, with torch already loaded."""

import gc
import os
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from harness.process.processes import describe_exit, signal_when_parent_dies


@dataclass
class Child:
    """A forked process, and the connection to it."""

    pid: int
    connection: Connection
    #: Its exit status, or a signal's number negated, once it has been reaped.
    code: int | None = None

    def ending(self, seconds: float) -> str | None:
        """How it ended, or None if it still runs after `seconds`."""
        deadline = time.monotonic() + seconds
        while self.code is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            if pid:
                self.code = os.waitstatus_to_exitcode(status)
            elif time.monotonic() > deadline:
                return None
            else:
                time.sleep(0.005)
        return describe_exit(self.code)

    def kill(self) -> None:
        with suppress(OSError):  # Its group is not made yet, or is empty.
            os.killpg(self.pid, signal.SIGKILL)
        if self.code is None:
            os.kill(self.pid, signal.SIGKILL)
            self.code = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


@contextmanager
def forked(main: Callable[[Connection], None], log: str | Path | None = None) -> Iterator[Child]:
    """Run `main` in a child, with its output in `log`. Leaving the block kills it and all that it started."""
    ours, theirs = Pipe()
    sys.stdout.flush()
    sys.stderr.flush()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # torch has threads
        pid = os.fork()
    if not pid:
        status = 1
        try:
            os.setpgid(0, 0)
            signal_when_parent_dies(signal.SIGKILL)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            gc.freeze()  # Collections would go over all of torch, and copy its pages.
            gc.set_threshold(20_000)
            ours.close()
            if log is not None:
                write_output_to(log)
            main(theirs)
            status = 0
        except SystemExit as leaving:
            status = leaving.code if isinstance(leaving.code, int) else 1
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(status)
    theirs.close()
    child = Child(pid, ours)
    try:
        yield child
    finally:
        child.kill()
        ours.close()


def write_output_to(path: str | Path) -> None:
    """Send this process's stdout and stderr to a file, those of C libraries too."""
    log = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.close(log)
    sys.stdout = sys.stderr = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115
