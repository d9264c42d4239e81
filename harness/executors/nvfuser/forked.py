"""Planning a definition that the user built in this process, and which can't be sent to the worker.

A forked child does it, so that the dumps, the changed environment and any crash stay out of this process.
"""

import os
import platform
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import torch

from harness.errors import NotExpressibleError, UnavailableError
from harness.executors.nvfuser import probe
from harness.executors.nvfuser.audit.report import Boundary, audit_layouts, audit_teams
from harness.executors.nvfuser.domains import mesh_in
from harness.executors.nvfuser.host import swapping
from harness.executors.nvfuser.install import without_launcher
from harness.executors.nvfuser.planner import lower_alone
from harness.executors.nvfuser.steps import nvfuser_mesh
from harness.executors.nvfuser.worker import call_in_fork
from harness.executors.protocol import PlanReport

Result = TypeVar("Result")
_CURRENT_OPTIONS = "_ZN7nvfuser12OptionsGuardINS_15DebugDumpOptionEE13getCurOptionsEv"
_OPTIONS_FROM_ENVIRONMENT = "_ZN7nvfuser7OptionsINS_15DebugDumpOptionEE17getOptionsFromEnvB5cxx11Ev"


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
    """`shards` makes one rank's inputs, as meta tensors. `fd` is left as it is."""
    import nvfuser_direct as nvfuser

    if enable or disable:
        raise NotExpressibleError("a plan under nvFuser's enable or disable options can't be audited")
    if not torch.cuda.is_available():
        # Otherwise nvFuser first reads a launcher's variables as it exits, looks for a GPU, and aborts.
        with _environment(without_launcher()):
            nvfuser.multidevice.Communicator.instance()
    if reorder:
        return audit_layouts(_in_child(lambda: probe.passes_dump(fd, shards())), boundary, lower_alone)
    return audit_teams(probe.definition_dump(fd), _in_child(lambda: _host_programs(fd, params)), boundary)


def _host_programs(fd: Any, params: Any) -> dict[int, str]:
    meshes = [(val, mesh) for val in fd.fusion.vals() if val.is_tensor() and (mesh := mesh_in(str(val)))]
    programs = {}
    for rank in sorted({rank for _, mesh in meshes for rank in mesh.ranks} or {0}):
        for tv, mesh in meshes:
            tv.set_device_mesh(nvfuser_mesh(mesh, swapping(rank)))
        programs[rank] = probe.printout_of(lambda: probe.lowered(fd, params=params))
    return programs


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.clear()
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def _in_child(job: Callable[[], Result]) -> Result:
    def with_dumps() -> Result:
        with _environment(probe.planning_environment()):
            # nvFuser read NVFUSER_DUMP when the definition was built, and Python can't make it read again.
            # On x86-64 a C++ function builds its result at its first argument: here, over the old options.
            if platform.machine() == "x86_64":
                probe.cpp_function(_OPTIONS_FROM_ENVIRONMENT)(probe.cpp_function(_CURRENT_OPTIONS)())
            return job()

    if platform.machine() != "x86_64" and os.environ.get("NVFUSER_DUMP") != probe.DUMPS:
        raise UnavailableError(f"on {platform.machine()}, start the tests with NVFUSER_DUMP={probe.DUMPS}")
    return call_in_fork(with_dumps)
