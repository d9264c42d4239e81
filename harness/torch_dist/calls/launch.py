"""A launch hands one call to the library, with the kernel that torch would have run."""

import threading
from collections.abc import Sequence
from typing import Any

import torch
import torch.distributed as dist

from harness.torch_dist.calls import internals
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.operators import Operator, map_tensors
from harness.torch_dist.calls.record import Call


class Launch:
    """A launch of one call. It is *eager* if it comes before the match, as NCCL's streams demand."""

    def __init__(
        self,
        checker: Checker,
        operator: Operator,
        route: internals.Route,
        args: Sequence[Any],
        *,
        is_eager: bool = False,
    ) -> None:
        self._checker, self._operator, self._route, self.args = checker, operator, route, args
        self.is_eager, self.device_type = is_eager, route.device_type
        self._thread = threading.get_ident()
        #: Whether the caller is still inside its call, so that a launch in its thread is just as torch's own.
        self.is_blocking = False
        self.results: Any = None
        self.work: Any = None
        self.error: Exception | None = None

    def run(self, call: Call) -> None:
        """Launch the call. An error is kept for the caller, since this may be another thread."""
        operator, args = self._operator, self.args
        if operator.kernel.operator == "recv_any_source_" and call.root is not None:
            operator = Operator("recv_")  # from the rank whose send it has matched
            args = (*args[:2], call.ranks.index(call.root), *args[2:])
        try:
            if self.is_eager or (self.is_blocking and threading.get_ident() == self._thread):
                self.results = operator.kernel.call(self._route, *args)
            else:
                with internals.Untracked():
                    tensors = map_tensors(_alias, args[: operator.group_at])
                    self.results = operator.kernel.call(self._route, *tensors, *args[operator.group_at :])
        except Exception as error:
            self.error = error
            return
        if not self.is_blocking:
            self.work, self.results = operator.work_in(self.results), self.is_eager and self.results
        if len(call.ranks) > 1 and any(buffer.numel for buffer in call.inputs or call.outputs):
            self._checker.moved_on.add(self.device_type)

    def is_bound_to_end(self) -> bool:
        """Return whether waiting for the matched call is brief. gloo can't say so of all its calls."""
        return self.work is None or not self.is_eager or bool(self.work.is_completed())

    def finish(self) -> None:
        """Wait for the matched call. Every member launches it, so this ends."""
        if self.work is not None:
            try:
                with internals.Untracked():
                    self.work.wait()
            except Exception as error:
                self.error, self._checker.is_dirty = error, True

    def abort(self, group: dist.ProcessGroup) -> None:
        """End an eager call that will never be matched, and would block its GPU for ever."""
        self._checker.is_dirty = True
        group.abort()

    def let_go(self) -> None:
        """Drop the tensors."""
        self.args, self.results = (), None
        if not self.is_eager:
            self.work = None


def _alias(tensor: torch.Tensor) -> torch.Tensor:
    return internals.alias_of(tensor) if tensor.layout is torch.strided else tensor
