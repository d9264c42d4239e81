"""This module reads the pattern of a step's wrong gradients, which shows causes that no one of them does."""

import statistics
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from harness.checks.training.causes import factor_text
from harness.checks.training.comparison import GRADIENT, Cause, Key
from harness.checks.training.forward import Forward
from harness.checks.training.layers import is_gradient

#: This share of the gradients counts as all of them, since noise hides a small factor in some.
_MOST = 0.8
#: An error of so many tolerances is clearly no noise.
_CLEARLY = 4


class Row(NamedTuple):
    """A row describes one wrong tensor."""

    key: Key
    #: Relative to the tensor's norm, or None where the tensor is wrong whatever its values.
    error: float | None
    ratio: float
    ranks: Sequence[int]
    cause: Cause | None
    kind: str = "values"


def with_shared_causes(rows: list[Row], total: int, forward: Forward) -> list[Row]:
    """Return the rows with better causes. `total` gradients were large enough to be compared."""
    scaled = [(row, factor) for row in rows if (factor := _constant_factor(row))]
    by_ranks = defaultdict(list)
    for row, factor in scaled:
        by_ranks[tuple(row.ranks)].append(factor)
    factors = [factor for _, factor in scaled]
    count = f"all {total}" if len(factors) >= total else f"{len(factors)} of the {total}"
    is_widespread = 2 * sum(row.key.kind == GRADIENT for row in rows) >= total

    def improved(row: Row) -> Cause | None:
        if row.key.kind != GRADIENT or row.error is None:
            return row.cause
        # Other weights for some tokens would change most gradients, and not scale just a few.
        if forward.weighting and (row.cause is None or (row.cause.factor and is_widespread)):
            return forward.weighting
        if not (row.cause and (factor := _constant_factor(row))):
            return row.cause
        if len(factors) > 1 and len(factors) >= _MOST * total:
            if _are_alike(factors):
                usual = factor_text(statistics.median(factors))
                text = f"it is {usual}, and {count} gradients share that factor"
                return Cause(
                    "constant factor", f"{text}; is the loss's divisor wrong, or the norm that clips?", factor
                )
            if all(map(_are_alike, by_ranks.values())):
                text = f"it is {factor_text(factor)}, and each rank scales all gradients by its own factor"
                return Cause("factors differ", f"{text}, as when each clips by its local norm", factor)
        others = f"{len(factors)} of {total} gradients are" if len(factors) > 1 else "no other gradient is"
        return row.cause._replace(text=f"{row.cause.text}; {others} scaled")

    return [row._replace(cause=improved(row)) for row in rows]


def first_to_blame(rows: list[Row]) -> tuple[Row, float | None]:
    """Return the row to lead with, and the factor of the others if that is all that is wrong with them.

    One wrong gradient changes the norm that all are clipped by, so the odd one out is to blame.
    """
    gradients = [row for row in rows if is_gradient(row.key)]
    factors = [row.cause.factor for row in gradients if row.cause and row.cause.factor]
    if not is_gradient(rows[0].key) or not factors:
        return rows[0], None
    usual = statistics.median(factors)
    shift = abs(usual - 1)
    is_one_factor = all(_constant_factor(row) for row in gradients if row.cause and row.cause.factor)
    for row in gradients:
        if row.cause and row.cause.factor:
            is_odd = is_one_factor and abs(row.cause.factor / usual - 1) > min(0.15, 3 * shift)
        else:
            # Close to the tolerance, noise may be all that keeps a factor from fitting.
            is_odd = row.ratio > _CLEARLY or (row.cause is not None and row.cause.label != "replicas differ")
        is_far_worse = row.error is None or row.error > 10 * shift
        if is_odd and (2 * len(factors) > len(gradients) or is_far_worse):
            return row, None if row is rows[0] and len(factors) < 2 else usual
    return rows[0], None


def _constant_factor(row: Row) -> float | None:
    is_constant = (
        row.key.kind == GRADIENT and row.cause and row.cause.label in ("constant factor", "reduced twice")
    )
    return row.cause.factor if row.cause and is_constant else None


def _are_alike(factors: Sequence[float]) -> bool:
    usual = statistics.median(factors)
    return all(abs(one - usual) <= min(abs(usual - 1), abs(usual)) / 4 for one in factors)
