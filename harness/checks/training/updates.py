"""This module compares what the two optimizers made of the same weights and the same gradients."""

import torch

from harness.checks.training.comparison import UPDATE, Cause, Comparison, Key
from harness.checks.training.distance import coarsest, distance, unit_of
from harness.checks.training.holdings import Held, Whole
from harness.checks.training.job import Session
from harness.checks.training.selection import Piece
from harness.layout.naming import name_ranks

#: An update is several operations on a state that has been rounded at each step before.
_ROUNDINGS = 4
#: Where a replica's gradient is this near to the one that the single process got, its update is this near.
_NEAR_GRADIENT, _NEAR_UPDATE = 0.01, 0.1


def change(before: torch.Tensor, after: torch.Tensor) -> torch.Tensor:
    """Return an update, in 32 bits or more. Weights that stay infinite have none."""
    dtype = torch.promote_types(before.dtype, torch.float32)
    return (after.to(dtype) - before.to(dtype)).where(after != before, 0)


def beyond_rounding(error: torch.Tensor, weights: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Return an update's error, with zeros where rounding the new weight explains it."""
    allowance = weights.abs().to(error.real.dtype) * (
        torch.finfo(dtype).eps * (1 if dtype.itemsize <= 2 else 4)
    )
    return error.masked_fill(error.abs() <= allowance, 0)


class Updates:
    """This compares updates, and remembers which replicas have had gradients of their own."""

    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store
        #: For such a replica, the elements whose gradient was ever far from the first replica's.
        self._apart: dict[tuple[Whole, int, Piece], torch.Tensor] = {}

    @property
    def are_replicas_exact(self) -> bool:
        return not self._apart

    def compare(
        self,
        whole: Whole,
        step: int,
        weights: tuple[torch.Tensor, torch.Tensor],
        gradient: torch.Tensor | None,
        options: dict[str, str],
    ) -> Comparison:
        """Compare each holder's step with the single process's, which got `gradient`."""
        (old, new), store = weights, self._store
        comparison = Comparison(Key(step, UPDATE, whole.name))
        errors: torch.Tensor | None = None
        outcomes: dict[object, bool] = {}
        right, wrong, idle, dtype = [], [], [], coarsest(new.dtype)
        holders = [holder for holder in whole.holders if len(holder.slot.steps) >= step]
        for rank, slot, piece in holders:
            taken = slot.steps[step - 1]
            if (identity := (piece, *taken[:3])) not in outcomes:
                before, after = (
                    Held(rank, piece, blob).values(store) for blob in (taken.before, taken.after)
                )
                was, now = piece.whole.take(old), piece.whole.take(new)
                outcomes[identity] = torch.equal(after, now) and torch.equal(before, was)
                if not outcomes[identity]:
                    dtype = coarsest(dtype, after.dtype)
                    error = change(before, after) - (expected := change(was, now))
                    error = beyond_rounding(error, torch.maximum(was.abs(), now.abs()), dtype)
                    if taken.gradient and gradient is not None:
                        own = Held(rank, piece, taken.gradient).values(store).to(gradient.dtype)
                        self._excuse((whole, rank, piece), own, piece.whole.take(gradient), error, expected)
                    if torch.equal(before, after) and (now.to(after.dtype) != before).float().mean() > 0.5:
                        idle.append(identity)
                    outcomes[identity] = not error.any() and identity not in idle
                    if error.any():
                        errors = torch.zeros(whole.shape, dtype=error.dtype) if errors is None else errors
                        others = piece.whole.take(errors)
                        piece.whole.put(
                            errors, others.where(others.abs() > error.abs(), error.to(errors.dtype))
                        )
            (right if outcomes[identity] else wrong).append((rank, piece, taken, identity))
        if whole.missing is not None and (old != new).view(-1)[whole.missing].any():
            comparison.problem = Cause("never updated", "some of its elements are in no rank's optimizer")
        if errors is not None:
            expected = change(old, new).to(errors.dtype)
            comparison.error, comparison.unit = (
                distance(expected + errors, expected),
                _ROUNDINGS * unit_of(dtype),
            )
            if comparison.ratio > 1:
                comparison.expected = store.put(expected)
                blob = store.put(expected + errors)
                comparison.held = [
                    Held(rank, Piece(piece.whole, piece.whole), blob) for rank, piece, *_ in wrong
                ]
        if not wrong:
            return comparison
        ranks = name_ranks({rank for rank, *_ in wrong})
        unlike = [
            f"{key} is {value} on rank {rank} and {options[key]} in the single process"
            for rank, _, taken, _ in wrong
            for key, value in taken.options.items()
            if options.get(key, value) != value
        ]
        if unlike:
            comparison.hint = Cause("optimizer settings", unlike[0])
        elif any(taken.gradient is None for _, _, taken, _ in wrong) and gradient is not None:
            text = (
                f"its gradient is None on {ranks}, so the optimizer skipped it there; zeros would be stepped"
            )
            comparison.hint = Cause("never updated", text)
        elif {piece.whole for _, piece, *_ in right} & {piece.whole for _, piece, *_ in wrong}:
            text = f"replicas drifted: from the same gradient, it changed in another way on {ranks}"
            comparison.hint = Cause("replicas drifted", text)
        if idle:
            ranks = name_ranks({rank for rank, *_, identity in wrong if identity in idle})
            comparison.problem = comparison.hint or Cause("never updated", f"it did not change on {ranks}")
        return comparison

    def _excuse(
        self,
        holder: tuple[Whole, int, Piece],
        own: torch.Tensor,
        fed: torch.Tensor,
        error: torch.Tensor,
        expected: torch.Tensor,
    ) -> None:
        """Clear the errors that come from a gradient which is not the first replica's to the bit."""
        if holder not in self._apart and torch.equal(own, fed):
            return
        self._session.note(
            "replicas got gradients that differ in their last bits, so they drift apart slowly"
        )
        is_apart = (own - fed).abs() > _NEAR_GRADIENT * fed.abs()
        self._apart[holder] = is_apart = is_apart | self._apart.get(holder, False)
        sizes = expected.abs()
        error.masked_fill_(is_apart | (error.abs() <= _NEAR_UPDATE * (sizes + sizes.mean())), 0)
