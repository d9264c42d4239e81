"""`fusion-harness transformers` checks transformers' models in training, under their own parallel plans."""

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from harness import libraries
from harness.cli import options
from harness.cli.commands.test import run_test
from harness.errors import UnavailableError, UsageError


def register(app: typer.Typer) -> None:
    app.command("transformers")(check_transformers)


def check_transformers(
    names: Annotated[
        list[str] | None, typer.Argument(help="Model types, such as llama. Default: all.")
    ] = None,
    ranks: Annotated[int, typer.Option("-n", "--ranks", help="2 or 4.")] = 2,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report here.")] = None,
    as_json: options.AsJson = False,
) -> None:
    """Train tiny models of transformers under their own parallel plans, and check each step."""
    if ranks not in (2, 4):
        raise UsageError(f"the tiny models are made for 2 or 4 ranks, not {ranks}")
    if not all(map(importlib.util.find_spec, ("transformers", "accelerate"))):
        raise UnavailableError("this needs transformers and accelerate: pip install transformers accelerate")
    suite = Path(libraries.__file__).with_name("test_transformers.py")
    arguments = [str(suite), "-rfs", "--tb=short", *(f"--family={name}" for name in names or ())]
    arguments += [f"--harness-report={report}"] if report else []
    run_test(arguments, ranks=str(ranks), launcher="local", as_json=as_json)
