"""The nvFuser executor."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import ExecutorError, HarnessError, NotExpressibleError, RefusedError
from harness.executors.nvfuser import gpu, limits
from harness.executors.nvfuser.install import installed_version, why_missing
from harness.executors.nvfuser.planner import audited
from harness.executors.nvfuser.style import Style
from harness.executors.nvfuser.translate import Request
from harness.executors.nvfuser.worker_group import WorkerGroup
from harness.executors.protocol import Execution, Executor, PlanReport, Shards
from harness.fusion.graph import Graph, Node
from harness.fusion.storage import carried, memory_of
from harness.layout.declared import Declared
from harness.layout.sharding import Sharding


class NvfuserExecutor(Executor):
    """This executor runs fusions on nvFuser where there are GPUs, and audits its plans anywhere."""

    name = "nvfuser"
    seconds_to_hang = 120.0
    backends = ("sim", "nccl", "ucc")

    @classmethod
    def why_unavailable(cls) -> str | None:
        Style.current()  # A misspelt style is an error before any test, and not in each.
        return why_missing()

    @classmethod
    def version(cls) -> str:
        return installed_version()

    @property
    def runs(self) -> bool:
        return self.backend.name != "sim" and self.backend.device.type == "cuda"

    def why_inexpressible(self, fusion: Graph) -> str | None:
        reorder = is_enabled(ReorderShardedAxisPass)
        host_ir = Style.current().host_ir_lowering
        reason = gpu.why_not_runnable(self.world, self.backend.name, reorder, host_ir) if self.runs else None
        return reason or limits.why_inexpressible(fusion, reorder)

    def plan(self, fusion: Graph) -> PlanReport:
        return audited(fusion, Style.current(), is_enabled(ReorderShardedAxisPass))

    def suspicions(self, fusion: Graph) -> Sequence[str]:
        with suppress(HarnessError):  # The run's own failure matters more.
            return [f"in its plan, {finding}" for finding in self.plan(fusion).findings]
        return ()

    def compile(self, fusion: Graph) -> Callable[[Shards], Execution]:
        if not self.runs:
            raise NotExpressibleError("nvFuser runs only on GPUs; here its plans can be checked")
        request = Request.of(fusion, Style.current(), is_enabled(ReorderShardedAxisPass))
        key = f"fusion {fusion.digest()[:12]} ({request.style}, reorder {request.reorder})"
        program, rank, device = (key, request, self.backend.name), self.world.rank, self.backend.device
        self._workers.run(f"nvFuser defines {key}", gpu.prepare, *program)

        def run(shards: Shards) -> Execution:
            given = shards[rank]
            on_host = [None if shard is None else carried(shard, gpu.HOST) for shard in given]
            try:
                ran: gpu.Ran = self._workers.run(
                    f"nvFuser runs {key}", gpu.run, *program, on_host, device.index
                )
            except (RefusedError, ExecutorError) as error:
                raise type(error)("\n  ".join([str(error), *self.suspicions(fusion)])) from None
            # Whatever nvFuser did to its inputs must show on ours.
            for shard, after in zip(given, ran.inputs, strict=True):
                if shard is not None:
                    memory_of(shard).copy_(memory_of(after))
            # nvFuser hands a rank off an output's mesh a placeholder.
            outputs = [
                carried(output, device) if output is not None and rank in node.sharding.mesh else None
                for node, output in zip(request.outputs, ran.outputs, strict=True)
            ]
            return Execution({rank: outputs}, {rank: [*map(_declared, request.outputs, ran.shardings)]})

        return run

    @cached_property
    def _workers(self) -> WorkerGroup:
        return WorkerGroup(self.world, self.backend.device.index)


def _declared(node: Node, said: Sharding | None) -> Declared | None:
    if said is None or any(len(entry) > 1 for entry in said.spec):
        return None
    mesh = node.sharding.mesh
    if not said.mesh.has_grid_of(mesh):
        return Declared(sharding=said)
    ours = dict(zip(said.mesh.axes, mesh.axes, strict=True))
    return Declared(sharding=Sharding(mesh, [[ours[axis] for axis in entry] for entry in said.spec]))
