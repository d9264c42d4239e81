"""The first op of a fusion whose result is wrong."""

from collections.abc import Mapping
from dataclasses import replace

from harness.fusion.graph import Node
from harness.validation.actual_expected import Actual, Expected
from harness.validation.checks import check_outputs
from harness.validation.diagnosis.lineage import Lineage
from harness.validation.verdict import Failure

#: Node → rank → shard, for the nodes that the executor shows.
Shown = Mapping[Node, Mapping[int, Actual]]


def first_divergence(
    lineage: Lineage, output: Expected, shown: Shown
) -> tuple[Node, Expected, Failure] | None:
    """Return the first node whose shards are wrong, with what it should be and its failure."""
    for node in reversed(lineage.ancestors):
        if not shown.get(node) or node not in lineage.estimates:
            continue
        wanted = replace(
            output,
            label=node.name,
            reference=lineage.estimates[node],
            dtype=node.dtype,
            sharding=node.sharding,
            allocation=None,
        )
        failure = check_outputs([wanted], {rank: [shard] for rank, shard in shown[node].items()}).failure
        if failure and not failure.is_unchecked:
            return node, wanted, failure
    return None


def divergence_line(node: Node, shown: Shown) -> str:
    """Return the line of a message that names the first wrong op."""
    hidden = [operand for operand in node.operands if operand.op != "input" and not shown.get(operand)]
    before = "".join(f", or {_statement(operand)}, which can't be seen" for operand in hidden)
    return f"first op to diverge: {_statement(node)}{before}"


def _statement(node: Node) -> str:
    args = [arg.name if isinstance(arg, Node) else repr(arg) for arg in node.args]
    return f"{node.name} = {node.op}({', '.join(args)})"
