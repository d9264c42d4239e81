"""A script is a fusion as the builder calls that make it: plain data, to send to a process or to edit."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from harness.errors import ShardingError
from harness.fusion.builder import Fusion
from harness.fusion.graph import Graph, Node


@dataclass(frozen=True)
class Ref:
    """A reference to a tensor by its name."""

    name: str


@dataclass(frozen=True)
class Line:
    """One builder call."""

    name: str
    op: str
    #: By parameter name, annotations included.
    arguments: Mapping[str, Any]

    @property
    def operands(self) -> list[Ref]:
        return list(_refs_in(tuple(self.arguments.values())))

    def changed(self, **changes: Any) -> "Line":
        """With these arguments, less those that are None."""
        arguments = {**self.arguments, **changes}
        return replace(self, arguments={key: value for key, value in arguments.items() if value is not None})


@dataclass(frozen=True)
class Script:
    """The builder calls and the outputs of one fusion."""

    lines: tuple[Line, ...]
    outputs: tuple[Ref, ...]
    seed: int = 0

    @staticmethod
    def of(fusion: Graph) -> "Script":
        def ref(node: Node) -> Ref:
            return Ref(node.name)

        lines = [
            Line(call.name, call.op, {**_mapped(call.arguments, Node, ref), **call.annotations})
            for call in fusion.calls
        ]
        return Script(tuple(lines), tuple(map(ref, fusion.outputs)), fusion.seed)

    def build(self) -> Fusion:
        """The tensors are named afresh, in order."""
        fusion = Fusion(self.seed)
        nodes: dict[Ref, Node] = {}

        def node_of(ref: Ref) -> Node:
            if ref not in nodes:
                raise ShardingError(f"no line makes {ref.name}")
            return nodes[ref]

        for line in self.lines:
            made = getattr(fusion, line.op)(**_mapped(line.arguments, Ref, node_of))
            if isinstance(made, Node):
                nodes[Ref(line.name)] = made
            else:
                nodes |= {Ref(f"{line.name}.{number}"): node for number, node in enumerate(made)}
        for output in self.outputs:
            fusion.output(node_of(output))
        return fusion

    def with_line(self, line: Line) -> "Script":
        """`line` takes the place of the one with its name."""
        return self.with_each(lambda old: line if old.name == line.name else old)

    def with_each(self, change: Callable[[Line], Line]) -> "Script":
        return replace(self, lines=tuple(map(change, self.lines)))

    def redirected(self, old: Ref, new: Ref) -> "Script":
        """Whatever read `old` reads `new`."""

        def follow(ref: Ref) -> Ref:
            return new if ref == old else ref

        script = self.with_each(lambda line: replace(line, arguments=_mapped(line.arguments, Ref, follow)))
        return replace(script, outputs=tuple(map(follow, self.outputs)))

    def pruned(self) -> "Script":
        """Without the lines that no output needs."""
        needed, kept = set(self.outputs), []
        for line in reversed(self.lines):
            if any(ref.name.partition(".")[0] == line.name for ref in needed):
                kept.append(line)
                needed.update(line.operands)
        return replace(self, lines=tuple(reversed(kept)))


def _mapped(value: Any, kind: type, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, tuple):
        return tuple([_mapped(item, kind, change) for item in value])
    if isinstance(value, dict):
        return {key: _mapped(item, kind, change) for key, item in value.items()}
    return change(value) if isinstance(value, kind) else value


def _refs_in(value: Any) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _refs_in(item)
