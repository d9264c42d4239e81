"""`World` is what the rest of the harness knows of the ranks: who this one is, and messages between them."""

from collections.abc import Callable, Sequence
from typing import Protocol

#: Runs on rank 0 with every rank's (label, payload), and makes the answer that all ranks get.
Combine = Callable[[list[tuple[str, bytes]]], bytes]


class World(Protocol):
    """The ranks of this run.

    Each method that talks takes `call`, a line that says what this rank is doing. Ranks whose lines
    differ all raise `CollectiveMismatchError`. Each raises `PeerFailedError` once a rank that it
    waits for has failed, and none waits past the deadline. `team` defaults to every rank; only its
    members call. Only one thread may use a world at a time.
    """

    rank: int
    size: int
    local_rank: int
    local_size: int
    #: The IP address at which the other ranks reach this one. Loopback when all share a host.
    address: str
    #: Rises on every rank after a failure. Teams made in an earlier epoch must not be used again.
    epoch: int
    #: Seconds that one wait may take. None where something else keeps the deadline.
    timeout: float | None

    def __hash__(self) -> int:
        """A world is hashed by identity, so that what is opened on it can be cached."""

    def agree(self, call: str, team: Sequence[int] | None = None) -> None:
        """Wait until all members are making this same call. All get past it or none does."""

    def allgather(self, call: str, payload: bytes, team: Sequence[int] | None = None) -> list[bytes]:
        """Return every member's payload, in team order."""

    def gather(self, call: str, payload: bytes) -> list[bytes]:
        """Return every rank's payload on rank 0, and an empty list on the others."""

    def broadcast(self, call: str, payload: bytes = b"") -> bytes:
        """Return rank 0's payload."""

    def wait(self, done: Callable[[], bool], call: str, team: Sequence[int]) -> None:
        """Poll `done`, yielding the CPU, until it is true. `call` and `team` go into stuck-rank reports."""

    def announce_failure(self, reason: str = "failed") -> None:
        """Tell the others that this rank makes no more calls in this round. An empty reason blames nobody."""

    def end_round(
        self, label: str, payload: bytes = b"", combine: Combine | None = None, *, failed: bool = False
    ) -> bytes:
        """End the round on all ranks together, and return what `combine` makes of their payloads.

        If any rank failed or was cut off in a call, the epoch rises and the failure callbacks run.
        """

    def on_failure(self, callback: Callable[[], None]) -> None:
        """Run `callback` on every rank after each failure, before the next test, to let go of teams."""

    def on_close(self, callback: Callable[[], None]) -> None:
        """Run `callback` at a clean shutdown while all ranks still talk, last registered first."""
