"""The fork server imports torch once, and then starts ranks in milliseconds by forking.

It is a new interpreter that runs none of the user's code. So a rank inherits no conftest, no CUDA context and
no threads of JAX or OpenMP, as a fork of the caller would. A rank runs `python -m MODULE ARGUMENTS`, with
the variables of the local launcher and a socket to the caller.
"""

import atexit
import ctypes
import gc
import importlib
import io
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle
from typing import NoReturn

from harness.launch.launchers import LocalLauncher, Process
from harness.launch.run import rank_environment
from harness.process.processes import adopt_orphans, descendants, kill_all, kill_marked, new_marker

#: Tells a rank the descriptor of its socket to the caller.
CHANNEL_VARIABLE = "FUSION_HARNESS_CHANNEL"

#: Once a rank has failed or all are interrupted, those left get this long to end by themselves.
_LEAVE_SECONDS = 7.0
_POLL_SECONDS = 0.02


class ForkServer:
    """The caller's end of a fork server, which begins to import the modules in `preload` at once.

    The ranks write to the descriptors `stdout` and `stderr`.
    """

    def __init__(self, preload: Sequence[str], env: Mapping[str, str], cwd: str, stdout: int, stderr: int):
        self._marker = new_marker("SERVER")
        self._env = {**env, self._marker: "1"}
        self._is_busy = False
        self._connection, theirs = Pipe()
        # The server's own import of the harness must find what the caller's found.
        start = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import serve; serve()"
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", start, str(theirs.fileno()), *preload],
                env=rank_environment({"OMP_NUM_THREADS": "1", **self._env}, {}),
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    @property
    def is_alive(self) -> bool:
        """Whether the server can still start ranks."""
        return self._process.poll() is None

    @contextmanager
    def ranks(
        self, command: Sequence[str], size: int, env: Mapping[str, str], preload: Sequence[str]
    ) -> Iterator[list[socket.socket]]:
        """Start ranks that run `python -m COMMAND`, and give a socket to each. `wait` must end the block."""
        with ExitStack() as stack:
            variables = rank_environment(self._env, env)
            processes = stack.enter_context(LocalLauncher().processes(command, size, variables))
            pairs = [socket.socketpair() for _ in processes]
            self._is_busy = True
            with suppress(OSError):  # the caller finds the sockets closed, and `wait` says why
                self._connection.send((processes, preload))
                for _, theirs in pairs:
                    send_handle(self._connection, theirs.fileno(), self._process.pid)
            for ours, theirs in pairs:
                stack.enter_context(ours)
                theirs.close()
            yield [ours for ours, _ in pairs]

    def wait(self) -> int:
        """Wait for ranks that have closed their sockets to end. Return the first exit code that is not 0."""
        try:
            code: int = self._connection.recv()
        except (EOFError, OSError):
            code = self._process.wait()
            kill_marked(self._marker)
        self._is_busy = False
        return code

    def close(self) -> None:
        """End the server. Ranks that still run get SIGTERM, and a moment to clear up."""
        self._connection.close()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(2 * _LEAVE_SECONDS if self._is_busy else 0)
        finally:
            self._process.kill()
            self._process.wait()
            if self._is_busy:
                kill_marked(self._marker)


def serve() -> NoReturn:
    """Be the server, until the caller hangs up."""
    connection = Connection(int(sys.argv[1]))
    adopt_orphans()
    _import_all(sys.argv[2:])
    while True:
        try:
            processes, preload = connection.recv()
            channels = [recv_handle(connection) for _ in processes]
        except (EOFError, OSError):
            os._exit(0)
        _import_all(preload)
        is_safe = _is_safe_to_fork()
        children = []
        for process in processes:
            channel = channels.pop(0)
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                children.append(os.fork())
            if not children[-1]:
                connection.close()
                for other in channels:
                    os.close(other)
                _become_rank(process, channel, is_safe)
            os.close(channel)
        code = _supervise(set(children), connection)
        with suppress(OSError):
            connection.send(code)


def _import_all(names: Sequence[str]) -> None:
    # Asking the CUDA driver for its devices would leave every fork unable to use it.
    os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1"  # ranks get variables of their own
    with warnings.catch_warnings(action="ignore"):
        for name in names:
            with suppress(Exception):  # a rank that needs it fails with the real traceback
                importlib.import_module(name)
    gc.freeze()  # or each rank's collector would walk these objects, and so copy their pages


def _is_safe_to_fork() -> bool:
    """A fork copies one thread. OpenBLAS ends its own at the first fork, so those don't count."""
    import psutil

    if psutil.Process().num_threads() > 1:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            os.waitpid(os.fork() or os._exit(0), 0)
    return psutil.Process().num_threads() == 1


def _become_rank(process: Process, channel: int, is_safe: bool) -> NoReturn:
    os.environ.clear()
    os.environ.update({**process.env, CHANNEL_VARIABLE: str(channel)})
    if not is_safe:
        os.set_inheritable(channel, True)
        os.execv(sys.executable, [sys.executable, "-m", *process.argv])
    # Ranks that shared a seed by accident would hide a test that forgot to set one.
    if torch := sys.modules.get("torch"):
        torch.default_generator.seed()
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
    sys.argv[:] = process.argv
    status = 1
    try:
        runpy.run_module(process.argv[0], run_name="__main__", alter_sys=True)
        status = 0
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException:
        traceback.print_exc()
    finally:
        _exit(status)


def _exit(status: int) -> NoReturn:
    """End as Python does, but without taking torch apart, which costs each rank half a second."""
    try:
        threading._shutdown()  # type: ignore[attr-defined]
        atexit._run_exitfuncs()
        files = [
            one for one in gc.get_objects() if issubclass(type(one), io.TextIOWrapper | io.BufferedWriter)
        ]
        for file in (*files, sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                file.flush()
        ctypes.CDLL(None).fflush(None)
    finally:
        os._exit(status)


def _supervise(children: set[int], caller: Connection) -> int:
    """Wait for the ranks, end whatever they left running, and return the first exit code that is not 0."""
    code, deadline, has_hung_up = 0, float("inf"), False
    while children and time.monotonic() < deadline:
        if has_hung_up:
            time.sleep(_POLL_SECONDS)
        elif has_hung_up := caller.poll(_POLL_SECONDS):
            for pid in children:
                os.kill(pid, signal.SIGTERM)
        for pid, ended_with in _reap():
            if pid in children:
                children.remove(pid)
                code = code or ended_with
        if code or has_hung_up:
            deadline = min(deadline, time.monotonic() + _LEAVE_SECONDS)
    kill_all(descendants)
    list(_reap())
    return code


def _reap() -> Iterator[tuple[int, int]]:
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            yield ended[0], os.waitstatus_to_exitcode(ended[1])
