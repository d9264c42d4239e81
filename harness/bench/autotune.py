"""This module finds the fastest grid and backend for a pencil FFT, by timing them all."""

from collections.abc import Sequence
from typing import Any

import psutil
import torch

from harness.backends.names import real_backends
from harness.backends.registry import why_unavailable
from harness.bench.timing import time_together
from harness.bench.tuning import AXES, Timing, Tuning
from harness.checks.fusion.input_shards import input_shards
from harness.errors import ClusterError, UsageError, ValidationError
from harness.executors.protocol import Executor
from harness.fixtures.multidevice import Multidevice
from harness.fusion.builder import Fusion
from harness.fusion.dtypes import as_dtype, describe, dtype_name
from harness.fusion.graph import Node
from harness.launch.run import check_rank_count
from harness.layout.arguments import as_integer, as_integers
from harness.layout.mesh import DeviceMesh
from harness.layout.units import format_size
from harness.runner.jobs import Job, do
from harness.runner.opening import split_names
from harness.world.identity import detect_identity
from harness.world.slices import DEFAULT_SIM_SIZE

#: The most that a rank holds during a transform, in shards.
SHARDS_HELD = 4
#: How far a round trip may stray, in steps of the dtype at 1.0. A misplaced element strays far more.
_ROUND_TRIP_STEPS = 1000


def autotune(
    shape: Sequence[int],
    *,
    ranks: int | None = None,
    backends: Sequence[str] | str | None = None,
    dtype: torch.dtype | str = torch.complex64,
    rounds: int = 5,
    timeout: float = 3600,
    show: bool = True,
) -> DeviceMesh:
    """Return the best mesh that `time_grids` finds. Rank 0 prints the table if `show`."""
    tuning = time_grids(shape, ranks=ranks, backends=backends, dtype=dtype, rounds=rounds, timeout=timeout)
    if show and detect_identity().rank == 0:
        print(tuning, flush=True)
    return tuning.mesh


def time_grids(
    shape: Sequence[int],
    *,
    ranks: int | None = None,
    backends: Sequence[str] | str | None = None,
    dtype: torch.dtype | str = torch.complex64,
    rounds: int = 5,
    timeout: float = 3600,
) -> Tuning:
    """Time a forward and an inverse FFT, real ones for a real dtype, on each p × q grid and backend.

    Under a launcher every rank calls this, and all get the same answer. In one process it starts `ranks`
    ranks, with `timeout` seconds a backend; with neither ranks nor backends it simulates them.
    """
    extents, precision = as_integers(shape, "shape"), dtype_name(as_dtype(dtype))
    names = split_names(backends if isinstance(backends, str | None) else ",".join(backends), "backends")
    if names and "sim" in names and len(names) > 1:
        raise UsageError(f"backends takes sim alone, or real backends, not {', '.join(names)}")
    if as_integer(rounds, "rounds") < 1:
        raise UsageError(f"rounds must be at least 1, not {rounds}")
    if ranks is not None:
        check_rank_count(as_integer(ranks, "ranks"))
    (field,) = _round_trip(extents, precision, (1, 1)).inputs  # a bad field is refused before ranks start
    if detect_identity().size == 1 and (problem := _memory_problem(field, 1.0)):
        raise UsageError(problem)
    job = Job(backends=names, ranks=ranks, needed_ranks=DEFAULT_SIM_SIZE, timeout=timeout)
    answers = do(job, time_each_grid, shape=extents, dtype=precision, rounds=int(rounds))
    for answer in answers:
        if answer.failure:
            message = f"backend {answer.backend}: {answer.message}"
            raise ValidationError(message, answer.kind) if answer.kind else ClusterError(message)
    timings = [
        Timing((p, q), answer.backend, seconds)
        for answer in answers
        for p, q, seconds in answer.data["times"]
    ]
    best_first = tuple(sorted(timings, key=lambda timing: timing.seconds))
    unavailable = {} if names else answers[0].data["unavailable"]
    return Tuning(extents, precision, answers[0].ranks, rounds, best_first, unavailable)


def time_each_grid(multidevice: Multidevice, shape: Sequence[int], dtype: str, rounds: int) -> dict[str, Any]:
    """Time every grid on one backend. Every rank calls this."""
    world, size = multidevice.world, multidevice.size
    world.agree(f"autotune {dtype}{list(shape)} in {rounds} round(s)")
    fusions = {p: _round_trip(shape, dtype, (p, size // p)) for p in range(1, size + 1) if size % p == 0}
    problem = _memory_problem(fusions[1].inputs[0], world.local_size / world.size)
    if problem := max(world.allgather("check the memory for autotune", problem.encode())).decode():
        raise UsageError(problem)
    others = () if multidevice.backend == "sim" else tuple(real_backends())
    return {
        "times": [(p, size // p, _time(fusion, multidevice.system, rounds)) for p, fusion in fusions.items()],
        "unavailable": {name: reason for name in others if (reason := why_unavailable(name, world))},
    }


def _round_trip(shape: Sequence[int], dtype: str, grid: tuple[int, int]) -> Fusion:
    f = Fusion()
    x = f.input(shape, mesh=DeviceMesh.of_shape(grid, AXES), spec=AXES[: len(shape)], dtype=dtype)
    f.output(f.ifft3d(f.fft3d(x)) if x.dtype.is_complex else f.irfft3d(f.rfft3d(x), x.shape[2]))
    return f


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


def _memory_problem(field: Node, share: float) -> str:
    """Why this host can't transform its `share` of the field, or nothing."""
    needed, free = SHARDS_HELD * share * field.numel * field.dtype.itemsize, psutil.virtual_memory().available
    what = f"the FFT of {describe(field.dtype, field.shape)} needs {format_size(needed)}"
    return f"{what} on a host that has {format_size(free)} free" if needed > free else ""
