"""Rank 0 judges the parallel run from its records, against runs of `single`."""

import math
from contextlib import suppress
from typing import NamedTuple

import torch

from harness.checks.training.comparison import (
    AFTERWARDS,
    BUFFER,
    GRADIENT,
    RETURNED,
    UPDATE,
    WEIGHTS,
    Cause,
    Comparison,
    Key,
)
from harness.checks.training.distance import coarsest, is_inexact, unit_of
from harness.checks.training.forward import Forward, examine_forward
from harness.checks.training.holdings import Whole
from harness.checks.training.job import Session
from harness.checks.training.leftovers import extra_parameters, extra_updates, redrawn_masks
from harness.checks.training.reference import Reference
from harness.checks.training.report import describe
from harness.checks.training.single import Restart
from harness.checks.training.tolerances import Tolerances
from harness.errors import HarnessError, UncheckedError
from harness.fusion.dtypes import dtype_name

__tracebackhide__ = True

_NEVER_STEPS = "took no step with a torch.optim optimizer, so nothing could be compared. Does it call step()"


class Passed(NamedTuple):
    """This is what a run that passed leaves for the summary."""

    #: The kind and name of each tensor that was compared.
    compared: list[tuple[str, str]]
    #: How many elements were all rounding error.
    unchecked: int
    #: Whether any rank held less than the whole model, or computed less than the whole batch.
    is_parallel: bool


class _Compared(NamedTuple):
    comparisons: list[Comparison]
    stepped: list[Whole]
    order: list[str]
    dtypes: set[torch.dtype]
    drew_numbers: bool
    #: What `single` raised after some steps, perhaps because it had taken over bad weights.
    error: Exception | None


def judge(session: Session) -> Passed:
    """Raise `ValidationError` unless the parallel run agrees with the single process."""
    if session.job.is_training and not session.steps:
        raise UncheckedError(f"parallel {_NEVER_STEPS}?")
    comparisons, stepped, order, dtypes, drew_numbers, error = _compare(session)
    precision = _precision(session, dtypes)
    for one in comparisons:
        if one.key.kind != UPDATE and one.expected and is_inexact(one.expected.dtype):
            one.unit = unit_of(coarsest(precision, one.expected.dtype)) * _growth(session, one.key)
    Tolerances(session, stepped, precision).measure(comparisons)
    if wrong := [one for one in comparisons if one.ratio > 1]:
        step = min(one.key.step for one in wrong)
        # A module's outputs come before its gradients, though they are handed over after them.
        wrong = [one for one in wrong if one.key.step == step or not session.job.is_training]
        step = step if session.job.is_training else 1
        forward = Forward([], [], None)
        if any(one.key.kind in (GRADIENT, RETURNED, BUFFER) for one in wrong):
            # The verdict stands even if `single` can't be run once more.
            with suppress(Exception):
                forward = examine_forward(session, stepped, order, precision, step)
        failure = describe(session, stepped, comparisons, wrong, order, forward, step)
        if drew_numbers:
            question = "single draws random numbers. Does parallel get the same ones for the same data?"
            failure.args = (f"{failure}\n\n  {question}",)
        raise failure
    if error:
        raise error
    return _passed(session, comparisons, stepped)


def _compare(session: Session) -> _Compared:
    while True:
        reference, error = Reference(session), None
        try:
            reference.compare()
        except Restart:
            continue
        except Exception as raised:
            raised.add_note(f"This was raised in the single process of {session.job.call}, on rank 0.")
            if isinstance(raised, HarnessError) or not reference.steps:
                raise
            error = raised
        break
    if session.job.is_training and not reference.steps:
        raise UncheckedError(f"single {_NEVER_STEPS}, and has parallel used up no iterator that they share?")
    comparisons = [*reference.comparisons.values(), *redrawn_masks(session.records)]
    if error is None:
        comparisons += extra_parameters(reference.wholes, reference.holdings, session.store)
        comparisons += extra_updates(reference.wholes, session.store)
        if reference.steps != session.steps and all(one.problem is None for one in comparisons):
            text = f"parallel takes {session.steps} optimizer steps, and single {reference.steps}"
            key = Key(min(reference.steps, session.steps) + 1, UPDATE, "the model")
            comparisons.append(Comparison(key, problem=Cause("missing step", text)))
    if reference.dropout.was_used or any(record.had_dropout for record in session.records):
        session.note("dropout was switched off on both sides")
    order, drew_numbers = list(reference.order), reference.randomness.drew_numbers
    return _Compared(comparisons, reference.stepped, order, reference.dtypes, drew_numbers, error)


def _precision(session: Session, dtypes: set[torch.dtype]) -> torch.dtype:
    """Return the coarsest dtype that either run was set up to compute in."""
    if session.device.type == "cuda" and torch.get_float32_matmul_precision() != "highest":
        dtypes = dtypes | {torch.bfloat16}  # the nearest dtype with TF32's range
    ours = coarsest(*dtypes) if any(map(is_inexact, dtypes)) else torch.float32
    both = coarsest(ours, *[dtype for record in session.records for dtype in record.dtypes])
    if both != ours:
        session.note(
            f"the tolerances are those of {dtype_name(both)}, which the parallel run was set up to use"
        )
    return both


def _growth(session: Session, key: Key) -> float:
    """A sum of many microbatches and ranks has many roundings that the single process may not have."""
    terms = sum(
        record.passes[key.step - 1].microbatches for record in session.records if record.steps >= key.step
    )
    return max(math.sqrt(terms) / 4, 1.0)


def _passed(session: Session, comparisons: list[Comparison], stepped: list[Whole]) -> Passed:
    vague = [one for one in comparisons if one.is_all_rounding]
    kinds = (GRADIENT,) if session.job.is_training else (GRADIENT, RETURNED)
    results = [one for one in comparisons if one.key.kind in kinds and not one.key.name.endswith(AFTERWARDS)]
    if not any(one.error.size and not one.is_all_rounding for one in results):
        what = (
            "gradient that the optimizer of single got" if session.job.is_training else "output and gradient"
        )
        raise UncheckedError(
            f"every {what} is None, zero, not finite or all rounding error, so nothing could be compared"
        )
    shapes = {call.rows for record in session.records for call in record.passes[0].calls}
    is_parallel = len(shapes) > max(
        len({call.rows for call in record.passes[0].calls}) for record in session.records
    )
    is_parallel |= any(
        holder.piece.whole.size < math.prod(whole.shape) for whole in stepped for holder in whole.holders
    )
    compared = dict.fromkeys((one.key.kind, one.key.name) for one in comparisons if one.key.kind != WEIGHTS)
    return Passed(
        list(compared), sum(math.prod(one.expected.shape) for one in vague if one.expected), is_parallel
    )
