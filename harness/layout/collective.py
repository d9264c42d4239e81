"""One collective over one team, as plain data that every member holds alike."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

KINDS = (
    "gather",
    "allgather",
    "scatter",
    "broadcast",
    "reduce",
    "allreduce",
    "reduce_scatter",
    "alltoall",
    "sendrecv",
)
REDUCING_KINDS = ("reduce", "allreduce", "reduce_scatter")


@dataclass(frozen=True)
class Collective:
    """`team` holds world ranks in mesh order, an outside root last. `root` is a world rank.

    `counts` are numbers of elements, and any may be zero:

    - gather, allgather, scatter, reduce_scatter: one for each member, in team order;
    - alltoall: one for each pair, at `sender * len(team) + receiver`;
    - broadcast, reduce, allreduce, sendrecv: a single one.

    The root of a broadcast or a sendrecv only sends. Every member of a reduction contributes, and
    `op` is then "sum" or "max".
    """

    kind: str
    team: tuple[int, ...]
    root: int | None = None
    counts: tuple[int, ...] = ()
    op: str | None = None

    @cached_property
    def position(self) -> dict[int, int]:
        """World rank → index in the team."""
        return {rank: index for index, rank in enumerate(self.team)}

    @cached_property
    def total(self) -> int:
        return sum(self.counts)

    def send_counts(self, rank: int) -> tuple[int, ...]:
        """What `rank` sends to each member of an alltoall."""
        start = self.position[rank] * len(self.team)
        return self.counts[start : start + len(self.team)]

    def receive_counts(self, rank: int) -> tuple[int, ...]:
        """What `rank` receives from each member of an alltoall."""
        return self.counts[self.position[rank] :: len(self.team)]

    def send_size(self, rank: int) -> int:
        """The length of the buffer that `rank` sends from."""
        if self.kind in ("gather", "allgather"):
            return self.counts[self.position[rank]]
        if self.kind == "alltoall":
            return sum(self.send_counts(rank))
        return self.total if self.kind in REDUCING_KINDS or rank == self.root else 0

    def receive_size(self, rank: int) -> int:
        """The length of the buffer that `rank` receives into."""
        if self.kind in ("scatter", "reduce_scatter"):
            return self.counts[self.position[rank]]
        if self.kind == "alltoall":
            return sum(self.receive_counts(rank))
        if self.kind in ("gather", "reduce"):
            return self.total if rank == self.root else 0
        return 0 if rank == self.root else self.total

    def __str__(self) -> str:
        op = f"({self.op})" if self.op else ""
        root = "" if self.root is None else f" root {self.root}"
        return f"{self.kind}{op} team {_format_team(self.team)}{root}"


def _format_team(team: tuple[int, ...]) -> str:
    """A long team is shortened only where that loses nothing."""
    if len(team) > 32 and len({b - a for a, b in pairwise(team)}) == 1:
        return f"[{team[0]}, {team[1]}, … {team[-1]}]"
    return str(list(team))
