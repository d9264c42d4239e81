"""A detached child lets watchdog 0 finish the report while Open MPI tears the job down.

Once mpirun has had Ctrl-C or SIGTERM, it forwards no more output, and it follows its SIGTERM to the ranks
with SIGKILL within a quarter of a second.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_MPIRUN_NAMES = ("prterun", "orterun", "mpirun", "mpiexec")
_LIFE_SECONDS = 100


def run_detached(work: Callable[[], int]) -> int:
    """Run `work` in a detached child, and return its status."""
    code = os.waitstatus_to_exitcode(os.waitpid(start_detached(work), 0)[1])
    return code if code >= 0 else 1


def start_detached(work: Callable[[], int], wait: Callable[[], None] | None = None) -> int:
    """Fork a child outside this process group, which is what mpirun kills, and return its id.

    The child's time for `work` is limited, and starts once `wait` has returned.
    """
    sys.stdout.flush()
    if child := os.fork():
        return child
    status = 1
    try:
        os.setsid()
        if wait:
            wait()
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_LIFE_SECONDS)
        status = work()
        sys.stdout.flush()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def open_mpirun_stdout() -> int | None:
    """Return a descriptor for what this run's mpirun writes to, if it runs on this host."""
    pid = os.getppid()
    with suppress(OSError):
        while pid > 1:
            name, _, rest = Path(f"/proc/{pid}/stat").read_text().partition("(")[2].rpartition(")")
            if name in _MPIRUN_NAMES:
                # Opening a pipe that has lost its reader would block.
                flags = os.O_WRONLY | os.O_APPEND | os.O_NOCTTY | os.O_NONBLOCK
                descriptor = os.open(f"/proc/{pid}/fd/1", flags)
                os.set_blocking(descriptor, True)
                return descriptor
            pid = int(rest.split()[1])
    return None
