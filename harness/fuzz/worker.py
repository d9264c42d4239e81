"""This module is what runs on the fuzzer's ranks, where the system under test is."""

import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from harness.checks import outcomes
from harness.checks.fusion.run import admit
from harness.checks.fusion.saving import failures_unsaved
from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import HarnessError, LoweringError, RefusedError, UnavailableError
from harness.fixtures.multidevice import Multidevice
from harness.fuzz.result import CRASH, HANG, Result
from harness.fuzz.script import Script
from harness.runner.opening import compiling_with, open_multidevice
from harness.world.blame import end_round_with

#: The compiler's options, which hold for as long as the process lives.
_scopes = ExitStack()


@dataclass(frozen=True)
class Target:
    """One executor on one backend, with the compiler's options."""

    executor: str
    backend: str
    ranks: int
    reorder: bool = True
    #: `module:Class` for each pass of the user's own.
    passes: Sequence[str] = ()

    @property
    def flags(self) -> list[str]:
        """The flags that tell `fusion-harness run` the same."""
        flags = ["--executor", self.executor, "--backend", self.backend, "-n", str(self.ranks)]
        flags += [word for path in self.passes for word in ("--pass", path)]
        return flags if self.reorder else [*flags, "--no-reorder"]

    def open(self) -> Multidevice:
        """Return the fixture. Only the first call in a process takes any time."""
        return open_multidevice(self.backend, self.executor, self.ranks)


@dataclass(frozen=True)
class Request:
    """One case to run, with its deadline."""

    script: Script
    seconds: float
    #: Whether to ask only if the executor can express the case.
    only_admits: bool = False


def set_up(target: Target) -> None:
    """Prepare a new rank for its cases."""
    warnings.simplefilter("ignore")
    _scopes.enter_context(failures_unsaved())
    try:
        _scopes.enter_context(compiling_with(target.passes, target.reorder))
        target.open()
    except HarnessError:
        raise
    except Exception as error:
        problem = f"executor {target.executor} can't start: {type(error).__name__}: {error}"
        raise UnavailableError(problem) from error


def run_case(target: Target, request: Request) -> Result:
    """Run one case, and return the guilty rank's result on every rank."""
    multidevice, raised = target.open(), None
    try:
        fusion = request.script.build()
        if request.only_admits:
            admit(multidevice.system, fusion)
        else:
            multidevice.execute_and_validate(fusion)
        result = Result(outcomes.PASSED if multidevice.system.runs else outcomes.PLAN_CHECKED)
    except Exception as error:
        # Without the pass, lowering is right to decline. With it, any sharding must reach any other.
        is_declined = isinstance(error, LoweringError) and not is_enabled(ReorderShardedAxisPass)
        raised = RefusedError(str(error)) if is_declined else error
        result = Result.of(raised)
    multidevice.world.timeout = None
    has_failed = result.kind in (CRASH, HANG)
    return Result(
        **end_round_with(multidevice.world, "end the case", vars(result), raised, failed=has_failed)
    )
