"""The backup is a sleeping child of each watchdog, which wakes only if the watchdog is killed.

MPICH answers MPI_Abort with SIGKILL to the process group of every watchdog, and gives no warning.
"""

import os
import signal
from collections.abc import Callable
from contextlib import suppress

from harness.process.processes import kill_marked
from harness.watchdog.detach import start_detached


class BackupWatchdog:
    """A process that kills those with the variable `marker`, then calls `report` if that is still due."""

    def __init__(self, marker: str, report: Callable[[], None] | None) -> None:
        listening, self._line = os.pipe()
        is_reported = False

        def outlive_watchdog() -> None:
            nonlocal is_reported
            os.close(self._line)
            with open(listening, "rb") as line:
                is_reported = bool(line.read())  # returns once the watchdog is gone

        def stand_in() -> int:
            kill_marked(marker)
            if report and not is_reported:
                report()
            return 0

        self.pid = start_detached(stand_in, wait=outlive_watchdog)
        os.close(listening)

    def note_report(self) -> None:
        """Tell the backup that the report is written, so that it writes no other."""
        with suppress(BrokenPipeError):
            os.write(self._line, b".")

    def dismiss(self) -> None:
        """End the backup."""
        with suppress(ChildProcessError):
            if not os.waitpid(self.pid, os.WNOHANG)[0]:
                os.kill(self.pid, signal.SIGKILL)
                os.waitpid(self.pid, 0)
