"""This module counts the verdicts on one op, and finds the smallest failed case of each kind."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import torch

from harness.checks.ops.calls import CALL, Call
from harness.checks.ops.cases import Case, simpler
from harness.checks.ops.judging import CRASHED, REFUSED, RIGHT, UNCHECKED, WRONG, Verdict
from harness.checks.ops.placements import MeshShape

#: The kinds of failure, the worst first. That of a crash is empty.
KINDS = ("values", "missing", "shape", "dtype", "strides", "")
#: Gives a case's verdict, or None where the plain call raises.
Run = Callable[[Call, Case], Verdict | None]


class Failed(NamedTuple):
    """A failed case is one that was wrong or crashed."""

    call: Call
    case: Case
    verdict: Verdict

    def size(self) -> tuple[int, ...]:
        """Return a key that puts the simplest first."""
        elements = sum(tensor.numel() for tensor in self.call.tensors)
        return len(_unusual(self.call)), *self.case.size(self.call), elements

    def traits(self) -> frozenset[str]:
        """Return what a case must have to be taken for the same fault."""
        return self.case.features(self.call) | _unusual(self.call)


@dataclass
class Finding:
    """A finding holds the failed cases that look like one fault."""

    smallest: Failed
    #: The cases as they were drawn, the simplest first.
    cases: list[Failed]
    #: A case that fails in the same way, and has all of one of these sets, is counted without being shrunk.
    traits: list[frozenset[str]]


@dataclass
class Tally:
    """A tally says how many cases of an op came to each end."""

    counts: Counter[str] = field(default_factory=Counter)
    #: Cases that were right, with elements and a sharded or partial tensor. Without one, nothing was checked.
    right_when_placed: int = 0
    #: Why cases were refused or not checked, and how many for each reason.
    reasons: dict[str, Counter[str]] = field(
        default_factory=lambda: {REFUSED: Counter(), UNCHECKED: Counter()}
    )

    def add(self, case: Case, verdict: Verdict, times: int = 1) -> None:
        """Count a verdict. With `times` of -1, take it back."""
        self.counts[verdict.status] += times
        self.right_when_placed += times * (verdict == Verdict(RIGHT) and not case.is_replicated)
        if verdict.status in self.reasons:
            self.reasons[verdict.status][verdict.detail] += times

    def why_nothing_was_checked(self) -> str | None:
        """Return the reason, if no sharded or partial case was compared in full."""
        if self.right_when_placed or self.counts[WRONG]:
            return None
        for status, lead in ((UNCHECKED, ""), (REFUSED, "DTensor refuses it: ")):
            if reasons := +self.reasons[status]:
                return lead + reasons.most_common(1)[0][0]
        if self.counts[CRASHED]:
            return "every sharded or partial case crashed"
        if self.counts[RIGHT]:
            return "every case that was drawn is replicated, or has no elements"
        return "it has no sample with a dense tensor that runs"


def signature(verdict: Verdict) -> tuple[str, ...]:
    """Return what two failed cases share if they are failing in the same way."""
    if verdict.status == CRASHED:
        return CRASHED, re.sub(r"(?s)\[.*|\(.*|\n.*|-?\d+", "", verdict.detail)[:60].strip()
    return verdict.status, verdict.subject, verdict.kind


def group(failed: Sequence[Failed], run: Run, meshes: Sequence[MeshShape]) -> list[Finding]:
    """Return one finding for each kind of failure, wrong values first. `run` tries simpler cases."""
    findings: list[Finding] = []
    for one in sorted(failed, key=Failed.size):
        if (finding := _covering(findings, one)) is None:
            smallest = _shrunk(one, run, meshes)
            if (finding := _covering(findings, smallest)) is None:
                findings.append(finding := Finding(smallest, [], [smallest.traits()]))
            finding.traits.append(one.traits())
        finding.cases.append(one)
    return sorted(findings, key=lambda finding: severity(finding.smallest.verdict))


def severity(verdict: Verdict) -> int:
    """Return a key that puts silent wrong values first, and crashes last."""
    return KINDS.index(verdict.kind)


def headline(verdict: Verdict) -> str:
    """Return what is wrong, in a few words."""
    if verdict.status == CRASHED:
        return "crashed"
    return (
        f"{verdict.label} is missing"
        if verdict.kind == "missing"
        else f"wrong {verdict.kind} of {verdict.label}"
    )


def _unusual(call: Call) -> frozenset[str]:
    dtype = call.tensors[0].dtype
    return frozenset([call.form, str(dtype)]) - {CALL, str(torch.float32)}


def _covering(findings: Sequence[Finding], failed: Failed) -> Finding | None:
    traits = failed.traits()
    alike = (one for one in findings if signature(one.smallest.verdict) == signature(failed.verdict))
    return next((one for one in alike if any(enough <= traits for enough in one.traits)), None)


def _shrunk(failed: Failed, run: Run, meshes: Sequence[MeshShape]) -> Failed:
    if failed.verdict.is_fatal:  # each try would cost a process
        return failed
    for call, case in _steps(failed, meshes):
        verdict = run(call, case)
        if verdict and signature(verdict) == signature(failed.verdict):
            return _shrunk(Failed(call, case, verdict), run, meshes)
    return failed


def _steps(failed: Failed, meshes: Sequence[MeshShape]) -> Iterator[tuple[Call, Case]]:
    call, case, verdict = failed
    if call.base and verdict.subject != "gradient":
        count = len(call.base.tensors)
        rearranged = frozenset(number for number in case.rearranged if number < count)
        yield call.base, replace(case, placements=case.placements[:count], rearranged=rearranged)
    yield from ((call, one) for one in simpler(call, case, meshes))
