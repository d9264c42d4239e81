"""What became of each fusion that a test handed over. Reports are made from these records."""

from dataclasses import dataclass

from harness.errors import (
    LoweringError,
    NotExpressibleError,
    UncheckedError,
    UsageError,
    ValidationError,
)
from harness.fusion.graph import Graph

PASSED = "passed"
PLAN_CHECKED = "plan checked, not run"
WRONG = "wrong"
UNCHECKED = "unchecked"
REFUSED = "refused"
NOT_EXPRESSIBLE = "not expressible"
NOT_RUN = "not run"
CRASHED = "crashed"


@dataclass(frozen=True)
class Outcome:
    executor: str
    backend: str
    device: str
    result: str
    fusion: Graph | None = None
    error: Exception | None = None
    #: How many elements were too ill-conditioned to check.
    unchecked: int = 0
    strides_checked: bool = False


def result_of(error: Exception) -> str:
    results: dict[type[Exception], str] = {
        UncheckedError: UNCHECKED,
        ValidationError: WRONG,
        LoweringError: REFUSED,
        NotExpressibleError: NOT_EXPRESSIBLE,
        UsageError: NOT_RUN,
    }
    return next((result for kind, result in results.items() if isinstance(error, kind)), CRASHED)
