"""These are the harness's exceptions. Every message names the cause and, where there is one, the remedy."""

import sys
from collections.abc import Sequence


class HarnessError(Exception):
    """The root of everything that the harness raises."""

    #: Plain data for the HTML report to draw. Its `kind` names a template in `plugin/report/figures`.
    picture: dict[str, object] | None = None


class UsageError(HarnessError, ValueError):
    """An argument, flag or file that can't be used. The command line exits with 2."""


class ShardingError(UsageError):
    """A mesh, spec, allocation or shape breaks a rule."""


class CaseFileError(UsageError):
    """A case file or a plan snapshot is malformed."""


class CaseShardingError(CaseFileError, ShardingError):
    """A well-formed case file describes a fusion that breaks a rule."""


class UnavailableError(UsageError):
    """A backend, executor, launcher or program that was asked for doesn't work here."""


class ReservationError(UnavailableError):
    """A scheduler did not grant every slice in time, so none is held."""


class WorldTooSmallError(UsageError):
    """A fusion names more ranks than are running. Under pytest the test is skipped."""


class SimulatedWorldError(UsageError):
    """A call needs real ranks, but one process simulates them all."""


class NotExpressibleError(HarnessError):
    """An executor has no way to state this fusion. Under pytest the test is skipped and counted."""


class NotAuditedError(NotExpressibleError):
    """A plan can't be run here, and holds something that the audit has no rule for. That is no pass."""


class LoweringError(HarnessError):
    """A fusion can't be turned into collectives that give the right answer."""


class RefusedError(LoweringError):
    """The system under test was given the fusion and declined it. That is not a wrong answer."""


class ExecutorError(HarnessError):
    """The system under test crashed, or said something that can't be read."""


class BackendError(HarnessError):
    """A communication library failed, or was handed a buffer that it can't take."""


class ClusterError(HarnessError):
    """The ranks could not work together."""


class PeerFailedError(ClusterError):
    """Another rank failed, so the one that raises this stopped waiting for it."""


class CollectiveMismatchError(ClusterError):
    """Ranks made different calls where they had to make the same one."""


class CollectiveMisuseError(ClusterError):
    """A call of torch.distributed was misused. It fails the test even if it is caught.

    `kind` is `disagreement`, `buffer`, `in flight`, `deadlock` or `autograd`.
    """

    def __init__(self, message: str, kind: str = "disagreement") -> None:
        super().__init__(message)
        self.kind = kind


class DeadlineError(ClusterError, TimeoutError):
    """A wait ran out of time."""


class RanksLostError(ClusterError):
    """A rank that a command started died, or with `is_stuck` gave no answer in time."""

    def __init__(self, message: str, is_stuck: bool = False) -> None:
        super().__init__(message)
        self.is_stuck = is_stuck


class ValidationError(HarnessError, AssertionError):
    """A result is wrong.

    `kind` is the first check to fail of `missing`, `shape`, `dtype`, `values` and `strides`, or `plan`
    where a plan was at fault. `cause` is the diagnosis, where the evidence singles one out.
    """

    #: The name of the first tensor of the fusion that is wrong, where the executor shows its intermediates.
    first_op: str | None = None
    #: What is wrong with the plan, where `kind` is `plan`.
    findings: Sequence[str] = ()
    #: A short line for each wrong output of a fusion. The message describes only the first.
    symptoms: Sequence[str] = ()

    def __init__(self, message: str, kind: str = "values", cause: str | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.cause = cause

    @staticmethod
    def of_plan(findings: Sequence[str], context: str = "") -> "ValidationError":
        """Return the error for a plan with these findings."""
        headline = "the plan would give a wrong result" + (f"   ({context})" if context else "")
        error = ValidationError("\n  ".join([headline, *findings]), kind="plan")
        error.findings = tuple(findings)
        return error


class UncheckedError(ValidationError):
    """Too little of a result could be compared, so a pass would mean nothing."""


class ReplicaWarning(UserWarning):
    """Replicas are each within tolerance but differ in their last bits."""


def print_error(error: HarnessError) -> int:
    """Print the error that ends a command, and return the command's exit status."""
    print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
    return 2 if isinstance(error, UsageError) else 1
