"""This module simulates the collectives of every rank in one process."""

from collections import Counter
from collections.abc import Sequence

import torch

from harness.backends.checks import check_transfer
from harness.backends.protocol import Transfer
from harness.backends.reductions import accumulator
from harness.errors import CollectiveMismatchError
from harness.layout.collective import Collective


class SimBackend:
    """The backend in which one process plays all ranks."""

    name = "sim"

    def __init__(self, size: int) -> None:
        self.device = torch.device("cpu")
        self.size = size
        self.ranks = tuple(range(size))

    def run(self, transfers: Sequence[Transfer]) -> None:
        # As in a real library, a rank's nth call on a team meets the nth call of the other members.
        calls: Counter[tuple[int, tuple[int, ...]]] = Counter()
        meetings: dict[tuple[tuple[int, ...], int], dict[int, Transfer]] = {}
        for transfer in transfers:
            check_transfer(transfer, self.size, self.device)
            team = transfer.collective.team
            meetings.setdefault((team, calls[transfer.rank, team]), {})[transfer.rank] = transfer
            calls[transfer.rank, team] += 1
        agreed = [_in_team_order(team, parts) for (team, _), parts in meetings.items()]
        with torch.no_grad():
            for parts in agreed:
                _move(parts[0].collective, parts)


def _in_team_order(team: tuple[int, ...], parts: dict[int, Transfer]) -> list[Transfer]:
    first = next(iter(parts.values()))
    if len(parts) < len(team) or any(
        part.send.dtype != first.send.dtype
        or (part.collective is not first.collective and part.collective != first.collective)
        for part in parts.values()
    ):
        rows = "".join(f"\n  rank {rank}  {_describe(parts.get(rank))}" for rank in team)
        raise CollectiveMismatchError(f"the members of team {list(team)} disagree:{rows}")
    return [parts[rank] for rank in team]


def _describe(part: Transfer | None) -> str:
    return f"{part.collective} counts {list(part.collective.counts)} {part.send.dtype}" if part else "no call"


def _move(collective: Collective, parts: list[Transfer]) -> None:
    sends = [part.send for part in parts]
    if collective.kind == "alltoall":
        pieces = [part.send.split_with_sizes(collective.send_counts(part.rank)) for part in parts]
        for index, part in enumerate(parts):
            part.receive.copy_(torch.cat([row[index] for row in pieces]))
        return
    # Those who send nothing have empty buffers, so one `cat` serves the rooted kinds too.
    whole = _reduce(collective, sends) if collective.op else torch.cat(sends)
    if collective.kind in ("scatter", "reduce_scatter"):
        for part, piece in zip(parts, whole.split_with_sizes(collective.counts), strict=True):
            part.receive.copy_(piece)
        return
    for part in parts:
        if part.receive.numel():
            part.receive.copy_(whole)


def _reduce(collective: Collective, sends: list[torch.Tensor]) -> torch.Tensor:
    combine = torch.maximum if collective.op == "max" else torch.add
    result = sends[0].to(accumulator(sends[0].dtype), copy=True)
    for send in sends[1:]:
        combine(result, send, out=result)
    return result
