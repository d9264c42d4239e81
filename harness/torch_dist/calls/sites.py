"""This module reads Python's stack: which line of the user's made a call, and through what."""

import inspect
import linecache
import os
import sys
import sysconfig
from functools import cache, lru_cache
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from harness.torch_dist.calls.record import Site

#: Whose a source file is. PLUMBING only passes a call on, and API is torch.distributed's own functions.
PLUMBING, API, TORCH, TOOLS, LIBRARY, USER = range(6)

_PACKAGE = Path(__file__).parent
_PLUMBING = ("_ops.py", "overrides.py", "_compile.py", "distributed/c10d_logger.py", "utils/_contextlib.py")
_TOOLS = ("_pytest", "pluggy", "pytest", "pytest_timeout.py")
_DISPATCHERS = ("__torch_dispatch__", "__torch_function__")
#: These functions of torch's misuse tensors whose values nobody needs, and no user can change that. The
#: first two never wait for a flag that they send. The others give one tensor to two receives at once.
_EXCUSED = frozenset(
    [
        "notify_join_context",
        "_check_global_requires_backward_grad_sync",
        "_initialize_stage",
        "_initialize_stages",
    ]
)
#: A folder or file of torch's → what its users call it.
_PARTS = {
    "distributed/fsdp/": "FSDP",
    "nn/parallel/": "DistributedDataParallel",
    "distributed/pipelining/": "pipelining",
    "distributed/checkpoint/": "distributed checkpointing",
    "distributed/device_mesh.py": "DeviceMesh",
    "distributed/tensor/": "DTensor",
    "distributed/_functional_collectives.py": "a functional collective",
}
_MOST_CALLERS, _LONGEST_NAME = 3, 80


class Origin(NamedTuple):
    """An origin says where a call came from."""

    site: Site
    #: Whether Python code asked for this very call and gets its work, unlike DDP's or a functional one.
    is_raw: bool
    #: Whether torch is known to misuse the call's memory, to no harm.
    is_excused: bool
    #: The user's frame, if no other part of torch came between it and the call.
    frame: FrameType | None
    #: The frames of torch.distributed's own functions, innermost first.
    api: list[FrameType]


@cache
def _torch_folder() -> str:
    return os.path.dirname(sys.modules["torch"].__file__ or "") + os.sep


@lru_cache(maxsize=8192)
def owner_of(file: str) -> tuple[int, str]:
    """Return whose a source file is, and for torch's, the name of the part that it belongs to."""
    path = Path(file)
    if path.parent == _PACKAGE or path.name in ("typing_extensions.py", "warnings.py", "_py_warnings.py"):
        return PLUMBING, ""
    if "torch" in sys.modules and file.startswith(_torch_folder()):
        inner = file.removeprefix(_torch_folder())
        if inner == "distributed/distributed_c10d.py" or inner in _PLUMBING:
            return PLUMBING if inner in _PLUMBING else API, ""
        return TORCH, next((name for start, name in _PARTS.items() if inner.startswith(start)), "")
    if file.startswith("<eval_with_key") or (len(path.stem) == 52 and path.parent.name == path.stem[1:3]):
        return TORCH, "compiled code"  # an FX graph, or a file in Inductor's cache
    if "site-packages" in path.parts or "dist-packages" in path.parts:
        is_tool = not set(_TOOLS).isdisjoint(path.parts[-3:]) or path.is_relative_to(_PACKAGE.parents[1])
        return TOOLS if is_tool else LIBRARY, ""
    is_standard = file.startswith(("<frozen", sysconfig.get_path("stdlib") + os.sep))
    return TOOLS if is_standard or path.is_relative_to(_PACKAGE.parents[1]) else USER, ""


def origin_of(frame: FrameType | None) -> Origin:
    """Return the origin of what `frame` is doing."""
    api, via, is_direct, is_raw, is_excused = [], "", True, False, False
    while frame is not None:
        code = frame.f_code
        owner, part = owner_of(code.co_filename)
        if owner == API:
            is_raw = is_raw or not via
            api.append(frame)
        elif owner == PLUMBING or (code.co_name in _DISPATCHERS and not part):
            pass
        elif owner >= LIBRARY:
            site = _site(code.co_filename, frame.f_lineno, via)
            return Origin(
                site, (is_raw or is_direct) and not is_excused, is_excused, frame if is_direct else None, api
            )
        elif owner == TORCH and not code.co_filename.endswith("_comm_mode.py"):
            is_direct, via, is_excused = False, part or via, is_excused or code.co_name in _EXCUSED
        frame = frame.f_back
    return Origin(Site(via=via), is_raw and not is_excused, is_excused, None, api)


def current_site() -> Site:
    """Return the user's line that is running in this thread."""
    return origin_of(sys._getframe(1)).site


@lru_cache(maxsize=4096)
def _site(file: str, line: int, via: str) -> Site:
    return Site(file, line, linecache.getline(file, line).strip()[:160], via)


def labels_of(frame: FrameType, tensor: object) -> tuple[str, ...]:
    """Return what the calling code knows a tensor as: its lines, its variables, and keys such as a name."""
    variables = frame.f_locals
    labels = [
        name if value is tensor else f"{name}={value!r}"
        for name, value in list(variables.items())
        if value is tensor or (type(value) is str and len(value) < _LONGEST_NAME and name[:1] not in "_@")
    ]
    # Before Python 3.13 the frame keeps this snapshot, which would keep deleted tensors alive.
    is_snapshot = type(variables) is dict and frame.f_code.co_flags & inspect.CO_OPTIMIZED
    if is_snapshot and sys.getrefcount(variables) == 3 and sys.gettrace() is None:
        variables.clear()
    caller: FrameType | None = frame
    for _ in range(_MOST_CALLERS):
        if caller is None or owner_of(caller.f_code.co_filename)[0] < LIBRARY:
            break
        site = _site(caller.f_code.co_filename, caller.f_lineno, "")
        labels += [f"@{site.file}:{site.line}", f"@{site.text}"]
        caller = caller.f_back
    return tuple(labels)
