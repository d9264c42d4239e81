"""This module stands in front of torch's `c10d` kernels, through which every group's calls pass."""

import ctypes
import sys
import warnings
from collections.abc import Callable, Hashable, Sequence
from types import FrameType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch
import torch.distributed as dist

from harness.torch_dist.calls import gradients, in_flight, internals, watcher, work
from harness.torch_dist.calls.buffers import why_misread
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.launch import Launch
from harness.torch_dist.calls.matching import Request
from harness.torch_dist.calls.misuse import BUFFER, misuse_on
from harness.torch_dist.calls.operators import (
    OPERATORS,
    Arguments,
    Operator,
    map_tensors,
    region_of,
    tensors_in,
)
from harness.torch_dist.calls.record import POINT_TO_POINT, Call
from harness.torch_dist.calls.sites import Origin, labels_of, origin_of

__tracebackhide__ = True

#: The libraries whose calls can wait for their match in a queue. The others' are launched at once.
DEFERRED_BACKENDS = {"gloo"}


class _Group(NamedTuple):
    name: str
    ranks: tuple[int, ...]
    rank: int
    #: The size of the default group, whose ranks these are.
    world_size: int
    backends: dict[str, str]


class Interceptor:
    """The interceptor gives each call to the checker, if there is one, and to the listeners."""

    def __init__(self) -> None:
        self.checker: Checker | None = None
        self.listeners: list[Callable[[Call], None]] = []
        self._groups: WeakKeyDictionary[dist.ProcessGroup, _Group] = WeakKeyDictionary()
        self._batch: tuple[object, int] = (None, 0)

    def start(self) -> Callable[[], None]:
        """Start intercepting, and return what ends that."""
        operators = [Operator(name) for name in OPERATORS if hasattr(torch.ops.c10d, name)]
        return internals.intercept({one.kernel: self._kernel_for(one) for one in operators})

    def _kernel_for(self, operator: Operator) -> Callable[..., Any]:
        @internals.uncompiled
        def kernel(keys: Any, *args: Any) -> Any:
            return self._intercept(operator, internals.route_of(keys), args, sys._getframe().f_back)

        return kernel

    def _intercept(
        self, operator: Operator, route: internals.Route, args: Sequence[Any], caller: FrameType | None
    ) -> Any:
        if not (device_type := route.device_type):
            return operator.kernel.call(route, *args)
        process_group = dist.ProcessGroup.unbox(args[operator.group_at])
        group = self._describe(process_group)
        origin = origin_of(caller)
        arguments = group and operator.parse(args, group.name, group.ranks, group.rank, origin.site)
        if group is None or arguments is None:
            return operator.kernel.call(route, *args)
        for listener in self.listeners:
            listener(arguments.call)
        checker, backend = self.checker, group.backends[device_type]
        call = arguments.call
        is_to_itself = call.kind in POINT_TO_POINT and call.root == group.rank
        if checker is None or backend in ("fake", "") or is_to_itself:
            return operator.kernel.call(route, *args)
        if (group.rank, group.world_size) != (checker.rank, checker.world.size):
            if len(group.ranks) > 1:
                _warn_unchecked("torch's default group numbers the ranks in another way than the launcher")
            return operator.kernel.call(route, *args)
        work.release_retired()
        arguments = _check_locally(checker, arguments, origin)
        request = Request(
            arguments.call, self._batch_of(process_group, origin) if call.kind in POINT_TO_POINT else None
        )
        is_eager = backend not in DEFERRED_BACKENDS or call.name == "monitored_barrier"
        launch = Launch(checker, operator, route, args, is_eager=is_eager)
        if not is_eager and device_type == "cuda":
            torch.cuda.current_stream().synchronize()  # the launch may come from a thread with another stream
        is_coalesced = is_eager and internals.open_batch(process_group) is not None
        is_blocking = not operator.is_async(args) or _is_blocking_transfer(origin)
        try:
            if is_blocking and not is_coalesced:
                return _call_blocking(checker, operator, request, launch)
            if is_eager:
                return _call_eagerly(checker, operator, request, launch, arguments, origin, process_group)
            return _call_deferred(checker, operator, request, launch, arguments, origin)
        finally:
            if origin.is_raw:
                watcher.update()

    def _describe(self, group: dist.ProcessGroup) -> _Group | None:
        known = self._groups.get(group)
        if known is not None:
            return known if internals.is_listed(group) else None
        if (ranks := internals.ranks_of(group)) is None:
            if self.checker is not None and group.size() > 1:
                _warn_unchecked("torch.distributed doesn't list this group, so its ranks are unknown")
            return None
        backends = {device: internals.backend_of(group, device) for device in ("cpu", "cuda")}
        self._groups[group] = _Group(
            group.group_name, ranks, dist.get_rank(), dist.get_world_size(), backends
        )
        return self._groups[group]

    def _batch_of(self, group: dist.ProcessGroup, origin: Origin) -> Hashable:
        """Return a number for the batch that a send or a receive is part of, or None."""
        marker, is_first = internals.open_batch(group), False
        for frame in origin.api:
            if marker is None and frame.f_code.co_name == "batch_isend_irecv":
                variables = frame.f_locals
                marker, is_first = frame.f_code, variables["p2p_op"] is variables["p2p_op_list"][0]
        if marker is None and not origin.api and not origin.is_raw:
            marker = origin.site  # a functional collective, whose batches are made in C++
        last, number = self._batch
        is_same = not is_first and (marker is last or (marker == last and not isinstance(marker, list)))
        self._batch = (marker, number + (not is_same))
        return None if marker is None else self._batch[1]


