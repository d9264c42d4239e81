"""A checked work is what an asynchronous call returns. It stands for a call that may not be launched yet."""

import threading
from contextlib import suppress
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist

from harness.torch_dist.calls import internals, watcher
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.in_flight import Flight
from harness.torch_dist.calls.launch import Launch
from harness.torch_dist.calls.matching import Request
from harness.torch_dist.calls.misuse import IN_FLIGHT, misuse_on

__tracebackhide__ = True

_NEVER_WAITED = "Keep the work that an asynchronous call returns, and call its wait()."
#: A future that only C++ waits for gives no sign of that, and is completed after this long.
_UNASKED_SECONDS = 2.0

#: Works that are done, but that torch's C++ may still call.
_retired: list["CheckedWork"] = []
#: The futures that nobody has asked for a result yet, by id. Their memory stays in flight until then.
_unasked: dict[int, threading.Event] = {}


class CheckedWork(dist.Work):
    """The work of a checked call. With `is_raw`, the program holds it, and must wait for it."""

    def __init__(
        self,
        checker: Checker,
        request: Request,
        launch: Launch,
        flight: Flight,
        results: Any,
        *,
        is_raw: bool,
    ) -> None:
        super().__init__()
        self._checker, self._request, self._launch, self._flight = checker, request, launch, flight
        self._results, self._is_raw = results, is_raw
        self._lock = threading.Lock()
        self._is_delivered = False
        self._future: Any = None
        self._completer: threading.Thread | None = None
        self._is_asked = threading.Event()
        checker.open_work[self] = None

    @internals.uncompiled
    def wait(self, timeout: timedelta | None = None) -> bool:
        if not self._checker.wait(self._request, timeout.total_seconds() if timeout else None):
            raise RuntimeError(f"Operation timed out! {self._request.call}")
        self._deliver(is_checked=True)
        if self._completer is None:
            self._retire()
        self._is_asked.set()
        watcher.update()
        return True

    @internals.uncompiled
    def is_completed(self) -> bool:
        """Once this has returned True, the program may use the results without `wait()`."""
        return self._checker.poll(self._request) and self._launch.is_bound_to_end() and self.wait()

    def is_success(self) -> bool:
        return self._launch.error is None

    def exception(self) -> Any:
        return self._launch.error

    def result(self) -> list[torch.Tensor]:
        self.wait()
        return list(self._results)

    def source_rank(self) -> int:
        return self._source_rank()

    def _source_rank(self) -> int:
        call = self._request.call
        return (
            call.ranks.index(call.root)
            if self._launch.work is None
            else internals.source_rank(self._launch.work)
        )

    def synchronize(self) -> None:
        self.wait()

    def block_current_stream(self) -> None:
        self.wait()

    def get_future_result(self) -> Any:
        self._checker.wait(self._request)
        return self._launch.work.get_future_result()

    @internals.uncompiled
    def get_future(self) -> Any:
        if self._future is None and self._launch.is_eager:
            self._future = self._launch.work.get_future()
            self._flight.land(is_checked=False)
            self._retire()
            self._is_delivered = True
        elif self._future is None:
            source: torch.futures.Future[Any] = torch.futures.Future()
            # C++ sees an error only if a callback raised it.
            self._future = source.then(_value_or_raise)
            if self._is_raw and internals.running_node() is None:
                _unasked[id(self._future)] = self._is_asked
            else:
                self._is_asked.set()
            # Callbacks may make calls and wait for them, so each future needs a thread.
            self._completer = threading.Thread(target=self._complete, args=(source,), daemon=True)
            self._checker.open_work[self] = None
            self._checker.when_settled(self._request, self._completer.start, has_future=True)
        return self._future

    def conclude(self) -> None:
        self._checker.wait(self._request)
        if self._completer is not None:
            self._join_completer()
            return
        try:
            self._deliver(is_checked=False)
        finally:
            self._retire()
        if self._is_raw:
            call = self._request.call
            headline = f"never waits for {call.name}"
            self._checker.fail(misuse_on(self._checker.rank, IN_FLIGHT, headline, call, _NEVER_WAITED))

    def discard(self) -> None:
        if self._completer is not None:
            self._join_completer()
        with suppress(Exception):  # the test has failed already
            self._deliver(is_checked=False)
        self._retire()

    def _deliver(self, *, is_checked: bool) -> None:
        with self._lock:
            if not self._is_delivered:
                self._is_delivered = True
                if self._request.is_matched:
                    self._launch.finish()
                self._flight.land(is_checked=is_checked)
        if self._launch.error is not None:
            self._retire()
            raise self._launch.error

    def _retire(self) -> None:
        self._checker.open_work.pop(self, None)
        self._launch.let_go()
        if internals.is_held_by_torch(self) and self not in _retired[-8:]:
            _retired.append(self)

    def _complete(self, source: "torch.futures.Future[Any]") -> None:
        self._is_asked.wait(_UNASKED_SECONDS)
        _unasked.pop(id(self._future), None)
        try:
            try:
                self._checker.wait(self._request)
            finally:
                self._deliver(is_checked=self._request.is_matched)
            value = self._results
        except Exception as error:
            value = error
        source.set_result(value)
        self._retire()

    def _join_completer(self) -> None:
        assert self._completer is not None
        self._is_asked.set()
        self._completer.join()


def _value_or_raise(source: Any) -> Any:
    if isinstance(value := source.value(), Exception):
        raise value
    return value


def ask_for(future: object = None) -> None:
    """Let a future complete, since the program wants its result. Any other future may depend on them all."""
    if _unasked:
        event = _unasked.get(id(future))
        for one in list(_unasked.values()) if event is None else [event]:
            one.set()


def release_retired() -> None:
    """Let go of the works that torch has let go of."""
    for _ in range(len(_retired)):
        with suppress(IndexError):  # another thread is doing the same
            if internals.is_held_by_torch(work := _retired.pop(0)):
                _retired.append(work)
