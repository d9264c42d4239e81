"""Running a plan."""

import torch

from harness.backends.protocol import Backend
from harness.compiler.plan import Plan
from harness.executors.native.steps import StepBinder, Tensors
from harness.executors.protocol import Execution, Shards
from harness.layout.declared import Declared


class Runtime:
    """A plan, bound to the ranks that this process plays. It takes inputs that are laid out as declared."""

    def __init__(self, plan: Plan, backend: Backend, poisoned: bool) -> None:
        program, binder = plan.program, StepBinder(plan, backend, poisoned)
        self._program, self._ranks = program, backend.ranks
        last_read = {name: step.result for step in program.steps for name in step.sources}
        self._actions = [
            (
                step.result,
                binder.bind(step),
                {
                    name
                    for name in step.sources
                    if last_read[name] == step.result and name not in program.outputs
                },
            )
            for step in program.steps
        ]
        declared = [Declared(output.allocation, output.shape, output.sharding) for output in plan.outputs]
        self._declared = dict.fromkeys(self._ranks, declared)

    def __call__(self, inputs: Shards) -> Execution:
        tensors = self.run(inputs)
        shards = {}
        for rank in self._ranks:
            # A step may hand on a view, but the caller must be free to write to an output.
            taken = {shard.untyped_storage().data_ptr() for shard in inputs[rank] if shard is not None}
            shards[rank] = [_unshared(tensors[name].get(rank), taken) for name in self._program.outputs]
        return Execution(shards, self._declared)

    def run(self, inputs: Shards, keep_all: bool = False) -> Tensors:
        """The buffers after the last step. Each is freed after its last use, unless `keep_all`."""
        tensors: Tensors = {
            name: {rank: shard for rank in self._ranks if (shard := inputs[rank][index]) is not None}
            for index, name in enumerate(self._program.inputs)
        }
        for result, action, spent in self._actions:
            tensors[result] = action(tensors)
            for name in () if keep_all else spent:
                del tensors[name]
        return tensors


def _unshared(shard: torch.Tensor | None, taken: set[int]) -> torch.Tensor | None:
    if shard is None:
        return None
    address = shard.untyped_storage().data_ptr()
    if address in taken:
        return shard.clone()
    taken.add(address)
    return shard
