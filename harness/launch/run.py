"""This module runs a command as N ranks, under a deadline, and leaves no process behind.

result = launch([sys.executable, "-m", "harness", "run", "a.case.yaml"], 3, timeout=600, echo=True)
"""

import os
import selectors
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Literal

from harness.errors import UnavailableError, UsageError
from harness.launch.launchers import Launcher, default_launcher, find_program
from harness.process.processes import kill_marked, new_marker, signal_when_parent_dies
from harness.world.identity import OWNER_VARIABLE
from harness.world.key import TOKEN_VARIABLE
from harness.world.rendezvous import ADDRESS_VARIABLE

Stream = Literal["stdout", "stderr"]
_Handler = Callable[..., object] | signal.Handlers

MAX_RANKS = 512
TIMED_OUT_STATUS = 124

#: Once one process has failed, the others get this long to say why and leave.
STRAGGLER_SECONDS = 15.0
#: Waking for every line would take a core from the ranks each time, so a trickle gathers for this long.
_GATHER_SECONDS = 0.02
#: A pipe that has been found full is a flood, and is read without a pause for this long.
_FLOOD_SECONDS = 1.0
_PIPE_BYTES = 1 << 16
#: After a held interrupt, output that is still on its way gets this many reads to arrive.
_LAST_READS = 10
_TERMINATE_SECONDS = 5.0
_OUTER_RANK_NAMES = {"RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE", OWNER_VARIABLE, ADDRESS_VARIABLE}
_OUTER_RANK_PREFIXES = ("OMPI_COMM_WORLD_", "PMI_", "MPI_LOCAL", "TORCHELASTIC_", "SLURM_")


@dataclass(frozen=True)
class LaunchResult:
    """How a command's ranks ended, and what they printed."""

    #: 0 if every rank exited with 0, else the first other status. A signal is 128 plus its number.
    status: int
    stdout: str
    stderr: str
    timed_out: bool


def launch(
    command: Sequence[str],
    size: int,
    *,
    timeout: float | None = 600,
    launcher: Launcher | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    echo: bool = False,
) -> LaunchResult:
    """Run `command` as `size` ranks, to the end. A crash or a timeout is a result, not an error.

    `env` adds to this process's variables. `echo` also passes output on as it comes. Ctrl-C and SIGTERM
    end the ranks and raise KeyboardInterrupt.
    """
    output: dict[Stream, list[str]] = {"stdout": [], "stderr": []}
    with start(command, size, launcher=launcher, env=env, cwd=cwd) as job:
        for stream, line in job.lines(timeout):
            output[stream].append(line)
            if echo:
                print(line, end="", file=getattr(sys, stream), flush=True)
    return LaunchResult(job.status, "".join(output["stdout"]), "".join(output["stderr"]), job.timed_out)


