"""This module deals with processes at the level of the system: their signals, output and ending."""

import ctypes
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import psutil

#: Marks a process that has something to undo after the ranks have ended, and then leaves by itself.
SPARED_VARIABLE = "FUSION_HARNESS_SPARED"

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_libc = ctypes.CDLL(None)
_prctl = _libc.prctl if sys.platform == "linux" else None


def signal_when_parent_dies(number: int) -> None:
    """Ask Linux to send this process a signal when its parent dies."""
    if _prctl:
        _prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(number))


def adopt_orphans() -> None:
    """Become the parent of any descendant whose own parent dies, so that it can still be found."""
    if _prctl:
        _prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def halt_on(number: int) -> None:
    """Make the thread that gets this signal sleep in its handler."""
    _libc.signal(number, _libc.pause)


def signal_main_thread(pid: int, number: int) -> None:
    """Send a signal to a process's main thread, where `kill` might choose any thread."""
    if hasattr(_libc, "tgkill"):
        _libc.tgkill(pid, pid, number)
    else:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@contextmanager
def stdout_to(descriptor: int) -> Iterator[None]:
    """Send what Python or C code prints within the block to `descriptor`."""
    _flush_stdout()
    saved = os.dup(1)
    os.dup2(descriptor, 1)
    try:
        yield
    finally:
        _flush_stdout()
        os.dup2(saved, 1)
        os.close(saved)


@contextmanager
def stdout_afterwards_to(descriptor: int) -> Iterator[None]:
    """Hold back what the block prints, so that it runs to its end even if nobody reads any more."""
    with tempfile.TemporaryFile() as held:
        with stdout_to(held.fileno()):
            yield
        held.seek(0)
        with suppress(OSError), open(descriptor, "wb", closefd=False) as destination:
            destination.write(held.read())


def _flush_stdout() -> None:
    sys.stdout.flush()
    _libc.fflush(None)


def with_variable(name: str, value: str) -> Iterator["psutil.Process"]:
    """Yield the processes that have this variable, which outlasts a change of parent or of group."""
    import psutil

    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if pid != os.getpid() and process.environ().get(name) == value:
                yield process


def new_marker(kind: str) -> str:
    """Return a variable's name. Set it to 1 in a process, and `kill_marked` finds all that it starts."""
    return f"FUSION_HARNESS_{kind}_{os.urandom(8).hex().upper()}"


def kill_marked(marker: str) -> None:
    """Kill every process that has the variable from `new_marker`."""
    kill_all(lambda: with_variable(marker, "1"))


def descendants() -> list["psutil.Process"]:
    """Return this process's children, their children, and so on."""
    import psutil

    return psutil.Process().children(recursive=True)


def kill_all(find: Callable[[], Iterable["psutil.Process"]]) -> None:
    """Kill what `find` returns until it returns nothing alive, since a process may fork meanwhile."""
    import psutil

    deadline = time.monotonic() + 10
    while time.monotonic() < deadline:
        any_alive = False
        for process in find():
            with suppress(psutil.Error):
                if process.status() != psutil.STATUS_ZOMBIE and not _is_spared(process):
                    process.kill()
                    any_alive = True
        if not any_alive:
            return
        time.sleep(0.01)


def _is_spared(process: "psutil.Process") -> bool:
    import psutil

    with suppress(psutil.AccessDenied, OSError):
        return SPARED_VARIABLE in process.environ()
    return False


def describe_status(status: int) -> str:
    """Return how a process ended, from a status as shells and launchers give it: 128 plus any signal."""
    return describe_exit(128 - status if 128 < status < 192 else status)


def describe_exit(code: int) -> str:
    """Return how a process ended, from its status or a signal's number negated."""
    if code >= 0:
        return f"exited with status {code}"
    try:
        return f"was killed by {signal.Signals(-code).name} (signal {-code}, {signal.strsignal(-code)})"
    except ValueError:
        return f"was killed by signal {-code}"
