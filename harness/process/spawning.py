"""A child that is a new interpreter, for work that needs its own environment or its own CUDA context."""

import importlib
import os
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path

from harness.process.forking import Child
from harness.process.processes import signal_when_parent_dies

_CONNECTION = 3


@contextmanager
def spawned(
    main: Callable[[Connection], None], environment: Mapping[str, str], log: str | Path
) -> Iterator[Child]:
    """Run `main`, a function at the top of its module, in a child whose output goes to `log`.

    The child finds modules where this process does. Leaving the block kills it and all that it started.
    """
    ours, theirs = Pipe()
    with ours:
        with theirs:
            pid = os.posix_spawn(
                sys.executable,
                [sys.executable, "-P", "-m", __name__, main.__module__, main.__name__],
                {**environment, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                file_actions=[
                    (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                    (os.POSIX_SPAWN_OPEN, 1, str(log), os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600),
                    (os.POSIX_SPAWN_DUP2, 1, 2),
                    (os.POSIX_SPAWN_DUP2, theirs.fileno(), _CONNECTION),
                ],
                setpgroup=0,
            )
        child, parent = Child(pid, ours), os.getpid()
        try:
            yield child
        finally:
            if os.getpid() == parent:  # A fork of this process doesn't own the child.
                child.kill()


if __name__ == "__main__":
    signal_when_parent_dies(signal.SIGKILL)
    os.set_inheritable(_CONNECTION, False)
    getattr(importlib.import_module(sys.argv[1]), sys.argv[2])(Connection(_CONNECTION))
