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
ROOTED_KINDS = ("gather", "scatter", "broadcast", "reduce", "sendrecv")
SINGLE_COUNT_KINDS = ("broadcast", "reduce", "allreduce", "sendrecv")
#: These send each block straight to its owner. The others pass data on, as round a ring.
DIRECT_KINDS = ("gather", "scatter", "alltoall")


@dataclass(frozen=True)
class Collective:
    """A Collective is one call of a communication library by one team.

    `team` holds world ranks in mesh order, an outside root last. `root` is a world rank.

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
        """Return each member's index in the team, by world rank."""
        return {rank: index for index, rank in enumerate(self.team)}

    @cached_property
    def total(self) -> int:
        """Return the sum of the counts."""
        return sum(self.counts)

    def send_counts(self, rank: int) -> tuple[int, ...]:
        """Return what `rank` sends to each member of an alltoall."""
        start = self.position[rank] * len(self.team)
        return self.counts[start : start + len(self.team)]

    def receive_counts(self, rank: int) -> tuple[int, ...]:
        """Return what `rank` receives from each member of an alltoall."""
        return self.counts[self.position[rank] :: len(self.team)]

    def send_size(self, rank: int) -> int:
        """Return the length of the buffer that `rank` sends from."""
        if self.kind in ("gather", "allgather"):
            return self.counts[self.position[rank]]
        if self.kind == "alltoall":
            return sum(self.send_counts(rank))
        return self.total if self.kind in REDUCING_KINDS or rank == self.root else 0

    def receive_size(self, rank: int) -> int:
        """Return the length of the buffer that `rank` receives into."""
        if self.kind in ("scatter", "reduce_scatter"):
            return self.counts[self.position[rank]]
        if self.kind == "alltoall":
            return sum(self.receive_counts(rank))
        if self.kind in ("gather", "reduce"):
            return self.total if rank == self.root else 0
        return 0 if rank == self.root else self.total

    def broken_rule(self) -> str | None:
        """Return why no library could run this collective, or None if one could."""
        kind, size = self.kind, len(self.team)
        if kind not in KINDS:
            return f"the kind must be one of {', '.join(KINDS)}"
        if not size or len(self.position) < size:
            return "a team holds distinct ranks"
        if kind == "sendrecv" and size != 2:
            return "a sendrecv is one pair of ranks"
        if kind in ROOTED_KINDS and self.root not in self.position:
            return "the root must be a member of the team"
        if kind not in ROOTED_KINDS and self.root is not None:
            return f"{kind} takes no root"
        if kind in REDUCING_KINDS and self.op not in ("sum", "max"):
            return 'the op must be "sum" or "max"'
        if kind not in REDUCING_KINDS and self.op is not None:
            return f"{kind} takes no op"
        wanted = count_of_counts(kind, size)
        if len(self.counts) != wanted or min(self.counts) < 0:
            return f"it takes {wanted} count(s), none negative, and got {list(self.counts)}"
        return None

    def __str__(self) -> str:
        op = f"({self.op})" if self.op else ""
        root = "" if self.root is None else f" root {self.root}"
        return f"{self.kind}{op} team {_format_team(self.team)}{root}"


def count_of_counts(kind: str, team_size: int) -> int:
    """Return how many counts a collective of this kind takes."""
    return 1 if kind in SINGLE_COUNT_KINDS else team_size**2 if kind == "alltoall" else team_size


def _format_team(team: tuple[int, ...]) -> str:
    """A long team is shortened only where that loses nothing."""
    if len(team) > 32 and len({b - a for a, b in pairwise(team)}) == 1:
        return f"[{team[0]}, {team[1]}, … {team[-1]}]"
    return str(list(team))
