"""`fusion-harness faults`: plant faults, and see what catches them."""

import sys
from typing import Annotated

import typer

from harness.cli import options
from harness.errors import UsageError
from harness.world.identity import detect_identity


def register(app: typer.Typer) -> None:
    app.command("faults")(plant_faults)


def plant_faults(
    fault: Annotated[str | None, typer.Option(help="Only these faults, with commas between them.")] = None,
    suite: Annotated[
        str | None, typer.Option(help="Suites, with commas. Default: shipped_faults,subtle,pipeline,layouts.")
    ] = None,
    failures: Annotated[int, typer.Option(min=1, help="How many failing cases of a fault to diagnose.")] = 1,
    messages: Annotated[bool, typer.Option("--messages", help="Also print each fault's failure.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Plant one fault at a time, run the suites on sim, and report which check caught it."""
    if (identity := detect_identity()).size > 1:
        raise UsageError(
            f"`fusion-harness faults` uses sim, in one process: run it without {identity.launcher}"
        )
    from harness.checks.fusion.saving import failures_unsaved
    from harness.mutation import catalogue, measuring, scoring
    from harness.runner.opening import split_names

    faults = catalogue.named(split_names(fault, "--fault"))
    cases = measuring.suite_cases(split_names(suite, "--suite") or measuring.SUITES)
    with failures_unsaved():
        _progress(f"{len(cases)} cases with no fault")
        alarms, results = measuring.false_alarms(cases), []
        for number, one in enumerate(faults, 1):
            _progress(f"fault {number} of {len(faults)}: {one.name}")
            results.append(measuring.measure(one, cases, failures))
    _progress("")
    data = scoring.score(results, cases, alarms)
    raise options.report(scoring.table(data, messages), data, as_json, 0 if data["passed"] else 1)


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
