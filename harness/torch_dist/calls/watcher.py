"""The watcher sees each operator that runs, but only while memory is in flight or a cut is followed."""

import sys
import threading
from collections.abc import Callable
from functools import cache, wraps
from types import FrameType
from typing import Any, NamedTuple

import torch

from harness.torch_dist.calls import gradients, in_flight, internals
from harness.torch_dist.calls.operators import tensors_in

__tracebackhide__ = True

#: These take a tensor for its shape or its identity, and touch none of its elements.
_NO_ACCESS = frozenset(
    """empty_like zeros_like ones_like full_like rand_like randn_like randint_like new_empty new_empty_strided
    new_zeros new_ones new_full _unsafe_view is_same_size is_set_to is_pinned is_contiguous record_stream set_
    size stride numel dim storage_offset sym_size sym_stride sym_numel sym_storage_offset sym_is_contiguous
    _has_compatible_shallow_copy_type wait_tensor wait_tensors _wrap_tensor_autograd""".split()  # noqa: SIM905
)


class _Access(NamedTuple):
    name: str
    arguments: list[tuple[str, bool]]


@cache
def _access_of(operator: Any) -> _Access | None:
    """Return how an operator touches its arguments' elements, or None if it touches none."""
    if (arguments := internals.written_arguments(operator)) is None or operator.namespace in ("c10d", "prim"):
        return None
    name = operator.overloadpacket.__name__
    is_view = operator.is_view or (torch.Tag.inplace_view in operator.tags and not name.startswith("resize"))
    return None if is_view or name in _NO_ACCESS else _Access(name, arguments)


class _Watcher(internals.QuietMode):
    @internals.uncompiled
    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if gradients.joining:
            gradients.hook_joined()
        if (access := _access_of(func)) is None:
            if gradients.followed and func is torch.ops.aten.detach.default:
                gradients.note_operator("detach", args, ())
            return func(*args, **kwargs)
        if in_flight.watched:
            for index, (name, is_written) in enumerate(access.arguments):
                verb = "reads" if not is_written else "resizes" if "resize" in access.name else "writes"
                _check(args[index] if index < len(args) else kwargs.get(name), verb, access.name)
        results = func(*args, **kwargs)
        if gradients.followed:
            given = list(tensors_in([args, list(kwargs.values())]))
            gradients.note_operator(access.name, given, list(tensors_in(results)))
        return results


_WATCHER = _Watcher()  # type: ignore[no-untyped-call]
_thread = threading.local()
_patching = threading.Lock()
_originals: dict[tuple[type, str], Any] = {}


def update() -> None:
    """Start or stop watching in this thread, as the memory in flight and the cuts demand."""
    is_wanted = bool(in_flight.watched or gradients.followed)
    if not (is_wanted or _originals or hasattr(_thread, "has_watched")):
        return
    with _patching:
        if not in_flight.watched:
            _restore_methods()
        elif not _originals:
            _patch_methods()
    if not _is_dispatching(sys._getframe(1)):
        _thread.has_watched = True
        _WATCHER.set_active(is_wanted)


def _is_dispatching(frame: FrameType | None) -> bool:
    """Inside a mode or a subclass, torch has changed the stack of modes and will change it back."""
    while frame is not None and frame.f_code.co_name != "__torch_dispatch__":
        frame = frame.f_back
    return frame is not None


def _check(argument: Any, verb: str, by: str) -> None:
    tensors = [plain for plain in map(internals.plain_tensor, tensors_in(argument)) if plain is not None]
    in_flight.check_access(tensors, verb, by)


def _checked(owner: type, name: str) -> Callable[..., Any]:
    method = getattr(owner, name)

    @wraps(method)
    @internals.uncompiled
    def checked(self: Any, *args: Any, **kwargs: Any) -> Any:
        if owner is torch.Tensor:
            _check(self, "reads", name)
        elif args != (self.nbytes(),):
            in_flight.check_storage(self, "resizes or frees", "its storage's resize_")
        return method(self, *args, **kwargs)

    return checked


#: These methods use memory without an operator.
_CHECKED_METHODS = {
    (owner, name): _checked(owner, name)
    for owner, names in ((torch.Tensor, ["tolist", "numpy", "__repr__"]), (torch.UntypedStorage, ["resize_"]))
    for name in names
}


def _patch_methods() -> None:
    for (owner, name), checked in _CHECKED_METHODS.items():
        _originals[owner, name] = vars(owner).get(name)
        setattr(owner, name, checked)


def _restore_methods() -> None:
    while _originals:
        (owner, name), method = _originals.popitem()
        if method is None:
            delattr(owner, name)
        else:
            setattr(owner, name, method)
