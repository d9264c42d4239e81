"""`fusion-harness run` executes a case file and checks every rank."""

import os
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from harness.cli import options
from harness.errors import UsageError, WorldTooSmallError

if TYPE_CHECKING:
    from harness.compiler.guard import Scope
    from harness.fixtures.multidevice import Multidevice
    from harness.runner.jobs import Answer


def register(app: typer.Typer) -> None:
    app.command("run")(run_case)


def run_case(
    case: options.CaseFile,
    backend: Annotated[
        str | None, typer.Option(help="Of sim,ucc,mpi,gloo,nccl. Default: sim, or with -n all that work.")
    ] = None,
    executor: options.Executor = None,
    ranks: Annotated[
        int | None, typer.Option("-n", "--ranks", min=1, help="Default: as many as the case needs.")
    ] = None,
    reorder: options.Reorder = True,
    passes: options.Passes = None,
    seed: Annotated[int | None, typer.Option(help="For the inputs. Default: the case's.")] = None,
    rtol: Annotated[float | None, typer.Option(help="With --atol, replaces the error estimate.")] = None,
    atol: Annotated[float | None, typer.Option(help="With --rtol, replaces the error estimate.")] = None,
    bitwise_replicas: Annotated[
        bool, typer.Option("--bitwise-replicas", help="Fail if replicas differ in their last bits.")
    ] = False,
    tensors: Annotated[
        Path | None, typer.Option(help="The inputs and expected outputs that were saved with a failure.")
    ] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="PASS", help="Switch a pass off.")] = None,
    slice_of_rank: Annotated[
        str | None, typer.Option(metavar="0,0,1,1", help="Plan allreduces in levels, across these slices.")
    ] = None,
    python_path: Annotated[
        list[Path] | None,
        typer.Option(exists=True, file_okay=False, help="Where to find your own executor or pass."),
    ] = None,
    timeout: Annotated[float, typer.Option(min=0, help="Seconds for the ranks. 0 is no limit.")] = 600,
    as_json: options.AsJson = False,
) -> None:
    """Run a case file, and check values, strides and allocation order on every rank."""
    from harness.checks import outcomes
    from harness.fusion.cases.load import load_case
    from harness.runner.jobs import do
    from harness.validation.actual_expected import Tolerance

    needed = load_case(case).world_size
    Tolerance.of(rtol, atol)
    if ranks is not None and ranks < needed:
        raise WorldTooSmallError(f"{case} needs {needed} ranks, but -n gives it {ranks}")
    for folder in map(os.path.abspath, python_path or ()):
        sys.path.insert(0, folder)
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))
    job = options.job_of(
        executor, reorder, passes, backend, ranks=ranks, needed_ranks=needed, timeout=timeout
    )
    checks: dict[str, Any] = {"seed": seed, "rtol": rtol, "atol": atol, "bitwise_replicas": bitwise_replicas}
    checks |= {"tensors": tensors and str(tensors), "without": without or [], "slices": slice_of_rank}
    with options.stdout_kept_clean():
        runs = [_flattened(answer) for answer in do(job, validate_case, path=str(case), **checks)]
    results = {run["result"] for run in runs} - {outcomes.NOT_EXPRESSIBLE}
    status = 2 if not results else 0 if results <= {outcomes.PASSED, outcomes.PLAN_CHECKED} else 1
    data = {"case": str(case), "passed": status == 0, "runs": runs}
    raise options.report("\n".join(map(_describe, runs)), data, as_json, status)


def validate_case(
    multidevice: "Multidevice",
    path: str,
    tensors: str | None,
    without: list[str],
    slices: str | None,
    **checks: Any,
) -> dict[str, Any]:
    """Run and check one case file with one executor and backend. Every rank calls this."""
    from harness.checks.fusion.tensor_file import read_tensors
    from harness.fusion.cases.load import load_case

    checks |= read_tensors(Path(tensors)) if tensors else {}
    with ExitStack() as stack:
        for scope in _scopes(without, slices):
            stack.enter_context(scope)
        multidevice.execute_and_validate(load_case(path), **checks)
    last = multidevice.outcomes[-1]
    return {"result": last.result, "unchecked": last.unchecked, "strides_checked": last.strides_checked}


def _scopes(without: list[str], slices: str | None) -> list["Scope"]:
    from harness.compiler.guard import PASSES, OptimizationPassGuard
    from harness.compiler.slices import across_slices

    passes = {one.__name__: one for one in PASSES}
    if unknown := [name for name in without if name not in passes]:
        raise UsageError(f"--without takes one of {', '.join(passes)}, not {unknown[0]!r}")
    if slices is not None and not all(part.isdecimal() for part in slices.split(",")):
        raise UsageError(f"--slice-of-rank takes a number for each rank, as in 0,0,1,1, not {slices!r}")
    levels = [across_slices(list(map(int, slices.split(","))))] if slices else []
    return [*[OptimizationPassGuard(passes[name], enabled=False) for name in without], *levels]


def _flattened(answer: "Answer") -> dict[str, Any]:
    fields = asdict(answer)
    data, failure = fields.pop("data"), fields.pop("failure")
    return fields | (data or {"result": failure})


def _describe(run: dict[str, Any]) -> str:
    line = f"{run['executor']} on {run['backend']}, {run['ranks']} ranks: {run['result']}"
    if run.get("unchecked"):
        line += f"; {run['unchecked']} elements were too ill-conditioned to check"
    if run["result"] == "passed" and not run["strides_checked"]:
        line += "; strides unchecked"
    return f"{line}\n{run['message']}".rstrip()
