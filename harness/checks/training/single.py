"""This is what all runs of `single` share: they make no collective call, and follow the parallel weights."""

import functools
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest import mock

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.tensor import DTensor
from torch.optim import Optimizer

from harness import torch_internals
from harness.checks.training.holdings import Whole, fill
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Session
from harness.checks.training.reductions import reduced_gradient
from harness.checks.training.watching import Stepped, Watcher, loss_scale
from harness.errors import UsageError

__tracebackhide__ = True

_COLLECTIVES = (
    "all_",
    "broadcast",
    "reduce",
    "barrier",
    "gather",
    "scatter",
    "send",
    "recv",
    "isend",
    "irecv",
)


class Interruption(BaseException):
    """This ends a run of `single` from inside a hook. A user's `except Exception` lets it through."""


class Restart(Interruption):
    """The run has learnt something that it should have known from its start."""


class SingleRun(Watcher):
    """This is one call of `single`, on its own copy of the module."""

    def __init__(self, session: Session, jitter: Jitter | None = None) -> None:
        super().__init__(session.copies.make(), session.copies.seed, session.device)
        self.session, self.store, self.jitter = session, session.store, jitter
        self._outermost: type = Optimizer
        self._own_gradients: dict[torch.Tensor, torch.Tensor | None] = {}

    def call(self) -> Mapping[str, Any]:
        with _no_collectives():
            return self.run(lambda module: self.session.job.single(module, self.jitter))

    def found(self, module: nn.Module, name: str | None) -> None:
        if torch_internals.data_parallel(module) or any(
            isinstance(one, DTensor) for one in module.parameters(False)
        ):
            raise UsageError(f"single shards {name or 'the module'}, but it must run in one process")

    def is_watched(self, optimizer: Optimizer, depth: int) -> bool:
        self._outermost = self._outermost if depth else type(optimizer)
        if depth > self.session.depths.get(self._outermost, 0):
            self.session.depths[self._outermost] = depth
            raise Restart
        return depth == self.session.depths.get(self._outermost, 0)

    def gradient_of(self, optimizer: Optimizer, tensor: torch.Tensor) -> torch.Tensor:
        """Return the gradient on the CPU, dense and unscaled. None is zeros."""
        if tensor.grad is None:
            return torch.zeros(tensor.shape, dtype=tensor.dtype)
        gradient, scale = tensor.grad.detach().to_dense().cpu(), loss_scale(optimizer)
        return gradient if scale == 1 else gradient / scale

    def feed(self, optimizer: Optimizer, tensor: torch.Tensor, gradient: torch.Tensor | None) -> None:
        """Give the optimizer another gradient, until `restore_gradients`."""
        own = tensor.grad
        if gradient is not None:
            scale = loss_scale(optimizer)
            gradient = gradient if scale == 1 else gradient * scale
            gradient = torch.empty_like(tensor, dtype=(tensor if own is None else own).dtype).copy_(gradient)
            if own is not None and own.is_sparse:
                rows = own.coalesce()
                gradient = gradient.sparse_mask(rows)
        # The user's loop may read a gradient after the step. This one is as good, and needs no more memory.
        if gradient is None:
            self._own_gradients[tensor] = own
        tensor.grad = gradient

    def restore_gradients(self) -> None:
        while self._own_gradients:
            tensor, gradient = self._own_gradients.popitem()
            tensor.grad = gradient

    def parallel_gradient(
        self, whole: Whole, tensor: torch.Tensor, jitter: Jitter | None = None
    ) -> torch.Tensor | None:
        """Return the gradient that the parallel optimizers used at this step, moved by `jitter`."""

        def move(gradient: torch.Tensor, term: object) -> torch.Tensor:
            return jitter(gradient, (whole.name, self.steps, term)) if jitter else gradient

        held = whole.held(step := self.step_of(tensor), "gradient")
        if not tensor.requires_grad or not any(one.blob for one in held):
            return None
        if step in whole.divisors:
            return reduced_gradient(whole, step, self.store, move).to(tensor.dtype)
        return move(fill(torch.zeros(tensor.shape, dtype=tensor.dtype), held, self.store), "fed")

    def adopt_weights(self, wholes: Mapping[torch.Tensor, Whole], tensors: list[Stepped]) -> None:
        """Take over the weights that the parallel run had after this step."""
        for tensor in dict(tensors) if self.session.job.is_training else ():
            whole, step = wholes[tensor], self.step_of(tensor)
            if held := whole.held(step, "after"):
                weights = fill(tensor.detach().cpu().contiguous(), held, self.store)
                tensor.data.copy_(self.jitter(weights, (whole.name, step)) if self.jitter else weights)

    def ends_a_step(self, tensors: list[Stepped]) -> bool:
        """Return whether this is the first optimizer to take its step."""
        return any(self.step_of(tensor) > self.steps for tensor, _ in tensors)


@contextmanager
def _no_collectives() -> Iterator[None]:
    """Only rank 0 runs `single`, so a collective call would wait for ever."""

    def refusing(name: str, function: Any) -> Any:
        @functools.wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            groups = [one for one in (*args, *kwargs.values()) if isinstance(one, dist.ProcessGroup)]
            if dist.is_initialized() and dist.get_world_size(groups[0] if groups else None) > 1:
                raise UsageError(f"single calls torch.distributed.{name}, but it must run in one process")
            return function(*args, **kwargs)

        return call

    def refuse_ddp(*args: Any, **kwargs: Any) -> None:
        raise UsageError("single wraps the module in DDP, but it must run in one process")

    with ExitStack() as stack:
        stack.enter_context(mock.patch.object(nn.parallel.DistributedDataParallel, "__init__", refuse_ddp))
        for name, function in list(vars(dist).items()):
            if name.startswith(_COLLECTIVES) and name != "reduce_op" and callable(function):
                stack.enter_context(mock.patch.object(dist, name, refusing(name, function)))
        yield
