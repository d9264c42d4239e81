"""gloo and NCCL through torch.distributed's own groups, without touching its default group."""

import ctypes
import os
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist

from harness import torch_internals
from harness.backends.devices import default_device, sharing_gpus, why_rank_has_no_gpu
from harness.backends.part import Part
from harness.backends.store import CONNECT_TIMEOUT, Store, shared_store, within
from harness.backends.teams import TeamBackend
from harness.errors import BackendError
from harness.process.processes import stdout_to
from harness.world.protocol import World

#: torch's stubs leave out the collective methods of ProcessGroupGloo and ProcessGroupNCCL.
Group = Any

#: The World keeps the deadline, and must be free to have none while someone is in a debugger.
NO_TIMEOUT = timedelta(days=7)
#: Below this, an allgather is quicker as one exchange than with a hop for each member.
_LONG_BYTES = 1 << 16
_GLOO_NAP = timedelta(milliseconds=20)


def keep_forever(thing: object) -> None:
    """Leak an object. Destroying a gloo group waits for its unfinished calls, even when Python exits."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(thing))


class C10dBackend(TeamBackend[Group]):
    """A backend on torch's process groups. A subclass only makes groups, polls their work and aborts it."""

    #: Whether the library's own reduce-scatter is used for even counts.
    has_reduce_scatter: bool
    #: The same for a long allgather.
    has_allgather: bool

    def __init__(self, world: World, device: torch.device) -> None:
        super().__init__(world, device)
        self._store = shared_store(world)

    @abstractmethod
    def _new_group(self, store: Store, team: tuple[int, ...]) -> Group: ...

    @abstractmethod
    def _has_ended(self, work: "dist.Work") -> bool: ...

    @abstractmethod
    def _abandon(self, group: Group) -> None: ...

    def _make_team(self, team: tuple[int, ...]) -> Group:
        prefix = f"{self.name}/{self.world.epoch}/{','.join(map(str, team))}"
        try:
            return self._new_group(within(prefix, self._store), team)
        except RuntimeError as error:
            raise BackendError(f"{self.name} could not connect team {list(team)}: {error}") from error

    def _communicate(self, handle: Group, part: Part, send: torch.Tensor, receive: torch.Tensor) -> None:
        is_long = part.total * send.itemsize >= _LONG_BYTES
        if part.kind == "allgather" and is_long and part.even and self.has_allgather:
            self._finish(handle, part, _start_allgather, _as_bytes(send), _as_bytes(receive))
        elif part.kind == "allgather" and is_long:
            blocks = receive.split_with_sizes(part.receives)
            blocks[part.index].copy_(send)
            for root, block in enumerate(blocks):
                if len(block):
                    self._finish(handle, part, _start_broadcast, _as_bytes(block), root)
        elif part.op is None:
            self._finish(handle, part, _start_move, _as_bytes(send), _as_bytes(receive), send.itemsize)
        elif part.kind == "allreduce":
            self._finish(handle, part, _start_in_place_reduction, receive.copy_(send))
        elif part.kind == "reduce":
            # gloo uses every member's buffer as scratch space.
            buffer = receive.copy_(send) if part.is_root else send.clone()
            self._finish(handle, part, _start_in_place_reduction, buffer)
        elif part.even and self.has_reduce_scatter:
            self._finish(handle, part, _start_reduce_scatter, send, receive)
        else:
            terms = receive.new_empty((len(part.team), len(receive)))
            self._finish(handle, part, _start_exchange, send, terms.view(-1), 1)
            combine = torch.maximum if part.op == "max" else torch.add
            combine(terms[0], terms[1], out=receive)
            for term in terms[2:]:
                combine(receive, term, out=receive)

    def _finish(self, group: Group, part: Part, start: Any, *arguments: Any) -> None:
        try:
            work = start(group, part, *arguments)
            try:
                self.world.wait(lambda: self._has_ended(work), part.call, part.team)
            except BaseException:
                self._abandon(group)
                raise
            # Raises what the library met, and on a GPU puts the current stream behind the collective.
            work.wait()
        except RuntimeError as error:
            raise BackendError(f"{part.call}: {self.name} failed: {error}") from error


