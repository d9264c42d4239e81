"""This module words a failure: what went wrong first and why, then every wrong tensor of that step."""

import math
from collections.abc import Sequence
from contextlib import suppress

from harness.checks.training.accumulation import accumulation_causes
from harness.checks.training.causes import Diagnosis, factor_digits
from harness.checks.training.comparison import (
    BUFFER,
    GRADIENT,
    OUTPUT,
    RETURNED,
    UPDATE,
    WEIGHTS,
    Comparison,
    Key,
)
from harness.checks.training.forward import Forward
from harness.checks.training.holdings import Whole
from harness.checks.training.job import Session
from harness.checks.training.layers import KINDS, Layers, is_gradient
from harness.checks.training.patterns import Row, first_to_blame, with_shared_causes
from harness.checks.training.reductions import step_communicates
from harness.errors import ValidationError
from harness.layout.naming import name_ranks


def describe(
    session: Session,
    stepped: Sequence[Whole],
    comparisons: Sequence[Comparison],
    wrong: Sequence[Comparison],
    order: Sequence[str],
    forward: Forward,
    step: int,
) -> ValidationError:
    """Return the error for `wrong`, which are the failures of the first step that has any."""
    rows = [_row(session, one) for one in wrong]
    rows += [
        Row(Key(step, OUTPUT, one.name), one.error, one.error / one.tolerance, one.ranks, one.cause)
        for one in forward.wrong
    ]
    layers = Layers(order)

    def precedence(row: Row) -> tuple[int, int]:
        if is_gradient(row.key):
            # The backward runs from the last layer, so the last wrong one is nearest to the cause.
            return KINDS.index(GRADIENT), -layers.position(row.key)
        return KINDS.index(row.key.kind), 0

    rows.sort(key=precedence)
    gradients = [one for one in comparisons if one.key.kind == GRADIENT and one.key.step == step]
    rows = with_shared_causes(
        rows, sum(bool(one.error.size) and not one.is_all_rounding for one in gradients), forward
    )
    if session.job.is_training and not forward.wrong:
        rows = _with_accumulation_causes(session, stepped, wrong, rows)
    first, clipped_by = first_to_blame(rows)
    others = [row for row in rows if row is not first]
    if clipped_by and first.cause and first.cause.factor:
        diagnosis = Diagnosis(session, next(one for one in wrong if one.key == first.key))
        first = first._replace(cause=diagnosis.constant_factor(first.cause.factor / clipped_by))
    rows = [first, *others]
    lines = [
        f"{_when(session, first.key)}{_subject(first.key)} is wrong"
        + (f": {first.cause.text}" if first.cause else "")
    ]
    if first.error is not None:
        where = f"on {name_ranks(first.ranks)} " if first.ranks else ""
        lines.append(
            f"{where}it is off by {_percent(first.error)} of its norm, "
            f"{_multiple(first.ratio)} times the tolerance"
        )
    lines += _remarks(session, stepped, first, forward)
    if clipped_by:
        lines.append(
            f"the other gradients are only scaled, by about {factor_digits(clipped_by)}, as when "
            "this one has changed the norm that all are clipped by"
        )
    if len(rows) > 1:
        lines += ["", f"{len(rows)} tensors are wrong, most likely because of the first:", *_table(rows)]
    error = ValidationError(
        "\n  ".join(lines).replace("\n  \n", "\n\n"), first.kind, first.cause and first.cause.label
    )
    ratios = [(one.key, one.ratio) for one in comparisons]
    ratios += [
        (Key(step, OUTPUT, one.name), one.error / one.tolerance) for one in (*forward.wrong, *forward.right)
    ]
    if session.job.is_training:
        error.picture = layers.picture(ratios, first.key, session.steps)
    else:
        error.picture = layers.picture(
            [(k._replace(step=1), r) for k, r in ratios], first.key._replace(step=1), 1
        )
    return error


