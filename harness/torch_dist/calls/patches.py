"""This module puts the checking into torch, and takes it out again.

Beside the kernels, it wraps the few functions in which a rank waits or that no operator stands for.
"""

import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any

import torch
import torch.distributed as dist

from harness.errors import ClusterError
from harness.torch_dist.calls import gradients, internals, watcher, work
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.interception import Interceptor
from harness.torch_dist.calls.matching import Request
from harness.torch_dist.calls.record import CREATION, Call
from harness.torch_dist.calls.sites import current_site

__tracebackhide__ = True

INTERCEPTOR = Interceptor()
_patches: list[ExitStack] = []


def check_with(checker: Checker | None) -> None:
    """Give all calls to this checker from now on, or with None, to torch alone."""
    INTERCEPTOR.checker = checker
    if checker is not None and _end_turn not in checker.on_turn_end:
        checker.on_turn_end.append(_end_turn)
    _update()


@contextmanager
def listening(listener: Callable[[Call], None]) -> Iterator[None]:
    """Within the block, tell `listener` of each call, whether or not it is checked."""
    INTERCEPTOR.listeners.append(listener)
    _update()
    try:
        yield
    finally:
        INTERCEPTOR.listeners.remove(listener)
        _update()


def _update() -> None:
    is_wanted = INTERCEPTOR.checker is not None or bool(INTERCEPTOR.listeners)
    if is_wanted and not _patches:
        stack = ExitStack()
        _patches.append(stack)
        stack.callback(INTERCEPTOR.start())
        _wrap(stack, *internals.GROUP_MAKER, _make_group)
        _wrap(stack, *internals.RENDEZVOUS, _rendezvous)
        _wrap(stack, *internals.BACKWARD, _run_backward)
        _wrap(stack, torch.inference_mode, "__exit__", _leave_inference_mode)
        _wrap(stack, internals.FUTURE, "wait", wait_for_future)
        for name in ("done", "then", "add_done_callback"):
            _wrap(stack, internals.FUTURE, name, _use_future)
        internals.ERROR_LOG.addFilter(_is_not_ours)
        stack.callback(internals.ERROR_LOG.removeFilter, _is_not_ours)
    elif _patches and not is_wanted:
        _patches.pop().close()


def _wrap(stack: ExitStack, owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    original = getattr(owner, name)
    stack.callback(setattr, owner, name, vars(owner)[name])

    @wraps(original)
    @internals.uncompiled
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return wrapper(original, *args, **kwargs)

    setattr(owner, name, wrapped)


def _is_not_ours(_: object) -> bool:
    """torch logs each error that leaves a call, and pytest would show ours once more for every rank."""
    return not isinstance(sys.exception(), ClusterError)


def _end_turn() -> None:
    gradients.forget(marks=True)
    work.release_retired()
    watcher.update()


def _meet(checker: Checker, name: str, group: str, ranks: tuple[int, ...], detail: str) -> None:
    """Wait here, where a failure can end the wait, until all ranks are about to make the same group."""
    request = Request(Call(name, CREATION, group, ranks, detail=detail, site=current_site()))
    checker.start(request)
    checker.wait(request)


def _rendezvous(rendezvous: Callable[..., Any], url: str, rank: int = -1, size: int = -1, **more: Any) -> Any:
    checker = INTERCEPTOR.checker
    asked = size if size != -1 or not url.startswith("env:") else os.environ.get("WORLD_SIZE")
    if checker is not None and str(asked) == str(checker.world.size):
        _meet(checker, "init_process_group", "", tuple(range(checker.world.size)), "")
    return rendezvous(url, rank, size, **more)


def _make_group(make: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    size, rank, members, backend, _, name, *_ = (
        inspect.signature(make).bind(*args, **kwargs).arguments.values()
    )
    checker = INTERCEPTOR.checker
    if members:
        rank, size, backend = dist.get_rank(), dist.get_world_size(), f"{backend} {dist.get_backend()}"
    if checker is not None and (rank, size) == (checker.rank, checker.world.size) and "fake" not in backend:
        # A group that only its members make is named by a hash, and any other by a count.
        callers = tuple(range(size)) if name.isdecimal() or not members else tuple(members)
        detail = f"ranks={list(members)}" if members else str(backend)
        try:
            _meet(checker, "new_group" if members else "init_process_group", name, callers, detail)
        except ClusterError:
            internals.take_back_group_name()
            raise
    return make(*args, **kwargs)


def _run_backward(run: Callable[..., Any], roots: Any, *args: Any, **kwargs: Any) -> Any:
    gradients.before_backward(roots)
    gradients.forget(marks=False)
    work.ask_for()
    watcher.update()
    try:
        return run(roots, *args, **kwargs)
    finally:
        watcher.update()  # autograd has undone what a hook's call did to the stack of modes


def _leave_inference_mode(leave: Callable[..., Any], *args: Any) -> None:
    leave(*args)
    watcher.update()


def wait_for_future(wait: Callable[..., Any], future: Any) -> Any:
    """Wait for a future. `threads` knows a thread that sleeps here by this name."""
    work.ask_for(future)
    return wait(future)


def _use_future(method: Callable[..., Any], future: Any, *args: Any) -> Any:
    work.ask_for(future)
    return method(future, *args)
