"""Making nvFuser print its plan. With no GPU it does so just before its first CUDA call fails."""

import contextlib
import ctypes
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from harness.errors import ExecutorError, RefusedError
from harness.executors.nvfuser.install import installed_version, without_launcher
from harness.process.processes import stdout_to

DUMPS = "fusion_ir_preseg,host_ir"
_NO_GPU = re.compile(
    r"CUDA driver version is insufficient|no CUDA-capable device|No CUDA GPUs are available"
    r"|Found no NVIDIA driver|CUDA error: initialization error|Cannot re-initialize CUDA"
)
_DEVICE_FAILED = re.compile(r"CUDA error|NCCL error|NCCL communicator|out of memory")


def planning_environment() -> dict[str, str]:
    """nvFuser reads these once. With a launcher's variables and no GPU, it aborts."""
    return without_launcher() | {"NVFUSER_DUMP": DUMPS, "CUDA_VISIBLE_DEVICES": ""}


@contextlib.contextmanager
def refusals() -> Iterator[None]:
    """nvFuser declines by raising one of these, whether it means to or trips an assertion."""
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


def definition_dump(fd: Any) -> str:
    """`fd` before any pass, in the form of the `fusion_ir_preseg` dump.

    Python can set an allocation domain but not read one, so this calls the C++ printer.
    """
    import nvfuser_direct as nvfuser

    current = cpp_function("_ZN7nvfuser11FusionGuard12getCurFusionEv")
    guard = nvfuser.FusionGuard(fd.fusion)
    try:
        transforms = printout_of(lambda: cpp_function("_ZN7nvfuser6Fusion15printTransformsEv")(current()))
    finally:
        del guard
    math = fd.fusion.print_math().rpartition("} // %kernel_math")[0]
    return f"{math}\nTransformPrinter : \n{transforms}}} // %kernel\n"


def passes_dump(fd: Any, inputs: Sequence[Any]) -> str:
    """`fd` after the passes of `fd.execute`. `inputs` may be meta tensors. This uses `fd` up."""
    import nvfuser_direct as nvfuser

    cache = fd.fec if hasattr(fd, "fec") else nvfuser.FusionExecutorCache(fd.fusion)
    return printout_of(lambda: cache.is_compiled(list(inputs)))


def lowered(fd: Any, backend: str = "nccl", params: Any = None) -> Any:
    """The executor that runs no ReorderShardedAxisPass."""
    import nvfuser_direct as nvfuser

    if params is None:
        params = nvfuser.multidevice.MultiDeviceExecutorParams()
        params.backend_type = getattr(nvfuser.CommunicatorBackend, backend)
    try:
        return nvfuser.multidevice.MultiDeviceExecutor(fd.fusion, params)
    except IndexError as error:
        raise IndexError(f"{error} (without its passes, it says so of a dim that is split)") from None


def printout_of(plan: Callable[[], object]) -> str:
    """What `plan` writes to file descriptor 1, as C++ does, until it ends or asks for a GPU."""
    with tempfile.TemporaryFile() as file:
        try:
            with stdout_to(file.fileno()), refusals():
                plan()
        except ExecutorError as error:
            if not _NO_GPU.search(str(error)):
                raise
        file.seek(0)
        return file.read().decode(errors="replace")


@cache
def cpp_function(symbol: str) -> Callable[..., ctypes.c_void_p]:
    """A function that nvFuser's library exports, and that takes and returns at most a pointer."""
    import nvfuser_direct as nvfuser

    try:
        function = ctypes.CDLL(nvfuser._C_DIRECT.__file__)[symbol]
    except AttributeError:
        raise ExecutorError(
            f"nvFuser {installed_version()} doesn't export {symbol}, as 0.2.36 does"
        ) from None
    function.restype = ctypes.c_void_p
    return lambda *pointers: ctypes.c_void_p(function(*pointers))
