"""Comparing what became of one test's cases with what a known-faults list expects of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from harness.checks import outcomes
from harness.checks.fusion.saving import failures_unsaved
from harness.checks.outcomes import Outcome
from harness.compiler.guard import Scope
from harness.errors import HarnessError
from harness.executors.protocol import Executor
from harness.fusion.graph import Graph
from harness.known_faults.expectations import Expectations
from harness.known_faults.faults import KnownFault, Validate, explanation, failure_in, kind_of
from harness.known_faults.records import (
    NOT_VALIDATED,
    RecordedCase,
    case_id,
    failure_lines,
    finding_lines,
    is_same_failure,
    key_of,
    without_sizes,
)

RECORD_FLAG = "--harness-record-faults"
_PASSES = (outcomes.PASSED, outcomes.PLAN_CHECKED)
_SKIPS = (outcomes.NOT_EXPRESSIBLE, outcomes.NOT_AUDITED)


class KnownFaultCheck:
    """A known-fault check decides, for one test, which failure is excused and which pass is a surprise.

    Its methods may run a case again through `validate`, so every rank calls them alike. `test_id` is
    pytest's, and `test` is the name by which a record knows the test.
    """

    def __init__(
        self, expected: Expectations, system: Executor, validate: Validate, test_id: str, test: str
    ) -> None:
        self._expected, self._system, self._test_id, self._validate = expected, system, test_id, validate
        self._cases = expected.record.cases if expected.record else {}
        self._reruns: dict[str, HarnessError | None] = {}
        self.test = test

    @property
    def has_crashed_again(self) -> bool:
        """Whether a case that was run again crashed, which may have left other ranks waiting."""
        return "crashed" in map(kind_of, self._reruns.values())

    def excuse(self, failed: Outcome) -> str | None:
        """Return the reason for an xfail if the failure is expected. If not, add to the error why not."""
        fusion, error = _parts(failed)
        with _as_it_was_run(failed):
            if recorded := self._recorded(failed):
                seen = self._failure_beside(recorded, failed)
                if is_same_failure(recorded.failure, seen):
                    return self.reason(recorded)
                error.add_note(self._difference(recorded, seen))
            elif found := explanation(
                self._expected.by_resemblance, fusion, error, self._rerun, self._test_id
            ):
                return f"{found[0].id}: {found[0].summary}"
            elif alike := [one.id for one in self._expected.entries if one.resembles(fusion, error)]:
                error.add_note(
                    f"  This resembles the known fault {' and '.join(alike)}, but this case is not recorded "
                    f"for it, so it may be a new fault.\n  To accept it, record it with {RECORD_FLAG} FILE."
                )
        return None

    def observe(self, failed: Outcome) -> RecordedCase:
        """Return what to record of a failure. That is its earlier record, if it still holds."""
        fusion, error = _parts(failed)
        with _as_it_was_run(failed):
            faults = explanation(self._expected.entries, fusion, error, self._rerun, self._test_id)
            names, recorded = tuple(fault.id for fault in faults), self._recorded(failed)
            if recorded and recorded.faults == names:
                seen = self._failure_beside(recorded, failed)
                if is_same_failure(recorded.failure, seen):
                    return RecordedCase(self.test, recorded.case, names, recorded.failure)
            return RecordedCase(self.test, case_id(failed), names, tuple(self._failure(failed, faults)))

    def passes(self, met: Sequence[Outcome]) -> list[RecordedCase]:
        """Return the cases that passed, each with an empty failure."""
        return [RecordedCase(self.test, case_id(one), (), ()) for one in met if one.result in _PASSES]

    def no_longer_failing(self, met: Sequence[Outcome], has_ended_well: bool) -> list[RecordedCase]:
        """Return the recorded cases that passed in this test, or that the executor now skips."""
        if not self._cases or not (record := self._expected.record):
            return []
        # Another backend may rightly be unable to express what the recorded one could.
        gone = _PASSES + _SKIPS if record.backend == self._system.backend.name else _PASSES
        cases = [self._recorded(one) for one in met if one.result in gone and one.given is not None]
        if has_ended_well:
            caught = [self._recorded(one) for one in met if kind_of(one.error)]
            cases += [
                one
                for one in self._cases.values()
                if one.test == self.test and one.case.endswith(NOT_VALIDATED) and one not in caught
            ]
        return [case for case in cases if case]

    def surprise(self, met: Sequence[Outcome], has_ended_well: bool) -> str | None:
        """Return a message if a case that is expected to fail did not."""
        system = f"{self._system.name} {self._system.version()}"
        if cases := self.no_longer_failing(met, has_ended_well):
            return (
                f"{system} no longer fails a recorded case ({cases[0].case}){_of_fault(cases[0])}. With "
                f"{self._expected.record} it was: {'; '.join(cases[0].failure)}. If that is fixed, record "
                f"the list again with {RECORD_FLAG} FILE"
            )
        if has_ended_well and all(one.error is None for one in met):
            fusions = [one.fusion for one in met if one.fusion]
            for fault in self._expected.by_resemblance:
                if fault.must_show_in(self._test_id, fusions):
                    return (
                        f"{system} doesn't show the known fault {fault.id}. If it is fixed, end its range of "
                        "versions, or take it off the list"
                    )
        return None

    def reason(self, recorded: RecordedCase) -> str:
        """Return the reason that a recorded case's xfail gives."""
        faults = self._entries_of(recorded)
        return f"{faults[0].id}: {faults[0].summary}" if faults else "recorded, and like no entry of the list"

    def _recorded(self, outcome: Outcome) -> RecordedCase | None:
        if not self._cases or not isinstance(outcome.fusion, Graph):
            return None
        return self._cases.get(key_of(case_id(outcome), self.test))

    def _entries_of(self, recorded: RecordedCase) -> list[KnownFault]:
        return [fault for name in recorded.faults for fault in self._expected.entries if fault.id == name]

    def _failure_beside(self, recorded: RecordedCase, failed: Outcome) -> list[str]:
        """The failure, in the terms in which the case was recorded."""
        fusion, error = _parts(failed)
        if recorded.failure[0].startswith("plan: ") and self._system.runs and kind_of(error) != "plan":
            # It was recorded where it could only be planned. How a wrong plan fails as it runs is undefined.
            with suppress(HarnessError):
                if findings := self._system.plan(fusion).findings:
                    return finding_lines(findings)
        return self._failure(failed, self._entries_of(recorded))

    def _failure(self, failed: Outcome, faults: Sequence[KnownFault]) -> list[str]:
        fusion, error = _parts(failed)
        lines = self._lines(fusion, error, faults)
        for fault in faults[:1]:
            if fault.passes_with and (left := self._failure_in(changed := fault.changed(fusion))):
                again = self._lines(changed, left, self._expected.entries)
                lines += [f"with {', '.join(fault.passes_with)}, {line}" for line in again]
        # A test's own tensors may be random, and the size of the error with them.
        return without_sizes(lines) if {"inputs", "expected"} & {*(failed.given or ())} else lines

    def _lines(self, fusion: Graph, error: Exception, faults: Sequence[KnownFault]) -> list[str]:
        worded = [fault for fault in faults if fault.message]
        alike = [fault for fault in worded if fault.resembles(fusion, error, self._test_id)]
        # The words of a crash vary with the rank that is first, the compiler and the signal.
        if kind_of(error) == "crashed" and alike:
            return [f"crashed: with the message of {alike[0].id}"]
        lines = failure_lines(error, self._system.version())
        # What is in brackets is left out of a refusal's line, and that may be all of its reason.
        is_unlike = kind_of(error) == "refused" and worded and not alike
        return [*lines, "refused: without the message of its entry"] if is_unlike else lines

    def _failure_in(self, fusion: Graph) -> HarnessError | None:
        if fusion.digest() not in self._reruns:
            self._reruns[fusion.digest()] = failure_in(fusion, self._validate)
        return self._reruns[fusion.digest()]

    def _rerun(self, fusion: Graph) -> None:
        if error := self._failure_in(fusion):
            raise error

    def _difference(self, recorded: RecordedCase, seen: Sequence[str]) -> str:
        return "\n".join(
            [
                f"  This case is recorded{_of_fault(recorded)}, but it now fails in another way.",
                f"  recorded, with {self._expected.record}:",
                *[f"    {line}" for line in recorded.failure],
                "  now:",
                *[f"    {line}" for line in seen],
            ]
        )


def _parts(failed: Outcome) -> tuple[Graph, Exception]:
    assert failed.fusion is not None and failed.error is not None
    return failed.fusion, failed.error


@contextmanager
def _as_it_was_run(outcome: Outcome) -> Iterator[None]:
    """The test has left its pass guards by now."""
    with Scope(lambda _: outcome.options), failures_unsaved():
        yield


def _of_fault(recorded: RecordedCase) -> str:
    return f" for the known fault {' and '.join(recorded.faults)}" if recorded.faults else ""
