"""Auditing a definition that the user built in this process, and which can't be sent to the worker.

Forks plan it, so that the dumps, the changed environment and any crash stay out of this process.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from harness.executors.nvfuser import communicator, probe, stand_ins, symbols
from harness.executors.nvfuser.as_defined import definition_dump
from harness.executors.nvfuser.audit.report import Boundary, audit_host_ir, audit_layouts, audit_teams
from harness.executors.nvfuser.domains import mesh_in
from harness.executors.nvfuser.host import swapping
from harness.executors.nvfuser.planner import lower_alone
from harness.executors.nvfuser.steps import nvfuser_mesh
from harness.executors.protocol import PlanReport
from harness.layout.mesh import DeviceMesh

#: Each `TensorView` that has a mesh, with that mesh.
Meshes = Sequence[tuple[Any, DeviceMesh]]


def audit_definition(
    fd: Any,
    shards: Callable[[], Sequence[Any]],
    boundary: Boundary,
    reorder: bool,
    *,
    enable: Sequence[str] = (),
    disable: Sequence[str] = (),
    params: Any = None,
) -> PlanReport:
    """Return the audit of nvFuser's plan for `fd`, which is left as it is.

    `shards` makes one rank's inputs, as meta tensors. With `reorder` the plan is that of `fd.execute` under
    the options `enable` and `disable`, and otherwise that of a `MultiDeviceExecutor` with `params`. Raises
    `NotAuditedError` if nothing is found but some part of the plan can't be judged.
    """
    if not torch.cuda.is_available():
        communicator.stay_alone()
    meshes = [(val, mesh) for val in fd.fusion.vals() if val.is_tensor() and (mesh := mesh_in(str(val)))]
    ranks = sorted({rank for _, mesh in meshes for rank in mesh.ranks} or {0})
    if not reorder:
        programs = probe.in_planning_fork(lambda: _executor_dumps(fd, params, meshes, ranks))
        streams = {"streams": params.number_of_streams} if params else {}
        return audit_teams(definition_dump(fd, shards()), programs, boundary, **streams)
    options = probe.Options(tuple(enable), tuple(disable))
    dump = probe.in_planning_fork(lambda: probe.passes_dump(fd, shards(), options))
    if not (options.lowers_to_host_ir and symbols.are_usable()):
        return audit_layouts(dump, boundary, lower_alone, options.lowers_to_host_ir)

    def host_ir_dump(rank: int) -> str:
        inputs = shards()
        _play(rank, meshes)
        return probe.host_ir_dump(fd, inputs, options)

    programs = {rank: probe.in_planning_fork(partial(host_ir_dump, rank)) for rank in ranks}
    return audit_host_ir(dump, programs, boundary)


def _executor_dumps(fd: Any, params: Any, meshes: Meshes, ranks: Sequence[int]) -> dict[int, str]:
    if symbols.are_usable():
        stand_ins.print_ring_indices()
    programs = {}
    for rank in ranks:
        _play(rank, meshes)
        programs[rank] = probe.executor_dump(fd, params)
    return programs


def _play(rank: int, meshes: Meshes) -> None:
    """Put `rank` in the place of rank 0, whose program nvFuser makes."""
    for tv, mesh in meshes:
        tv.set_device_mesh(nvfuser_mesh(mesh, swapping(rank)))
