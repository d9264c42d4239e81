"""`fusion-harness fuzz` generates fusions, runs them, and shrinks those that fail."""

import tempfile
import traceback
from math import inf, isfinite
from pathlib import Path
from typing import Annotated

import typer

from harness.cli import options
from harness.errors import HarnessError, UsageError

DEFAULT_CASES = 1000
INTERRUPTED_STATUS = 130


def register(app: typer.Typer) -> None:
    app.command("fuzz")(fuzz)


def fuzz(
    executor: options.Executor = None,
    backend: Annotated[
        str | None, typer.Option(help="Of sim,ucc,mpi,gloo,nccl. Default: sim, or gloo for DTensor.")
    ] = None,
    ranks: Annotated[int, typer.Option("-n", "--ranks", help="Simulated or real, as the backend is.")] = 4,
    seed: Annotated[int, typer.Option(help="The same seed gives the same cases.")] = 0,
    cases: Annotated[
        int | None,
        typer.Option(min=1, help=f"Stop after this many. Default: {DEFAULT_CASES}, unless --seconds."),
    ] = None,
    seconds: Annotated[float | None, typer.Option(help="Stop searching after this long.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="For the shrunk case files.")] = Path(
        ".harness/fuzz"
    ),
    ops: Annotated[str | None, typer.Option(help="Draw only these ops, with commas.")] = None,
    dtypes: Annotated[str | None, typer.Option(help="Draw only these dtypes, with commas.")] = None,
    without: Annotated[str | None, typer.Option(help="Features to leave out, as in uneven,partial.")] = None,
    max_ops: Annotated[int, typer.Option(help="The most ops to draw for a fusion.")] = 5,
    timeout: Annotated[
        float | None, typer.Option(help="Seconds until a case counts as hung. Default: the executor's.")
    ] = None,
    shrink_seconds: Annotated[float, typer.Option(help="For shrinking one failure.")] = 60.0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=64, help="Cases at once. Default: on sim, a core each.")
    ] = None,
    allow_known: Annotated[bool, typer.Option("--allow-known", help="Exit with 0 on known faults.")] = False,
    reorder: options.Reorder = True,
    passes: options.Passes = None,
    launcher: Annotated[
        str | None, typer.Option(help="mpirun or local. Default: mpirun if there is one.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Draw fusions at random, check each, and shrink every kind of failure to a case file."""
    from harness.launch.placing import choose_launcher
    from harness.launch.run import sigterm_interrupts
    from harness.world.identity import refuse_nested_launch

    refuse_nested_launch("fuzz", "give it -n")
    for flag, value in (("--seconds", seconds), ("--timeout", timeout), ("--shrink-seconds", shrink_seconds)):
        if value is not None and not (isfinite(value) and 0 < value < 1e6):
            raise UsageError(f"{flag} takes a number of seconds above 0 and below a million, not {value:g}")
    starter = choose_launcher(launcher)

    from harness.fuzz.campaign import Campaign, Limits
    from harness.fuzz.generate.domain import Domain
    from harness.fuzz.reporting import Progress, report_data, report_text
    from harness.fuzz.targets import targets_of
    from harness.runner.opening import split_names

    limits = Limits(
        cases or (inf if seconds else DEFAULT_CASES), seconds or inf, timeout, shrink_seconds, jobs
    )
    progress, campaigns, stopped_with = Progress(), [], 0
    with options.stdout_kept_clean(), sigterm_interrupts():
        executors = split_names(executor, "--executor") or ["native"]
        targets = targets_of(executors, split_names(backend, "--backend"), ranks, reorder, passes or [])
        left_out = split_names(without, "--without") or ()
        domain = Domain.of(
            ranks, max_ops, split_names(ops, "--ops"), split_names(dtypes, "--dtypes"), left_out
        )
        _check_writable(out)
        try:
            for target in targets:
                progress.say(f"fuzzing {target.executor} on {target.backend}, {ranks} ranks, seed {seed}")
                campaigns.append(Campaign(target, domain, seed, limits, out, progress, starter))
                campaigns[-1].run()
        except KeyboardInterrupt:
            stopped_with = INTERRUPTED_STATUS
        except Exception as error:
            if not any(campaign.cases for campaign in campaigns):
                raise
            # What was found until now is still worth its report.
            progress.say(str(error) if isinstance(error, HarnessError) else traceback.format_exc())
            stopped_with = 2 if isinstance(error, UsageError) else 1
        progress.say("stopped early\n" if stopped_with else "", end="")
    data = report_data(campaigns, seed)
    is_clean = all(allow_known and failure["known"] for failure in data["failures"])
    passed = is_clean and not stopped_with and all(run["checked"] for run in data["runs"])
    status = stopped_with or int(not passed)
    raise options.report(
        report_text(data), {"passed": passed, "interrupted": bool(stopped_with), **data}, as_json, status
    )


def _check_writable(out: Path) -> None:
    """Now, and not after an hour's search."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise UsageError(
            f"--out must be a directory to write in, but {out} is not: {error.strerror}"
        ) from None
