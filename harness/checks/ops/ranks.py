"""This module runs cases on the real ranks, over gloo or NCCL."""

import json
from collections.abc import Callable
from math import prod
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh as TorchMesh
from torch.distributed.tensor import DTensor

from harness.checks.on_root import check_on_root
from harness.checks.ops.calls import Call
from harness.checks.ops.cases import Case
from harness.checks.ops.internals import TorchDispatchMode, group_of_call, leaves_with_paths
from harness.checks.ops.judging import Verdict, judge
from harness.checks.ops.lockstep import Standstill, Waiting, ready_teams, standstill
from harness.checks.ops.placements import MeshShape, Placement
from harness.checks.ops.reference import Reference
from harness.checks.ops.running import Form, Raised, Seen, Stopped, local_inputs, run_rank
from harness.layout.mesh import DeviceMesh
from harness.torch_internals import clear_dtensor_caches
from harness.validation.actual_expected import Actual
from harness.validation.checks import ShardsByRank
from harness.world.protocol import World

#: The members of these collectives may pass buffers of different sizes.
_RAGGED = ("all_to_all", "alltoall", "c10d.scatter_", "c10d.gather_")


class RealRanks:
    """These are the ranks of `world`. Every rank makes the same calls, and gets the same verdicts."""

    def __init__(self, world: World, torch_mesh: Callable[[DeviceMesh], TorchMesh]) -> None:
        self._world, self._torch_mesh = world, torch_mesh
        self._meshes: dict[MeshShape, TorchMesh] = {}
        self.has_moved_data = False

    def run(self, call: Call, case: Case, reference: Reference, placed: Call | None = None) -> Verdict:
        """Return the verdict on one case. The DTensors go to `placed`, if given: the same call, compiled."""
        world, size = self._world, prod(case.mesh)
        if case.mesh not in self._meshes:
            self._meshes[case.mesh] = self._torch_mesh(
                DeviceMesh(torch.arange(size).view(case.mesh).tolist())
            )
        gate, seen = _Gate(world, size), Seen()
        if world.rank < size:
            pieces = local_inputs(call, case)[world.rank]
            with gate:
                seen = run_rank(placed or call, case, self._meshes[case.mesh], world.rank, pieces)
        gate.leave()
        self.has_moved_data |= gate.moved

        def decide(shards: ShardsByRank, notes: list[Any]) -> Verdict:
            everyone = [_received(shards[rank], *notes[rank]) for rank in range(size)]
            return judge(call, case, reference, everyone, gate.stuck, gate.moved)

        evidence = {world.rank: [Actual.of(local) for local in seen.locals.values()]}
        return Verdict(*check_on_root(world, "validate_op", evidence, decide, [seen.forms, seen.raised]))

    def forget(self) -> None:
        """Empty DTensor's caches, so that a verdict doesn't depend on the cases before it."""
        clear_dtensor_caches()


class _Gate(TorchDispatchMode):
    """The gate holds each collective back until all ranks have said what they do next."""

    def __init__(self, world: World, mesh_size: int) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._world, self._mesh_size = world, mesh_size
        self.stuck: Standstill | None = None
        self.moved = False

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if any(issubclass(kind, DTensor) for kind in types):
            return NotImplemented  # DTensor then turns it into local ops and collectives, which come here
        if not types and (group := group_of_call(func, args)) is not None:
            buffers = [one for _, one in leaves_with_paths(args) if isinstance(one, torch.Tensor)]
            sizes = "" if any(name in str(func) for name in _RAGGED) else _sizes(buffers)
            self._wait(Waiting(tuple(dist.get_process_group_ranks(group)), f"{func.overloadpacket}{sizes}"))
        return func(*args, **(kwargs or {}))

    def leave(self) -> None:
        """Answer the others until they are done too."""
        while not self.stuck and self._exchange(None):
            pass

    def _wait(self, call: Waiting) -> None:
        while not self.stuck:
            if call.team in self._exchange(call):
                return
        raise Stopped

    def _exchange(self, call: Waiting | None) -> list[tuple[int, ...]]:
        answers = map(json.loads, self._world.allgather("validate_op", json.dumps(call).encode()))
        waiting = {rank: Waiting(tuple(one[0]), one[1]) for rank, one in enumerate(answers) if one}
        teams = ready_teams(waiting)
        self.moved |= bool(teams)
        if waiting and not teams:
            self.stuck = standstill(waiting, self._mesh_size)
        return teams


def _sizes(buffers: list[torch.Tensor]) -> str:
    # A collective raises for a lazily conjugated tensor, which leaves the members with a plain one waiting.
    each = [f"{one.numel()} of {one.dtype}{', lazily conjugated' * one.is_conj()}" for one in buffers]
    return f" on {' and '.join(each)}" if each else ""


def _received(shards: Any, forms: dict[str, Any], raised: Any) -> Seen:
    seen = Seen(raised=raised and Raised(*raised))
    for shard, (label, (shape, strides, dtype, placements)) in zip(shards, forms.items(), strict=True):
        seen.forms[label] = Form(
            tuple(shape), tuple(strides), dtype, tuple(Placement(*one) for one in placements)
        )
        seen.locals[label] = shard.load()
        seen.local_strides[label] = shard.strides
    return seen
