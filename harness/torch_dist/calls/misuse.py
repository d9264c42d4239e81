"""A misuse is what the checker found, as plain data, and the message that it makes."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.layout.naming import name_ranks
from harness.torch_dist.calls.record import Call, Site
from harness.world.wording import fold

DISAGREEMENT, BUFFER, IN_FLIGHT, DEADLOCK, AUTOGRAD = (
    "disagreement",
    "buffer",
    "in flight",
    "deadlock",
    "autograd",
)


class Row(NamedTuple):
    """A row says what one rank did, and where."""

    rank: int
    what: str
    site: Site | None = None


class Misuse(NamedTuple):
    """A misuse of torch.distributed."""

    kind: str
    headline: str
    rows: tuple[Row, ...]
    #: The ranks at fault. Empty where the evidence singles none out.
    culprits: tuple[int, ...] = ()
    advice: str = ""

    @property
    def reporter(self) -> int:
        """The rank whose traceback is shown."""
        return self.rows[0].rank if self.kind == DEADLOCK or not self.culprits else self.culprits[0]

    def is_like(self, other: "Misuse") -> bool:
        """Return whether both are the same misuse by the same lines, on whichever ranks."""
        return self.kind == other.kind and [row.site for row in self.rows] == [row.site for row in other.rows]

    def to_json(self) -> str:
        return json.dumps(self)

    @staticmethod
    def from_json(text: str) -> "Misuse":
        kind, headline, rows, culprits, advice = json.loads(text)
        rows = [Row(rank, what, site and Site(*site)) for rank, what, site in rows]
        return Misuse(kind, headline, tuple(rows), tuple(culprits), advice)

    def as_data(self) -> dict[str, Any]:
        """Return the misuse as `fusion-harness check --json` prints it."""
        calls = [{"rank": rank, "what": what, **(site or Site())._asdict()} for rank, what, site in self.rows]
        fields = {"kind": self.kind, "headline": self.headline, "culprits": list(self.culprits)}
        return fields | {"calls": calls, "message": str(self)}

    def __str__(self) -> str:
        by_rank: dict[int, tuple[tuple[str, Site | None], ...]] = {}
        for rank, what, site in self.rows:
            by_rank[rank] = (*by_rank.get(rank, ()), (what, site))
        folded = [(name_ranks(ranks), entries) for entries, ranks in fold(by_rank).items()]
        width = max(len(names) for names, _ in folded)
        lines = [self.headline]
        for names, entries in folded:
            for index, (what, site) in enumerate(entries):
                lines.append(f"  {'' if index else names:<{width}}  {what}")
                if site is not None:
                    lines.append(f"  {'':<{width}}    at {site}")
        return "\n".join([*lines, f"  {self.advice}"] if self.advice else lines)


def rows_of(calls: Mapping[int, Call]) -> tuple[Row, ...]:
    """Return a row for each rank's call."""
    return tuple([Row(rank, str(call), call.site) for rank, call in sorted(calls.items())])


def misuse_on(rank: int, kind: str, headline: str, call: Call, advice: str, *later: Row) -> Misuse:
    """Return a misuse that one rank commits alone."""
    return Misuse(kind, f"rank {rank} {headline}", (*rows_of({rank: call}), *later), (rank,), advice)
