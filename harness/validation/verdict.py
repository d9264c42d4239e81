"""What a check found, as plain data that every rank can be told."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from harness.errors import ReplicaWarning, UncheckedError, ValidationError

#: In the order that they are checked.
KINDS = ("missing", "shape", "dtype", "values", "strides")
_RANKS_SHOWN = 8


@dataclass
class Failure:
    """A Failure is one failed check, as plain data."""

    kind: str
    headline: str
    #: What was wanted, then what each wrong rank has.
    lines: list[str]
    #: Which of the checked tensors it is about, if it is about one.
    output: int | None = None
    ranks: list[int] = field(default_factory=list)
    cause: str | None = None
    #: Whether nothing was seen to be wrong, but nothing could be compared either.
    is_unchecked: bool = False
    #: From the diagnosis: the cause in a sentence, what else it learned, and what to draw.
    detail: str = ""
    notes: list[str] = field(default_factory=list)
    first_op: str | None = None
    picture: dict[str, Any] | None = None
    #: A line for each wrong output of the same fusion, by which known faults are recorded.
    symptoms: list[str] = field(default_factory=list)

    def error(self, context: str = "") -> ValidationError:
        """Return the exception to raise, with `context` after its headline."""
        headline = f"{self.headline}   ({context})" if context else self.headline
        cause = [f"likely cause: {self.cause}: {self.detail}"] if self.detail else []
        text = "\n  ".join([headline, *self.lines, *self.notes, *cause])
        error = (UncheckedError if self.is_unchecked else ValidationError)(text, self.kind, self.cause)
        error.first_op, error.picture = self.first_op, self.picture
        error.symptoms = tuple(self.symptoms)
        return error


@dataclass
class Verdict:
    """A Verdict is the result of checking a set of tensors."""

    failure: Failure | None = None
    #: How many elements were too ill-conditioned to check.
    unchecked: int = 0
    #: A line for each output whose replicas differ in their last bits.
    replica_warnings: list[str] = field(default_factory=list)

    def enforce(self, context: str = "") -> None:
        """Raise the failure if there is one, and otherwise give the warnings."""
        __tracebackhide__ = True
        if self.failure:
            raise self.failure.error(context)
        for text in self.replica_warnings:
            warnings.warn(f"{text}   ({context})" if context else text, ReplicaWarning, stacklevel=3)

    def to_data(self) -> dict[str, Any]:
        """Return the verdict as JSON-able data."""
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Verdict":
        """Return the verdict that `to_data` described."""
        return Verdict(**{**data, "failure": data["failure"] and Failure(**data["failure"])})


def first_failure(failures: Iterable[Failure | None]) -> Failure | None:
    """Return the failure whose kind is checked first. One that is merely unchecked comes last."""
    return min(
        filter(None, failures), key=lambda one: (one.is_unchecked, KINDS.index(one.kind)), default=None
    )


def rank_lines(complaints: Mapping[int, str]) -> list[str]:
    """Return a line for each of the first few ranks' complaints, and a count of the rest."""
    lines = [f"rank {rank}  {complaints[rank]}" for rank in sorted(complaints)[:_RANKS_SHOWN]]
    more = len(complaints) - len(lines)
    return [*lines, f"… and {more} more ranks"] if more else lines
