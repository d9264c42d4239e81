"""The native executor."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.metadata import version

import torch

from harness.backends.protocol import Backend
from harness.compiler import pipeline
from harness.compiler.plan import Plan
from harness.executors.kernels import why_no_kernel
from harness.executors.native.runtime import Runtime
from harness.executors.protocol import Execution, Executor, PlanReport, Shards
from harness.fusion.graph import Graph


class NativeExecutor(Executor):
    """The executor that compiles with the harness's own passes, and runs torch ops and a backend's calls."""

    name = "native"
    uses_native_passes = True

    @classmethod
    def version(cls) -> str:
        return version("fusion-harness")

    def why_inexpressible(self, fusion: Graph) -> str | None:
        return why_no_kernel(fusion, self.backend.device)

    def compile(self, fusion: Graph) -> Callable[[Shards], Execution]:
        return Runtime(pipeline.plan(fusion), self.backend, poisoned=False)

    def compile_for_checking(self, fusion: Graph) -> Callable[[Shards], Execution]:
        return _poisoned_runtime(pipeline.plan(fusion), self.backend)

    def intermediates(self, fusion: Graph, inputs: Shards) -> Mapping[int, Mapping[int, torch.Tensor]]:
        plan = pipeline.plan(fusion)
        tensors = _poisoned_runtime(plan, self.backend).run(inputs, keep_all=True)
        return {
            node.index: tensors[node.name]
            for node in fusion.nodes
            if node.name in tensors and plan.program.buffers[node.name].sharding == node.sharding
        }

    def plan(self, fusion: Graph) -> PlanReport:
        plan = pipeline.audited_plan(fusion)
        buffers = plan.program.buffers
        orders = [
            f"{step.routes[0].collective.kind} sends {buffers[step.source].allocation} "
            f"receives {buffers[step.result].allocation}"
            for step in plan.reshards
        ]
        orders += [f"output {index} {output.allocation}" for index, output in enumerate(plan.outputs)]
        return PlanReport(plan.collectives, plan.copies, plan.findings, orders, plan.bytes_moved, str(plan))


@lru_cache(maxsize=64)
def _poisoned_runtime(plan: Plan, backend: Backend) -> Runtime:
    return Runtime(plan, backend, poisoned=True)
