"""Every fault, and planting one."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from harness.compiler.pipeline import clear_plan_cache
from harness.errors import UsageError
from harness.executors.native import executor
from harness.fusion.cases.document import unknown
from harness.mutation import in_backend, in_executor, in_lowering, in_passes, subtle
from harness.mutation.fault import Fault

_MODULES = (in_passes, in_lowering, in_backend, in_executor, subtle)
FAULTS = {one.name: one for module in _MODULES for one in vars(module).values() if isinstance(one, Fault)}


def named(names: Sequence[str] | None) -> list[Fault]:
    """Return the faults with these names, or all of them."""
    for name in names or ():
        if name not in FAULTS:
            raise UsageError(unknown("fault", name, list(FAULTS)))
    return [FAULTS[name] for name in names or FAULTS]


@contextmanager
def planted(fault: Fault) -> Iterator[None]:
    """Plant a fault for a block.

    Nothing that was compiled outside the block is used in it, nor the other way round.
    """
    with ExitStack() as stack:
        _forget()
        stack.callback(_forget)
        for one in fault.plant():
            stack.enter_context(one)
        yield


def _forget() -> None:
    clear_plan_cache()
    executor._poisoned_runtime.cache_clear()
