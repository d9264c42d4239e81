"""DTensor, eager and under torch.compile. Its results are handed back as they come."""

import json
import logging
import os
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import torch
import torch.distributed as dist

from harness.backends.protocol import Backend
from harness.errors import ExecutorError, HarnessError, RefusedError, WorldTooSmallError
from harness.executors.dtensor.failures import is_refusal, summary
from harness.executors.kernels import why_no_kernel
from harness.executors.protocol import Execution, Executor, PlanReport, Shards
from harness.executors.steps import nodes_of
from harness.executors.thread import WatchedThread
from harness.fusion.graph import Graph
from harness.layout.box import shape_of
from harness.layout.mesh import DeviceMesh
from harness.torch_internals import fake_tensor_mode
from harness.world.protocol import World

if TYPE_CHECKING:
    from harness.executors.dtensor.program import Program

Result = TypeVar("Result")
COMPILER_VARIABLE = "FUSION_HARNESS_COMPILER"
_TRACE_VARIABLES = ("TORCH_TRACE", "TORCH_DTRACE")


class DTensorExecutor(Executor):
    # torch.distributed.tensor takes seconds to import, so the modules that need it load on first use.

    """This executor runs a fusion on PyTorch DTensor, eagerly, and hands the shards back untouched."""

    name: ClassVar[str] = "dtensor"
    backends = ("gloo", "nccl")
    takes_allocation = False

    def __init__(self, backend: Backend, world: World) -> None:
        super().__init__(backend, world)
        self._worker, self._generation = WatchedThread(world, backend.device), (0, 0)

    @classmethod
    def why_unavailable(cls) -> str | None:
        if dist.is_available():
            return None
        return "this torch was built without torch.distributed; run `pip install torch`"

    @classmethod
    def version(cls) -> str:
        return str(torch.__version__)

    def why_inexpressible(self, fusion: Graph) -> str | None:
        from harness.executors.dtensor.program import dtensor_steps
        from harness.torch_dist.placements import why_no_placements

        steps = dtensor_steps(fusion)
        if any(step.op == "put_strips" for step in steps):
            return "DTensor has no halo exchange"
        if any(len({node.sharding.mesh for node in (*step.operands, *step.results)}) > 1 for step in steps):
            return "DTensor doesn't move data between meshes"
        for node in nodes_of(fusion, steps):
            if (node.annotated or node in fusion.outputs) and (reason := why_no_placements(node.sharding)):
                return reason
        return why_no_kernel(fusion, self.backend.device)

    def compile(self, fusion: Graph) -> Callable[[Shards], Execution]:
        from harness.executors.dtensor.unwrap import unwrap

        rank = self.world.rank
        programs: dict[tuple[int, int], Program] = {}

        def run(inputs: Shards) -> Execution:
            meshes = self._meshes(fusion)
            if self._generation not in programs:
                programs.clear()
                programs[self._generation] = self._program(fusion, meshes)
            program = programs[self._generation]
            outputs = self._run(
                fusion, lambda: [None if out is None else unwrap(out) for out in program(inputs[rank])]
            )
            return Execution(
                {rank: [out and out[0] for out in outputs]}, {rank: [out and out[2] for out in outputs]}
            )

        return run

    def plan(self, fusion: Graph) -> PlanReport:
        """Return the collectives of a run on zeros, since DTensor decides on them only as it runs."""
        from harness.executors.dtensor.comms import ObservedCall, TeamRecorder, merged, misordered
        from harness.executors.dtensor.unwrap import unwrap

        program = self._program(fusion, self._meshes(fusion))
        blocks = [(node, node.sharding.block(node.shape, self.world.rank)) for node in fusion.inputs]
        zeros = [
            None if box is None else torch.zeros(shape_of(box), dtype=node.dtype, device=self.backend.device)
            for node, box in blocks
        ]

        def watch() -> Sequence[ObservedCall]:
            recorder = TeamRecorder()
            with recorder:
                for output in program(zeros):
                    if output is not None:
                        unwrap(output)
            return recorder.seen

        seen = self.world.allgather(
            "share DTensor's collectives", json.dumps(self._run(fusion, watch)).encode()
        )
        collectives = merged([json.loads(payload) for payload in seen])
        text = "\n".join(map(str, collectives)) or "no collectives"
        return PlanReport(collectives, None, misordered(collectives, _meshes_of(fusion)), text=text)

    def _wrap(self, meshes: dict[DeviceMesh, Any], module: Any) -> Callable[..., Any]:
        forward: Callable[..., Any] = module.forward
        return forward

    def _meshes(self, fusion: Graph) -> dict[DeviceMesh, Any]:
        from harness.torch_dist.meshes import MESHES

        if fusion.world_size > self.world.size:
            raise WorldTooSmallError(
                f"the fusion needs {fusion.world_size} ranks, but there are {self.world.size}"
            )
        ours = _meshes_of(fusion)
        theirs = MESHES.get(ours, self.world, self.backend.device)
        if self._generation != (generation := (MESHES.generation, self.world.epoch)):
            # The old thread's caches hold meshes that are gone, and after a failure it may be stuck.
            self._worker.retire()
            _own_fake_devices()
            self._worker, self._generation = WatchedThread(self.world, self.backend.device), generation
        return dict(zip(ours, theirs, strict=True))

    def _program(self, fusion: Graph, meshes: dict[DeviceMesh, Any]) -> "Program":
        from harness.executors.dtensor.program import Program

        return Program(fusion, meshes, self.world.rank, partial(self._wrap, meshes))

    def _run(self, fusion: Graph, job: Callable[[], Result]) -> Result:
        """Run `job`. A refusal is raised on every rank; a crash at once, since other ranks may be waiting."""
        call = f"run fusion {fusion.digest()} on {self.name}"
        self.world.agree(call)
        outcome = self._worker.run(job, call, range(self.world.size))
        error = outcome.exception()
        if isinstance(error, HarnessError):
            raise error
        if error is not None and not is_refusal(error):
            raise ExecutorError(f"{self.name} crashed on rank {self.world.rank}: {summary(error)}") from error
        refusals = self.world.allgather(f"finish: {call}", summary(error).encode() if error else b"")
        if any(refusals):
            raise RefusedError(f"{self.name} refused: {next(filter(None, refusals)).decode()}") from error
        return outcome.result()


