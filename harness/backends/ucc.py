"""Collectives through libucc itself, on host memory or on CUDA buffers."""

import ctypes
from ctypes import byref, c_int, c_uint64, c_void_p
from functools import lru_cache
from typing import NamedTuple

import torch

from harness.backends import libucc
from harness.backends.devices import default_device
from harness.backends.libucc import UCC
from harness.backends.part import Part, offsets
from harness.backends.teams import TeamBackend
from harness.backends.ucc_context import Context, supports_cuda
from harness.errors import BackendError, UnavailableError
from harness.world.protocol import World

_NUMBERS = {
    torch.int32: UCC.DT_INT32,
    torch.int64: UCC.DT_INT64,
    torch.float32: UCC.DT_FLOAT32,
    torch.float64: UCC.DT_FLOAT64,
}
#: UCC keeps the top bit of a 16-bit team id, and the very last id, for itself.
_TEAM_IDS = 2**15 - 1
#: Our blocks always lie end to end. UCC's CUDA transport declines an alltoallv that doesn't say so.
_FLAGS = (
    UCC.COLL_ARGS_FLAG_COUNT_64BIT
    | UCC.COLL_ARGS_FLAG_DISPLACEMENTS_64BIT
    | UCC.COLL_ARGS_FLAG_CONTIG_SRC_BUFFER
    | UCC.COLL_ARGS_FLAG_CONTIG_DST_BUFFER
)


class _Team(NamedTuple):
    handle: c_void_p
    #: UCC keeps a pointer to this array.
    members: "ctypes.Array[c_uint64]"


class UccBackend(TeamBackend[_Team]):
    """The backend that calls libucc. It works on the rank's GPU if libucc was built with CUDA."""

    name = "ucc"

    @classmethod
    def why_unavailable(cls, world: World) -> str | None:
        try:
            libucc.load()
        except UnavailableError as error:
            return str(error)
        return None

    def __init__(self, world: World) -> None:
        device = default_device(world)
        if device.type == "cuda":
            torch.empty(1, device=device)  # UCC looks for a CUDA context as it starts.
        super().__init__(world, device if device.type == "cuda" and supports_cuda() else torch.device("cpu"))
        self._ucc = libucc.load()
        self._context = Context(world, self.device)
        self._last_id = 0
        # UCC can't cancel, so it may use these teams and buffers at any later time.
        self._abandoned: list[object] = []

    def close(self) -> None:
        super().close()
        self._context.stop()

    def _make_team(self, team: tuple[int, ...]) -> _Team:
        # An id that no member ever used keeps the stray messages of a failed team out of this one.
        ids = self.world.allgather(f"number ucc team {list(team)}", b"%d" % self._last_id, team)
        self._last_id = max(map(int, ids)) + 1
        if self._last_id >= _TEAM_IDS:
            raise BackendError(
                f"UCC has ids for {_TEAM_IDS} teams, and this run used them all; split the run"
            )
        made = _Team(c_void_p(), (c_uint64 * len(team))(*team))
        parameters = libucc.ucc_team_params_t(
            mask=UCC.TEAM_PARAM_FIELD_EP
            | UCC.TEAM_PARAM_FIELD_EP_RANGE
            | UCC.TEAM_PARAM_FIELD_TEAM_SIZE
            | UCC.TEAM_PARAM_FIELD_EP_MAP
            | UCC.TEAM_PARAM_FIELD_ID,
            ep=team.index(self.world.rank),
            ep_range=UCC.COLLECTIVE_EP_RANGE_CONTIG,
            team_size=len(team),
            ep_map=libucc.ucc_ep_map_t(UCC.EP_MAP_ARRAY, len(team), (ctypes.addressof(made.members), 8)),
            id=self._last_id,
        )

        def ready() -> bool:
            self._context.progress()
            return bool(self._ucc.ucc_team_create_test(made.handle) == UCC.OK)

        self._abandoned.append(made)
        with self._context.lock:
            self._ucc.ucc_team_create_post(byref(self._context.handle), 1, parameters, byref(made.handle))
            self.world.wait(ready, f"make ucc team {list(team)}", team)
        self._abandoned.pop()
        return made

    def _release_team(self, handle: _Team, failed: bool) -> None:
        if failed:
            self._abandoned.append(handle)
            return
        with self._context.lock:
            self.world.wait(
                lambda: self._ucc.ucc_team_destroy(handle.handle) == UCC.OK,
                "close a ucc team",
                list(handle.members),
            )

    def _communicate(self, handle: _Team, part: Part, send: torch.Tensor, receive: torch.Tensor) -> None:
        on_gpu = send.is_cuda
        if on_gpu:
            # UCC works on streams of its own. It reports a call done only once they have finished.
            torch.cuda.current_stream(self.device).synchronize()
        arguments = _arguments(part, send.dtype, on_gpu)
        # A broadcast has one buffer. Both members of each union start with the address.
        source = receive if part.kind == "broadcast" and not part.is_root else send
        arguments.src.info.buffer = source.data_ptr()
        arguments.dst.info.buffer = receive.data_ptr()
        request = c_void_p()
        progress = self._context.progress

        def done() -> bool:
            progress()
            return status.value <= UCC.OK

        with self._context.lock:
            self._ucc.ucc_collective_init(arguments, byref(request), handle.handle)
            status = c_int.from_address(request.value or 0)
            try:
                self._ucc.ucc_collective_post(request)
                self.world.wait(done, part.call, part.team)
                libucc.check(status.value, part.call)
            except BaseException:
                self._abandoned.append((arguments, send, receive))
                raise
            self._ucc.ucc_collective_finalize(request)


