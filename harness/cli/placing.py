"""These are the options that say where ranks run, which `test` and `bench` share."""

from typing import Annotated

import typer

from harness.world.slices import THROTTLE_HELP

LauncherName = Annotated[
    str | None,
    typer.Option(
        "--launcher", help="mpirun, ray, or local for plain processes. Default: mpirun if there is one."
    ),
]
Slices = Annotated[
    int | None,
    typer.Option(
        "--slices", help="Cut the ranks into equal slices. On one machine each gets a network namespace."
    ),
]
Address = Annotated[
    str | None,
    typer.Option(
        "--address", help="The Ray cluster. Default: RAY_ADDRESS, the one running here, or a new one."
    ),
]
Bundle = Annotated[
    str | None,
    typer.Option("--bundle", help="One Ray worker's resources: CPU=4,GPU=2. Default: one bundle a host."),
]
ReserveTimeout = Annotated[
    float | None,
    typer.Option("--reserve-timeout", help="Seconds that Ray gets to reserve all slices. Default: 60."),
]
Limit = Annotated[
    str | None, typer.Option("--dcn-bandwidth-limit", metavar="RATE", help=THROTTLE_HELP["limit"])
]
Burst = Annotated[
    str | None, typer.Option("--dcn-bandwidth-burst", metavar="SIZE", help=THROTTLE_HELP["burst"])
]
Latency = Annotated[
    str | None, typer.Option("--dcn-bandwidth-latency", metavar="TIME", help=THROTTLE_HELP["latency"])
]
Interface = Annotated[
    str | None, typer.Option("--dcn-bandwidth-interface", metavar="NAME", help=THROTTLE_HELP["interface"])
]
