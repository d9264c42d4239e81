"""`fusion-harness selftest` checks an installation by running the pipeline matrix."""

from pathlib import Path
from typing import Annotated

import typer

from harness import selftest
from harness.cli import options
from harness.cli.commands.test import run_test


def register(app: typer.Typer) -> None:
    """Add the command."""
    app.command("selftest")(run_selftest)


def run_selftest(
    ranks: Annotated[str, typer.Option("-n", "--ranks", help="The whole matrix needs 4.")] = "4",
    backend: Annotated[
        str | None, typer.Option(help="Backends, with commas. Default: all that work.")
    ] = None,
    executor: options.Executor = None,
    as_json: options.AsJson = False,
) -> None:
    """Run the pipeline matrix on N ranks. It needs no checkout."""
    run_test(
        [str(Path(selftest.__file__).parent)],
        ranks=ranks,
        backend=backend,
        executor=executor,
        as_json=as_json,
    )
