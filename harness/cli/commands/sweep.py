"""`fusion-harness sweep`: check torch's own ops through DTensor."""

import os
import sys
import time
from contextlib import closing
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import options
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.launch.launchers import Launcher
    from harness.sweep.checkpoint import Checkpoint
    from harness.sweep.results import Settings

DEFAULT_CASES = {"eager": 120, "compiled": 6}
#: Most dims of torch's samples have 5 elements, which fewer ranks can't cut evenly.
DEFAULT_RANKS = 5
INTERRUPTED_STATUS = 130


def register(app: typer.Typer) -> None:
    """Add the `sweep` command to the command line."""
    app.command("sweep")(sweep)


def sweep(
    ops: Annotated[
        list[str] | None,
        typer.Option("--op", metavar="NAME", help="An op to check; repeat it. Default: all."),
    ] = None,
    ranks: Annotated[
        int, typer.Option("-n", "--ranks", min=2, max=16, help="The largest mesh's size.")
    ] = DEFAULT_RANKS,
    minutes: Annotated[
        float | None, typer.Option(help="Stop after this long. The same command goes on.")
    ] = None,
    is_compiled: Annotated[bool, typer.Option("--compile", help="Run each op under torch.compile.")] = False,
    compiler: Annotated[
        str | None,
        typer.Option(metavar="BACKEND", help="With --compile, such as aot_eager. Default: inductor."),
    ] = None,
    cases: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="For each op. Default: 120, or 6 with --compile.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same cases.")] = 0,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Show, and fail on, only what differs from this.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results as a baseline.")
    ] = None,
    page: Annotated[
        Path | None,
        typer.Option("--report", "--harness-report", metavar="FILE", help="Write an HTML report."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="For reproducers and the checkpoint.")] = Path(
        ".harness/sweep"
    ),
    restart: Annotated[bool, typer.Option("--restart", help="Don't resume an unfinished sweep.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=64, help="Ops at once. Default: a core each.")
    ] = None,
    launcher: Annotated[
        str | None, typer.Option(help="mpirun or local. Default: mpirun if there is one.")
    ] = None,
    only_list: Annotated[
        bool, typer.Option("--list", help="Print the ops' names, and check nothing.")
    ] = False,
    as_json: options.AsJson = False,
) -> None:
    """Run the ops of torch's op database through DTensor under many placements, against the plain call."""
    from harness.launch.placing import choose_launcher
    from harness.world.identity import refuse_nested_launch

    started = time.monotonic()
    refuse_nested_launch("sweep", "give it -n")
    if minutes is not None and not 0 < minutes < inf:
        raise UsageError(f"--minutes takes a number above 0, not {minutes:g}")
    if compiler and not is_compiled:
        raise UsageError("--compiler names the backend of --compile; give both")
    for flag, path in (("--record", record), ("--report", page)):
        if path and (path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK)):
            raise UsageError(f"{flag} must name a file in a folder that can be written to, not {path}")
    starter = choose_launcher(launcher)

    from harness.sweep.baseline import read_baseline, write_baseline
    from harness.sweep.checkpoint import Checkpoint
    from harness.sweep.database import select
    from harness.sweep.report import report_data, report_page, report_text
    from harness.sweep.results import Settings

    cases = cases or DEFAULT_CASES["compiled" if is_compiled else "eager"]
    settings = Settings(ranks, cases, seed, _known_compiler(compiler or "inductor") if is_compiled else None)
    before = read_baseline(baseline, settings) if baseline else None
    kept = read_baseline(record, settings) if record and record.exists() and record.stat().st_size else {}
    with options.stdout_kept_clean():
        names = select(ops or [])
    if only_list:
        raise options.report("\n".join(names), {"ops": names}, as_json)
    checkpoint, is_interrupted = Checkpoint(out, names, settings, restart), False
    resumed = len(checkpoint.results)
    try:
        _run(names, settings, checkpoint, out, started + 60 * (minutes or inf), jobs, starter)
    except KeyboardInterrupt:
        is_interrupted = True
    results = [checkpoint.results[name] for name in names if name in checkpoint.results]
    data = report_data(results, len(names), settings, before)
    data |= {"resumed_ops": resumed, "seconds": round(time.monotonic() - started, 1), "out": str(out)}
    if record:
        write_baseline(record, settings, kept, results)
        data["passed"] |= before is None and not data["checked_nothing"]
    data["passed"] &= not is_interrupted
    if page:
        page.write_text(report_page(data), encoding="utf-8")
    checkpoint.close(data["finished"])
    text = report_text(data) + (f"\nrecorded {len(results)} ops in {record}" if record else "")
    raise options.report(
        text, data, as_json, INTERRUPTED_STATUS if is_interrupted else int(not data["passed"])
    )


def _run(
    names: list[str],
    settings: "Settings",
    checkpoint: "Checkpoint",
    out: Path,
    deadline: float,
    jobs: int | None,
    launcher: "Launcher",
) -> None:
    from harness.launch.run import sigterm_interrupts
    from harness.sweep.progress import Progress
    from harness.sweep.scheduler import sweep_ops

    jobs = jobs or len(os.sched_getaffinity(0))
    left = [name for name in names if name not in checkpoint.results]
    if checkpoint.results:
        print(f"resuming after {len(checkpoint.results)} ops; --restart starts again", file=sys.stderr)
    with (
        options.stdout_kept_clean(),
        sigterm_interrupts(),
        Progress(len(names), len(checkpoint.results)) as progress,
        closing(sweep_ops(left, settings, out, jobs, launcher, progress.tick)) as results,
    ):
        for result in results:
            checkpoint.add(result)
            wrong = sum("wrong" in one.counts for one in checkpoint.results.values())
            progress.advance(f"{wrong} wrong; last: {result.op}")
            if time.monotonic() >= deadline:
                return


def _known_compiler(name: str) -> str:
    import torch

    if name not in (known := torch.compiler.list_backends(exclude_tags=())):
        raise UsageError(f"torch.compile has no backend {name!r}; it has {', '.join(known)}")
    return name