@lru_cache(maxsize=4096)
def _arguments(part: Part, dtype: torch.dtype, on_gpu: bool) -> libucc.ucc_coll_args_t:
    """Build a call's arguments, all but the two addresses. Data that is only moved goes as bytes."""
    datatype, scale = (_NUMBERS[dtype], 1) if part.op else (UCC.DT_UINT8, dtype.itemsize)
    memory = UCC.MEMORY_TYPE_CUDA if on_gpu else UCC.MEMORY_TYPE_HOST

    def whole(count: int) -> libucc.BufferInfo:
        return libucc.BufferInfo(info=(None, count * scale, datatype, memory))

    def blocks(counts: tuple[int, ...]) -> libucc.BufferInfo:
        scaled = tuple(count * scale for count in counts)
        array = c_uint64 * len(counts)
        return libucc.BufferInfo(info_v=(None, array(*scaled), array(*offsets(scaled)), datatype, memory))

    sends, receives = part.sends, part.receives
    match part.kind, part.even:
        case "gather", _:
            call = UCC.COLL_TYPE_GATHERV, whole(sends[part.root]), blocks(receives)
        case "scatter", _:  # Plain scatter is not supported on host memory.
            call = UCC.COLL_TYPE_SCATTERV, blocks(sends), whole(receives[part.root])
        case "allgather", True:
            call = UCC.COLL_TYPE_ALLGATHER, whole(sends[0]), whole(part.total)
        case "allgather", False:
            call = UCC.COLL_TYPE_ALLGATHERV, whole(sends[0]), blocks(receives)
        case "alltoall", True:
            call = UCC.COLL_TYPE_ALLTOALL, whole(sum(sends)), whole(sum(receives))
        case "alltoall", False:
            call = UCC.COLL_TYPE_ALLTOALLV, blocks(sends), blocks(receives)
        case "reduce_scatter", True:
            call = UCC.COLL_TYPE_REDUCE_SCATTER, whole(part.total), whole(receives[0])
        case "reduce_scatter", False:
            call = UCC.COLL_TYPE_REDUCE_SCATTERV, whole(part.total), blocks(sends)
        case kind, _:
            types = {
                "broadcast": UCC.COLL_TYPE_BCAST,
                "reduce": UCC.COLL_TYPE_REDUCE,
                "allreduce": UCC.COLL_TYPE_ALLREDUCE,
            }
            call = types[kind], whole(part.total), whole(part.total)
    return libucc.ucc_coll_args_t(
        UCC.COLL_ARGS_FIELD_FLAGS,
        *call,
        op=UCC.OP_MAX if part.op == "max" else UCC.OP_SUM,
        flags=_FLAGS,
        root=part.root,
    )
