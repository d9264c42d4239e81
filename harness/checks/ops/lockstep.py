"""This module decides which ranks may go on into their next collective.

Every rank says what it is about to do. A collective starts only when its whole team has come to it with
buffers that fit, so a rank that raised leaves no other waiting, and the groups stay fit for the next case.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Waiting(NamedTuple):
    """This says at which collective a rank waits."""

    team: tuple[int, ...]
    #: The collective and its buffers, in words that must be the same on all members.
    what: str


class Standstill(NamedTuple):
    """A standstill says why the ranks that are at a collective can't go on."""

    reason: str
    #: Whether the collective needs ranks outside the mesh, which says nothing against the op.
    is_off_mesh: bool = False


def ready_teams(waiting: Mapping[int, Waiting]) -> list[tuple[int, ...]]:
    """Return the teams whose members have all come to the same collective."""
    calls = dict.fromkeys(waiting.values())
    return [call.team for call in calls if all(waiting.get(member) == call for member in call.team)]


def standstill(waiting: Mapping[int, Waiting], mesh_size: int) -> Standstill:
    """Return what to report when some ranks wait and no team is ready."""
    rank, call = min(waiting.items())
    if max(call.team) >= mesh_size:
        return Standstill("it calls a collective of all ranks, and the mesh has only some", is_off_mesh=True)
    other = next(member for member in call.team if waiting.get(member) != call)
    instead = f"calls {waiting[other].what}" if other in waiting else "never joins it"
    return Standstill(f"the ranks would hang: rank {rank} calls {call.what}, and rank {other} {instead}")
