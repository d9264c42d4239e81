"""This module chooses which executors are fuzzed on which backends."""

from collections.abc import Sequence

from harness.backends.names import check_backend_names
from harness.errors import UnavailableError, UsageError
from harness.executors.registry import backends_of, working_executor
from harness.fuzz.worker import Target
from harness.launch.run import MAX_RANKS
from harness.runner.opening import user_passes


def targets_of(
    executors: Sequence[str], backends: Sequence[str] | None, ranks: int, reorder: bool, passes: Sequence[str]
) -> list[Target]:
    """Return each pair that goes together. With no backend named, an executor gets its first."""
    if not 1 <= ranks <= MAX_RANKS:
        raise UsageError(f"-n takes a number of ranks from 1 to {MAX_RANKS}, not {ranks}")
    check_backend_names(backends or ())
    user_passes(passes)
    targets = []
    for name in executors:
        executor = working_executor(name)
        partners = [
            backend for backend in backends or executor.backends[:1] if backend in backends_of(executor)
        ]
        if not partners:
            raise UnavailableError(
                f"executor {name} goes with {', '.join(executor.backends)}, not {', '.join(backends or ())}"
            )
        targets += [Target(name, backend, ranks, reorder, tuple(passes)) for backend in partners]
    if idle := [name for name in backends or () if all(target.backend != name for target in targets)]:
        raise UnavailableError(f"backend {idle[0]} goes with none of the executors {', '.join(executors)}")
    return targets
