"""Separates computing from communicating.

    y = sum(x, 0) on another mesh     →     y~1 = sum(x, 0)      partial
                                            y   = reshard(y~1)   reduce

After it, each `Compute` reads and writes buffers with just the shardings of its placement, and each
change of sharding is a chain of `Keep` and `Reshard` steps. No tensor is resharded twice to one sharding.
"""

from dataclasses import replace

from harness.compiler.program import Buffer, Compute, Keep, Pass, Program, Reshard, Step, unused_name
from harness.compiler.routing.hops import hops
from harness.errors import LoweringError
from harness.layout.sharding import Sharding


class DecomposeReshardingsPass(Pass):
    """This pass splits each step that both computes and communicates into steps that do only one."""

    def run(self, program: Program) -> Program:
        """Return `program` with its reshardings as steps of their own."""
        emitter = _Emitter(program)
        for step in program.steps:
            if isinstance(step, Compute):
                emitter.compute(step)
            else:
                emitter.steps.append(step)
        return replace(program, buffers=emitter.buffers, steps=tuple(emitter.steps))


class _Emitter:
    def __init__(self, program: Program) -> None:
        self.buffers = dict(program.buffers)
        self.steps: list[Step] = []
        self._slices = program.slices
        self._resharded: dict[tuple[str, Sharding], str] = {}

    def compute(self, step: Compute) -> None:
        if step.placement is None:
            raise LoweringError(
                f"{step.result} has no settled sharding: PropagateShardingsPass must run first"
            )
        if step.node.op == "set":
            self._reshard(step.sources[0], step.result)
            return
        wanted = zip(step.sources, step.placement.operands, strict=True)
        sources = tuple([self._as_sharded(name, sharding) for name, sharding in wanted])
        if step.placement.result == self.buffers[step.result].sharding:
            self.steps.append(replace(step, sources=sources))
        else:
            computed = self._twin(step.result, step.placement.result)
            self.steps.append(replace(step, sources=sources, result=computed))
            self._reshard(computed, step.result)

    def _as_sharded(self, name: str, sharding: Sharding) -> str:
        if self.buffers[name].sharding == sharding:
            return name
        if (name, sharding) not in self._resharded:
            self._reshard(name, self._twin(name, sharding))
        return self._resharded[name, sharding]

    def _twin(self, name: str, sharding: Sharding) -> str:
        """A new buffer for the same tensor, with its order left free."""
        like, twin = self.buffers[name], unused_name(name, self.buffers)
        self.buffers[twin] = Buffer(twin, like.shape, like.dtype, sharding.padded(len(like.shape)))
        return twin

    def _reshard(self, source: str, result: str) -> None:
        start, goal = self.buffers[source], self.buffers[result]
        earlier = self._resharded.setdefault((source, goal.sharding), result)
        if earlier != result:
            self.steps.append(Keep(earlier, result))
            return
        chain = hops(start.shape, start.sharding, goal.sharding, self._slices)
        for hop in chain:
            name = result if hop is chain[-1] else self._twin(result, hop.sharding)
            self.steps.append(
                Reshard(source, name, hop.routes, hop.kept) if hop.routes else Keep(source, name)
            )
            source = name
