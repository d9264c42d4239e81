"""A rank pool keeps ranks on this host alive to call one function after another on them.

Calls are pickled, and travel over a socket in a folder that only this user can enter.
"""

import faulthandler
import os
import re
import signal
import socket
import tempfile
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Client, Connection, wait
from pathlib import Path
from typing import Any, NamedTuple

from harness import errors
from harness.errors import ClusterError, HarnessError, RanksLostError
from harness.launch.call import start_call
from harness.launch.launchers import Launcher
from harness.launch.run import check_rank_count
from harness.process.forking import forked, write_output_to
from harness.process.processes import describe_status
from harness.world.blame import end_round_with
from harness.world.connect import current_world
from harness.world.identity import detect_identity

_SECONDS_TO_START = 300.0
#: Ranks that wait for each other notice a deadline themselves, and get this long to say so.
_SECONDS_TO_REPORT = 5.0
_SOCKET_NAME = "calls"


class _Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float | None


class RankPool:
    """Ranks that start with the first call, and start again with the call after a crash or a hang.

    `ranks=None` is one forked process, which starts in milliseconds. `setup` is called on new ranks before
    anything else, outside any call's deadline. Ranks are replaced after `lifetime` seconds, and `tick` is
    called once a second while a result is awaited.
    """

    def __init__(
        self,
        ranks: int | None,
        launcher: Launcher | None = None,
        *,
        setup: Callable[[], object] = tuple,
        lifetime: float = float("inf"),
        tick: Callable[[], None] = lambda: None,
    ) -> None:
        if ranks is not None:
            check_rank_count(ranks)
        #: How many times ranks were started.
        self.starts = 0
        self._ranks, self._launcher = ranks, launcher
        self._setup, self._lifetime, self._tick = setup, lifetime, tick
        self._calls: deque[_Call] = deque()
        self._sent = 0
        self._stack = ExitStack()
        self._connections: list[Connection] = []
        self._ending: Callable[[float], str | None] = lambda _: None
        self._folder, self._started_at = Path(), 0.0

    def call(self, function: Callable[..., Any], *arguments: Any, seconds: float | None) -> Any:
        """Call `function` on every rank, and return rank 0's result. No other call may be waiting."""
        self.submit(function, *arguments, seconds=seconds)
        return self.next_result()

    def submit(self, function: Callable[..., Any], *arguments: Any, seconds: float | None) -> None:
        """Queue a call, so that the ranks needn't wait for this process between calls."""
        self._calls.append(_Call(function, arguments, seconds))
        if self._connections and time.monotonic() < self._started_at + self._lifetime:
            self._send_waiting()

    def next_result(self) -> Any:
        """Return the result of the earliest call that has had none.

        If a rank raised, this raises the guilty rank's error: a `HarnessError` as it was, and any other as a
        `ClusterError`. If a rank died or was stuck, it raises `RanksLostError`.
        """
        if not self._sent:
            self._start()
            self._send_waiting()
        self._sent -= 1
        return self._receive(self._calls.popleft().seconds)

    def output(self) -> str:
        """Return what the ranks printed during the latest call."""
        return "".join(path.read_text(errors="replace") for path in self._logs())

    def cancel(self) -> None:
        """Drop the calls that have had no result."""
        if self._calls:
            self._calls.clear()
            self.kill()

    def kill(self) -> None:
        """End the ranks at once. Calls that have had no result go to the next ones."""
        self._connections, self._sent = [], 0
        self._stack.close()

    def close(self) -> None:
        """End the ranks, and let idle ones first remove their libraries' shared memory."""
        if self._connections and not self._sent and self._ranks:
            for connection in self._connections:
                connection.close()
            self._ending(_SECONDS_TO_REPORT)
        self.kill()

    def _send_waiting(self) -> None:
        for call in list(self._calls)[self._sent :]:
            self._sent += 1
            self._send(call)

    def _send(self, call: _Call) -> None:
        for connection in self._connections:
            with suppress(OSError):  # The call that killed the rank will say so.
                connection.send(call)

    def _receive(self, seconds: float | None) -> Any:
        grace = _SECONDS_TO_REPORT if len(self._connections) > 1 else 0.0
        deadline = time.monotonic() + (seconds or float("inf")) + grace
        while not (ready := wait(self._connections, max(0, min(deadline - time.monotonic(), 1)))):
            if time.monotonic() >= deadline:
                raise self._lost(f"no answer in {seconds:g} s", is_stuck=True)
            with suppress(OSError):  # A closed stderr must not pass for the death of a rank.
                self._tick()
        # Only rank 0 sends anything, so another rank's connection is ready only when it has ended.
        first = next(connection for connection in self._connections if connection in ready)
        try:
            result, error = first.recv()
        except (EOFError, OSError):
            raise self._lost(f"a process {self._ending(_SECONDS_TO_REPORT) or 'hung up'}") from None
        if error:
            raise getattr(errors, error[0])(error[1])
        return result

    def _lost(self, headline: str, is_stuck: bool = False) -> RanksLostError:
        error = RanksLostError(f"{headline}\n{self._last_words()}".rstrip(), is_stuck)
        self.kill()
        return error

    def _start(self) -> None:
        self.close()
        self.starts += 1
        self._folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="ranks-")))
        try:
            self._connections = self._launch(self._ranks) if self._ranks else [self._fork()]
            self._started_at = time.monotonic()
            self._send(_Call(self._setup, (), _SECONDS_TO_START))
            self._receive(_SECONDS_TO_START)
        except BaseException as error:
            self._calls.clear()
            self.kill()
            if isinstance(error, RanksLostError):
                raise ClusterError(f"the ranks did not start: {error}") from None
            raise

    def _fork(self) -> Connection:
        child = self._stack.enter_context(forked(_serve, self._folder / "rank-0.log"))
        self._ending = child.ending
        return child.connection

    def _launch(self, ranks: int) -> list[Connection]:
        listener = self._stack.enter_context(socket.socket(socket.AF_UNIX))
        listener.bind(str(self._folder / _SOCKET_NAME))
        listener.listen(ranks)
        job = self._stack.enter_context(
            start_call(f"{__name__}:_serve_as_rank", str(self._folder), ranks=ranks, launcher=self._launcher)
        )

        def copy_output() -> None:
            with (self._folder / "launcher.log").open("a", buffering=1) as log:
                log.writelines(line for _, line in job.lines())

        reader = threading.Thread(target=copy_output)
        reader.start()

        @self._stack.callback
        def end_ranks() -> None:
            job.terminate()
            reader.join(_SECONDS_TO_REPORT)
            job.kill()
            reader.join()

        def ending(seconds: float) -> str | None:
            deadline = time.monotonic() + seconds
            while reader.is_alive() and not job.status and time.monotonic() < deadline:
                reader.join(0.01)
            return describe_status(job.status) if job.status or not reader.is_alive() else None

        self._ending = ending
        listener.settimeout(0.1)
        deadline = time.monotonic() + _SECONDS_TO_START
        connections: dict[int, Connection] = {}
        while len(connections) < ranks:
            if (how := ending(0)) or time.monotonic() > deadline:
                raise self._lost(f"a process {how}" if how else f"no answer in {_SECONDS_TO_START:g} s")
            with suppress(TimeoutError, EOFError):
                connection = self._stack.enter_context(Connection(listener.accept()[0].detach()))
                if connection.poll(max(deadline - time.monotonic(), 0)):
                    connections[connection.recv()] = connection
        return [connections[rank] for rank in range(ranks)]

    def _logs(self) -> list[Path]:
        return sorted(self._folder.glob("*.log"))

    def _last_words(self) -> str:
        """Return the end of each log, and the start of a stack dump, which has its innermost frame first."""
        parts = []
        for path in self._logs():
            text = path.read_bytes()[-(1 << 16) :].decode(errors="replace")
            said, mark, trace = re.split(r"(Fatal Python error|Timeout \(|\Z)", text, maxsplit=1)
            trace = re.sub(r"(?s)\n\nThread .*?(?=\n\nCurrent thread)", "", mark + trace)
            lines = [line for line in said.splitlines()[-4:] + trace.splitlines()[:8] if line.strip()]
            parts += [f"  {path.stem} | {line[:200]}" for line in lines]
        return "\n".join(parts[:48])


