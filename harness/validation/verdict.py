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
    kind: str
    headline: str
    #: What was wanted, then what each guilty rank has.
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
        headline = f"{self.headline}   ({context})" if context else self.headline
        cause = [f"likely cause: {self.cause}: {self.detail}"] if self.detail else []
        text = "\n  ".join([headline, *self.lines, *self.notes, *cause])
        error = (UncheckedError if self.is_unchecked else ValidationError)(text, self.kind, self.cause)
        error.first_op, error.picture = self.first_op, self.picture
        error.symptoms = tuple(self.symptoms)
        return error


@dataclass
class Verdict:
    failure: Failure | None = None
    #: How many elements were too ill-conditioned to check.
    unchecked: int = 0
    #: A line for each output whose replicas differ in their last bits.
    replica_warnings: list[str] = field(default_factory=list)

    def enforce(self, context: str = "") -> None:
        __tracebackhide__ = True
        if self.failure:
            raise self.failure.error(context)
        for text in self.replica_warnings:
            warnings.warn(f"{text}   ({context})" if context else text, ReplicaWarning, stacklevel=3)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Verdict":
        return Verdict(**{**data, "failure": data["failure"] and Failure(**data["failure"])})


def first_failure(failures: Iterable[Failure | None]) -> Failure | None:
    return min(
        filter(None, failures), key=lambda one: (one.is_unchecked, KINDS.index(one.kind)), default=None
    )


def rank_lines(complaints: Mapping[int, str]) -> list[str]:
    lines = [f"rank {rank}  {complaints[rank]}" for rank in sorted(complaints)[:_RANKS_SHOWN]]
    more = len(complaints) - len(lines)
    return [*lines, f"… and {more} more ranks"] if more else lines
