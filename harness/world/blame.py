"""This module chooses whose error to report when ranks end the same piece of work differently."""

import json
from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from harness.errors import DeadlineError, NotExpressibleError, PeerFailedError, RefusedError, UncheckedError
from harness.world.protocol import World


class Blame(IntEnum):
    """How much one rank's ending explains the others'. A higher one explains more."""

    NONE = 0
    STOPPED_WAITING = 1
    TIMED_OUT = 2
    DECLINED = 3
    FAILED = 4

    @staticmethod
    def of(error: BaseException | None) -> "Blame":
        """Return the blame for a rank that raised `error`, or nothing."""
        if error is None:
            return Blame.NONE
        if isinstance(error, PeerFailedError):
            return Blame.STOPPED_WAITING
        if isinstance(error, DeadlineError):
            return Blame.TIMED_OUT
        is_declined = isinstance(error, RefusedError | NotExpressibleError | UncheckedError)
        return Blame.DECLINED if is_declined else Blame.FAILED


def guilty_rank(blames: Mapping[int, int]) -> int:
    """Return the lowest of the ranks with the most blame."""
    return max(sorted(blames), key=blames.__getitem__)


def end_round_with(
    world: World, label: str, result: Any, error: BaseException | None, *, failed: bool = False
) -> Any:
    """End the round, and give all ranks the guilty rank's JSON-able `result`, or rank 0's if none raised."""

    def choose(entries: list[tuple[str, bytes]]) -> bytes:
        return entries[guilty_rank({rank: data[0] for rank, (_, data) in enumerate(entries)})][1][1:]

    if error is not None:
        world.announce_failure()
    payload = bytes([Blame.of(error)]) + json.dumps(result).encode()
    return json.loads(world.end_round(label, payload, choose, failed=failed))
