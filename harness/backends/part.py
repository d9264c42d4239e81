"""This module restates a collective as one member's library call sees it, in team indices."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from harness.layout.collective import SINGLE_COUNT_KINDS, Collective


@dataclass(frozen=True, eq=False)
class Part:
    """One member's part. `sends` and `receives` count the elements for each member, in team order.

    Broadcast, reduce and allreduce have one count and leave both empty. A sendrecv is a broadcast in a pair.
    """

    kind: str
    team: tuple[int, ...]
    index: int
    root: int
    op: str | None
    sends: tuple[int, ...]
    receives: tuple[int, ...]
    #: Whether all counts are equal, so that a library's plain call will do in place of its `v` form.
    even: bool
    #: The sum of the collective's counts, which is the same on every member.
    total: int
    #: The line for stuck-rank reports.
    call: str

    @property
    def is_root(self) -> bool:
        return self.index == self.root


def offsets(counts: tuple[int, ...]) -> tuple[int, ...]:
    """Return where each block starts, if blocks of these sizes lie end to end."""
    return tuple(accumulate(counts[:-1], initial=0))


@lru_cache(maxsize=4096)
def part_of(collective: Collective, rank: int, scale: int = 1) -> Part:
    """Return a rank's part. `scale` multiplies the counts, for buffers whose elements were split."""
    kind = "broadcast" if collective.kind == "sendrecv" else collective.kind
    ordered = kind not in SINGLE_COUNT_KINDS
    # Where order means nothing, sorting lets all orders share one library team.
    team = collective.team if ordered else tuple(sorted(collective.team))
    sends, receives = _exchange(collective, rank) if ordered else ((), ())
    return Part(
        kind=kind,
        team=team,
        index=team.index(rank),
        root=0 if collective.root is None else team.index(collective.root),
        op=collective.op,
        sends=tuple(count * scale for count in sends),
        receives=tuple(count * scale for count in receives),
        even=len(set(collective.counts)) == 1,
        total=collective.total * scale,
        call=str(collective),
    )


def _exchange(collective: Collective, rank: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if collective.kind == "alltoall":
        return collective.send_counts(rank), collective.receive_counts(rank)
    counts, root = collective.counts, collective.root
    own = counts[collective.position[rank]]
    own_block = tuple(own if root in (None, peer) else 0 for peer in collective.team)
    all_blocks = counts if root in (None, rank) else (0,) * len(counts)
    return (own_block, all_blocks) if collective.kind.endswith("gather") else (all_blocks, own_block)
