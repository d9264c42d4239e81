"""This module chooses and opens pairs of an executor and a backend."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache

import torch

from harness.backends.devices import default_device
from harness.backends.names import real_backends
from harness.backends.protocol import Backend
from harness.backends.registry import open_backend, why_unavailable
from harness.backends.sim import SimBackend
from harness.compiler.guard import OptimizationPassGuard, ReplacePass
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.compiler.program import Pass
from harness.errors import UnavailableError, UsageError
from harness.executors.protocol import Executor
from harness.executors.registry import backends_of, find_executor, load_subclass, working_executor
from harness.fixtures.multidevice import Multidevice
from harness.fixtures.spmd import Spmd
from harness.world.connect import current_world
from harness.world.identity import Identity, detect_identity
from harness.world.protocol import World
from harness.world.slices import DEFAULT_SIM_SIZE
from harness.world.socket_world import SocketWorld
from harness.world.transport import Transport


@dataclass(frozen=True)
class Selection:
    """The pairs that a run uses."""

    #: Each (executor, backend) that goes together.
    pairs: tuple[tuple[str, str], ...]
    #: Backend → why it doesn't work, for those that would have been used by default.
    unavailable: dict[str, str]
    size: int

    def describe(self) -> list[str]:
        """Return the lines for the header of a run."""
        lines = []
        for name in dict.fromkeys(executor for executor, _ in self.pairs):
            backends = ", ".join(backend for executor, backend in self.pairs if executor == name)
            lines.append(f"executor {name} {find_executor(name).version()} on {backends}, {self.size} ranks")
        return lines + [f"backend {name} doesn't work: {why}" for name, why in self.unavailable.items()]


def split_names(text: str | None, what: str) -> list[str] | None:
    """Return the names in a flag's value, which has commas between them."""
    if text is None:
        return None
    names = [name.strip() if ":" in name else name.strip().lower() for name in text.split(",")]
    if not all(names):
        raise UsageError(f"{what} takes names with commas between them, not {text!r}")
    return list(dict.fromkeys(names))


def select(
    world: World,
    backends: Sequence[str] | None,
    executors: Sequence[str] | None,
    sim_ranks: int | None = None,
    is_real: bool = False,
) -> Selection:
    """Return the pairs to run.

    The default is native on every real backend that works, or in one process on sim unless `is_real`.
    Whatever was named must work, and must have a partner.
    """
    candidates = backends or (("sim",) if world.size == 1 and not is_real else tuple(real_backends()))
    unavailable = {name: reason for name in candidates if (reason := why_unavailable(name, world))}
    if unavailable and (backends or len(unavailable) == len(candidates)):
        raise UnavailableError(
            "; ".join(f"backend {name} doesn't work here: {why}" for name, why in unavailable.items())
        )
    working = [name for name in candidates if name not in unavailable]
    if sim_ranks not in (None, world.size) and "sim" not in working:
        raise UsageError(
            f"{sim_ranks} simulated ranks were asked for, but this run has {world.size} real ones"
        )
    pairs = []
    for name in executors or ("native",):
        possible = backends_of(working_executor(name))
        partners = [backend for backend in working if backend in possible]
        if not partners:
            how = "in one process" if "sim" in possible else "on real ranks, under a launcher or with -n"
            raise UnavailableError(
                f"executor {name} goes with {', '.join(possible)}, not {', '.join(working)}; run it {how}"
            )
        pairs += [(name, backend) for backend in partners]
    if idle := [name for name in backends or () if all(name != backend for _, backend in pairs)]:
        raise UnavailableError(
            f"backend {idle[0]} goes with none of the executors {', '.join(executors or ())}"
        )
    return Selection(
        tuple(pairs), unavailable, sim_ranks or DEFAULT_SIM_SIZE if "sim" in working else world.size
    )


def select_without_launcher(
    backends: Sequence[str] | None, executors: Sequence[str] | None, size: int
) -> Selection:
    """Return the pairs for plain pytest, which runs sim itself and starts `size` ranks for other backends.

    By default an executor runs on sim if it can. Whatever was named must work, and must have a partner.
    """
    if "mpi" in (backends or ()):
        raise UnavailableError(
            "backend mpi needs ranks that MPI started: use `fusion-harness test` or mpirun"
        )
    pairs: list[tuple[str, str]] = []
    for name in executors or ("native",):
        possible = backends_of(working_executor(name))
        default = "sim" if "sim" in possible else real_backend_for(name, size) or possible[0]
        partners = [backend for backend in backends or [default] if backend in possible]
        for backend in partners or backends or ():
            world = current_world() if backend == "sim" else _planned_world(size)
            pairs += select(world, [backend], [name]).pairs
    for backend in backends or ():
        if all(backend != partner for _, partner in pairs):
            select(current_world() if backend == "sim" else _planned_world(size), [backend], executors)
    return Selection(tuple(pairs), {}, size)


def real_backend_for(executor: str, size: int) -> str | None:
    """Return the backend on which `size` ranks of this host run `executor` by default, if there is one."""
    usual = (name for name in ("nccl", "gloo") if name in backends_of(find_executor(executor)))
    return next((name for name in usual if not why_unavailable(name, _planned_world(size))), None)


def open_multidevice(backend: str = "sim", executor: str = "native", ranks: int | None = None) -> Multidevice:
    """Return the `multidevice` fixture for a script. Every rank calls this. `ranks` is sim's size."""
    world = current_world()
    transport = (
        sim_backend(ranks or DEFAULT_SIM_SIZE)
        if backend == "sim" and world.size == 1
        else open_backend(backend, world)
    )
    return Multidevice(_open_executor(executor, transport, world))


def open_spmd(backends: Sequence[str] | None = None, ranks: int | None = None) -> Spmd:
    """Return the `spmd` fixture for a script. With no launcher it is sim, unless `backends` leaves it out."""
    world = current_world()
    if world.size == 1 and ("sim" in backends if backends else detect_identity().launcher is None):
        return Spmd(world, torch.device("cpu"), ranks or DEFAULT_SIM_SIZE)
    return Spmd(world, _device_of(world))


def user_passes(paths: Sequence[str]) -> list[ReplacePass]:
    """Return a scope for each `module:Class`, in which that pass replaces the one that it derives from."""
    return [ReplacePass(load_subclass(path, Pass)) for path in paths]


@contextmanager
def compiling_with(passes: Sequence[str], reorder: bool = True) -> Iterator[None]:
    """Within the block the user's `passes` run, and the reorder pass is off unless `reorder`."""
    guards = [] if reorder else [OptimizationPassGuard(ReorderShardedAxisPass, enabled=False)]
    with ExitStack() as stack:
        for scope in (*guards, *user_passes(passes)):
            stack.enter_context(scope)
        yield


@cache
def sim_backend(size: int) -> Backend:
    """Return the one sim backend of this size."""
    return SimBackend(size)


@cache
def _device_of(world: World) -> torch.device:
    """Until CUDA has started, torch looks for NVML anew each time that it counts GPUs."""
    return default_device(world)


def _planned_world(size: int) -> World:
    """Return a stand-in for ranks that are yet to start. It can only be asked what would work on them."""
    return SocketWorld(Identity(0, size, 0, size), Transport({}), None)


@cache
def _open_executor(name: str, backend: Backend, world: World) -> Executor:
    select(world, [backend.name], [name])
    executor = find_executor(name)
    if not hasattr(executor, "name"):
        raise UnavailableError(f'executor {name} needs a class attribute such as name = "mine"')
    return executor(backend, world)
