"""`fusion-harness test` runs pytest on ranks that it starts, and starts again after a crash."""

import json
import sys
from collections import Counter
from contextlib import nullcontext, redirect_stdout
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from harness.cli import placing
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.plugin.ranks.controller import Outcome


class _PassingOn(TyperCommand):
    """A command that takes only its exact flags. Others would find a `-n` in pytest's `-kname`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        flags = {name: param for param in self.get_params(ctx) for name in param.opts if name.startswith("-")}
        own: list[str] = []
        passed: list[str] = []
        rest = iter(args)
        for arg in rest:
            if arg == "--":
                passed += rest
            elif arg in flags:
                own.append(arg)
                if not getattr(flags[arg], "is_flag", False) and (value := next(rest, None)) is not None:
                    own.append(value)
            elif arg.partition("=")[0] in flags or (arg[:2] == "-n" and arg[2:3].isdecimal()):
                own.append(arg.replace("-n=", "-n", 1) if arg.startswith("-n=") else arg)
            else:
                passed.append(arg)
        remaining: list[str] = super().parse_args(ctx, [*own, "--", *passed] if passed else own)
        return remaining


def register(app: typer.Typer) -> None:
    """Add the command."""
    app.command("test", cls=_PassingOn)(run_test)


def run_test(
    pytest_args: Annotated[list[str] | None, typer.Argument(help="Anything else goes to pytest.")] = None,
    ranks: Annotated[str, typer.Option("-n", "--ranks", help="The number of ranks, or several: 2,4.")] = "4",
    backend: Annotated[
        str | None, typer.Option(help="Backends, with commas. Default: all that work.")
    ] = None,
    executor: Annotated[str | None, typer.Option(help="Executors, with commas. Default: native.")] = None,
    launcher: placing.LauncherName = None,
    slices: placing.Slices = None,
    address: placing.Address = None,
    bundle: placing.Bundle = None,
    reserve_timeout: placing.ReserveTimeout = None,
    limit: placing.Limit = None,
    burst: placing.Burst = None,
    latency: placing.Latency = None,
    interface: placing.Interface = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON, and pytest's report on stderr.")
    ] = False,
) -> None:
    """Run pytest on N ranks, with one report. A crash or a stuck test costs one failure."""
    from harness.launch.dcn.throttle import Throttle
    from harness.launch.placing import Placement
    from harness.plugin.ranks.controller import run_tests
    from harness.world.identity import refuse_nested_launch

    refuse_nested_launch("test", "run plain pytest under that launcher")
    sizes = _parse_sizes(ranks)
    args = list(pytest_args or [])
    for name, value in (("backend", backend), ("executor", executor)):
        if value is not None:
            args.insert(0, f"--harness-{name}={value}")
    shaping = {"limit": limit, "burst": burst, "latency": latency, "interface": interface}
    args[:0] = [f"--dcn-bandwidth-{name}={value}" for name, value in shaping.items() if value is not None]
    throttle = Throttle.parse(**shaping)
    placement = Placement(
        launcher, 1 if slices is None else slices, throttle, address, bundle, reserve_timeout
    )
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        outcome = run_tests(args, sizes, placement.choose(sizes, backend))
    if as_json:
        print(json.dumps(_as_data(outcome, sizes), indent=2))
    raise typer.Exit(outcome.status)


def _parse_sizes(text: str) -> list[int]:
    from harness.launch.run import MAX_RANKS

    parts = [part.strip() for part in text.split(",")]
    if not all(part.isdecimal() and 1 <= int(part) <= MAX_RANKS for part in parts):
        raise UsageError(
            f"-n takes numbers of ranks from 1 to {MAX_RANKS}, as in -n 4 or -n 2,4, not {text!r}"
        )
    return list(dict.fromkeys(map(int, parts)))


def _as_data(outcome: "Outcome", sizes: list[int]) -> dict[str, Any]:
    tests = []
    for report in outcome.reports:
        if report.when != "call" and report.passed:
            continue
        word = "error" if report.failed and report.when != "call" else report.outcome
        if hasattr(report, "wasxfail"):
            word = "xfailed" if report.skipped else "xpassed"
        message = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longreprtext
        seconds = getattr(report, "duration", 0)
        tests.append({"id": report.nodeid, "outcome": word, "seconds": seconds, "message": message})
    counts = Counter(test["outcome"] for test in tests)
    return {"version": 1, "status": int(outcome.status), "ranks": sizes, "counts": counts, "tests": tests}