def _row(session: Session, comparison: Comparison) -> Row:
    diagnosis, error = Diagnosis(session, comparison), comparison.error
    is_measured = error.size and math.isfinite(error.norm) and not comparison.problem
    relative = error.norm / error.size if is_measured else None
    cause = diagnosis.cause()
    kind = "missing" if cause and cause.label == "no gradient" else comparison.problem_kind
    return Row(comparison.key, relative, comparison.ratio, diagnosis.ranks, cause, kind)


def _with_accumulation_causes(
    session: Session, stepped: Sequence[Whole], wrong: Sequence[Comparison], rows: list[Row]
) -> list[Row]:
    unexplained = {row.key for row in rows if row.key.kind == GRADIENT and row.cause is None}
    causes = {}
    if unexplained:
        # The verdict stands even if `single` can't be run once more.
        with suppress(Exception):
            causes = accumulation_causes(session, stepped, [one for one in wrong if one.key in unexplained])
    return [row._replace(cause=causes.get(row.key.name)) if row.key in unexplained else row for row in rows]


def _when(session: Session, key: Key) -> str:
    if not session.job.is_training:
        return ""
    return (
        f"after step {key.step - 1}: "
        if key.step > session.steps and key.kind not in (GRADIENT, UPDATE)
        else f"step {key.step}: "
    )


def _subject(key: Key) -> str:
    if key.kind == OUTPUT:
        return f"the output of {key.name or 'the model'}"
    if key.kind == RETURNED:
        return f"the {key.name}" if key.name.startswith(("gradient", "returned")) else key.name
    return {WEIGHTS: "parameter", BUFFER: "buffer"}.get(key.kind, f"the {key.kind} of") + f" {key.name}"


def _remarks(session: Session, stepped: Sequence[Whole], first: Row, forward: Forward) -> list[str]:
    remarks, step = [], first.key.step
    whole = next((one for one in stepped if one.name == first.key.name), None)
    if first.key.kind == OUTPUT:
        count = len(forward.right)
        remarks.append(
            f"it is the first wrong output, and the output is right in {count} of the other submodules"
            if count
            else "no submodule's output is right, so the inputs may differ too"
        )
    elif first.key.kind == GRADIENT and forward.right:
        remarks.append(f"the forward is right, going by the outputs of {len(forward.right)} submodules")
    elif first.key.kind == UPDATE and whole and step in whole.divisors:
        remarks.append("the replicas' gradients add up to the right one, which the step has to reduce itself")
    elif first.key.kind == UPDATE:
        remarks.append("both optimizers got the same weights and the same gradient")
    if first.cause and first.cause.label == "never reduced" and whole and step_communicates(whole, step):
        remarks.append("the optimizer communicates in its step, but doesn't give the replicas one update")
    behind = [rank for rank, record in enumerate(session.records) if record.steps < session.steps]
    if behind and session.job.is_training:
        remarks.append(f"{name_ranks(behind)} took fewer optimizer steps than the others")
    return remarks


def _table(rows: Sequence[Row]) -> list[str]:
    cells = [("what", "of", "error", "× tolerance", "ranks", "cause")]
    for row in rows:
        cause = (
            row.cause.label + (f" ({factor_digits(row.cause.factor)})" if row.cause.factor else "")
            if row.cause
            else ""
        )
        error, ratio = ("", "") if row.error is None else (_percent(row.error), _multiple(row.ratio))
        ranks = name_ranks(row.ranks).partition(" ")[2]
        cells.append((row.key.kind, row.key.name or "the model", error, ratio, ranks, cause))
    widths = [max(len(line[column]) for line in cells) for column in range(len(cells[0]))]
    aligners = (str.ljust, str.ljust, str.rjust, str.rjust, str.ljust, str.ljust)
    return [
        "  ".join(
            align(cell, width) for align, cell, width in zip(aligners, line, widths, strict=True)
        ).rstrip()
        for line in cells
    ]


def _percent(share: float) -> str:
    return (
        f"{100 * share:.2g}%"
        if share < 0.1
        else f"{100 * share:.0f}%"
        if share < 100
        else f"{100 * share:.1e}%"
    )


def _multiple(ratio: float) -> str:
    return f"{ratio:,.0f}" if 10 <= ratio < 1e9 else f"{ratio:.3g}"
