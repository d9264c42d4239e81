"""These are the private parts of torch that checking calls is built on. No other module here touches any."""

import ctypes
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple, TypeVar

import torch
import torch.distributed as dist
from torch.utils._python_dispatch import TorchDispatchMode

Function = TypeVar("Function", bound=Callable[..., Any])
_C: Any = torch._C
_c10d: Any = dist.distributed_c10d
#: Every call passes this dispatch key last before its device's, and `c10d` has no kernels of its own for it.
_INTERCEPTED = _C.DispatchKey.BackendSelect
_DEVICES = {
    _C.DispatchKey.CPU: "cpu",
    _C.DispatchKey.SparseCPU: "cpu",
    _C.DispatchKey.CUDA: "cuda",
    _C.DispatchKey.SparseCUDA: "cuda",
}
_MODE_KEYS = (_C.DispatchKey.Python, _C.DispatchKey.PythonTLSSnapshot)

#: (owner, name) of what is wrapped to see groups being made, backward passes, futures and inference mode.
GROUP_MAKER = (_c10d, "_new_process_group_helper")
RENDEZVOUS = (_c10d, "rendezvous")
BACKWARD = (torch.autograd, "_engine_run_backward")
FUTURE = _C.Future
ERROR_LOG: Any = sys.modules["torch.distributed.c10d_logger"]._c10d_logger


def uncompiled(function: Function) -> Function:
    """Keep torch.compile out of a function that C++ calls, and out of all that it calls."""
    frames = _C._dynamo.eval_frame
    skip = frames._FrameAction.SKIP
    frames.set_code_exec_strategy(function.__code__, frames._FrameExecStrategy(skip, skip))
    return function


class Kernel:
    """A kernel stands for one of torch's `c10d` operators on all devices."""

    def __init__(self, operator: str) -> None:
        overload = getattr(torch.ops.c10d, operator).default
        self.operator = operator
        self.arguments: list[str] = [argument.name for argument in overload._schema.arguments]
        self.result_count = len(overload._schema.returns)
        self._redispatch = overload._handle.redispatch_boxed

    def call(self, route: "Route", *args: Any) -> Any:
        """Run torch's own kernel. This lets go of the GIL, which gloo's threads need to free tensors."""
        return self._redispatch(route.keys, *args)


class Route(NamedTuple):
    """A route is the rest of a call's way through torch's dispatcher."""

    keys: Any
    #: Empty for any device but the CPU and CUDA.
    device_type: str


_routes: dict[int, Route] = {}


def route_of(keys: Any) -> Route:
    """Return the route of a call that was intercepted with these dispatch keys."""
    if (bits := keys.raw_repr()) not in _routes:
        rest = keys.remove(_INTERCEPTED)
        _routes[bits] = Route(rest, _DEVICES.get(rest.highestPriorityTypeId(), ""))
    return _routes[bits]


def intercept(replacements: dict[Kernel, Callable[..., Any]]) -> Callable[[], None]:
    """Run each function, with the dispatch keys first, in its kernel's place. Return what undoes that."""
    library: Any = torch.library.Library("c10d", "IMPL")
    for kernel, function in replacements.items():
        library.impl(kernel.operator, function, _INTERCEPTED.name, with_keyset=True)
    destroy: Callable[[], None] = library._destroy
    return destroy


def ranks_of(group: dist.ProcessGroup) -> tuple[int, ...] | None:
    """Return a group's members as ranks of the default group. None if torch.distributed didn't make it."""
    ranks = _c10d._world.pg_group_ranks.get(group)
    return None if ranks is None else tuple(sorted(ranks, key=ranks.get))


def is_listed(group: dist.ProcessGroup) -> bool:
    """Return whether torch.distributed made a group and has not destroyed it."""
    return group in _c10d._world.pg_group_ranks


def backend_of(group: dist.ProcessGroup, device_type: str) -> str:
    """Return the name of the library that runs a group's calls on such a device."""
    pairs = [pair.split(":") for pair in _c10d._world.pg_backend_config[group].split(",")]
    return next((str(backend) for device, backend in pairs if device == device_type), "")


def open_batch(group: dist.ProcessGroup) -> object:
    """Return what stands for the coalescing block that a group is in, or None."""
    return _c10d._world.pg_coalesce_state.get(group)


def take_back_group_name() -> None:
    """Undo torch's count of a group that was not made after all."""
    _c10d._world.group_count -= 1


