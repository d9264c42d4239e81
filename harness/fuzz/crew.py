"""The processes that run cases. When they crash or hang, that is the case's result, and new ones start."""

import json
import re
import socket
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from harness.errors import ClusterError
from harness.fuzz import worker
from harness.fuzz.result import CRASH, FAILED, HANG, Result, generalized
from harness.fuzz.worker import SOCKET_NAME, Order, Target, log_path
from harness.launch.launchers import Launcher
from harness.launch.run import start
from harness.process.forking import forked
from harness.process.processes import describe_exit

_SECONDS_TO_START = 300.0
#: Ranks that wait for each other notice a deadline themselves, and get this long to say so.
_SECONDS_TO_REPORT = 5.0
#: Compilers keep what they made for every case, so processes are replaced before that piles up.
_SECONDS_OF_SERVICE = 300.0
_SECONDS_BETWEEN_TICKS = 1.0
_FAULT = re.compile(r"Fatal Python error: (.+)")
_FRAME = re.compile(r'File "(?:.*/)?([^/"]+)", line (\d+) in (\S+)')


class Crew:
    """Orders are carried out in turn. Several may be out at once, so that no process waits for another.

    `tick` is called once a second while an answer is awaited.
    """

    def __init__(
        self, target: Target, launcher: Launcher | None = None, tick: Callable[[], None] = lambda: None
    ) -> None:
        self.target, self._launcher, self._tick = target, launcher, tick
        self.starts = 0
        self._orders: deque[Order] = deque()
        self._sent = 0
        self._stack = ExitStack()
        self._connection: Connection | None = None
        self._ending: Callable[[float], str | None] = lambda _: None
        self._folder, self._started_at = Path(), 0.0

    def submit(self, order: Order) -> None:
        self._orders.append(order)
        if self._connection and time.monotonic() < self._started_at + _SECONDS_OF_SERVICE:
            self._send()

    def next_result(self) -> Result:
        """That of the earliest order that has had none."""
        if not self._sent:
            self._start()
            self._send()
        assert self._connection is not None
        order = self._orders.popleft()
        self._sent -= 1
        grace = 0.0 if self.target.backend == "sim" else _SECONDS_TO_REPORT
        try:
            if self._answers(self._connection, order.seconds + grace):
                result: Result = self._connection.recv()
                if result.kind == HANG:  # Threads may be stuck in these processes.
                    self._stop()
                return result
            result = Result(
                FAILED, HANG, f"no answer in {order.seconds:g} s\n{self._last_words()}", is_costly=True
            )
        except (EOFError, OSError):
            result = self._death()
        self._stop()
        return result

    def forget_orders(self) -> None:
        if self._orders:
            self._orders.clear()
            self._stop()

    def close(self) -> None:
        if self._connection and not self._sent and self.target.backend != "sim":
            self._connection.close()  # The libraries get to remove their shared memory.
            self._ending(_SECONDS_TO_REPORT)
        self._stop()

    def _answers(self, connection: Connection, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not connection.poll(max(0, min(deadline - time.monotonic(), _SECONDS_BETWEEN_TICKS))):
            if time.monotonic() >= deadline:
                return False
            with suppress(OSError):  # A closed stderr must not pass for the death of a rank.
                self._tick()
        return True

    def _send(self) -> None:
        assert self._connection is not None
        for order in list(self._orders)[self._sent :]:
            self._sent += 1
            with suppress(OSError):  # The order that killed them will say so.
                self._connection.send(order)

    def _stop(self) -> None:
        self._connection, self._sent = None, 0
        self._stack.close()

    def _start(self) -> None:
        self.close()
        self.starts += 1
        self._folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="fuzz-")))
        try:
            connection = self._fork() if self.target.backend == "sim" else self._launch()
            if not self._answers(connection, _SECONDS_TO_START):
                raise EOFError
            problem = connection.recv()
        except (EOFError, OSError) as error:
            how = self._ending(1) or (str(error) or f"gave no sign in {_SECONDS_TO_START:g} s")
            raise ClusterError(
                f"{self.target.executor} did not start: it {how}\n{self._last_words()}"
            ) from None
        if problem:
            raise problem
        self._connection, self._started_at = connection, time.monotonic()

    def _fork(self) -> Connection:
        child = self._stack.enter_context(
            forked(partial(worker.serve, self.target, self._folder), log_path(self._folder, 0))
        )
        self._ending = child.ending
        return child.connection

    def _launch(self) -> Connection:
        # The folder is this user's alone, so nobody else can reach the socket.
        listener = self._stack.enter_context(socket.socket(socket.AF_UNIX))
        listener.bind(str(self._folder / SOCKET_NAME))
        listener.listen()
        target, log = self.target, self._folder / "launcher.log"
        command = [sys.executable, "-m", worker.__name__, str(self._folder), json.dumps(asdict(target))]
        job = self._stack.enter_context(start(command, target.ranks, launcher=self._launcher))
        reader = threading.Thread(target=lambda: log.write_text("".join(line for _, line in job.lines())))
        reader.start()

        @self._stack.callback
        def end_ranks() -> None:
            job.terminate()
            reader.join(_SECONDS_TO_REPORT)
            job.kill()
            reader.join()

        def ending(seconds: float) -> str | None:
            reader.join(seconds)
            if reader.is_alive() and not job.status:
                return None
            return describe_exit(128 - job.status if 128 < job.status < 192 else job.status)

        self._ending = ending
        listener.settimeout(0.1)
        deadline = time.monotonic() + _SECONDS_TO_START
        while reader.is_alive() and time.monotonic() < deadline:
            with suppress(TimeoutError):
                return self._stack.enter_context(Connection(listener.accept()[0].detach()))
        raise EOFError

    def _death(self) -> Result:
        ending = self._ending(_SECONDS_TO_REPORT) or "hung up"
        words = self._last_words()
        fault, frame = _FAULT.search(words), _FRAME.search(words)
        headline = f"{fault[1]} in {frame[3]} of {frame[1]}" if fault and frame else f"a process {ending}"
        message = f"a process {ending}\n{words}"
        return Result(
            FAILED, CRASH, message, signature=generalized(headline), is_costly=self.target.backend != "sim"
        )

    def _last_words(self) -> str:
        """The end of each log. Of a traceback, which has its innermost frame first, the start."""
        parts = []
        for path in sorted(self._folder.glob("*.log")):
            text = path.read_bytes()[-(1 << 16) :].decode(errors="replace")
            said, mark, trace = re.split(r"(Fatal Python error|Timeout \(|\Z)", text, maxsplit=1)
            trace = re.sub(r"(?s)\n\nThread .*?(?=\n\nCurrent thread)", "", mark + trace)
            lines = [line for line in said.splitlines()[-4:] + trace.splitlines()[:8] if line.strip()]
            parts += [f"  {path.stem} | {line[:200]}" for line in lines]
        return "\n".join(parts[:48])