def _serve_as_rank(folder: str) -> None:
    rank = detect_identity().rank
    write_output_to(Path(folder, f"rank-{rank}.log"))
    connection = Client(str(Path(folder, _SOCKET_NAME)), "AF_UNIX")
    connection.send(rank)
    try:
        _serve(connection)
    except errors.PeerFailedError as error:
        # Another rank has died. By staying, this one lets the job end with that rank's status.
        print(error)
        signal.pause()


def _serve(connection: Connection) -> None:
    faulthandler.enable(2)
    world = current_world()
    while True:
        try:
            function, arguments, seconds = connection.recv()
        except EOFError:
            return
        # If this call is the last, the log has only its output, and where it died or stuck.
        os.ftruncate(2, 0)
        if seconds:
            faulthandler.dump_traceback_later(0.9 * seconds, file=2)
        result, raised, world.timeout = None, None, seconds
        try:
            result = function(*arguments)
        except Exception as error:
            raised = error
        world.timeout = None
        shared = end_round_with(
            world, "end the call", raised and _portable(raised), raised, failed=bool(raised)
        )
        faulthandler.cancel_dump_traceback_later()
        if world.rank == 0:
            connection.send((result, shared))


def _portable(error: Exception) -> tuple[str, str]:
    name = type(error).__name__
    if isinstance(error, HarnessError) and getattr(errors, name, None) is type(error):
        return name, str(error)
    where = "".join(traceback.format_tb(error.__traceback__)[-4:])
    return ClusterError.__name__, f"{name}: {error}\n{where}".rstrip()
