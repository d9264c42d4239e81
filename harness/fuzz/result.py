"""What became of one case, as data that can leave the process that ran it."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from harness.checks import outcomes
from harness.errors import (
    DeadlineError,
    ExecutorError,
    NotExpressibleError,
    RefusedError,
    UncheckedError,
    ValidationError,
)
from harness.known_faults.records import generalized

CRASH, HANG = "crash", "hang"
FAILED = "failed"
_MESSAGE_LENGTH = 4000


@dataclass(frozen=True)
class Result:
    """A result is what became of one case, as data that can leave the process that ran it."""

    #: `FAILED`, or one of `tally`'s results that is no failure.
    status: str
    #: A `ValidationError`'s kind, `CRASH` or `HANG`.
    kind: str = ""
    message: str = ""
    cause: str | None = None
    #: What of the message stays the same from one case of a fault to the next.
    signature: str = ""
    #: Whether getting it took a deadline, or new ranks.
    is_costly: bool = False

    @property
    def has_failed(self) -> bool:
        """Whether the case failed. A refusal or a skip is no failure."""
        return self.status == FAILED

    @property
    def symptom(self) -> tuple[str, str]:
        """What two failures must share to be taken for one fault."""
        return self.kind, self.signature

    @staticmethod
    def of(error: Exception) -> "Result":
        """Return the result of a case that raised `error`."""
        text = str(error)[:_MESSAGE_LENGTH]
        if isinstance(error, NotExpressibleError | RefusedError | UncheckedError):
            return Result(outcomes.result_of(error), message=text, signature=generalized(text))
        if isinstance(error, ValidationError):
            finding = text.partition("\n")[2] if error.kind == "plan" else ""
            return Result(FAILED, error.kind, text, error.cause, generalized(finding))
        if isinstance(error, DeadlineError):
            return Result(FAILED, HANG, text, is_costly=True)
        line = f"{type(error).__name__}: {text}"
        return Result(FAILED, CRASH, f"{line}\n{_last_frames(error)}", signature=generalized(line))

    def as_error(self) -> Exception:
        """Return the error that a test would have seen."""
        if self.status == outcomes.REFUSED:
            return RefusedError(self.message)
        if self.kind in (CRASH, HANG):
            return ExecutorError(self.message)
        return ValidationError(self.message, self.kind, self.cause)


def _last_frames(error: BaseException) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    return "\n".join(
        f"  at {'/'.join(Path(one.filename).parts[-2:])}:{one.lineno} in {one.name}" for one in frames
    )