def _warn_unchecked(reason: str) -> None:
    warnings.warn(f"fusion-harness can't check this call: {reason}", RuntimeWarning, stacklevel=4)


def _is_blocking_transfer(origin: Origin) -> bool:
    """`send` and `recv` are an asynchronous call and a wait."""
    return len(origin.api) > 1 and origin.api[1].f_code.co_name in POINT_TO_POINT


def _check_locally(checker: Checker, arguments: Arguments, origin: Origin) -> Arguments:
    """Apply the rules that need no other rank, and return the arguments with the call's labels."""
    call = arguments.call
    read, written = ([one for one in side if one.layout is torch.strided] for side in arguments[1:])
    if problem := why_misread(call, checker.rank, list(map(region_of, read)), list(map(region_of, written))):
        checker.fail(misuse_on(checker.rank, BUFFER, problem[0], call, problem[1]))
    if in_flight.watched:
        in_flight.check_access(written, "writes", call.name)
        in_flight.check_access(read, "reads", call.name)
    if origin.is_raw:
        gradients.note_call(checker, arguments)
    is_labelled = call.name in ("all_reduce", "reduce", "broadcast") and call.op in ("sum", "avg", None)
    if origin.frame is not None and is_labelled and len(origin.api) == 1 and len(read) + len(written) == 1:
        (tensor,) = read + written
        # A rank with nothing to add gives zeros, and then may rightly call from another line than the rest.
        if call.kind == "broadcast" or not _is_zero(tensor):
            return arguments._replace(call=call._replace(labels=labels_of(origin.frame, tensor)))
    return arguments


def _is_zero(tensor: torch.Tensor) -> bool:
    if tensor.is_cuda or not tensor.numel():
        return True  # looking would make the host wait for the GPU
    if any(ctypes.string_at(tensor.data_ptr(), tensor.itemsize)):
        return False
    with internals.Untracked():
        return not internals.alias_of(tensor).to(torch.bool).any()


def _call_blocking(checker: Checker, operator: Operator, request: Request, launch: Launch) -> Any:
    launch.is_blocking = True
    request.launch = None if launch.is_eager else launch.run
    args = launch.args
    checker.start(request)
    checker.wait(request)
    if launch.is_eager:
        launch.run(request.call)
    if launch.error is not None:
        raise launch.error
    return (args[0], launch.results[1]) if operator.kernel.result_count == 2 else launch.results


def _call_deferred(
    checker: Checker,
    operator: Operator,
    request: Request,
    launch: Launch,
    arguments: Arguments,
    origin: Origin,
) -> Any:
    args = launch.args
    flight = in_flight.Flight(checker, arguments, origin, is_copied=True)
    if launch.device_type == "cuda":
        torch.cuda.current_stream().synchronize()
    launch.args = (*map_tensors(flight.copy_of, args[: operator.group_at]), *args[operator.group_at :])
    request.launch = launch.run
    try:
        checker.start(request)
    except BaseException:
        flight.land(is_checked=False)
        raise
    checked = work.CheckedWork(
        checker, request, launch, flight, list(tensors_in(args[0])), is_raw=origin.is_raw
    )
    return operator.results(args, checked.boxed())


def _call_eagerly(
    checker: Checker,
    operator: Operator,
    request: Request,
    launch: Launch,
    arguments: Arguments,
    origin: Origin,
    group: dist.ProcessGroup,
) -> Any:
    checker.start(request)
    checker.when_settled(request, lambda: None if request.is_matched else launch.abort(group))
    launch.run(request.call)
    if launch.error is not None:
        raise launch.error
    is_coalesced = internals.open_batch(group) is not None or any(
        frame.f_code.co_name == "_coalescing_manager" for frame in origin.api
    )
    if launch.work is None or is_coalesced:
        return launch.results  # the program waits for the whole block's work, which comes from no kernel
    args = launch.args
    flight = in_flight.Flight(checker, arguments, origin, is_copied=False)
    checked = work.CheckedWork(
        checker, request, launch, flight, list(tensors_in(args[0])), is_raw=origin.is_raw
    )
    return operator.results(args, checked.boxed())
