"""This module chooses the launcher that honours a command's options for slices, Ray and throttling."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from harness.errors import UsageError
from harness.launch.dcn.namespaces import NamespaceLauncher
from harness.launch.dcn.throttle import NOTHING_TO_SHAPE, Throttle
from harness.launch.launchers import Launcher, LocalLauncher, MpirunLauncher, Process, default_launcher
from harness.launch.ray.launcher import RayLauncher
from harness.launch.ray.reservation import DEFAULT_TIMEOUT
from harness.layout.topology import Topology
from harness.world.slices import SLICES_VARIABLE

_NOT_OVER_SOCKETS = {
    "sim": "it sends nothing",
    "mpi": "MPI would pass data between slices through shared memory, round the link",
}
#: What `--launcher` may name.
_LAUNCHERS: dict[str, Callable[[], Launcher]] = {
    "mpirun": MpirunLauncher,
    "local": LocalLauncher,
    "ray": RayLauncher,
}


def choose_launcher(name: str | None) -> Launcher:
    """Return the launcher that `--launcher` names."""
    if name is None:
        return default_launcher()
    if name not in _LAUNCHERS:
        raise UsageError(f"unknown launcher {name!r}; choose from {', '.join(_LAUNCHERS)}")
    return _LAUNCHERS[name]()


@dataclass(frozen=True)
class Placement:
    """The options that say where ranks run."""

    launcher: str | None = None
    slices: int = 1
    throttle: Throttle | None = None
    address: str | None = None
    bundle: str | None = None
    reserve_timeout: float | None = None

    def choose(self, sizes: Sequence[int], backends: str | None = None) -> Launcher:
        """Whatever can be refused before a rank starts is refused here."""
        for size in sizes:
            Topology.of_ranks(size, self.slices)
        if self.launcher == "ray":
            return self._on_ray()
        for flag in ("address", "bundle", "reserve_timeout"):
            if getattr(self, flag) is not None:
                raise UsageError(f"--{flag.replace('_', '-')} is for Ray: add --launcher ray")
        named = choose_launcher(self.launcher)
        if self.throttle is None and (self.slices == 1 or self.launcher):
            return named if self.slices == 1 else _Labelled(named, self.slices)
        self._refuse_shared_memory(backends)
        if self.throttle and self.throttle.interface:
            with self.throttle.applied():  # tried first, since ranks take far longer to say what is wrong
                return _Labelled(LocalLauncher(), self.slices, {"UCX_TLS": "self,tcp"})
        if self.slices == 1:
            raise UsageError(NOTHING_TO_SHAPE)
        return NamespaceLauncher(self.slices, self.throttle)

    def _on_ray(self) -> Launcher:
        if self.throttle and not self.throttle.interface:
            raise UsageError(
                "under Ray the slices are on real hosts, whose interface is shaped only if you name it: "
                "add --dcn-bandwidth-interface"
            )
        timeout = DEFAULT_TIMEOUT if self.reserve_timeout is None else self.reserve_timeout
        return RayLauncher(self.slices, bundle=self.bundle, address=self.address, timeout=timeout)

    def _refuse_shared_memory(self, backends: str | None) -> None:
        if self.launcher == "mpirun":
            raise UsageError(
                f"--launcher mpirun can't be throttled: {_NOT_OVER_SOCKETS['mpi']}; leave it out"
            )
        for name in (backends or "").lower().replace(" ", "").split(","):
            if name in _NOT_OVER_SOCKETS:
                other = (
                    ""
                    if self.throttle or name == "sim"
                    else ", or add --launcher mpirun to do without a link"
                )
                raise UsageError(
                    f"backend {name} can't run over a link that may be throttled: "
                    f"{_NOT_OVER_SOCKETS[name]}. Use gloo or ucc{other}"
                )


class _Labelled:
    """Another launcher's ranks, told how many slices they form."""

    def __init__(self, launcher: Launcher, slices: int, env: Mapping[str, str] | None = None) -> None:
        self._launcher = launcher
        self._env = {**(env or {}), SLICES_VARIABLE: str(slices)}

    def processes(
        self, command: Sequence[str], size: int, env: Mapping[str, str]
    ) -> AbstractContextManager[Sequence[Process]]:
        return self._launcher.processes(command, size, {**env, **self._env})
