"""`fusion-harness autotune` finds the fastest grid and backend for a pencil FFT."""

from typing import Annotated

import typer

from harness.cli.options import AsJson, report, stdout_kept_clean
from harness.errors import UsageError
from harness.world.seconds import parse_seconds


def register(app: typer.Typer) -> None:
    app.command("autotune")(run_autotune)


def run_autotune(
    shape: Annotated[str, typer.Option(help="The field's extents: X,Y,Z.")],
    ranks: Annotated[
        int | None,
        typer.Option("-n", "--ranks", help="Start this many ranks. Default: the launcher's, or sim."),
    ] = None,
    backend: Annotated[
        str | None, typer.Option(help="Backends, with commas. Default: all that work.")
    ] = None,
    dtype: Annotated[str, typer.Option(help="A complex dtype, or a real one for rfft3d.")] = "complex64",
    rounds: Annotated[int, typer.Option(help="Timed rounds for each row, which is their median.")] = 5,
    timeout: Annotated[str, typer.Option(help="Seconds for the ranks of -n. 0 is no limit.")] = "3600",
    as_json: AsJson = False,
) -> None:
    """Time a pencil FFT on every grid and backend, and name the best."""
    extents, seconds = _parse_shape(shape), parse_seconds(timeout, "--timeout")

    from harness.bench.autotune import time_grids

    with stdout_kept_clean():
        tuning = time_grids(
            extents, ranks=ranks, backends=backend, dtype=dtype, rounds=rounds, timeout=seconds
        )
    raise report(str(tuning), tuning.as_data(), as_json)


def _parse_shape(text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 3 or not all(part.isdecimal() and len(part) < 19 and int(part) > 0 for part in parts):
        raise UsageError(
            f"--shape takes the 3 extents of a 3-D field, each at least 1, as in 64,64,128, not {text!r}"
        )
    return list(map(int, parts))
