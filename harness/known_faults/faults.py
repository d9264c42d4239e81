"""An entry of a known-faults list, and whether a failure resembles it.

Resemblance gives a failure its name. Only in a list of version 1 does it also excuse the failure.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from harness.errors import ExecutorError, HarnessError, RefusedError, UncheckedError, ValidationError
from harness.fusion.graph import Graph
from harness.known_faults.conditions import CHANGES, CONDITIONS

KINDS = ("missing", "shape", "dtype", "values", "strides", "plan", "refused", "crashed")
#: Runs a fusion and raises if it fails.
Validate = Callable[[Graph], object]


@dataclass(frozen=True)
class KnownFault:
    """A known fault is a defect of an executor, with the signs by which its failures are recognised."""

    id: str
    summary: str
    executors: tuple[str, ...]
    kinds: tuple[str, ...]
    #: None stands for every version.
    versions: SpecifierSet | None = None
    cause: re.Pattern[str] | None = None
    message: re.Pattern[str] | None = None
    when: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    passes_with: tuple[str, ...] = ()
    case: Path | None = None
    case_digest: str | None = None
    tests: tuple[str, ...] = ()

    def applies_to(self, executor: str, version: str) -> bool:
        """Return whether that version of the executor has this fault."""
        if executor not in self.executors:
            return False
        release = release_of(version)
        return self.versions is None or (release is not None and release in self.versions)

    def may_affect(self, fusion: Graph, test_id: str = "") -> bool:
        """Return whether `fusion` meets the entry's conditions.

        An entry that gives no sign of its cause affects only its own case and tests.
        """
        if not any((self.cause, self.message, self.when, self.ops, self.passes_with)):
            return self.must_show_in(test_id, [fusion])
        used = {node.op for node in fusion.live_nodes()} | {call.op for call in fusion.calls}
        return (not self.ops or not used.isdisjoint(self.ops)) and all(
            CONDITIONS[name](fusion) for name in self.when
        )

    def resembles(self, fusion: Graph, error: BaseException, test_id: str = "") -> bool:
        """Return whether the failure has every sign of this fault that can be seen without another run."""
        return (
            kind_of(error) in self.kinds
            and (self.cause is None or bool(self.cause.search(getattr(error, "cause", None) or "")))
            and (self.message is None or bool(self.message.search(str(error))))
            and self.may_affect(fusion, test_id)
        )

    def must_show_in(self, test_id: str, fusions: Sequence[Graph]) -> bool:
        """Return whether the entry names this test, or has one of `fusions` as its case."""
        # Test ids are full of brackets, so only * is special.
        patterns = [".*".join(map(re.escape, pattern.split("*"))) for pattern in self.tests]
        return any(re.fullmatch(pattern, test_id) for pattern in patterns) or any(
            fusion.digest() == self.case_digest for fusion in fusions
        )

    def changed(self, fusion: Graph) -> Graph:
        """Return `fusion` with the changes of `passes_with`, under which this fault goes away."""
        for change in self.passes_with:
            fusion = CHANGES[change](fusion)
        return fusion


def release_of(version: str) -> Version | None:
    """Return the release that a version begins with, so that `2.11.0a0+git1234` counts as 2.11.0."""
    try:
        return Version(Version(version).base_version)
    except InvalidVersion:
        return None


def kind_of(error: BaseException | None) -> str | None:
    """Return which of `KINDS` an error is, or None if the system under test isn't to blame for it."""
    if isinstance(error, ValidationError):
        return None if isinstance(error, UncheckedError) else error.kind
    if isinstance(error, RefusedError):
        return "refused"
    return "crashed" if isinstance(error, ExecutorError) else None


def failure_in(fusion: Graph, validate: Validate) -> HarnessError | None:
    """Run `fusion`, and return its failure if the system under test is to blame for it."""
    try:
        validate(fusion)
    except HarnessError as error:
        if kind_of(error) is None:
            raise
        return error
    return None


def explanation(
    faults: Sequence[KnownFault], fusion: Graph, error: BaseException, validate: Validate, test_id: str = ""
) -> list[KnownFault]:
    """Return the entries that together account for all of `error`, the main one first, or else none.

    An entry with `passes_with` holds only if the failure goes away under those changes, or turns into that of
    another entry. That takes another run, so every rank calls this.
    """
    alike = [fault for fault in faults if fault.resembles(fusion, error, test_id)]
    alike.sort(key=lambda fault: not fault.must_show_in(test_id, [fusion]))
    for fault in alike:
        others = _for_each_part([fault, *alike], faults, fusion, error, test_id)
        if others is None:
            break
        if fault.passes_with and (left := failure_in(changed := fault.changed(fusion), validate)):
            rest = [other for other in faults if other is not fault]
            if not explanation(rest, changed, left, validate):
                continue
        return list(dict.fromkeys([fault, *others]))
    return []


def _for_each_part(
    alike: Sequence[KnownFault],
    faults: Sequence[KnownFault],
    fusion: Graph,
    error: BaseException,
    test_id: str,
) -> list[KnownFault] | None:
    """An entry for each finding of a plan or each wrong output, or None if one of them has no entry."""
    if kind_of(error) == "plan":
        candidates = [
            [fault for fault in alike if fault.message is None or fault.message.search(finding)]
            for finding in _findings_of(error)
        ]
    else:
        # Only the first wrong output has a message and a diagnosis. Of the others the kind is known.
        possible = [*alike, *[fault for fault in faults if fault.may_affect(fusion, test_id)]]
        kinds = [line.partition(": ")[2].partition(" ")[0] for line in getattr(error, "symptoms", ())]
        candidates = [[fault for fault in possible if kind in fault.kinds] for kind in kinds]
    return [found[0] for found in candidates] if all(candidates) else None


def _findings_of(error: BaseException) -> Sequence[str]:
    """The fuzzer has only an error's text, in which each finding is a line under the headline."""
    on_saving = ("rerun:", "to rerun,", "the case could not be saved")
    lines = [line for line in str(error).splitlines()[1:] if not line.lstrip().startswith(on_saving)]
    return getattr(error, "findings", ()) or lines
