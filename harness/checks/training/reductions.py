"""Some optimizers get each rank's own gradient, and reduce it in their step.

The sum or the mean of the replicas then stands for the gradient. The update shows whether the step made it.
"""

from collections.abc import Callable, Mapping

import torch

from harness.checks.training.holdings import Held, Whole, replica_sets
from harness.checks.training.selection import Piece
from harness.checks.training.store import Store


def step_communicates(whole: Whole, step: int) -> bool:
    """Return whether every rank that holds the parameter called torch.distributed inside this step."""
    steps = [slot.steps[step - 1] for _, slot, _ in whole.holders if len(slot.steps) >= step]
    return bool(steps) and all(one.communicates for one in steps)


def reduced_in_step(steps: Mapping[Whole, int], store: Store) -> set[Whole]:
    """Return those of an optimizer's parameters whose replicas get different gradients, yet stay alike."""
    alike = {
        whole
        for whole, step in steps.items()
        if step_communicates(whole, step)
        and not _agree(whole.held(step, "gradient"), store)
        and all(_agree(held, store) for held in _weights_after_each_step(whole))
    }
    # Weights that never move, as at a learning rate of 0, would stay alike with no reduction.
    return alike if any(_moves(whole, store) for whole in alike) else set()


def reduce_like(whole: Whole, step: int, expected: torch.Tensor, store: Store) -> list[Held]:
    """Choose the sum or mean that is nearest to `expected`, and return it as each holder's gradient."""
    held = whole.held(step, "gradient")
    total, count = _sum(whole, step, store, lambda term, _: term), max(map(len, replica_sets(held)))
    # Each mesh axis may be summed or averaged.
    divisors = [divisor for divisor in range(count, 0, -1) if count % divisor == 0]
    whole.divisors[step] = min(divisors, key=lambda divisor: float((total / divisor - expected).norm()))
    dtype = next(one.blob.dtype for one in held if one.blob)
    blob = store.put((total / whole.divisors[step]).to(dtype))
    return [Held(one.rank, Piece(one.piece.whole, one.piece.whole), blob) for one in held]


def reduced_gradient(
    whole: Whole, step: int, store: Store, move: Callable[[torch.Tensor, int], torch.Tensor]
) -> torch.Tensor:
    """Return the reduction that `reduce_like` chose, of terms that have gone through `move(term, rank)`."""
    return _sum(whole, step, store, move) / whole.divisors[step]


def _sum(
    whole: Whole, step: int, store: Store, move: Callable[[torch.Tensor, int], torch.Tensor]
) -> torch.Tensor:
    held = whole.held(step, "gradient")
    dtype = torch.promote_types(next(one.blob.dtype for one in held if one.blob), torch.float32)
    total = torch.zeros(whole.shape, dtype=dtype)
    for replicas in replica_sets(held):
        part = torch.zeros(replicas[0].piece.whole.size, dtype=dtype)
        for one in replicas:
            part += move(one.values(store), one.rank)
        replicas[0].piece.whole.put(total, part)
    return total


def _weights_after_each_step(whole: Whole) -> list[list[Held]]:
    steps = max(len(slot.steps) for _, slot, _ in whole.holders)
    return [whole.held(step, "after") for step in range(1, steps + 1)]


def _moves(whole: Whole, store: Store) -> bool:
    first = whole.held(1, "before")[0].values(store)
    return any(not torch.equal(held[0].values(store), first) for held in _weights_after_each_step(whole))


def _agree(held: list[Held], store: Store) -> bool:
    return all(
        (one.piece, one.blob) == (first.piece, first.blob)
        or torch.equal(one.values(store), first.values(store))
        for first, *others in replica_sets(held)
        for one in others
    )
