"""`fusion-harness bench collectives` measures latency and bandwidth by message size, on checked data."""

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from harness.backends.names import real_backends
from harness.cli import placing
from harness.cli.options import AsJson
from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.bench.rows import Row
    from harness.bench.sweep import Sweep
    from harness.launch.placing import Placement
    from harness.layout.topology import Topology

#: By name, so that this process needn't import torch.
_ON_RANKS = "harness.bench.collectives:rows_on_ranks"
_DEFAULT_RANKS = 4


def register(app: typer.Typer) -> None:
    bench = typer.Typer(help="Measure the links between ranks.", no_args_is_help=True, rich_markup_mode=None)
    bench.command("collectives")(bench_collectives)
    app.add_typer(bench, name="bench")


def bench_collectives(
    ranks: Annotated[
        int | None, typer.Option("-n", "--ranks", help="The number of ranks. Default: 4.")
    ] = None,
    backend: Annotated[
        str | None, typer.Option(help="Backends, with commas. Default: all that work.")
    ] = None,
    collective: Annotated[str, typer.Option(help="Collectives, with commas, or all.")] = "allreduce",
    sizes: Annotated[
        str, typer.Option("--bytes", help="8MiB, a list 1K,1M, or a range in steps of 4×.")
    ] = "1K:16M",
    rounds: Annotated[int, typer.Option(min=1, help="Timed rounds for each row, which is their median.")] = 5,
    min_busbw: Annotated[
        str | None,
        typer.Option(metavar="RATE", help="Fail if the largest size has less bus bandwidth: 80mbit, 2GB/s."),
    ] = None,
    picture: Annotated[Path | None, typer.Option("--plot", help="Also draw a .png, .svg or .pdf.")] = None,
    launcher: placing.LauncherName = None,
    slices: placing.Slices = None,
    address: placing.Address = None,
    bundle: placing.Bundle = None,
    reserve_timeout: placing.ReserveTimeout = None,
    limit: placing.Limit = None,
    burst: placing.Burst = None,
    latency: placing.Latency = None,
    interface: placing.Interface = None,
    as_json: AsJson = False,
) -> None:
    """Time collectives by message size, as nccl-tests does, and check the data that they move."""
    from harness.bench.plot import check_plot, plot
    from harness.bench.rows import failures
    from harness.bench.sweep import Sweep, parse_kinds, parse_sizes
    from harness.launch.dcn.throttle import Throttle
    from harness.launch.placing import Placement
    from harness.layout.units import format_rate, parse_rate
    from harness.world.identity import detect_identity

    throttle = Throttle.parse(limit, burst, latency, interface)
    if throttle is None and limit is None and (burst or latency or interface):
        raise UsageError("a DCN burst, latency or interface does nothing without --dcn-bandwidth-limit")
    sweep = Sweep(parse_kinds(collective), parse_sizes(sizes), _parse_backends(backend), rounds, throttle)
    gate = None if min_busbw is None else parse_rate(min_busbw, "--min-busbw", bare=True)
    if picture:
        check_plot(picture)
    placement = Placement(
        launcher, 1 if slices is None else slices, throttle, address, bundle, reserve_timeout
    )
    topology, coming = _begin(sweep, ranks, placement, backend)
    if detect_identity().rank != 0:
        raise typer.Exit(1 if failures(list(coming), gate) else 0)

    title = f"{topology.size} ranks" + (f" in {topology.slices} slices" if topology.slices > 1 else "")
    title += f", DCN limited to {format_rate(throttle.rate)}" if throttle else ""
    rows = list(coming) if as_json else _print_table(title, coming)
    failed = failures(rows, gate)
    if as_json:
        run = {"ranks": topology.size, "slices": topology.slices, "throttle": throttle and asdict(throttle)}
        verdict = {"min_busbw": gate, "passed": not failed, "failures": failed}
        print(json.dumps({"version": 1, **run, "rows": [asdict(row) for row in rows], **verdict}, indent=2))
    for failure in failed:
        print(f"FAILED {failure}", file=sys.stderr)
    if picture:
        plot(rows, title, throttle.rate if throttle else None, picture)
    raise typer.Exit(1 if failed else 0)


def _parse_backends(text: str | None) -> tuple[str, ...] | None:
    if text is None:
        return None
    names = tuple(dict.fromkeys(name.strip().lower() for name in text.split(",")))
    if not set(names) <= set(real_backends()):
        raise UsageError(
            f"--backend takes those that use real links, {', '.join(real_backends())}, not {text!r}"
        )
    return names


def _begin(
    sweep: "Sweep", ranks: int | None, placement: "Placement", backend: str | None
) -> tuple["Topology", Iterable["Row"]]:
    """Under mpirun, torchrun or srun this process is one of the ranks. Otherwise it starts them."""
    from harness.bench.rows import Row
    from harness.launch.call import call_on_ranks
    from harness.layout.topology import Topology
    from harness.world.identity import detect_identity, refuse_nested_launch

    identity = detect_identity()
    if identity.size == 1 or ranks is not None or placement.launcher:
        refuse_nested_launch("bench collectives", "leave out -n and --launcher")
        size = _DEFAULT_RANKS if ranks is None else ranks
        sweep.check(size)
        launcher = placement.choose([size], backend)
        rows = call_on_ranks(_ON_RANKS, asdict(sweep), ranks=size, launcher=launcher)
        return Topology.of_ranks(size, placement.slices), (Row(**row) for row in rows)

    from harness.bench.collectives import measure
    from harness.world.connect import current_world

    sweep.check(identity.size)
    return Topology.of_ranks(identity.size, placement.slices), measure(sweep, current_world())


def _print_table(title: str, coming: Iterable["Row"]) -> list["Row"]:
    from harness.bench.rows import heading

    rows: list[Row] = []
    for row in coming:
        if not rows:
            print(f"# {title}")
        if not rows or rows[-1].series != row.series:
            print(heading(row.series))
        print(row, flush=True)
        rows.append(row)
    return rows
