"""An outcome records what became of one check that a test made. Reports are made from these records."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.compiler.guard import Options, current_options
from harness.errors import (
    LoweringError,
    NotAuditedError,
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
NOT_AUDITED = "not audited"
NOT_RUN = "not run"
CRASHED = "crashed"


@dataclass
class Outcome:
    """The record of one fusion, or of one hand-written check."""

    #: The executor's name, or for a hand-written check the call's, such as `assert_shard`.
    executor: str
    backend: str
    device: str
    result: str
    fusion: Graph | None = None
    error: Exception | None = None
    #: How many elements were too ill-conditioned to check.
    unchecked: int = 0
    strides_checked: bool = False
    #: What the test called the check.
    name: str | None = None
    #: Lines for the summary, such as what was left out of the check.
    notes: list[str] = field(default_factory=list)
    #: Whether the checked code is known to have moved data between ranks.
    moved_data: bool = False
    #: The compiler's switches at the time of the call.
    options: Options = field(default_factory=current_options)
    #: The optional arguments that `execute_and_validate` was given, with True for tensors. Otherwise None.
    given: Mapping[str, object] | None = None


def result_of(error: Exception) -> str:
    """Return the result of a check that raised `error`."""
    results: dict[type[Exception], str] = {
        UncheckedError: UNCHECKED,
        ValidationError: WRONG,
        LoweringError: REFUSED,
        NotAuditedError: NOT_AUDITED,
        NotExpressibleError: NOT_EXPRESSIBLE,
        UsageError: NOT_RUN,
    }
    return next((result for kind, result in results.items() if isinstance(error, kind)), CRASHED)
