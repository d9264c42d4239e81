"""With its passes, nvFuser prints no collectives. But both of its paths lower a resharding by the same
function, so the other path can be asked what it makes of a small fusion with that resharding alone.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from harness.errors import NotExpressibleError, RefusedError
from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.audit.reshards import Reshard
from harness.executors.protocol import Finding, PlanReport
from harness.fusion.builder import Fusion
from harness.fusion.graph import Graph
from harness.layout.sharding import Entry

#: The audit of a fusion without the passes.
Lower = Callable[[Graph], PlanReport]


class Replayed(NamedTuple):
    """A `Replayed` says what became of one resharding that was lowered alone."""

    #: Its collectives, or why it has none, as lines of text.
    notes: list[str]
    remarks: Sequence[Remark]
    refusal: str | None = None


_UNREAD = Replayed(["its teams can't be read"], [Unaudited("the teams of a resharding can't be read")])


class _Cut(NamedTuple):
    """A dim as long as one mesh axis, which is all that the other path can shard."""

    extent: int
    before: Entry
    after: Entry
    reduced: bool


def replayed(reshard: Reshard, lower: Lower) -> Replayed:
    """Lower `reshard` alone, and return what the audit of that finds."""
    fusion = _alone(reshard)
    if fusion is None:
        return _UNREAD
    try:
        report = lower(fusion)
    except NotExpressibleError:
        return _UNREAD
    except RefusedError as error:
        return Replayed([f"lowered alone, {error}"], [], str(error))
    findings = [
        reshard.finding(one.kind, one.partition(": ")[2] or one) for one in map(Finding.of, report.findings)
    ]
    return Replayed([f"lowered alone: {collective}" for collective in report.collectives or ()], findings)


def _alone(reshard: Reshard) -> Fusion | None:
    old, new = reshard.sender.mesh, reshard.receiver.mesh
    # A dim that is scattered comes first, and then one that is gathered, so that the buffers comply.
    cuts = sorted(_cuts(reshard), key=lambda cut: (bool(cut.before), bool(cut.after)))
    if not old or not new or any(cut.after and new.axis_size(*cut.after) != cut.extent for cut in cuts):
        return None
    f = Fusion()
    t = f.input([*[cut.extent for cut in cuts], 2], mesh=old, spec=[cut.before for cut in cuts])
    spec = [cut.after for cut in cuts if not cut.reduced]
    reduced = [dim for dim, cut in enumerate(cuts) if cut.reduced]
    f.output(f.sum(t, reduced, mesh=new, spec=spec) if reduced else f.set(t, mesh=new, spec=spec))
    return f


def _cuts(reshard: Reshard) -> Iterator[_Cut]:
    for dim, (old, new) in enumerate(zip(reshard.sender.dims, reshard.targets, strict=True)):
        for axis in old.axes:
            yield _Cut(reshard.sender.parts((axis,)), (axis,), (axis,) * (axis in new.axes), new.reduced)
        for axis in reshard.scattered(dim):
            yield _Cut(reshard.receiver.parts((axis,)), (), (axis,), reduced=False)
