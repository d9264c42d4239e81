"""Proves, without running, that every output element of a plan comes from the right place.

The proof is by induction over the steps. The inputs hold the blocks that their shardings say. Each step,
given that of its sources, leaves the same true of its result. The outputs are then laid out as asked.
It reads only what the runtime reads (counts, offsets and layouts), never what the passes meant.
"""

from collections.abc import Iterator
from itertools import islice

from harness.compiler.plan import Plan
from harness.compiler.program import Buffer, Compute, Keep, Reshard
from harness.compiler.verifier.collectives import check_reshard
from harness.compiler.verifier.local import check_compute, check_copy, check_keep
from harness.fusion.graph import Graph, Node
from harness.layout.allocation import ANY, dense_strides, is_dense
from harness.layout.box import shape_of


def verify(fusion: Graph, plan: Plan) -> list[str]:
    """Return what would make the result wrong: at most one finding for each step, input and output."""
    program, buffers = plan.program, plan.program.buffers
    if (len(program.inputs), len(program.outputs)) != (len(fusion.inputs), len(fusion.outputs)):
        return ["the plan doesn't have the fusion's inputs and outputs"]
    # A `set` is the tensor that it is given, under another layout.
    origin: dict[int, int] = {}
    for node in fusion.nodes:
        origin[node.index] = origin[node.operands[0].index] if node.op == "set" else node.index
    holds = {name: node.index for name, node in zip(program.inputs, fusion.inputs, strict=True)}
    findings: list[str] = []

    def note(where: str, problems: Iterator[str]) -> None:
        findings.extend(f"{where}: {problem}" for problem in islice(problems, 1))

    for index, (node, buffer) in enumerate(zip(fusion.inputs, plan.inputs, strict=True)):
        note(f"input {index}", _check_boundary(node, buffer, node.dense))
    for step in program.steps:
        if unwritten := [name for name in step.sources if name not in holds]:
            return [*findings, f"{step.result}: reads {unwritten[0]}, which nothing has written"]
        sources, result = [buffers[name] for name in step.sources], buffers[step.result]
        if isinstance(step, Compute):
            node = fusion.nodes[step.node.index]
            holds[step.result] = origin[node.index]
            if [holds[name] for name in step.sources] != [origin[operand.index] for operand in node.operands]:
                problems = iter(["reads other tensors than the fusion's op does"])
            else:
                problems = check_compute(node, step.node, sources, result)
        else:
            holds[step.result] = holds[step.source]
            if (sources[0].shape, sources[0].dtype) != (result.shape, result.dtype):
                problems = iter(["changes the tensor's shape or dtype"])
            elif isinstance(step, Reshard):
                problems = check_reshard(step, *plan.offsets[step.result], sources[0], result)
            else:
                problems = (check_keep if isinstance(step, Keep) else check_copy)(sources[0], result)
        note(step.result, problems)
    for index, (node, buffer) in enumerate(zip(fusion.outputs, plan.outputs, strict=True)):
        if holds.get(buffer.name) != origin[node.index]:
            findings.append(f"output {index}: {buffer.name} doesn't hold {node.name}")
        else:
            note(f"output {index}", _check_boundary(node, buffer, dense=True))
    return findings


def _check_boundary(node: Node, buffer: Buffer, dense: bool) -> Iterator[str]:
    if buffer.sharding != node.sharding:
        yield f"has {buffer.sharding}, but the fusion says {node.sharding}"
    if buffer.staged is not None or buffer.allocation is None or (buffer.dense and not dense):
        yield "isn't laid out as the caller's shards are"
    asked = node.boundary_allocation
    if asked != ANY and buffer.allocation is not None and buffer.allocation != asked:
        shapes = set(map(shape_of, buffer.blocks.values()))
        if not all(is_dense(shape, dense_strides(shape, buffer.allocation), asked) for shape in shapes):
            yield f"has allocation {buffer.allocation}, but the fusion says {asked}"
