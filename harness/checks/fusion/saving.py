"""Saving a failure as a case file, and ending its message with the command that runs it again."""

import copy
import hashlib
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from harness.checks.fusion.run import FusionRun
from harness.compiler.guard import Options, current_options
from harness.errors import (
    HarnessError,
    LoweringError,
    NotExpressibleError,
    PeerFailedError,
    RefusedError,
    UsageError,
)
from harness.fusion.cases.save import case_text, write_whole

__tracebackhide__ = True

VARIABLE = "FUSION_HARNESS_FAILURES"
DEFAULT_DIRECTORY = ".harness/failures"
_is_on = ContextVar("saving failures", default=True)


@dataclass(frozen=True)
class Saved:
    """An error that went through `saving_failures` has one of these as its `saved`."""

    options: Options
    command: str | None = None
    #: The files that weren't there before.
    created: tuple[Path, ...] = ()


@contextmanager
def failures_unsaved() -> Iterator[None]:
    """Within the block a failure leaves no file, and its message has no command."""
    token = _is_on.set(False)
    try:
        yield
    finally:
        _is_on.reset(token)


@contextmanager
def saving_failures(trial: FusionRun) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_a_failure(error) and not hasattr(error, "saved"):
            error.saved = _save(trial, error)  # type: ignore[attr-defined]
        raise


def _is_a_failure(error: Exception) -> bool:
    if isinstance(error, LoweringError) and not isinstance(error, RefusedError):
        return not current_options().disabled  # with a pass off, that is the right answer
    return not isinstance(error, UsageError | NotExpressibleError | PeerFailedError)


def _save(trial: FusionRun, error: Exception) -> Saved:
    from harness.checks.fusion.rerun import rerun_command, why_not_importable

    directory = os.environ.get(VARIABLE) or DEFAULT_DIRECTORY
    if not _is_on.get() or directory == "none":
        return Saved(current_options())
    created: list[Path] = []
    try:
        case, tensors = _write(trial, _as_typed(Path(directory)), created)
        if directory == DEFAULT_DIRECTORY and not (ignore := case.parents[1] / ".gitignore").exists():
            write_whole(ignore, "*\n")
        command = shlex.join(rerun_command(trial, case, tensors))
        lines = [*why_not_importable(trial), f"rerun:  {command}"]
    except Exception as problem:
        command, lines = None, [f"the case could not be saved: {problem}"]
    if isinstance(error, HarnessError) and len(error.args) == 1:
        error.args = ("\n  ".join([str(error), *lines]),)
    else:
        error.add_note("\n".join([f"  {line}" for line in lines]))
    return Saved(current_options(), command, tuple(created))


def _write(trial: FusionRun, directory: Path, created: list[Path]) -> tuple[Path, Path | None]:
    """The name comes from the content, so ranks agree on it and no failure overwrites another."""
    from harness.checks.fusion.tensor_file import tensor_file

    fusion = copy.copy(trial.fusion)
    fusion.seed = trial.seed
    text = case_text(fusion)
    data = (
        None if trial.inputs is None and trial.expected is None else tensor_file(trial.inputs, trial.expected)
    )
    digest = hashlib.blake2b(text.encode(), digest_size=4)
    digest.update(data or b"")
    mesh = "-".join(map(str, fusion.outputs[0].sharding.mesh.ranks[:8]))
    stem = f"{fusion.calls[-1].op}-{mesh}-{digest.hexdigest()}"
    case, tensors = directory / f"{stem}.case.yaml", directory / f"{stem}.tensors.npz"
    for path, content in ((tensors, data), (case, text)):
        if content is not None:
            is_new = not path.exists()
            write_whole(path, content)
            created += [path] * is_new
    return case, None if data is None else tensors


def _as_typed(directory: Path) -> Path:
    """A relative path holds only in the shell's directory, which a test may have left."""
    is_at_home = os.path.realpath(os.environ.get("PWD", ".")) == os.getcwd()
    return directory if is_at_home and not str(directory).startswith("-") else directory.absolute()