class Job:
    """A job is the local processes of ranks that are running."""

    def __init__(self) -> None:
        self.status = 0
        self.timed_out = False
        self._marker = new_marker("JOB")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._selector = selectors.DefaultSelector()
        self._is_trickling = self._is_interrupted = False
        self._flood_ends = 0.0
        self._failed_at = float("inf")

    def lines(self, timeout: float | None = None) -> Iterator[tuple[Stream, str]]:
        """Yield the output until the ranks have ended. After that `status` holds."""
        deadline = time.monotonic() + timeout if timeout else float("inf")
        terminated_at = float("inf")
        while self._poll() and time.monotonic() < terminated_at + _TERMINATE_SECONDS:
            yield from self._read(0.05 if self._selector.get_map() else 0.002)
            if self._is_interrupted:
                for _ in range(_LAST_READS):
                    yield from self._read(0.05)
                raise KeyboardInterrupt
            now = time.monotonic()
            if self.status:
                self.note_failure()
            if now < terminated_at and now > min(deadline, self._failed_at + STRAGGLER_SECONDS):
                terminated_at = now
                if not self.status:
                    self.status, self.timed_out = TIMED_OUT_STATUS, True
                self.terminate()
        self.kill()
        drained_by = time.monotonic() + _TERMINATE_SECONDS
        while self._selector.get_map() and time.monotonic() < drained_by:
            yield from self._read(0.05)

    def note_failure(self) -> None:
        """Give the processes only a little longer. mpirun sometimes hangs once its ranks have been killed."""
        self._failed_at = min(self._failed_at, time.monotonic())

    @contextmanager
    def holding_interrupts(self) -> Iterator[None]:
        """Raise a first Ctrl-C or SIGTERM only once `lines` has given what the ranks wrote before it."""

        def hold(*_: object) -> None:
            if self._is_interrupted:
                raise KeyboardInterrupt
            self._is_interrupted = True

        usual = signal.default_int_handler
        with _handling(signal.SIGINT, hold, usual), _handling(signal.SIGTERM, hold, usual):
            yield
        if self._is_interrupted:
            raise KeyboardInterrupt

    def spawn(self, argv: Sequence[str], env: Mapping[str, str], cwd: str | os.PathLike[str] | None) -> None:
        """Start one more process."""
        try:
            process = subprocess.Popen(
                argv,
                env={**env, self._marker: "1"},
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                preexec_fn=lambda: signal_when_parent_dies(signal.SIGTERM),
            )
        except OSError as error:
            raise UnavailableError(f"can't start {argv[0]}: {error}") from error
        self._processes.append(process)
        assert process.stdout and process.stderr
        self._selector.register(process.stdout, selectors.EVENT_READ, ("stdout", bytearray()))
        self._selector.register(process.stderr, selectors.EVENT_READ, ("stderr", bytearray()))

    def close(self) -> None:
        """End the processes, gently at first."""
        try:
            self.terminate()
            deadline = time.monotonic() + _TERMINATE_SECONDS
            while self._poll() and time.monotonic() < deadline:
                list(self._read(0.02))
        finally:
            self.kill()
            self._selector.close()
            for process in self._processes:
                with process:  # closes the pipes and reaps
                    pass

    def _poll(self) -> bool:
        codes = [process.poll() for process in self._processes]
        for code in codes:
            if code and not self.status:
                self.status = code if code > 0 else 128 - code
        return None in codes

    def _read(self, seconds: float) -> Iterator[tuple[Stream, str]]:
        if self._is_trickling:
            time.sleep(min(seconds, _GATHER_SECONDS))
        self._is_trickling = False
        for key, _ in self._selector.select(seconds):
            stream, unread = key.data
            chunk = os.read(key.fd, _PIPE_BYTES)
            if len(chunk) >= _PIPE_BYTES // 2:
                self._flood_ends = time.monotonic() + _FLOOD_SECONDS
            self._is_trickling = bool(chunk) and time.monotonic() > self._flood_ends
            unread += chunk
            end = unread.rfind(b"\n", len(unread) - len(chunk)) + 1 if chunk else len(unread)
            whole = bytes(unread[:end])
            del unread[:end]
            if not chunk:
                self._selector.unregister(key.fileobj)
            for line in whole.splitlines(keepends=True):
                yield stream, line.decode(errors="replace")

    def terminate(self) -> None:
        """Send SIGTERM to the processes."""
        for process in self._processes:
            process.terminate()

    def kill(self) -> None:
        """Kill the processes, and all that they started."""
        for process in self._processes:
            process.kill()
        kill_marked(self._marker)


def check_rank_count(size: int) -> None:
    """Raise `UsageError` unless this many ranks can be started."""
    if not 1 <= size <= MAX_RANKS:
        raise UsageError(f"the number of ranks must be from 1 to {MAX_RANKS}, not {size}")


@contextmanager
def start(
    command: Sequence[str],
    size: int,
    *,
    launcher: Launcher | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
) -> Iterator[Job]:
    """Start the ranks, for a caller that reads their output as it comes. Leaving the block ends them."""
    check_rank_count(size)
    if not command or not (os.sep in command[0] or find_program(command[0])):
        raise UnavailableError(f"there is no program to run in {list(command)}")
    rank_env = rank_environment(os.environ, env or {})
    with ExitStack() as stack:
        stack.enter_context(sigterm_interrupts())
        processes = stack.enter_context((launcher or default_launcher()).processes(command, size, rank_env))
        job = Job()
        stack.callback(job.close)
        for process in processes:
            job.spawn(process.argv, process.env, cwd)
        yield job


def rank_environment(inherited: Mapping[str, str], added: Mapping[str, str]) -> dict[str, str]:
    """Return the variables for new ranks: none that an outer launcher set, and a new secret."""
    kept = {
        name: value
        for name, value in inherited.items()
        if name not in _OUTER_RANK_NAMES and not name.startswith(_OUTER_RANK_PREFIXES)
    }
    return {**kept, **added, TOKEN_VARIABLE: os.urandom(32).hex()}


@contextmanager
def sigterm_interrupts() -> Iterator[None]:
    """Let SIGTERM unwind the stack as Ctrl-C does, unless the program has a handler of its own."""
    with _handling(signal.SIGTERM, signal.default_int_handler, usual=signal.SIG_DFL):
        yield


@contextmanager
def _handling(number: int, handler: _Handler, usual: _Handler) -> Iterator[None]:
    """Put `handler` in the place of `usual`. Any other handler is the program's own, and stays."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(number) != usual:
        yield
        return
    signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)
