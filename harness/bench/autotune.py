"""Finding the fastest grid and backend for a pencil FFT, by timing them all."""

import json
import sys
import tempfile
from collections.abc import Sequence
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import torch

from harness import errors
from harness.bench.timing import time_together
from harness.bench.tuning import AXES, Timing, Tuning
from harness.cluster.connect import current_world
from harness.cluster.launch import MAX_RANKS, launch
from harness.cluster.world import World
from harness.errors import ClusterError, DeadlineError, HarnessError, UsageError, ValidationError
from harness.executors.protocol import Executor
from harness.fusion.builder import Fusion
from harness.fusion.dtypes import as_dtype, describe, dtype_name
from harness.layout.arguments import as_integer, as_integers
from harness.layout.mesh import DeviceMesh
from harness.layout.units import format_size
from harness.runner.feeding import input_shards
from harness.runner.opening import open_multidevice, select, split_names

#: The most that a rank holds during a transform, in shards.
SHARDS_HELD = 4
#: How far a round trip may stray, in steps of the dtype at 1.0. A misplaced element strays far more.
_ROUND_TRIP_STEPS = 1000


class _Request(NamedTuple):
    shape: Sequence[int]
    dtype: str
    backends: Sequence[str] | None
    rounds: int


def autotune(shape: Sequence[int], *, show: bool = True, **options: Any) -> DeviceMesh:
    """The best mesh of `time_grids`, which takes the same options. Rank 0 prints the table if `show`."""
    tuning = time_grids(shape, **options)
    if show and current_world().rank == 0:
        print(tuning, flush=True)
    return tuning.mesh


def time_grids(
    shape: Sequence[int],
    *,
    ranks: int | None = None,
    backends: Sequence[str] | str | None = None,
    dtype: torch.dtype | str = torch.complex64,
    rounds: int = 5,
    timeout: float | None = 3600,
) -> Tuning:
    """Time a forward and an inverse FFT, real ones for a real dtype, on each p × q grid and backend.

    Under a launcher every rank calls this, and all get the same answer. In one process it starts `ranks`
    ranks, which have `timeout` seconds; without `ranks` it simulates them.
    """
    names = split_names(backends, "backends") if isinstance(backends, str) else backends
    request = _Request(
        as_integers(shape, "shape"), dtype_name(as_dtype(dtype)), names, as_integer(rounds, "rounds")
    )
    if names is not None and (not names or ("sim" in names and len(names) > 1)):
        raise UsageError(f"backends takes sim alone, or real backends, not {list(names)}")
    if request.rounds < 1:
        raise UsageError(f"rounds must be at least 1, not {rounds}")
    if ranks is not None and not 1 <= as_integer(ranks, "ranks") <= MAX_RANKS:
        raise UsageError(f"the number of ranks must be from 1 to {MAX_RANKS}, not {ranks}")
    _round_trip(request, (1, 1))  # refuses a bad shape or dtype before any rank is started
    world = current_world()
    if world.size > 1 and ranks not in (None, world.size):
        raise UsageError(f"{ranks} ranks were asked for, but the launcher has started {world.size}")
    if world.size > 1 or ranks in (None, 1) or "sim" in (names or ()):
        return _measure(request, world, ranks)
    assert ranks is not None
    select(world, names, None)  # refuses an unknown backend
    _require_memory(request, 1.0)
    return _on_new_ranks(request, ranks, timeout)


