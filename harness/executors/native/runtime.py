"""The runtime, which runs a plan's steps in order on the ranks that this process plays."""

from collections.abc import Sequence

import torch

from harness.backends.protocol import Backend
from harness.compiler.plan import Plan
from harness.compiler.program import Copy, Reshard, Step
from harness.executors.native.memory import Layout
from harness.executors.native.steps import StepBinder, Tensors
from harness.executors.native.tiles import Tiled, with_tiles
from harness.executors.protocol import Execution, Shards
from harness.garbage import collector_paused
from harness.layout.declared import Declared


class Runtime:
    """A plan, bound to the ranks that this process plays. It takes inputs that are laid out as declared."""

    @collector_paused()
    def __init__(self, plan: Plan, backend: Backend, poisoned: bool) -> None:
        program = plan.program
        self._program, self._ranks = program, backend.ranks
        steps = with_tiles(program) if backend.device.type == "cpu" else program.steps
        binder = StepBinder(plan, backend, poisoned, paged=any(isinstance(step, Tiled) for step in steps))
        last_read = {name: step.result for step in steps for name in step.sources}
        spent = [
            {name for name in step.sources if last_read[name] == step.result} - {*program.outputs}
            for step in steps
        ]
        # Checked runs are cached, so they hold nothing between calls. CUDA's allocator reuses by itself.
        reusable = _reusable(steps, spent, binder, across_calls=not poisoned and backend.device.type == "cpu")
        self._actions = [
            (step.result, binder.bind(step), names, reusable.get(step.result, []))
            for step, names in zip(steps, spent, strict=True)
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
        """Run every step, and return the buffers. Each is freed after its last use, unless `keep_all`."""
        tensors: Tensors = {
            name: {rank: shard for rank in self._ranks if (shard := inputs[rank][index]) is not None}
            for index, name in enumerate(self._program.inputs)
        }
        for result, action, spent, reusable in self._actions:
            tensors[result] = action(tensors)
            for name, rank, layout in () if keep_all else reusable:
                layout.spare = tensors[name][rank]
            for name in () if keep_all else spent:
                del tensors[name]
        return tensors


def _reusable(
    steps: Sequence[Step | Tiled], spent: Sequence[set[str]], binder: StepBinder, across_calls: bool
) -> dict[str, list[tuple[str, int, Layout]]]:
    """Map a step's result to the buffers that the step is the last to read, and the next step can reuse.

    That saves faulting in new pages. Only steps that copy are sure to neither make nor leave a view.
    With `across_calls`, the first step of the next call follows the last.
    """
    successors = [*steps[1:], *(steps[:1] if across_calls else ())]
    copying = {step.result for step in steps if isinstance(step, Copy | Reshard | Tiled)}
    owned = copying - {name for step in steps if step.result not in copying for name in step.sources}
    return {
        step.result: [
            (name, rank, layout)
            for name in names & owned
            for rank, layout in binder.layouts(following.result).items()
            if rank in binder.layouts(name) and layout.fits_in(binder.layouts(name)[rank])
        ]
        for step, names, following in zip(steps, spent, successors, strict=False)
        if following.result in copying
    }


def _unshared(shard: torch.Tensor | None, taken: set[int]) -> torch.Tensor | None:
    if shard is None:
        return None
    address = shard.untyped_storage().data_ptr()
    if address in taken:
        return shard.clone()
    taken.add(address)
    return shard
