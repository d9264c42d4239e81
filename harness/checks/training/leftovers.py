"""This module looks at what the parallel run did that the single process has no counterpart for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch

from harness.checks.training.comparison import GRADIENT, UPDATE, Cause, Comparison, Key
from harness.checks.training.holdings import Holdings, Whole
from harness.checks.training.records import Record, Slot
from harness.checks.training.store import Store
from harness.errors import ShardingError
from harness.layout.naming import name_ranks

__tracebackhide__ = True


def extra_updates(wholes: Sequence[Whole], store: Store) -> Iterator[Comparison]:
    """Yield a failure for each parameter that changed in a step which the single process did not give it."""
    for whole in wholes:
        changes = (
            (number, rank)
            for rank, slot, piece in whole.holders
            for number, step in enumerate(slot.steps[whole.steps :], whole.steps + 1)
            if step.before != step.after
            and not torch.equal(*[piece.local.take(store.load(blob)) for blob in (step.before, step.after)])
        )
        if first := min(changes, default=None):
            number, rank = first
            cause = Cause(
                "frozen parameter", f"rank {rank} updates it, but the single process does not train it"
            )
            if whole.steps:
                text = f"rank {rank} updates it again, but the single process stops after step {whole.steps}"
                cause = Cause("extra step", text)
            yield Comparison(Key(number, UPDATE, whole.name), problem=cause)


def extra_parameters(wholes: Sequence[Whole], holdings: Holdings, store: Store) -> Iterator[Comparison]:
    """Yield a failure for each tensor that trains elements of no parameter. Padding gets no gradient.

    If a parameter lacks holders too, the layout is unknown, and that is an error.
    """
    lacking = [whole for whole in wholes if whole.steps and whole.missing is not None]
    for rank, slot in holdings.slots:
        if not (count := holdings.unplaced_count(slot)):
            continue
        step = _first_gradient(slot, holdings.unplaced(slot), store)
        named = [whole for whole in lacking if whole.name == slot.name]
        label = slot.name or f"a tensor of shape {list(slot.steps[0].before.shape)}"
        if named or (step and lacking):
            name = (named or lacking)[0].name
            raise ShardingError(
                f"can't tell which elements of {name} rank {rank} holds: {count} values of {label} in its "
                "optimizer are not among the module's weights, or are there more than once. If it starts "
                f"from the module's weights, state the layout, as in layouts={{{name!r}: lambda w: ...}}"
            )
        if step:
            text = f"rank {rank} trains {count} elements that the single process does not have"
            yield Comparison(Key(step, GRADIENT, label), problem=Cause("extra parameter", text))


def redrawn_masks(records: Sequence[Record]) -> Iterator[Comparison]:
    """Yield a failure for each module whose dropout would give the backward another mask than the forward."""
    ranks = defaultdict(list)
    for rank, record in enumerate(records):
        for number, one in enumerate(record.passes, 1):
            for name in sorted(one.redrawn):
                ranks[Key(number, GRADIENT, name or "the model")].append(rank)
    for key, some in ranks.items():
        text = (
            f"on {name_ranks(some)} a checkpoint runs its dropout again without restoring the generator, so "
            "the backward gets another mask than the forward. Is preserve_rng_state off?"
        )
        yield Comparison(key, problem=Cause("dropout mask redrawn", text))


def _first_gradient(slot: Slot, mask: torch.Tensor, store: Store) -> int | None:
    for number, step in enumerate(slot.steps, 1):
        if step.gradient and store.load(step.gradient).reshape(-1)[mask].any():
            return number
    return None
