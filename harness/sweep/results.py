"""These classes hold what a sweep is asked to do, and what it finds, as plain data."""

from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Settings:
    """The settings are all that decides which cases an op gets."""

    ranks: int
    cases: int
    seed: int
    #: The backend of `torch.compile`, or None for eager DTensor.
    compiler: str | None


@dataclass
class Entry:
    """An entry is one way in which an op is wrong or crashes, by its smallest case."""

    op: str
    #: "wrong" or "crashed".
    status: str
    #: Such as "wrong values of result".
    headline: str
    #: "values", "missing", "shape", "dtype" or "strides", and "result", "gradient" or "argument".
    kind: str
    subject: str
    detail: str
    #: "call", "gradient", "in-place", "out=" or "second call".
    form: str
    mesh: list[int]
    #: For each tensor argument, its placement on each mesh axis.
    placements: list[list[str]]
    #: For each tensor argument, a line with its name, dtype, shape and placements.
    inputs: list[str]
    #: How many cases failed in this way.
    cases: int
    #: Whether it was seen on real ranks. Only a case that kills its process, or never ends, isn't.
    confirmed: bool
    reproducer: str | None = None

    @property
    def fault(self) -> str:
        """Return what a baseline records of it, which doesn't depend on the sample that showed it."""
        return f"wrong {self.kind} of {self.subject}" if self.kind else self.status


@dataclass
class OpResult:
    """This says what became of one op."""

    op: str
    #: How many cases were "right", "wrong", "refused", "crashed" and "not checked".
    counts: dict[str, int]
    #: Why no sharded or partial case was compared in full, if none was.
    not_checked: str | None
    entries: list[Entry] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def from_data(data: dict[str, Any]) -> "OpResult":
        return OpResult(**{**data, "entries": [Entry(**entry) for entry in data["entries"]]})
