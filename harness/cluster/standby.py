"""A sleeping child of each keeper, which wakes only if the keeper is killed.

MPICH answers MPI_Abort with SIGKILL to the process group of every keeper, and gives no warning.
"""

import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress

from harness.cluster.processes import kill_all, with_variable

_LIFE_SECONDS = 100


class Standby:
    """It kills the processes that have the variable `marker`, then calls `report` if that is still due."""

    def __init__(self, marker: str, report: Callable[[], None] | None) -> None:
        listening, self._line = os.pipe()
        self.pid = os.fork()
        if self.pid:
            os.close(listening)
            return
        try:
            os.setsid()
            os.close(self._line)
            with open(listening, "rb") as line:
                is_reported = bool(line.read())  # returns once the keeper is gone
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_LIFE_SECONDS)
            kill_all(lambda: with_variable(marker, "1"))
            if report and not is_reported:
                report()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)

    def note_report(self) -> None:
        """The keeper has written the report, so the standby must not write another."""
        with suppress(BrokenPipeError):
            os.write(self._line, b".")

    def dismiss(self) -> None:
        with suppress(ChildProcessError):
            if not os.waitpid(self.pid, os.WNOHANG)[0]:
                os.kill(self.pid, signal.SIGKILL)
                os.waitpid(self.pid, 0)