def _as_bytes(buffer: torch.Tensor) -> torch.Tensor:
    # An empty tensor may have any stride, which `view` refuses.
    return buffer.view(torch.uint8) if buffer.numel() else buffer.new_empty(0, dtype=torch.uint8)


def _start_move(group: Group, part: Part, send: torch.Tensor, receive: torch.Tensor, width: int) -> Any:
    if part.kind == "broadcast":
        return _start_broadcast(group, part, send if part.is_root else receive, part.root)
    if part.kind == "allgather":
        send = send.repeat(len(part.team))
    return _start_exchange(group, part, send, receive, width)


def _start_broadcast(group: Group, part: Part, buffer: torch.Tensor, root: int) -> Any:
    return group.broadcast(buffer, root)


def _start_allgather(group: Group, part: Part, send: torch.Tensor, receive: torch.Tensor) -> Any:
    return torch_internals.start_allgather(group, receive, send)


def _start_exchange(group: Group, part: Part, send: torch.Tensor, receive: torch.Tensor, width: int) -> Any:
    """All-to-all is the only call in which both libraries take uneven counts."""
    receives, sends = ([count * width for count in counts] for counts in (part.receives, part.sends))
    return group.alltoall_base(receive, send, receives, sends)


def _reduce_op(part: Part) -> Any:
    return dist.ReduceOp.MAX if part.op == "max" else dist.ReduceOp.SUM


def _start_in_place_reduction(group: Group, part: Part, buffer: torch.Tensor) -> Any:
    if part.kind == "reduce":
        return group.reduce(buffer, part.root, _reduce_op(part))
    return group.allreduce([buffer], _reduce_op(part))


def _start_reduce_scatter(group: Group, part: Part, send: torch.Tensor, receive: torch.Tensor) -> Any:
    return torch_internals.start_reduce_scatter(group, receive, send, _reduce_op(part))


@contextmanager
def without_gloo_greeting() -> Iterator[None]:
    """Hide the line that torch 2.10 prints for each new gloo group, which would spoil a JSON report."""
    with open(os.devnull, "wb") as nowhere, stdout_to(nowhere.fileno()):
        yield


def gloo_options(world: World, threads: int = 2) -> Any:
    """Return options under which gloo listens at the rank's address, and not wherever its name resolves."""
    gloo: Any = dist.ProcessGroupGloo
    interfaces = [name for name in os.environ.get("GLOO_SOCKET_IFNAME", "").split(",") if name]
    devices = [gloo.create_device(interface=name) for name in interfaces]
    return torch_internals.gloo_options(
        devices or [gloo.create_device(hostname=world.address)], threads, CONNECT_TIMEOUT
    )


class GlooBackend(C10dBackend):
    """The backend that runs on host memory, through gloo."""

    name = "gloo"
    # gloo's is an allreduce of the whole buffer, whose end can't be polled.
    has_reduce_scatter = False
    # gloo's gathers into a new buffer and copies that out, so a broadcast from each member is quicker.
    has_allgather = False

    @classmethod
    def why_unavailable(cls, world: World) -> str | None:
        if dist.is_available() and dist.is_gloo_available():
            return None
        return "this torch was built without gloo; run `pip install torch`, or build it with USE_GLOO=1"

    def __init__(self, world: World) -> None:
        super().__init__(world, torch.device("cpu"))
        # All teams share one device, and so one network thread. Each runs one call at a time.
        self._options = gloo_options(world, threads=1)

    def _new_group(self, store: Store, team: tuple[int, ...]) -> Group:
        torch_internals.set_timeout(self._options, CONNECT_TIMEOUT)
        with without_gloo_greeting():
            group = dist.ProcessGroupGloo(store, team.index(self.world.rank), len(team), self._options)
        torch_internals.set_default_timeout(group, NO_TIMEOUT)
        return group

    def _has_ended(self, work: "dist.Work") -> bool:
        # Sleeping, not spinning, leaves the core to gloo's threads. This timeout doesn't harm the call.
        try:
            return work.wait(_GLOO_NAP)
        except RuntimeError:
            return work.is_completed()

    def _abandon(self, group: Group) -> None:
        keep_forever(group)

    def _release_team(self, handle: Group, failed: bool) -> None:
        """A group closes with its last reference."""