def source_rank(work: Any) -> int:
    """Return the group rank that a receive got its data from."""
    return int(work._source_rank())


def is_held_by_torch(work: object) -> bool:
    """Return whether C++ holds a Python `Work`, which loses its methods if Python lets go of it.

    pybind11 keeps the C++ object's address right after Python's header, and its count follows its vtable.
    """
    address = ctypes.c_void_p.from_address(id(work) + object.__basicsize__).value or 0
    return ctypes.c_uint32.from_address(address + ctypes.sizeof(ctypes.c_void_p)).value > 1


class Untracked:
    """Within this block, no mode, subclass or autograd sees the checker's own work on tensors."""

    def __enter__(self) -> None:
        self._guards = [_C._DisableTorchDispatch(), _C.DisableTorchFunction()]
        if torch.is_inference_mode_enabled():
            self._guards.insert(0, _C._InferenceMode(False))
        for guard in self._guards:
            guard.__enter__()

    def __exit__(self, *_: object) -> None:
        for guard in reversed(self._guards):
            guard.__exit__(None, None, None)


def alias_of(tensor: torch.Tensor) -> torch.Tensor:
    """Return a plain tensor on the same memory, through which a write leaves no trace in autograd."""
    if not tensor.is_inference():
        return tensor.data
    return torch.empty(0, dtype=tensor.dtype, device=tensor.device).set_(
        tensor.untyped_storage(), tensor.storage_offset(), tensor.shape, tensor.stride()
    )


def plain_tensor(tensor: torch.Tensor) -> torch.Tensor | None:
    """Return the tensor, or a DTensor's local one, if it has plain strided memory."""
    tensor = getattr(tensor, "_local_tensor", tensor)
    is_plain = tensor.layout is torch.strided and not _C._dispatch_keys(tensor).has(_MODE_KEYS[0])
    return tensor if is_plain and _C._has_storage(tensor) and not tensor.is_nested else None


def base_of(tensor: torch.Tensor) -> torch.Tensor | None:
    """Return the tensor that a view was taken of."""
    return tensor._base


def next_node_number() -> int:
    """Return the number that this thread's next autograd node will get."""
    return int(_C._autograd._get_sequence_nr())


def node_number(node: Any) -> int:
    """Return an autograd node's number, which rises with each node that a thread makes."""
    return int(node._sequence_nr())


def notes_on(node: Any) -> dict[str, Any]:
    """Return the dict that an autograd node keeps for anyone's use."""
    notes: dict[str, Any] = node.metadata
    return notes


def running_node() -> Any:
    """Return the autograd node that this thread is running, or None outside of backward."""
    return _C._current_autograd_node()


def written_arguments(operator: Any) -> list[tuple[str, bool]] | None:
    """Return each argument's name and whether it is written. None for a higher-order operator."""
    schema = getattr(operator, "_schema", None)
    if schema is None:
        return None
    return [(one.name, one.alias_info is not None and one.alias_info.is_write) for one in schema.arguments]


class QuietMode(TorchDispatchMode):
    """A dispatch mode that changes nothing for torch.compile, and can lie beneath the program's own modes."""

    supports_higher_order_operators = True

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # `uncompiled` does that without importing dynamo

    def set_active(self, is_wanted: bool) -> None:
        """Put the mode at the bottom of this thread's stack, or take it out."""
        modes = [_C._get_dispatch_stack_at(index) for index in range(_C._len_torch_dispatch_stack())]
        if (self in modes) != is_wanted and not any(hasattr(mode, "_mode_key") for mode in modes):
            for _ in modes:
                _C._pop_torch_dispatch_stack(None)
            modes = [self] * is_wanted + [mode for mode in modes if mode is not self]
            for mode in modes:
                _C._push_on_torch_dispatch_stack(mode)
        # Leaving inference mode puts these keys back as they were, whatever has become of the stack.
        for key in _MODE_KEYS:
            _C._dispatch_tls_set_dispatch_key_included(key, bool(modes))


def fsdp_module_behind(frame: FrameType | None) -> Any:
    """Return the module whose parameters FSDP2 is communicating in `frame` or its callers, or None."""
    while frame is not None:
        if frame.f_code.co_filename.endswith("_fsdp_param_group.py") and "self" in frame.f_code.co_varnames:
            return next(iter(getattr(frame.f_locals["self"], "modules", ())), None)
        frame = frame.f_back
    return None
