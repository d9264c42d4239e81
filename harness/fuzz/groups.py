"""This module groups the failures that have one cause, as far as can be told from outside."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from harness.fuzz.result import Result
from harness.fuzz.script import Script
from harness.fuzz.shrinking import Case
from harness.fuzz.traits import TRAITS
from harness.known_faults.records import generalized


@dataclass(eq=False)
class Group:
    """The failures that seem to have one cause, with the smallest case that shows it."""

    #: The smallest that shows it, and what came of that.
    case: Case
    result: Result
    #: The number of the case that first showed it, and the seconds until it was shrunk.
    first_case: int
    seconds: float = 0.0
    count: int = 1
    is_shrunk: bool = False
    #: False if shrinking ran out of time.
    is_minimal: bool = False
    #: False if the case passed when it was run again.
    recurs: bool = True
    path: Path | None = None
    #: The id of the known fault that explains it.
    known: str | None = None
    #: The diagnoses of larger cases that shrank to this one.
    causes: set[str] = field(default_factory=set)

    @property
    def needed_ops(self) -> set[str]:
        """Any op may move data as `set` does."""
        return set(self.case.ops) - {"set"}

    def resembles(self, case: Case, result: Result) -> bool:
        """Whether a failure has this group's symptom, and all that its smallest case needs."""
        if result.symptom != self.result.symptom:
            return False
        if result.signature or not self.is_shrunk:
            return True
        cause = generalized(result.cause or "")
        is_named = bool(cause) and cause in self.causes
        return (
            (is_named or not cause)
            and self.case.traits <= case.traits
            and (is_named or self.needed_ops <= set(case.ops))
        )

    def absorb(self, other: "Group") -> None:
        self.count += other.count
        self.causes |= other.causes

    def other_fault_in(self, case: Case, run: Callable[[Script], Result]) -> tuple[Case, Result] | None:
        """`case` less something that this group needs, if that fails too: a fault behind this one."""
        for name in sorted(self.case.traits):
            removed = TRAITS[name].removed
            plainer = removed and Case.built(removed(case.script))
            if plainer and name not in plainer.traits and plainer.traits < case.traits:
                result = run(plainer.script)
                return (plainer, result) if result.has_failed else None
        return None
