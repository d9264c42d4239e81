"""A fusion as the steps that another system runs: its own op where it has one, our expansion otherwise."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from harness.fusion.builder.core import RECIPES
from harness.fusion.graph import Attrs, Call, Graph, Node, tensors_in


class Step(NamedTuple):
    """`results = op(*args, **attrs)`, where tensors are nodes."""

    op: str
    args: tuple[Any, ...]
    attrs: Attrs
    results: tuple[Node, ...]

    @property
    def operands(self) -> list[Node]:
        return tensors_in((*self.args, *self.attrs.values()))


def steps_of(fusion: Graph, takes_whole: Callable[[Call], bool]) -> list[Step]:
    """What the outputs need, inputs aside. A call that the system `takes_whole` stays one step.

    Such a step has the builder method's arguments, all by name. Any other is one node of the op table.
    """
    needed = set(fusion.outputs)
    backwards: list[Step] = []
    for call in reversed(fusion.calls):
        is_whole = takes_whole(call) and needed.isdisjoint(set(call.nodes) - set(call.results))
        steps = [_whole(call)] if is_whole else [Step(n.op, n.args, n.attrs, (n,)) for n in call.nodes]
        for step in reversed(steps):
            if step.op != "input" and not needed.isdisjoint(step.results):
                backwards.append(step)
                needed.update(step.operands)
    return backwards[::-1]


def nodes_of(fusion: Graph, steps: Sequence[Step]) -> list[Node]:
    """The tensors that the system gets to hold."""
    return [*fusion.inputs, *[node for step in steps for node in step.results]]


def _whole(call: Call) -> Step:
    parameters = RECIPES[call.op].signature.parameters.values()
    defaults = {one.name: one.default for one in parameters if one.default is not one.empty}
    return Step(call.op, (), {**defaults, **call.arguments}, call.results)
