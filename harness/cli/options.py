"""These are the options that the commands on fusions share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from harness.world.identity import detect_identity

if TYPE_CHECKING:
    from harness.runner.jobs import Job

CaseFile = Annotated[Path, typer.Argument(metavar="CASE", help="A case file, in YAML or JSON.")]
Executor = Annotated[
    str | None,
    typer.Option("--executor", help="native, nvfuser, dtensor, dtensor-compile, jax, or module:Class."),
]
Reorder = Annotated[bool, typer.Option("--reorder/--no-reorder", help="Run ReorderShardedAxisPass.")]
Passes = Annotated[
    list[str] | None,
    typer.Option("--pass", metavar="MODULE:CLASS", help="Your own subclass of a pass, to run in its place."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on stdout.")]


def job_of(
    executor: str | None, reorder: bool, passes: list[str] | None, backend: str | None = None, **more: Any
) -> "Job":
    """Return the job that the options ask for."""
    from harness.runner.jobs import Job
    from harness.runner.opening import split_names

    executors, backends = split_names(executor, "--executor"), split_names(backend, "--backend")
    return Job(executors, backends, reorder=reorder, passes=passes or [], **more)


@contextmanager
def stdout_kept_clean() -> Iterator[None]:
    """Send whatever the block prints, from Python or from C, to stderr."""
    from harness.process.processes import stdout_to

    with stdout_to(2), redirect_stdout(sys.stderr):
        yield


def report(text: str, data: dict[str, Any], as_json: bool, status: int = 0) -> typer.Exit:
    """Print once, however many ranks there are, and give the exit to raise."""
    if detect_identity().rank == 0:
        print(json.dumps({**data, "version": 1}, indent=2) if as_json else text, flush=True)
    return typer.Exit(status)
