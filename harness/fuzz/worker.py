"""Where the system under test runs. Rank 0 takes each order and tells the others, so they stay in step."""

import faulthandler
import json
import os
import pickle
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Client, Connection
from pathlib import Path

from harness.checks import outcomes
from harness.checks.fusion.run import admit
from harness.checks.fusion.saving import failures_unsaved
from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import (
    ClusterError,
    HarnessError,
    LoweringError,
    PeerFailedError,
    RefusedError,
    UnavailableError,
)
from harness.fixtures.multidevice import Multidevice
from harness.fuzz.result import CRASH, HANG, Result
from harness.fuzz.script import Script
from harness.process.forking import write_output_to
from harness.runner.opening import compiling_with, open_multidevice
from harness.world.connect import current_world
from harness.world.identity import detect_identity

SOCKET_NAME = "orders"
_ORDER_FILE = "order.pickle"


@dataclass(frozen=True)
class Target:
    executor: str
    backend: str
    ranks: int
    reorder: bool = True
    #: `module:Class` for each pass of the user's own.
    passes: Sequence[str] = ()

    @property
    def flags(self) -> list[str]:
        """What tells `fusion-harness run` the same."""
        flags = ["--executor", self.executor, "--backend", self.backend, "-n", str(self.ranks)]
        flags += [word for path in self.passes for word in ("--pass", path)]
        return flags if self.reorder else [*flags, "--no-reorder"]


@dataclass(frozen=True)
class Order:
    script: Script
    seconds: float
    #: Ask only whether the executor can express it.
    is_probe: bool = False


def log_path(folder: Path, rank: int) -> Path:
    return folder / f"rank-{rank}.log"


def serve(target: Target, folder: Path, connection: Connection | None) -> None:
    """The first answer is None, or the error that keeps it from starting. Only rank 0 has a connection."""
    warnings.simplefilter("ignore")
    faulthandler.enable(2)
    scopes = ExitStack()  # for as long as the process lives
    scopes.enter_context(failures_unsaved())
    try:
        scopes.enter_context(compiling_with(target.passes, target.reorder))
        multidevice = open_multidevice(target.backend, target.executor, target.ranks)
    except Exception as error:
        problem = f"executor {target.executor} can't start: {type(error).__name__}: {error}"
        if connection:
            connection.send(error if isinstance(error, HarnessError) else UnavailableError(problem))
        return
    if connection:
        connection.send(None)
    world = current_world()
    while True:
        world.timeout, message = None, b""
        with suppress(EOFError):
            message = connection.recv_bytes() if connection else b""
        if not (message := _shared(message, folder)):
            return
        result = _carried_out(multidevice, pickle.loads(message))
        if connection:
            connection.send(result)


def _shared(message: bytes, folder: Path) -> bytes:
    """Rank 0's message. A pickle goes through this user's own folder, never over the control plane."""
    world, path = current_world(), folder / _ORDER_FILE
    if world.rank == 0 and world.size > 1:
        path.write_bytes(message)
    world.agree("take the next case")
    return path.read_bytes() if world.rank else message


def _carried_out(multidevice: Multidevice, order: Order) -> Result:
    world = current_world()
    world.timeout = order.seconds
    # If this case is the last, the log has only its output, and where it died or stuck.
    os.ftruncate(2, 0)
    faulthandler.dump_traceback_later(0.9 * order.seconds, file=2)
    is_an_echo = False
    try:
        fusion = order.script.build()
        if order.is_probe:
            admit(multidevice.system, fusion)
        else:
            multidevice.execute_and_validate(fusion)
        result = Result(outcomes.PASSED if multidevice.system.runs else outcomes.PLAN_CHECKED)
    except Exception as error:
        # Without the pass, lowering is right to decline. With it, any sharding must reach any other.
        is_declined = isinstance(error, LoweringError) and not is_enabled(ReorderShardedAxisPass)
        result = Result.of(RefusedError(str(error)) if is_declined else error)
        is_an_echo = isinstance(error, PeerFailedError)
        world.announce_failure()
    multidevice.outcomes.clear()
    world.timeout = None
    testimony = json.dumps([is_an_echo, vars(result)]).encode()
    agreed = world.end_round("end the case", testimony, _foremost, failed=result.kind in (CRASH, HANG))
    faulthandler.cancel_dump_traceback_later()
    return Result(**json.loads(agreed))


def _foremost(entries: list[tuple[str, bytes]]) -> bytes:
    """The result that the others follow from: a rank that was left waiting has the least to say."""

    def rank(testimony: tuple[bool, Result]) -> tuple[bool, ...]:
        is_an_echo, result = testimony
        return not result.message, is_an_echo, result.kind == HANG, not result.has_failed

    payloads = [json.loads(payload) for _, payload in entries]
    foremost = min([(is_an_echo, Result(**fields)) for is_an_echo, fields in payloads], key=rank)[1]
    return json.dumps(vars(foremost)).encode()


def _serve_as_rank(folder: str, target: str) -> None:
    identity = detect_identity()
    write_output_to(log_path(Path(folder), identity.rank))
    connection = None if identity.rank else Client(str(Path(folder, SOCKET_NAME)), "AF_UNIX")
    try:
        serve(Target(**json.loads(target)), Path(folder), connection)
    except ClusterError as error:
        # Another rank has died. By staying, this one lets the job end with that rank's status.
        print(error)
        if connection:
            connection.close()
        signal.pause()


if __name__ == "__main__":
    _serve_as_rank(*sys.argv[1:])
