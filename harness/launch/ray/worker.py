"""This module is what runs in each of Ray's bundles."""

import os
import queue
import socket
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress

from harness.errors import UnavailableError
from harness.launch.run import Job, Stream

Line = tuple[Stream, str]

_DRAIN_SECONDS = 0.1


class Worker:
    """The actor of one bundle. Its ranks are processes of their own, as under any other launcher."""

    def __init__(self) -> None:
        self._job = Job()
        self._lines: queue.SimpleQueue[Line | None] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._ports = ExitStack()

    def reserve_ports(self, count: int) -> list[int]:
        """Bound but not listening, so that nobody else is given them and rank 0 can still listen there."""
        ports = []
        for _ in range(count):
            holder = self._ports.enter_context(socket.socket())
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind(("", 0))
            ports.append(holder.getsockname()[1])
        return ports

    def start(self, command: Sequence[str], envs: Sequence[Mapping[str, str]], cwd: str) -> None:
        if not os.path.isdir(cwd):
            raise UnavailableError(
                f"host {socket.gethostname()} has no directory {cwd}: put the project there on every host"
            )
        for env in envs:
            self._job.spawn(command, {**os.environ, **env}, cwd)
        self._reader.start()

    def python(self) -> str:
        return sys.executable

    def drain(self) -> tuple[list[Line], int | None]:
        """The output since the last call, and the status once the ranks have ended."""
        lines: list[Line] = []
        with suppress(queue.Empty):
            while line := self._lines.get(block=not lines, timeout=_DRAIN_SECONDS):
                lines.append(line)
            return lines, self._job.status
        return lines, None

    def terminate(self) -> None:
        self._job.terminate()

    def _read(self) -> None:
        try:
            for line in self._job.lines():
                self._lines.put(line)
        finally:
            self._lines.put(None)