class CompiledDTensorExecutor(DTensorExecutor):
    """This executor runs the same DTensor program under `torch.compile`."""

    name = "dtensor-compile"
    seconds_to_hang = 300.0

    @classmethod
    def why_unavailable(cls) -> str | None:
        compiler = _compiler()
        if compiler != "inductor" and compiler not in torch.compiler.list_backends(exclude_tags=()):
            return f"{COMPILER_VARIABLE}={compiler} names no backend of torch.compile; try aot_eager"
        if compiler == "inductor" and not any(map(shutil.which, [os.environ.get("CXX", "g++"), "clang++"])):
            return f"Inductor needs a C++ compiler; install g++, or set {COMPILER_VARIABLE}=aot_eager"
        return super().why_unavailable()

    def plan(self, fusion: Graph) -> PlanReport:
        return PlanReport(None, None, text="CommDebugMode can't see the collectives in compiled code")

    def _program(self, fusion: Graph, meshes: dict[DeviceMesh, Any]) -> "Program":
        # Dynamo's caches would grow with every case, and hold on to meshes that a failure has replaced.
        torch.compiler.reset()
        # pytest listens to torch's structured trace too, and would fill a report with its empty lines.
        logging.getLogger("torch.__trace").disabled = os.environ.keys().isdisjoint(_TRACE_VARIABLES)
        return super()._program(fusion, meshes)

    def _wrap(self, meshes: dict[DeviceMesh, Any], module: Any) -> Callable[..., Any]:
        # With fullgraph, no part can quietly run eagerly.
        compiled = torch.compile(module.forward, backend=_compiler(), fullgraph=True, dynamic=False)
        # Compiled code holds the rank and the names of its groups, and torch's cache key holds neither.
        ours = [theirs for mesh, theirs in meshes.items() if self.world.rank in mesh]
        groups = [group.group_name for mesh in ours for group in mesh.get_all_groups()]
        tag = f"{torch.compiler.config.cache_key_tag} rank {self.world.rank} in {groups}"

        def run(*tensors: Any) -> Any:
            with torch.compiler.config.patch(cache_key_tag=tag):  # type: ignore[attr-defined]
                return compiled(*tensors)

        return run


def _own_fake_devices() -> None:
    """Make this thread the first to use a fake tensor.

    With no GPU, torch 2.10 keeps its fake CUDA device in the first thread to use one. Once that thread has
    ended, the next such use is a segfault.
    """
    with fake_tensor_mode():
        pass


def _compiler() -> str:
    return os.environ.get(COMPILER_VARIABLE) or "inductor"


def _meshes_of(fusion: Graph) -> list[DeviceMesh]:
    return list(dict.fromkeys(node.sharding.mesh for node in fusion.inputs))
