"""Faults that only well-chosen inputs and a strict comparison can see. Each strikes where it hides best."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from math import prod
from typing import Any
from unittest.mock import patch

import torch

from harness.compiler.program import Buffer
from harness.executors.protocol import Execution, Shards
from harness.fusion.ops.entry import Site
from harness.fusion.ops.table import OPS
from harness.layout.collective import Collective
from harness.mutation.fault import BACKEND, EXECUTOR, Patch, around, fault
from harness.mutation.in_backend import Move, Parts, moving
from harness.mutation.in_executor import RUN
from harness.validation.diagnosis import causes

_NARROW = (torch.bfloat16, torch.float16)
_LONG = 1024
#: Every rank's term of an allreduce, and a rank's place in the team → the terms that it reduces.
Choice = Callable[[list[torch.Tensor], int], list[torch.Tensor]]


def _only_if(is_struck: Callable[[Buffer], bool], patches: Callable[[], list[Patch]]) -> list[Patch]:
    """The patches hold only while a fusion runs whose first input `is_struck`."""

    def run(original: Any, self: Any, inputs: Shards) -> Any:
        with ExitStack() as stack:
            for one in patches() if is_struck(self._program.buffers[self._program.inputs[0]]) else ():
                stack.enter_context(one)
            return original(self, inputs)

    return [around(RUN, run)]


def _on_long_rows(
    patches: Callable[[], list[Patch]], dtypes: tuple[torch.dtype, ...] = _NARROW
) -> list[Patch]:
    return _only_if(lambda first: first.dtype in dtypes and prod(first.shape[-1:]) >= _LONG, patches)


def _allreducing(op: str, choose: Choice, dtypes: tuple[torch.dtype, ...] | None = None) -> list[Patch]:
    def wrong(right: Move, collective: Collective, parts: Parts) -> None:
        if collective.op != op or (dtypes and parts[0].send.dtype not in dtypes):
            return right(collective, parts)
        terms = [part.send.clone() for part in parts]
        for place, part in enumerate(parts):
            stacked = torch.stack(choose(terms, place))
            part.receive.copy_(stacked.amax(0) if op == "max" else stacked.sum(0))
        return None

    return moving(["allreduce"], wrong)


def _running(op: str, run: Callable[..., torch.Tensor]) -> list[Patch]:
    """The executor calls `run(site, *args)` for `op`. The reference does not."""
    return [patch.dict(OPS, {op: replace(OPS[op], run_local=run)})]


def _sharing(pick: Callable[[list[Any], list[Any]], list[Any]]) -> list[Patch]:
    """An output gives way to the first of `pick(inputs, outputs)` that has the same layout and values."""

    def is_alike(shard: Any, other: Any) -> bool:
        is_comparable = shard is not None and other is not None and shard.dtype == other.dtype
        return is_comparable and shard.stride() == other.stride() and torch.equal(shard, other)

    def run(original: Any, self: Any, inputs: Shards) -> Execution:
        execution: Execution = original(self, inputs)
        shards = {
            rank: [next((t for t in pick([*inputs[rank]], [*row]) if is_alike(one, t)), one) for one in row]
            for rank, row in execution.shards.items()
        }
        return replace(execution, shards=shards)

    return [around(RUN, run)]


@fault(BACKEND, causes.MISSING)
def long_sum_not_reduced() -> list[Patch]:
    """Over long 16-bit rows, each rank keeps its own term of a sum."""
    return _on_long_rows(lambda: _allreducing("sum", lambda terms, place: [terms[place]], _NARROW))


@fault(BACKEND, causes.TWICE)
def long_float16_term_doubled() -> list[Patch]:
    """Over long float16 rows, one rank's term of a sum is added twice."""
    return _on_long_rows(lambda: _allreducing("sum", lambda terms, _: [*terms, terms[1]]), (torch.float16,))


@fault(BACKEND, causes.UNWRITTEN)
def long_sum_gives_zeros() -> list[Patch]:
    """Over long 16-bit rows, a sum is zero."""
    return _on_long_rows(lambda: _allreducing("sum", lambda terms, _: [terms[0] * 0], _NARROW))


@fault(EXECUTOR, causes.REDUCTION)
def long_mean_not_divided() -> list[Patch]:
    """Over long 16-bit rows, a mean is the sum."""
    right = OPS["mean"].run_local
    assert right is not None

    def run(site: Site, t: torch.Tensor) -> torch.Tensor:
        if t.dtype in _NARROW and site.node.operands[0].shape[-1] >= _LONG:
            return OPS["sum"].run(t, **site.node.attrs)
        return right(site, t)

    return _running("mean", run)


@fault(BACKEND, causes.MISSING)
def long_max_not_reduced() -> list[Patch]:
    """Over long 16-bit rows, each rank keeps its own maximum."""
    return _on_long_rows(lambda: _allreducing("max", lambda terms, place: [terms[place]]))


@fault(BACKEND, causes.MISSING)
def long_any_term_dropped() -> list[Patch]:
    """Over long rows of bools, a maximum leaves out the last rank."""
    return _on_long_rows(lambda: _allreducing("max", lambda terms, _: terms[:-1]), (torch.bool,))


@fault(BACKEND, causes.MISSING)
def norm_on_local_statistics() -> list[Patch]:
    """Over long 16-bit rows, a norm takes the mean and the variance of the rank's own columns."""
    return _on_long_rows(
        lambda: _allreducing("sum", lambda terms, at: [terms[at]] * len(terms), (torch.float32,))
    )


@fault(BACKEND, causes.MISSING)
def average_stops_after_one_exchange() -> list[Patch]:
    """An average over four ranks takes in only each rank's own term and its neighbour's."""

    def choose(terms: list[torch.Tensor], place: int) -> list[torch.Tensor]:
        return [terms[place], terms[place ^ 1]] * 2 if len(terms) == 4 else terms

    return _only_if(
        lambda first: "avg" in first.sharding.partial.values(), lambda: _allreducing("sum", choose)
    )


@fault(EXECUTOR, causes.POLE)
def nan_at_a_pole() -> list[Patch]:
    """A division by zero gives NaN for an infinity, in elements that are too ill-conditioned to check."""

    def run(site: Site, a: Any, b: Any) -> torch.Tensor:
        quotient = torch.div(a, b)
        return quotient.masked_fill(quotient.isinf(), torch.nan)

    return _running("div", run)


@fault(EXECUTOR, causes.PRECISION)
def int64_added_in_float64() -> list[Patch]:
    """A sum of two int64 values goes through a double, which can't hold every one."""

    def run(site: Site, a: Any, b: Any) -> torch.Tensor:
        total = torch.add(a, b)
        return total.double().long() if total.dtype == torch.int64 else total

    return _running("add", run)


@fault(EXECUTOR, causes.SHARED_MEMORY)
def equal_outputs_share_a_buffer() -> list[Patch]:
    """Two outputs that are computed alike come back as one tensor."""
    return _sharing(lambda inputs, outputs: outputs)


@fault(EXECUTOR, causes.SHARED_MEMORY)
def output_is_its_input() -> list[Patch]:
    """An op that changes no value, such as a product with 1, hands back its operand."""
    return _sharing(lambda inputs, outputs: inputs)
