"""Reverse-mode differentiation, which adds ordinary nodes to the fusion."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from typing import Any, Unpack

import torch

from harness.errors import ShardingError
from harness.fusion.builder.basic import BasicOps
from harness.fusion.builder.core import Annotations, recorded
from harness.fusion.dtypes import describe, is_inexact
from harness.fusion.graph import Node
from harness.fusion.ops.placement import placement_as_built
from harness.fusion.ops.table import OPS
from harness.layout.arguments import as_flag
from harness.layout.sharding import Sharding

Tensors = Node | Sequence[Node]


class GradOps(BasicOps):
    """GradOps gives `Fusion` reverse-mode differentiation."""

    @recorded("output", "inputs", "cotangent")
    def grad(
        self, output: Tensors, inputs: Tensors, cotangent: Tensors | None = None, allow_unused: bool = False
    ) -> tuple[Node, ...]:
        """Return the gradient of `output` for each of `inputs`, sharded as that input is.

        `cotangent` is shaped like `output`, and may be left out for a real scalar. With `allow_unused`, an
        input that `output` doesn't depend on gets zeros.
        """
        outputs, primals = self._differentiable(output, "output"), self._differentiable(inputs, "inputs")
        as_flag(allow_unused, "allow_unused")
        self._refuse_ambiguity(outputs, primals)
        forward, passed = list(self.nodes), set()
        terms: dict[Node, list[Node]] = defaultdict(list)
        for t, seed in zip(outputs, self._seeds(outputs, cotangent), strict=True):
            terms[t].append(self._like(seed, t))
        wanted, on_path = {*primals}, {*primals}
        for node in forward:
            if is_inexact(node.dtype) and not on_path.isdisjoint(node.operands):
                on_path.add(node)
        gradients: dict[Node, Node] = {}
        for node in reversed(forward):
            if node not in on_path or not terms[node]:
                continue
            if node in wanted:
                gradients[node] = self._total(terms[node], node, node.sharding.reduced(), lazily=True)
                terms[node] = [gradients[node]]
            if not on_path.isdisjoint(node.operands):
                passed.add(node)
                for operand, term in self._backward(node, terms[node]):
                    if operand in on_path:
                        terms[operand].append(self._like(term, operand))
        for t in primals:
            if t not in gradients and not allow_unused:
                raise ShardingError(
                    f"the output has no gradient for {t.name}, since it doesn't depend on it differentiably; "
                    "allow_unused=True gives zeros"
                )
        results = tuple([self._placed(gradients.get(t) or self._filled(t, 0), t.sharding) for t in primals])
        self._passed.update(dict.fromkeys(results, passed))
        return results

    @recorded("t")
    def detach(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the same values, through which no gradient flows."""
        return self.apply("detach", [self.own(t)], {}, annotations)

    @recorded("t")
    def conj(self, t: Node, **annotations: Unpack[Annotations]) -> Node:
        """Return the complex conjugate of `t`."""
        return self.apply("conj", [self.own(t)], {}, annotations)

    def moved(self, t: Node, sharding: Sharding) -> Node:
        """Return `t` under `sharding`, with no new node if it is already.

        For use inside a `recorded` method.
        """
        return t if t.sharding == sharding else self._placed(t, sharding)

    @cached_property
    def _shortcuts(self) -> dict[Node, tuple[Node, Callable[[Node], Node]]]:
        """A composition's result → its operand, and a gradient rule that replaces those of its nodes."""
        return {}

    @cached_property
    def _passed(self) -> dict[Node, set[Node]]:
        """A gradient → the nodes whose rules made it."""
        return {}

    def _refuse_ambiguity(self, outputs: list[Node], primals: list[Node]) -> None:
        """The slope of y = exp(x) may be written as y or as exp(x), so it has no one derivative by y."""
        needed = {*outputs}
        for node in reversed(self.nodes):
            if node in needed:
                needed.update(node.operands)
                for t in [t for t in primals if t in self._passed[node]] if node in self._passed else ():
                    raise ShardingError(
                        f"gradient {node.name} was taken through {t.name}, so its own gradient for {t.name} "
                        "depends on how the first is written; ask for that of an input"
                    )

    def _backward(self, node: Node, terms: list[Node]) -> list[tuple[Node, Node]]:
        """Each operand of `node` that has a cotangent, with it."""
        if node.op == "set":
            # Terms wait for those of the operand's other readers, so that one collective serves them all.
            return [(node.operands[0], self._total(terms, node, node.sharding.reduced(), lazily=True))]
        computed = placement_as_built(OPS[node.op], node).result.reduced()
        g = self._total(terms, node, computed)
        if node in self._shortcuts:
            operand, shortcut = self._shortcuts[node]
            return [(operand, shortcut(g))]
        rule = OPS[node.op].gradient
        if rule is None:
            raise ShardingError(f"{node.name} is made by {node.op}, which has no gradient")
        pairs = zip(node.args, rule(self, node, g), strict=True)
        return [(arg, term) for arg, term in pairs if isinstance(arg, Node) and term is not None]

    def _total(self, terms: list[Node], primal: Node, wanted: Sharding, lazily: bool = False) -> Node:
        """The sum of `terms`, under `wanted` unless `lazily`. Those that lie alike move as one."""
        alike: dict[Any, list[Node]] = defaultdict(list)
        for term in terms:
            alike[_as_computed(term) if term.dtype == primal.dtype else term].append(term)
        home = wanted if len(alike) == 1 else primal.sharding.reduced()
        sums = [reduce(self.add, group) for group in alike.values()]
        if lazily and len(sums) == 1 and sums[0].dtype == primal.dtype:
            return sums[0]
        # Moving comes before narrowing, which would turn a reduce-scatter into an allreduce.
        sums = [self.moved(t, home) for t in sums]
        total = reduce(self.add, [t if t.dtype == primal.dtype else self.cast(t, primal.dtype) for t in sums])
        return self.moved(total, wanted)

    def _like(self, term: Node, primal: Node) -> Node:
        """Undo broadcasting, and widen to the primal's dtype."""
        if term.dtype != primal.dtype and torch.promote_types(term.dtype, primal.dtype) == primal.dtype:
            term = self.cast(term, primal.dtype)
        added = term.ndim - primal.ndim
        grown = [dim for dim, extent in enumerate(primal.shape, added) if extent != term.shape[dim]]
        if added or grown:
            term = self.sum(term, [*range(added), *grown], keepdim=bool(grown))
        return term if term.shape == primal.shape else self.reshape(term, primal.shape)

    def _seeds(self, outputs: list[Node], cotangent: Tensors | None) -> list[Node]:
        if cotangent is None:
            for t in outputs:
                if t.numel != 1 or t.dtype.is_complex:
                    raise ShardingError(
                        f"{t.name} is {describe(t.dtype, t.shape)}, not a real scalar: it needs a cotangent"
                    )
            return [self._filled(t, 1) for t in outputs]
        seeds = self._differentiable(cotangent, "cotangent")
        if len(seeds) != len(outputs):
            raise ShardingError(f"{len(outputs)} outputs take as many cotangents, not {len(seeds)}")
        for t, seed in zip(outputs, seeds, strict=True):
            if seed.shape != t.shape or seed.dtype.is_complex != t.dtype.is_complex:
                raise ShardingError(
                    f"cotangent {seed.name} is {describe(seed.dtype, seed.shape)}, "
                    f"but its output {t.name} is {describe(t.dtype, t.shape)}"
                )
        return seeds

    def _differentiable(self, given: Any, what: str) -> list[Node]:
        tensors = [self.own(t) for t in (given if isinstance(given, list | tuple) else [given])]
        if not tensors:
            raise ShardingError(f"{what} names no tensor")
        for t in tensors:
            if not is_inexact(t.dtype):
                raise ShardingError(
                    f"{what} has {t.name}, which is {describe(t.dtype, t.shape)}: "
                    "only floating and complex tensors have gradients"
                )
        return tensors

    def _filled(self, like: Node, value: int) -> Node:
        return self.apply("fill", [like], {"value": value}, {})

    def _placed(self, t: Node, sharding: Sharding) -> Node:
        return self.set(t, mesh=sharding.mesh, spec=sharding.spec, partial=sharding.partial or None)


def _as_computed(t: Node) -> Sharding:
    """How `t` lies before any reduction that nobody has asked for yet."""
    while t.op == "add" and not t.annotated and t.operands[-1].sharding == t.sharding:
        t = t.operands[-1]  # a sum of partial terms is partial too
    return t.sharding if t.annotated else placement_as_built(OPS[t.op], t).result
