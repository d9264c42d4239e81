"""The collectives that DTensor makes, as CommDebugMode sees them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch.distributed as dist
from torch.distributed.tensor.debug import CommDebugMode

from harness.errors import ExecutorError
from harness.executors.protocol import Finding
from harness.layout.collective import Collective
from harness.layout.mesh import DeviceMesh
from harness.torch_internals import argument_names, group_named

#: The kind, the group's ranks, and the reduction.
ObservedCall = tuple[str, Sequence[int], str | None]

_KINDS = {
    "all_gather": "allgather",
    "all_reduce": "allreduce",
    "reduce_scatter": "reduce_scatter",
    "all_to_all": "alltoall",
    "shard_dim_alltoall": "alltoall",
}


class TeamRecorder(CommDebugMode):
    """A team recorder notes the process group of each collective, which CommDebugMode only counts."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.seen: list[ObservedCall] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        counted = self.get_total_counts()
        result = super().__torch_dispatch__(func, types, args, kwargs)  # type: ignore[no-untyped-call]
        if self.get_total_counts() > counted:
            given = dict(zip(argument_names(func), args, strict=False)) | (kwargs or {})
            kind = next((kind for name, kind in _KINDS.items() if func.__name__.startswith(name)), None)
            if kind is None or "group_name" not in given:
                raise ExecutorError(f"DTensor made the collective {func}, whose team can't be read")
            group = given["group_name"]
            group = group_named(group) if isinstance(group, str) else group
            op = given.get("reduce_op")
            self.seen.append((kind, dist.get_process_group_ranks(group), op if isinstance(op, str) else None))
        return result


def merged(seen_by_rank: Sequence[Sequence[ObservedCall]]) -> list[Collective]:
    """Return one collective for each team of several ranks, in the order that they were made."""
    positions: dict[tuple[Collective, int], int] = {}
    for seen in seen_by_rank:
        repeats: Counter[Collective] = Counter()
        for position, (kind, team, op) in enumerate(seen):
            collective = Collective(kind, tuple(team), op=op)
            repeats[collective] += 1
            if len(team) > 1:
                positions.setdefault((collective, repeats[collective]), position)
    return [collective for collective, _ in sorted(positions, key=positions.__getitem__)]


def misordered(collectives: Sequence[Collective], meshes: Sequence[DeviceMesh]) -> list[str]:
    """Return a finding for each collective that places blocks in an order that no mesh has for its team."""
    findings: list[str] = []
    for collective in dict.fromkeys(collectives):
        team = set(collective.team)
        orders = [[rank for rank in mesh.ranks if rank in team] for mesh in meshes if team <= set(mesh.ranks)]
        if collective.kind != "allreduce" and orders and list(collective.team) not in orders:
            text = f"{collective} orders its blocks by rank, but the mesh has them as {orders[0]}"
            findings.append(Finding("wrong-blocks", f"{collective.kind} of team {orders[0]}", text))
    return findings
