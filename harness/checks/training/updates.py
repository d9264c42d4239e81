"""This module compares what the two optimizers made of the same weights and the same gradients."""

from typing import NamedTuple

import torch

from harness.checks.training.comparison import UPDATE, Cause, Comparison, Key
from harness.checks.training.distance import coarsest, distance, unit_of
from harness.checks.training.holdings import Held, Whole
from harness.checks.training.job import Session
from harness.checks.training.records import Step
from harness.checks.training.selection import Piece
from harness.layout.naming import name_ranks

#: An update is several operations on a state that has been rounded at each step before.
_ROUNDINGS = 4
#: Where a replica's gradient is this near to the one that the single process got, its update is this near.
_NEAR_GRADIENT, _NEAR_UPDATE = 0.01, 0.1
#: Fewer elements than this may all round the other way by chance.
_FEW = 16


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


class _Update(NamedTuple):
    rank: int
    piece: Piece
    step: Step

    @property
    def identity(self) -> object:
        """What replicas that agree to the bit have in common."""
        return self.piece, self.step.before, self.step.gradient, self.step.after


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
        """Compare each holder's step with the single process's, which made `weights` with `gradient`."""
        (old, new), comparison = weights, Comparison(Key(step, UPDATE, whole.name))
        if whole.missing is not None and (old != new).view(-1)[whole.missing].any():
            comparison.problem = Cause("never updated", "some of its elements are in no rank's optimizer")
        updates = [
            _Update(r, piece, slot.steps[step - 1])
            for r, slot, piece in whole.holders
            if len(slot.steps) >= step
        ]
        errors: dict[object, torch.Tensor | None] = {}
        for one in updates:
            if one.identity not in errors:
                errors[one.identity] = self._error(whole, one, weights, gradient, step in whole.divisors)
        if not (wrong := [one for one in updates if errors[one.identity] is not None]):
            return comparison
        expected = change(old, new)
        worst = torch.zeros_like(expected)
        for one in {one.identity: one for one in wrong}.values():
            error, others = errors[one.identity], one.piece.whole.take(worst)
            assert error is not None
            one.piece.whole.put(worst, others.where(others.abs() > error.abs(), error.to(worst.dtype)))
        actual = worst.add_(expected)
        comparison.error = distance(actual, expected)
        comparison.unit = _ROUNDINGS * unit_of(coarsest(new.dtype, *[one.step.after.dtype for one in wrong]))
        if comparison.ratio > 1:
            comparison.expected, blob = self._store.put(expected), self._store.put(actual)
            comparison.held = [Held(one.rank, Piece(one.piece.whole, one.piece.whole), blob) for one in wrong]
            comparison.hint = self._hint(updates, wrong, options, has_gradient=gradient is not None)
        return comparison

    def _error(
        self,
        whole: Whole,
        update: _Update,
        weights: tuple[torch.Tensor, torch.Tensor],
        gradient: torch.Tensor | None,
        is_reduced: bool,
    ) -> torch.Tensor | None:
        """Return the error of one holder's update, or None if rounding explains all of it."""
        rank, piece, step = update
        before, after = (Held(rank, piece, blob).values(self._store) for blob in (step.before, step.after))
        was, now = map(piece.whole.take, weights)
        if torch.equal(after, now) and torch.equal(before, was):
            return None
        expected = change(was, now)
        # In 16 bits a whole update may be one rounding, and leaving it out is still wrong.
        if torch.equal(before, after) and 2 * (now.to(after.dtype) != before).sum() > len(before) >= _FEW:
            return -expected
        sizes = torch.maximum(was.abs(), now.abs())
        error = beyond_rounding(change(before, after) - expected, sizes, coarsest(now.dtype, after.dtype))
        if step.gradient and gradient is not None and not is_reduced:
            own = Held(rank, piece, step.gradient).values(self._store).to(gradient.dtype)
            self._excuse((whole, rank, piece), own, piece.whole.take(gradient), error, expected)
        return error if error.any() else None

    def _hint(
        self, updates: list[_Update], wrong: list[_Update], options: dict[str, str], has_gradient: bool
    ) -> Cause | None:
        for rank, _, step in wrong:
            for key, value in step.options.items():
                if options.get(key, value) != value:
                    text = f"{key} is {value} on rank {rank} and {options[key]} in the single process"
                    return Cause("optimizer settings", text)
        ranks = name_ranks({one.rank for one in wrong})
        if has_gradient and any(one.step.gradient is None for one in wrong):
            text = f"its gradient is None on {ranks} and not zeros, so the optimizer skipped it there"
            return Cause("never updated", text)
        if all(one.step.before == one.step.after for one in wrong):
            return Cause("never updated", f"it did not change on {ranks}")
        if {one.piece.whole for one in updates if one not in wrong} & {one.piece.whole for one in wrong}:
            return Cause(
                "replicas drifted", f"replicas drifted: the same gradient moved it otherwise on {ranks}"
            )
        return None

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
