"""`spmd.validate_op` checks one function under many placements, on the test's own ranks."""

import hashlib
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from torch.distributed.tensor import DTensor

from harness.checks.context import CheckContext
from harness.checks.ops.calls import CALL, GRADIENT, IN_PLACE, OUT, Call, in_form, in_place_form
from harness.checks.ops.cases import Case, cases_on, meshes_for
from harness.checks.ops.findings import Failed, Finding, Tally, group, headline
from harness.checks.ops.internals import leaves_with_paths
from harness.checks.ops.judging import CRASHED, REFUSED, RIGHT, UNCHECKED, WRONG, Verdict
from harness.checks.ops.placements import MeshShape
from harness.checks.ops.ranks import RealRanks
from harness.checks.ops.reference import Reference, References
from harness.errors import ExecutorError, HarnessError, UncheckedError, UsageError, ValidationError
from harness.layout.mesh import DeviceMesh
from harness.validation.bits import as_bytes

__tracebackhide__ = True

#: The most combinations of placements for each form of the call: on 2 ranks, and on each other mesh.
_MOST_CASES = {CALL: (96, 32), GRADIENT: (32, 16), IN_PLACE: (12, 4), OUT: (12, 4)}
_OTHERS_SHOWN = 5


@dataclass(frozen=True)
class OpReport:
    """This says what `validate_op` tried. A case is one form of the call under one set of placements."""

    tried: int
    right: int
    refused: int
    #: Cases whose values could not be compared, such as those of a random op.
    unchecked: int
    #: The forms in which a sharded or partial case was right, of "call", "gradient", "in-place" and "out=".
    forms: tuple[str, ...]


def validate_op(
    context: CheckContext, function: Callable[..., Any], args: Sequence[Any], kwargs: Mapping[str, Any]
) -> OpReport:
    """Check `function` through DTensor against the plain call. Every rank raises the same error."""
    name = (getattr(function, "__name__", None) or str(function)).removesuffix(".default")
    with context.recording("validate_op", name) as outcome, _without_advice():
        context.require_ranks("validate_op", DeviceMesh([0, 1]))
        call = _checked_call(context, name, function, args, kwargs)
        ranks, references = RealRanks(context.world, context.torch_mesh), References()
        meshes, tally, failed = meshes_for(context.size), Tally(), []
        by_form: dict[str, Tally] = {}

        def run(call: Call, case: Case) -> Verdict | None:
            reference = references.of(call, case)
            return ranks.run(call, case, reference) if reference else None

        for form, case in _cases(call, meshes):
            if verdict := run(form, case):
                tally.add(case, verdict)
                by_form.setdefault(form.form, Tally()).add(case, verdict)
                failed += [Failed(form, case, verdict)] if verdict.status in (WRONG, CRASHED) else []
        outcome.moved_data = ranks.has_moved_data
        if failed:
            raise _error(name, group(failed, run, meshes), tally)
        reasons = {form: its.why_nothing_was_checked() for form, its in by_form.items()}
        if reasons[CALL]:
            raise UncheckedError(f"{name} was not checked under any sharding, since {reasons[CALL]}")
        outcome.notes += [
            f"{name}: its {form} form was not checked, since {why}" for form, why in reasons.items() if why
        ]
        counts, forms = tally.counts, tuple(form for form, why in reasons.items() if not why)
        return OpReport(counts.total(), counts[RIGHT], counts[REFUSED], counts[UNCHECKED], forms)


@contextmanager
def _without_advice() -> Iterator[None]:
    """DTensor would warn of each slow redistribution, and hundreds are tried on purpose."""
    logger = logging.getLogger("torch.distributed.tensor")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


def _checked_call(
    context: CheckContext,
    name: str,
    function: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any],
) -> Call:
    if not callable(function):
        raise UsageError(
            f"validate_op takes a function and then its arguments, not a {type(function).__name__}"
        )
    if any(isinstance(leaf, DTensor) for _, leaf in leaves_with_paths((args, kwargs))):
        raise UsageError("validate_op takes whole tensors and places them itself, but was given a DTensor")
    given = Call(function, args, kwargs)
    if not given.tensors:
        raise UsageError(
            f"validate_op found no tensor among the arguments of {name}, so there is nothing to shard"
        )
    digests = [hashlib.sha256(as_bytes(tensor.cpu())).digest()[:8] for tensor in given.tensors]
    everyone = context.world.allgather(f"validate_op {name}", b"".join(digests))
    if others := [rank for rank, theirs in enumerate(everyone) if theirs != everyone[0]]:
        raise UsageError(f"ranks {others} gave validate_op other tensors than rank 0; are they seeded?")
    call = Call(function, *given.arguments([tensor.to(context.device) for tensor in given.tensors]))
    try:
        reference = Reference(call, Case((1,), ()))
    except Exception as error:
        raise UsageError(f"{name} fails on the whole tensors: {type(error).__name__}: {error}") from error
    if not reference.has_effect:
        raise UsageError(
            f"{name} returns no tensor or number and changes no argument, so there is nothing to check"
        )
    return call


def _cases(call: Call, meshes: Sequence[MeshShape]) -> Iterator[tuple[Call, Case]]:
    for form, (on_two, on_others) in _MOST_CASES.items():
        if its_call := in_form(call, form, in_place_form(call.function)):
            for mesh in meshes:
                for case in cases_on(its_call, mesh, on_two if mesh == (2,) else on_others):
                    yield its_call, case


def _error(name: str, findings: Sequence[Finding], tally: Tally) -> HarnessError:
    call, case, verdict = findings[0].smallest
    ends = [
        f"{tally.counts[one]} {one}"
        for one in (WRONG, CRASHED, RIGHT, REFUSED, UNCHECKED)
        if tally.counts[one]
    ]
    lines = [
        f"{name}: {headline(verdict)}   (of {tally.counts.total()} cases, {', '.join(ends)})",
        f"smallest case: {_title(call, case)}",
        *(f"  {line}" for line in case.lines(call)),
        verdict.detail + (f", in {verdict.label}" if verdict.status == CRASHED else ""),
    ]
    for finding in findings[1 : 1 + _OTHERS_SHOWN]:
        call, case, other = finding.smallest
        what = f"crashed with {other.detail[:100]}" if other.status == CRASHED else headline(other)
        lines.append(f"also {what}: {_title(call, case)}, {case.text(call)}")
    text = "\n  ".join(lines)
    return ExecutorError(text) if verdict.status == CRASHED else ValidationError(text, verdict.kind)


def _title(call: Call, case: Case) -> str:
    form = {CALL: "the call", GRADIENT: "the call and its gradient"}.get(call.form, f"the {call.form} form")
    return f"{form} on a mesh of {' × '.join(map(str, case.mesh))} ranks"
