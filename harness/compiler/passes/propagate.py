"""Settles where each op runs, and the sharding of every intermediate.

After it, each `Compute` has a placement. An unannotated intermediate with one reader stays as its op
leaves it, partial or not, so that a sum that is then sharded becomes one reduce-scatter rather than an
allreduce and a slice.
"""

from dataclasses import replace

from harness.compiler.program import Compute, Pass, Program, Step
from harness.fusion.ops.placement import place
from harness.fusion.ops.table import OPS


class PropagateShardingsPass(Pass):
    """This pass settles where each op runs, and how every intermediate is sharded."""

    def run(self, program: Program) -> Program:
        """Return `program` with every sharding settled."""
        buffers, readers = dict(program.buffers), program.consumers()
        steps: list[Step] = []
        for step in program.steps:
            if isinstance(step, Compute):
                node = step.node
                operands = [
                    operand
                    if buffers[name].sharding is operand.sharding
                    else replace(operand, sharding=buffers[name].sharding)
                    for operand, name in zip(node.operands, step.sources, strict=True)
                ]
                placement = place(OPS[node.op], operands, node.attrs, node.shape, node.sharding.mesh)
                unseen = not node.annotated and step.result not in program.outputs
                if unseen and placement.result.partial and len(readers[step.result]) == 1:
                    buffers[step.result] = replace(buffers[step.result], sharding=placement.result)
                step = replace(step, placement=placement)
            steps.append(step)
        return replace(program, buffers=buffers, steps=tuple(steps))
