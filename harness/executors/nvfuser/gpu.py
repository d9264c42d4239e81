"""Running a definition on this rank's GPU. `prepare` and `run` are jobs for a worker."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from harness.errors import RefusedError, UnavailableError
from harness.executors.nvfuser import probe
from harness.executors.nvfuser.communicator import why_no_host_ir
from harness.executors.nvfuser.domains import mesh_in
from harness.executors.nvfuser.install import why_no_ucc
from harness.executors.nvfuser.translate import Request, define, stand_in
from harness.fusion.storage import carried
from harness.layout.sharding import Sharding
from harness.world.protocol import World

HOST = torch.device("cpu")
_KEPT_PROGRAMS = 8
_programs: OrderedDict[str, "Runnable"] = OrderedDict()


class Ran(NamedTuple):
    """What one run of a definition left on this rank."""

    #: A rank off an output's mesh gets None, or a placeholder.
    outputs: list[torch.Tensor | None]
    #: What nvFuser says of each output, under its own axis names.
    shardings: list[Sharding | None]
    #: The inputs as the run left them.
    inputs: list[Any]


class Runnable:
    """A definition that runs by `fd.execute` with the reorder pass, and by `MultiDeviceExecutor` without."""

    def __init__(self, fd: Any, backend: str, reorder: bool, host_ir_lowering: bool) -> None:
        self._fd, self._backend = fd, backend
        self._options = ["host_ir_lowering"] * host_ir_lowering
        with probe.refusals():
            self._executor = None if reorder else probe.lowered(fd, backend)

    def __call__(self, inputs: Sequence[Any], device: torch.device) -> Ran:
        try:
            with probe.refusals():
                if self._executor is None:
                    outputs = self._fd.execute(list(inputs), device=device, _enable_options=self._options)
                else:
                    outputs = self._executor.run(list(inputs))
                # Its collectives run on streams of their own.
                torch.cuda.synchronize(device)
        except RefusedError as error:
            if "no distributed backend available" in str(error):
                raise UnavailableError(f"this nvFuser was built without {self._backend}") from None
            raise
        shardings = reported_shardings(self._fd if self._executor is None else None, outputs)
        return Ran(list(outputs), shardings, list(inputs))


def reported_shardings(fd: Any, outputs: Sequence[torch.Tensor]) -> list[Sharding | None]:
    """Return what nvFuser says of each output of the last `fd.execute`, or None where it says nothing."""
    said = fd.fec.get_output_shardings() if hasattr(fd, "fec") else []
    return [*map(_as_sharding, said, outputs)] or [None] * len(outputs)


def why_not_runnable(world: World, backend: str, reorder: bool, host_ir_lowering: bool) -> str | None:
    """Say why nvFuser can't run any fusion in this way on these ranks."""
    if backend == "ucc" and reorder:
        return "with ReorderShardedAxisPass, nvFuser runs over NCCL only"
    if backend == "ucc" and (reason := why_no_ucc()):
        return reason
    return why_no_host_ir(world) if host_ir_lowering or not reorder else None


def prepare(key: str, request: Request, backend: str) -> None:
    """Define the request in this worker, and keep it under `key`."""
    if key not in _programs:
        import nvfuser_direct as nvfuser

        with probe.refusals():
            # It joins the other ranks' now, even if this fusion leaves this rank out.
            nvfuser.multidevice.Communicator.instance()
        _programs[key] = Runnable(define(request), backend, request.reorder, request.style.host_ir_lowering)
    _programs.move_to_end(key)
    if len(_programs) > _KEPT_PROGRAMS:
        _programs.popitem(last=False)


def run(key: str, request: Request, backend: str, shards: Sequence[torch.Tensor | None], gpu: int) -> Ran:
    """Run the request. `shards` and the results are in host memory, laid out as they are on the GPU."""
    prepare(key, request, backend)
    device = torch.device("cuda", gpu)
    inputs = [
        stand_in(node, device) if shard is None else carried(shard, device)
        for node, shard in zip(request.inputs, shards, strict=True)
    ]
    ran = _programs[key](inputs, device)
    outputs = [None if output is None else carried(output, HOST) for output in ran.outputs]
    return Ran(outputs, ran.shardings, [carried(tensor, HOST) for tensor in inputs])


def _as_sharding(said: Any, output: torch.Tensor) -> Sharding | None:
    """nvFuser doesn't say which of two axes on one dim is the major one, so they are taken in mesh order."""
    import nvfuser_direct as nvfuser

    mesh = mesh_in(repr(said.mesh))
    if mesh is None:
        return None
    cut = {axis: said.axis_sharded_on(getattr(nvfuser.ParallelType, f"mesh_{axis}")) for axis in mesh.axes}
    return Sharding(mesh, [[axis for axis in mesh.axes if cut[axis] == dim] for dim in range(output.ndim)])
