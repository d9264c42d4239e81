"""This module detects deadlocks from the wait states that blocked ranks send each other."""

from collections.abc import Mapping
from typing import NamedTuple

from harness.world.wording import rank_table


class WaitState(NamedTuple):
    """What a rank tells the others once it has waited a while. The counts are of messages, by peer."""

    call: str
    awaited: list[int]
    sent: list[int]
    received: list[int]
    #: The rank has reached the end of the round and will send nothing more in it.
    is_done: bool


def deadlocked_ranks(waits: Mapping[int, WaitState]) -> set[int]:
    """The ranks that wait for one that is done or itself deadlocked, with no message on its way.

    Old wait states do no harm: a rank moves on only through a message that these counts would show.
    """
    blocked = set(waits)
    while True:
        still_blocked = {
            rank
            for rank in blocked
            if waits[rank].is_done
            or any(
                peer in blocked and waits[peer].sent[rank] == waits[rank].received[peer]
                for peer in waits[rank].awaited
            )
        }
        if still_blocked == blocked:
            return {rank for rank in blocked if not waits[rank].is_done}
        blocked = still_blocked


def describe_mismatch(lines: dict[int, str]) -> str:
    """Return a table of who called what. Verb and team are shown only where the lines alone are equal."""
    calls = {rank: line.partition("\0")[0] for rank, line in lines.items()}
    if len(set(calls.values())) < len(set(lines.values())):
        calls = {rank: line.replace("\0", ", as ") for rank, line in lines.items()}
    return f"the ranks made different calls\n{rank_table(calls)}"
