"""Faults in turning a reshard into collectives, and in finding their buffers in memory."""

from dataclasses import replace
from typing import Any

from harness.compiler.program import Buffer, Route, Run
from harness.compiler.routing.routes import Blocks, Hop, Team
from harness.layout.box import Box, volume
from harness.mutation.fault import LOWERING, Patch, around, fault
from harness.validation.diagnosis import causes

_ROUTES = "harness.compiler.routing.routes"


@fault(LOWERING, causes.ALLOCATION_ORDER, "NVIDIA/Fuser#3900")
def inner_axis_as_outermost() -> list[Patch]:
    """Blocks that fill a buffer are taken to lie end to end, whichever dim they are cut along."""

    def offset(original: Any, block: Box, order: Any, run: Run) -> Any:
        return 0 if sum(map(volume, run)) == volume(block) else original(block, order, run)

    return [around("harness.compiler.compliance._offset_in_block", offset)]


@fault(LOWERING, causes.GAPS, "pytorch/pytorch#158903")
def gaps_ignored() -> list[Patch]:
    """A view with gaps goes to a collective as if it were dense."""

    def offsets(original: Any, self: Any, buffer: Buffer, order: Any) -> Any:
        return original(self, replace(buffer, dense=True), order)

    return [around("harness.compiler.compliance.Side.offsets", offsets)]


@fault(LOWERING, causes.REDUCTION, "pytorch/pytorch#172041")
def maximum_lowered_as_sum() -> list[Patch]:
    """Every reduction becomes a sum."""

    def route(original: Any, team: Team, where: Any, op: str, *root: int) -> Any:
        return original(team, where, "sum", *root)

    return [around(f"{_ROUTES}.{kind}", route) for kind in ("reduce", "reduce_scatter")]


@fault(LOWERING, causes.RANK_ORDER)
def scatter_team_sorted() -> list[Patch]:
    """A scatter lays its blocks out in mesh order, but names its team in sorted order."""

    def scatter(original: Any, team: Team, wanted: Blocks, root: int) -> Any:
        right: Route = original(team, wanted, root)
        return replace(right, collective=original(tuple(sorted(team)), wanted, root).collective)

    return [around(f"{_ROUTES}.scatter", scatter)]


@fault(LOWERING, causes.UNWRITTEN)
def own_part_not_copied() -> list[Patch]:
    """In an exchange, nothing copies the part that a rank already holds."""

    def exchange(original: Any, *args: Any) -> Hop:
        right: Hop = original(*args)
        return right._replace(kept={}) if right.routes else right

    return [around("harness.compiler.routing.moves.exchange", exchange)]


@fault(LOWERING, causes.MISSING)
def second_axis_not_reduced() -> list[Patch]:
    """An allreduce over two mesh axes runs only along the last."""

    def in_place(original: Any, shape: Any, source: Any, axes: list[str], scattered: Any, slices: Any) -> Any:
        right: list[Hop] = original(shape, source, axes, scattered, slices)
        if len(axes) < 2 or any(scattered):
            return right
        return [right[0]._replace(routes=original(shape, source, axes[-1:], scattered, slices)[0].routes)]

    return [around("harness.compiler.routing.reductions._in_place", in_place)]


@fault(LOWERING, causes.WRONG_BLOCK)
def send_offset_dropped() -> list[Patch]:
    """Each send reads from the start of its sender's buffer, wherever its part lies."""

    def locate(original: Any, *args: Any) -> Any:
        sending, receiving = original(*args)
        return [dict.fromkeys(offsets, 0) for offsets in sending], receiving

    return [around("harness.compiler.lowering._locate", locate)]
