"""Makes every collective's two buffers comply, in one shared order, and never changes a logical shape.

Inputs, outputs and annotated tensors keep their allocations. Any other buffer is given the order that
suits its collective, which is free. Where no order suits, one copy packs or unpacks a staging buffer:

    x (0, 1) ── allgather on dim 1 ──► staging: [rank][0][1] ── copy ──► y (0, 1)
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.compiler.compliance import Side
from harness.compiler.program import Compute, Copy, Keep, Pass, Program, Reshard, Step, unused_name
from harness.fusion.ops.table import OPS
from harness.layout.allocation import Order, row_major, with_outermost

#: How many later reshards have a say in the order of one.
_LOOKAHEAD = 2


class Choice(NamedTuple):
    """A Choice is one memory order for a reshard, with the layout copies that it needs."""

    copies: int
    #: Whether an op has to write in an order that isn't its own. This only breaks ties.
    strains: bool
    order: Order
    packs: bool
    unpacks: bool


class ReorderShardedAxisPass(Pass):
    """This pass lays out each collective's buffers as the collective needs, with copies where it must."""

    def run(self, program: Program) -> Program:
        """Return `program` with buffers that every collective can use as they lie."""
        return _Reordering(program).result()


class _Reordering:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.buffers = dict(program.buffers)
        self.readers = program.consumers()
        self.kept_from = {step.result: step.source for step in program.steps if isinstance(step, Keep)}
        #: The order that a free buffer would have if nothing were asked of it.
        self.natural: dict[str, Order] = {}
        self._sides: dict[tuple[Reshard, bool], Side] = {}
        self._complies: dict[tuple[Reshard, bool, Order], bool] = {}

    def result(self) -> Program:
        steps: list[Step] = []
        for step in self.program.steps:
            steps += self._comply(step) if isinstance(step, Reshard) else [step]
            self.natural[step.result] = self._natural_order(steps[-1])
        for name in self.program.outputs:
            self._settle(name, self._order(name))
        return replace(self.program, buffers=self.buffers, steps=tuple(steps))

    def _comply(self, step: Reshard) -> list[Step]:
        choice = self._best(step, self._given(step.source), self.natural.get(step.source), _LOOKAHEAD)
        source, result = step.source, step.result
        if choice.packs:
            source = self._staging(step, True, choice.order)
        else:
            self._settle(source, self._given(source) or choice.order)
        if choice.unpacks:
            result = self._staging(step, False, choice.order)
        else:
            self._settle(result, choice.order)
        return [
            *([Copy(step.source, source)] if choice.packs else []),
            replace(step, source=source, result=result),
            *([Copy(result, step.result)] if choice.unpacks else []),
        ]

    def _best(self, step: Reshard, given: Order | None, natural: Order | None, lookahead: int) -> Choice:
        """The cheapest order for the collectives, if the source has the order `given` or is free."""
        asked = self.buffers[step.result].allocation
        best = None
        for order in self._candidates(step, [given, asked, natural], lookahead):
            packs = not self._fits(step, True, given or order, order)
            unpacks = not self._fits(step, False, asked or order, order)
            later = 0 if asked else self._later_copies(step.result, None if unpacks else order, lookahead)
            strains = given is None and not packs and order != natural
            choice = Choice(packs + unpacks + later, strains, order, packs, unpacks)
            if best is None or choice[:2] < best[:2]:
                best = choice
            if best[:2] == (0, False):
                break
        assert best is not None
        return best

    def _later_copies(self, name: str, order: Order | None, lookahead: int) -> int:
        copies = 0
        for reader in self.readers[name] if lookahead else ():
            if isinstance(reader, Reshard):
                copies += self._best(reader, order, None, lookahead - 1).copies
            elif isinstance(reader, Keep) and (asked := self.buffers[reader.result].allocation):
                copies += order not in (None, asked)
            elif isinstance(reader, Keep):
                copies += self._later_copies(reader.result, order, lookahead - 1)
        return copies

    def _candidates(self, step: Reshard, known: list[Order | None], lookahead: int) -> Iterator[Order]:
        later = self._later_orders(step.result, lookahead)
        bases = [order for order in (*known, *later) if order is not None]
        bases.append(row_major(len(self.buffers[step.source].shape)))
        cuts = [(), self._side(step, False).cut_dims, self._side(step, True).cut_dims]
        return iter(dict.fromkeys([with_outermost(base, dims) for dims in cuts for base in bases]))

    def _later_orders(self, name: str, lookahead: int) -> list[Order | None]:
        orders: list[Order | None] = []
        for reader in self.readers[name] if lookahead else ():
            if not isinstance(reader, Compute):
                orders += [
                    self.buffers[reader.result].allocation,
                    *self._later_orders(reader.result, lookahead - 1),
                ]
            if isinstance(reader, Reshard):
                sides = self._side(reader, True), self._side(reader, False)
                orders += [with_outermost(self._order(name), side.cut_dims) for side in sides]
        return orders

    def _fits(self, step: Reshard, sending: bool, allocation: Order, order: Order) -> bool:
        """Whether one side complies under `allocation`, with its boxes laid out as in `order`."""
        side, key = self._side(step, sending), (step, sending, allocation)
        if key not in self._complies:
            buffer = self.buffers[step.source if sending else step.result]
            self._complies[key] = side.offsets(buffer, allocation) is not None
        return self._complies[key] and side.reads_alike(allocation, order)

    def _side(self, step: Reshard, sending: bool) -> Side:
        if (step, sending) not in self._sides:
            self._sides[step, sending] = Side(step, sending)
        return self._sides[step, sending]

    def _staging(self, step: Reshard, sending: bool, order: Order) -> str:
        like = self.buffers[step.source if sending else step.result]
        name, staged = unused_name(like.name, self.buffers), self._side(step, sending).staging()
        self.buffers[name] = replace(like, name=name, allocation=order, dense=True, staged=staged)
        return name

    def _given(self, name: str) -> Order | None:
        """A buffer's order, unless it is free. A part that was kept has the order of its whole."""
        while self.buffers[name].allocation is None and name in self.kept_from:
            name = self.kept_from[name]
        return self.buffers[name].allocation

    def _order(self, name: str) -> Order:
        return self._given(name) or self.natural.get(name) or row_major(len(self.buffers[name].shape))

    def _settle(self, name: str, order: Order) -> None:
        if self.buffers[name].allocation is None:
            self.buffers[name] = replace(self.buffers[name], allocation=order)

    def _natural_order(self, step: Step) -> Order:
        """A result follows its first operand's order, where that operand has all of its dims."""
        source = self._order(step.sources[0])
        if not isinstance(step, Compute):
            return source
        node = step.node
        if labelling := OPS[node.op].labels:
            labels = labelling(node.operands, node.attrs, node.shape)
            ordered = [labels.operands[0][dim] for dim in source]
            if all(label is not None and label in ordered for label in labels.result):
                return tuple(sorted(range(node.ndim), key=lambda dim: ordered.index(labels.result[dim])))
        return row_major(node.ndim)