class NcclBackend(C10dBackend):
    """The backend that runs on each rank's GPU, through NCCL."""

    name = "nccl"
    has_reduce_scatter = has_allgather = True

    @classmethod
    def why_unavailable(cls, world: World) -> str | None:
        if not (dist.is_available() and dist.is_nccl_available()):
            return "this torch was built without NCCL; install a CUDA build with `pip install torch`"
        return why_rank_has_no_gpu(world)

    def __init__(self, world: World) -> None:
        super().__init__(world, default_device(world))
        prepare_nccl(world)

    def _new_group(self, store: Store, team: tuple[int, ...]) -> Group:
        options: Any = dist.ProcessGroupNCCL.Options()
        torch_internals.set_timeout(options, NO_TIMEOUT)
        options.global_ranks_in_group = list(team)
        options.group_name = f"harness-{self.world.epoch}-{'-'.join(map(str, team))}"
        rank, device = team.index(self.world.rank), nccl_device_argument(self.device)
        group: Group = dist.ProcessGroupNCCL(store, rank, len(team), options, **device)
        # The first exchange between two ranks blocks the host while they connect. Do it now, while
        # every member is known to be here, so that later calls can always be polled.
        token = torch.zeros(len(team), device=self.device)
        group.alltoall_base(torch.empty_like(token), token, [], []).wait()
        return group

    def _has_ended(self, work: "dist.Work") -> bool:
        return work.is_completed()

    def _abandon(self, group: Group) -> None:
        # At once: the stuck kernel would block the next thing that waits for this GPU.
        group.abort()
        self._teams = {team: other for team, other in self._teams.items() if other is not group}

    def _release_team(self, handle: Group, failed: bool) -> None:
        if failed:
            handle.abort()
        else:
            handle.shutdown()


def nccl_device_argument(device: torch.device) -> dict[str, Any]:
    """Return the `device_id` keyword for a new NCCL group, if this torch's groups need one.

    `ProcessGroupNCCL2` connects at once, and would guess its GPU from the global rank. The older class takes
    the GPU of its first tensor, and a default group with a `device_id` breaks its 2-D meshes.
    """
    is_eager = dist.ProcessGroupNCCL is getattr(dist, "ProcessGroupNCCL2", None)
    return {"device_id": device} if is_eager else {}


def prepare_nccl(world: World) -> None:
    """Set the variables that NCCL reads when it first starts. The user's own values win."""
    sharing = world.local_size > torch.cuda.device_count() and sharing_gpus()
    for name, value in nccl_settings(world.rank, torch.cuda.nccl.version(), sharing).items():
        os.environ.setdefault(name, value)


def nccl_settings(rank: int, version: tuple[int, ...], sharing: bool) -> dict[str, str]:
    """Return the variables that NCCL of this version needs, where ranks share GPUs or don't."""
    settings = {"NCCL_RUNTIME_CONNECT": "0"}  # connect when a team is made, not inside some later call
    if not sharing:
        return settings
    if version >= (2, 30):
        return settings | {"NCCL_MULTI_RANK_GPU_ENABLE": "1"}
    # An older NCCL refuses two ranks on one GPU, unless it believes that they are on different hosts.
    return settings | {"NCCL_HOSTID": f"harness-rank-{rank}", "NCCL_SOCKET_IFNAME": "lo"}
