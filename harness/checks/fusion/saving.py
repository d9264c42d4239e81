"""This module saves a failure as a case file, and ends its message with the command that reruns it."""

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
    """What was saved of a failure. An error that went through `saving_failures` has one as its `saved`."""

    options: Options
    command: str | None = None
    #: The files that weren't there before.
    created: tuple[Path, ...] = ()


@contextmanager
def failures_unsaved() -> Iterator[None]:
    """Keep failures within the block from leaving a file, and their messages from naming one."""
    token = _is_on.set(False)
    try:
        yield
    finally:
        _is_on.reset(token)


@contextmanager
def saving_failures(run: FusionRun) -> Iterator[None]:
    """Save any failure of the block, and raise it again."""
    try:
        yield
    except Exception as error:
        if _is_a_failure(error) and not hasattr(error, "saved"):
            error.saved = _save(run, error)  # type: ignore[attr-defined]
        raise


def _is_a_failure(error: Exception) -> bool:
    if isinstance(error, LoweringError) and not isinstance(error, RefusedError):
        return not current_options().disabled  # with a pass off, that is the right answer
    return not isinstance(error, UsageError | NotExpressibleError | PeerFailedError)


def _save(run: FusionRun, error: Exception) -> Saved:
    from harness.checks.fusion.rerun import rerun_command, why_not_importable

    directory = os.environ.get(VARIABLE) or DEFAULT_DIRECTORY
    if not _is_on.get() or directory == "none":
        return Saved(current_options())
    created: list[Path] = []
    try:
        case, tensors = _write(run, _as_typed(Path(directory)), created)
        if directory == DEFAULT_DIRECTORY and not (ignore := case.parents[1] / ".gitignore").exists():
            write_whole(ignore, "*\n")
        command = shlex.join(rerun_command(run, case, tensors))
        lines = [*why_not_importable(run), f"rerun:  {command}"]
    except Exception as problem:
        command, lines = None, [f"the case could not be saved: {problem}"]
    if isinstance(error, HarnessError) and len(error.args) == 1:
        error.args = ("\n  ".join([str(error), *lines]),)
    else:
        error.add_note("\n".join([f"  {line}" for line in lines]))
    return Saved(current_options(), command, tuple(created))


def _write(run: FusionRun, directory: Path, created: list[Path]) -> tuple[Path, Path | None]:
    """The name comes from the content, so ranks agree on it and no failure overwrites another."""
    from harness.checks.fusion.tensor_file import tensor_file

    fusion = copy.copy(run.fusion)
    fusion.seed = run.seed
    text = case_text(fusion)
    data = None if run.inputs is None and run.expected is None else tensor_file(run.inputs, run.expected)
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
