"""Telling from what waiting ranks announce that their wait can never end."""

from collections.abc import Mapping
from typing import NamedTuple

from harness.world.wording import rank_table


class WaitState(NamedTuple):
    """What a rank tells the others once it has waited a while. The counts are of messages, by peer."""

    call: str
    awaited: list[int]
    sent: list[int]
    received: list[int]
    #: The rank has reached the end of the turn and will send nothing more in it.
    is_done: bool


def deadlocked_ranks(notices: Mapping[int, WaitState]) -> set[int]:
    """The ranks that wait for one that is done or itself deadlocked, with no message on its way.

    Old notices do no harm: a rank moves on only through a message that these counts would show.
    """
    blocked = set(notices)
    while True:
        still_blocked = {
            rank
            for rank in blocked
            if notices[rank].is_done
            or any(
                peer in blocked and notices[peer].sent[rank] == notices[rank].received[peer]
                for peer in notices[rank].awaited
            )
        }
        if still_blocked == blocked:
            return {rank for rank in blocked if not notices[rank].is_done}
        blocked = still_blocked


def describe_mismatch(lines: dict[int, str]) -> str:
    """The verb and the team are shown only where the callers' own lines don't tell the ranks apart."""
    calls = {rank: line.partition("\0")[0] for rank, line in lines.items()}
    if len(set(calls.values())) < len(set(lines.values())):
        calls = {rank: line.replace("\0", ", as ") for rank, line in lines.items()}
    return f"the ranks made different calls\n{rank_table(calls)}"
