"""One known fault: which versions have it, which failures it explains, and which cases must show it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from harness.errors import ExecutorError, HarnessError, RefusedError, UncheckedError, ValidationError
from harness.fusion.graph import Graph
from harness.known_faults.conditions import CHANGES, CONDITIONS

KINDS = ("missing", "shape", "dtype", "values", "strides", "plan", "refused", "crashed")


@dataclass(frozen=True)
class KnownFault:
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
        """A nightly or a source build counts as the release that its version begins with."""
        if executor not in self.executors:
            return False
        try:
            return self.versions is None or Version(version).base_version in self.versions
        except InvalidVersion:
            return False

    def explains(self, fusion: Graph, error: BaseException, test_id: str = "") -> bool:
        """Whether the failure looks like this fault. `explanation` also puts that to the test.

        An entry that gives no sign of its cause explains only its own case and tests.
        """
        has_signs = any((self.cause, self.message, self.when, self.ops, self.passes_with))
        if not has_signs and not self.must_show_in(test_id, [fusion]):
            return False
        used = {node.op for node in fusion.live_nodes()} | {call.op for call in fusion.calls}
        return (
            kind_of(error) in self.kinds
            and (self.cause is None or bool(self.cause.search(getattr(error, "cause", None) or "")))
            and (self.message is None or bool(self.message.search(str(error))))
            and (not self.ops or not used.isdisjoint(self.ops))
            and all(CONDITIONS[name](fusion) for name in self.when)
        )

    def must_show_in(self, test_id: str, fusions: Sequence[Graph]) -> bool:
        # Test ids are full of brackets, so only * is special.
        patterns = [".*".join(map(re.escape, pattern.split("*"))) for pattern in self.tests]
        return any(re.fullmatch(pattern, test_id) for pattern in patterns) or any(
            fusion.digest() == self.case_digest for fusion in fusions
        )


def kind_of(error: BaseException) -> str | None:
    """None for whatever isn't the fault of the system under test."""
    if isinstance(error, ValidationError):
        return None if isinstance(error, UncheckedError) else error.kind
    return (
        "refused"
        if isinstance(error, RefusedError)
        else "crashed"
        if isinstance(error, ExecutorError)
        else None
    )


def explanation(
    faults: Sequence[KnownFault],
    fusion: Graph,
    error: BaseException,
    validate: Callable[[Graph], object],
    test_id: str = "",
) -> KnownFault | None:
    """The fault behind `error`, if it is one of `faults`. Every rank calls this, since it may run a case.

    An entry with `passes_with` holds only if the failure goes away under those changes, or turns into
    another known one. So a new fault can't hide behind an old one.
    """
    if kind_of(error) == "plan" and not _knows_every_finding(faults, fusion, error):
        return None
    for fault in sorted(faults, key=lambda fault: not fault.must_show_in(test_id, [fusion])):
        if not fault.explains(fusion, error, test_id):
            continue
        if not fault.passes_with:
            return fault
        changed = fusion
        for change in fault.passes_with:
            changed = CHANGES[change](changed)
        try:
            validate(changed)
        except HarnessError as left:
            if kind_of(left) is None:
                raise
            if (
                explanation([other for other in faults if other is not fault], changed, left, validate)
                is None
            ):
                continue
        return fault
    return None


def _knows_every_finding(faults: Sequence[KnownFault], fusion: Graph, error: BaseException) -> bool:
    """A plan may have several findings, each a line under the headline."""
    patterns = [fault.message for fault in faults if fault.explains(fusion, error)]
    on_saving = ("rerun:", "to rerun,", "the case could not be saved")
    findings = [line for line in str(error).splitlines()[1:] if not line.lstrip().startswith(on_saving)]
    return all(any(pattern is None or pattern.search(line) for pattern in patterns) for line in findings)


@cache
def known_faults(path: Path | None = None) -> tuple[KnownFault, ...]:
    """The entries of a known-faults file, by default the harness's own."""
    from harness.known_faults.reading import read_faults

    return read_faults(path) if path else read_faults()