def grids(ranks: int) -> list[tuple[int, int]]:
    return [(p, ranks // p) for p in range(1, ranks + 1) if ranks % p == 0]


def _round_trip(request: _Request, grid: tuple[int, int]) -> Fusion:
    f = Fusion()
    x = f.input(
        request.shape,
        mesh=DeviceMesh.of_shape(grid, AXES),
        spec=AXES[: len(request.shape)],
        dtype=request.dtype,
    )
    f.output(f.ifft3d(f.fft3d(x)) if x.dtype.is_complex else f.irfft3d(f.rfft3d(x), x.shape[2]))
    return f


def _measure(request: _Request, world: World, ranks: int | None) -> Tuning:
    world.agree(f"autotune {request}")
    selection = select(world, request.backends, None)
    systems = [open_multidevice(backend, ranks=ranks).system for _, backend in selection.pairs]
    _require_memory(request, world.local_size / world.size, world)
    size = systems[0].backend.size
    timings = [
        Timing(grid, system.backend.name, _time(_round_trip(request, grid), system, request.rounds))
        for grid in grids(size)
        for system in systems
    ]
    best_first = tuple(sorted(timings, key=lambda timing: timing.seconds))
    return Tuning(
        tuple(request.shape), request.dtype, size, request.rounds, best_first, selection.unavailable
    )


def _time(fusion: Fusion, system: Executor, rounds: int) -> float:
    """Every rank learns the same time. A wrong result is an error, since it could otherwise win."""
    backend, world, (field,) = system.backend, system.world, fusion.inputs
    what = "grid {}×{} on {}".format(*field.sharding.mesh.shape, backend.name)
    run, inputs = system.compile(fusion), input_shards(fusion, backend, None)
    # This first run also makes the backend's teams.
    right = all(_restores(shards[0], inputs[rank][0]) for rank, shards in run(inputs).shards.items())
    if not all(world.allgather(f"check {what}", b"right" if right else b"")):
        raise ValidationError(f"the inverse FFT didn't restore the field, with {what}")

    def round_trip() -> None:
        run(inputs)
        if backend.device.type == "cuda":
            torch.cuda.synchronize(backend.device)

    return time_together(world, round_trip, rounds)


def _restores(got: torch.Tensor | None, field: torch.Tensor | None) -> bool:
    assert got is not None and field is not None
    return bool((got.sub_(field).abs() <= _ROUND_TRIP_STEPS * torch.finfo(field.dtype).eps).all())


def _require_memory(request: _Request, share: float, world: World | None = None) -> None:
    """`share` of the field is on this host. With `world`, all ranks raise if any host is short."""
    dtype = as_dtype(request.dtype)
    needed, free = (
        SHARDS_HELD * share * prod(request.shape) * dtype.itemsize,
        psutil.virtual_memory().available,
    )
    problem = (
        f"needs {format_size(needed)} on a host that has {format_size(free)} free" if needed > free else ""
    )
    if world is not None:
        problem = max(world.allgather("check the memory for autotune", problem.encode())).decode()
    if problem:
        raise UsageError(f"the FFT of {describe(dtype, tuple(request.shape))} {problem}")


def _on_new_ranks(request: _Request, ranks: int, timeout: float | None) -> Tuning:
    # The answer comes back in a file, since communication libraries write to stdout.
    with tempfile.TemporaryDirectory(prefix="fusion-harness-") as directory:
        path = Path(directory, "answer.json")
        result = launch(
            [sys.executable, "-m", __name__, json.dumps(request), str(path)], ranks, timeout=timeout
        )
        answer = json.loads(path.read_text()) if path.exists() else {}
    if "error" in answer:
        raise getattr(errors, answer["error"], HarnessError)(answer["message"])
    if result.timed_out:
        raise DeadlineError(f"autotune's {ranks} ranks were stopped after {timeout:g} s; raise the timeout")
    if result.status or not answer:
        raise ClusterError(f"autotune's ranks ended with status {result.status}:\n{result.stderr[-4000:]}")
    return Tuning.from_data(answer)


def _serve(request: str, path: str) -> None:
    """One of the ranks that `_on_new_ranks` starts."""
    world = current_world()
    try:
        answer = _measure(_Request(*json.loads(request)), world, world.size).as_data()
    except (UsageError, ValidationError) as error:
        answer = {"error": type(error).__name__, "message": str(error)}
    if world.rank == 0:
        Path(path).write_text(json.dumps(answer))


if __name__ == "__main__":
    _serve(*sys.argv[1:])
