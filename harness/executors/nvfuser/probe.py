"""Making nvFuser print its plan. With no GPU it does so just before its first CUDA call fails."""

import contextlib
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from harness.errors import ExecutorError, NotAuditedError, RefusedError, UnavailableError
from harness.executors.nvfuser import stand_ins, symbols
from harness.executors.nvfuser.install import installed_version, without_launcher
from harness.executors.nvfuser.worker import call_in_fork
from harness.process.processes import stdout_to

Result = TypeVar("Result")
PASSES_HEADING = "Fusion IR after pre-segmenter"
_HOST_HEADING = "%HostIrContainer"
_CURRENT_OPTIONS = "_ZN7nvfuser12OptionsGuardINS_15DebugDumpOptionEE13getCurOptionsEv"
_OPTIONS_FROM_ENVIRONMENT = "_ZN7nvfuser7OptionsINS_15DebugDumpOptionEE17getOptionsFromEnvB5cxx11Ev"
#: nvFuser prints a plan only as it makes one, and keeps those that it has made for each device.
_UNUSED_DEVICE = 127
_NO_GPU = re.compile(
    r"CUDA driver version is insufficient|no CUDA-capable device|No CUDA GPUs are available"
    r"|Found no NVIDIA driver|CUDA error: initialization error|Cannot re-initialize CUDA"
)
_DEVICE_FAILED = re.compile(r"CUDA error|NCCL error|NCCL communicator|out of memory")


class Options(NamedTuple):
    """An `Options` holds what `fd.execute` is told to enable and disable."""

    enable: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()

    @property
    def lowers_to_host_ir(self) -> bool:
        return "host_ir_lowering" in (*self.enable, *os.environ.get("NVFUSER_ENABLE", "").split(","))


NO_OPTIONS = Options()


def planning_environment() -> dict[str, str]:
    """Return an environment in which nvFuser prints its plans, and sees neither a GPU nor a launcher."""
    return without_launcher() | {"NVFUSER_DUMP": _dumps(), "CUDA_VISIBLE_DEVICES": ""}


def _dumps() -> str:
    return "fusion_ir_preseg,host_ir" + ("" if symbols.are_usable() else ",fusion_ir_concretized")


@contextlib.contextmanager
def refusals() -> Iterator[None]:
    """Turn what nvFuser raises in the block into `RefusedError`, or `ExecutorError` if a device failed."""
    try:
        yield
    except (RuntimeError, IndexError) as error:
        # Its plea for a bug report and its C++ stack say nothing of the cause.
        text = str(error).split("Exception raised from")[0].rpartition("Expr eval provided the error:")[2]
        text = re.sub(r"INTERNAL ASSERT FAILED at \S*?(\w+\.\w+):\d+, please report.*", r"\1:", text)
        text = " ".join(text.replace('"""', "").split())[:400]
        if _NO_GPU.search(text) or _DEVICE_FAILED.search(text):
            raise ExecutorError(f"nvFuser {installed_version()} failed: {text}") from None
        raise RefusedError(f"nvFuser {installed_version()} refuses: {text}") from None


def enable_dumps() -> None:
    """Prepare this process for audits of the definitions that it goes on to build.

    nvFuser reads `NVFUSER_DUMP` once, as early as its first definition. Only its C++ symbols can make it read
    again, so on any other build the variable must be set by then, and real runs print their plans too.
    """
    if not symbols.are_usable():
        asked = [word for word in os.environ.get("NVFUSER_DUMP", "").split(",") if word]
        os.environ["NVFUSER_DUMP"] = ",".join(dict.fromkeys([*asked, *_dumps().split(",")]))


def in_planning_fork(job: Callable[[], Result]) -> Result:
    """Return what `job` returns in a fork of this process that sees no GPU, and has the dumps turned on."""

    def with_dumps() -> Result:
        environment = planning_environment()
        os.environ.clear()
        os.environ.update(environment)
        if symbols.are_usable():
            # A C++ function builds its result at its first argument: here, over the old options.
            symbols.function(_OPTIONS_FROM_ENVIRONMENT)(symbols.function(_CURRENT_OPTIONS)())
        return job()

    return call_in_fork(with_dumps)


def passes_dump(fd: Any, inputs: Sequence[Any], options: Options = NO_OPTIONS) -> str:
    """Return `fd` after the passes of `fd.execute`. `inputs` may be meta tensors. This uses `fd` up."""
    return after(PASSES_HEADING, printout_of(lambda: plan(fd, inputs, options)))


def host_ir_dump(fd: Any, inputs: Sequence[Any], options: Options) -> str:
    """Return the host program that `fd.execute` makes under `host_ir_lowering`. This spoils the process."""
    stand_ins.answer_device_queries()
    stand_ins.skip_kernel_compilation()
    # Its other threads can't call a stand-in.
    serial = Options((*options.enable, "host_ir_lowering"), (*options.disable, "parallel_compile"))
    printed = printout_of(lambda: plan(fd, inputs, serial))
    if _HOST_HEADING not in printed:
        raise NotAuditedError("nvFuser asks more of a GPU than the harness can answer, before it lowers this")
    return after(_HOST_HEADING, printed)


def executor_dump(fd: Any, params: Any = None) -> str:
    """Return the host program of a `MultiDeviceExecutor`."""
    printed = printout_of(lambda: lowered(fd, params=params))
    after(_HOST_HEADING, printed)
    return printed


def plan(fd: Any, inputs: Sequence[Any], options: Options) -> None:
    """Make nvFuser plan `fd` as `fd.execute` would, which goes on until it needs a GPU."""
    import nvfuser_direct as nvfuser

    cache = fd.fec if hasattr(fd, "fec") else nvfuser.FusionExecutorCache(fd.fusion)
    if options == NO_OPTIONS:
        cache.is_compiled(list(inputs), _UNUSED_DEVICE)
    else:
        enable, disable = map(list, options)
        cache.execute(list(inputs), device=_UNUSED_DEVICE, _enable_options=enable, _disable_options=disable)


def after(heading: str, printed: str) -> str:
    """Return what was printed from `heading` on."""
    if heading not in printed and not symbols.are_usable():
        raise UnavailableError(
            f"nvFuser {installed_version()} printed no plan. It reads NVFUSER_DUMP only once, and has "
            f"already, so start the tests with NVFUSER_DUMP={_dumps()}"
        )
    return printed[max(printed.find(heading), 0) :]


def lowered(fd: Any, backend: str = "nccl", params: Any = None) -> Any:
    """Return a `MultiDeviceExecutor` for `fd`, which runs no ReorderShardedAxisPass."""
    import nvfuser_direct as nvfuser

    if params is None:
        params = nvfuser.multidevice.MultiDeviceExecutorParams()
        params.backend_type = getattr(nvfuser.CommunicatorBackend, backend)
    try:
        return nvfuser.multidevice.MultiDeviceExecutor(fd.fusion, params)
    except IndexError as error:
        raise IndexError(f"{error} (without its passes, it says so of a dim that is split)") from None


def printout_of(job: Callable[[], object]) -> str:
    """Return what `job` writes to file descriptor 1, as C++ does, until it ends or asks for a GPU."""
    with tempfile.TemporaryFile() as file:
        try:
            with stdout_to(file.fileno()), refusals():
                job()
        except ExecutorError as error:
            if not _NO_GPU.search(str(error)):
                raise
        file.seek(0)
        return file.read().decode(errors="replace")
