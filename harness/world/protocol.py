"""The control plane as the rest of the harness sees it: who am I, and messages between ranks."""

from collections.abc import Callable, Sequence
from typing import Protocol


class World(Protocol):
    """The ranks of this run.

    Each method that talks takes `call`, a line that says what this rank is doing. Ranks whose lines
    differ all raise `CollectiveMismatchError`. Each raises `PeerFailedError` once a rank that it
    waits for has failed, and none waits past the deadline. `team` defaults to every rank; only its
    members call.
    """

    rank: int
    size: int
    local_rank: int
    local_size: int
    #: The IP address at which the other ranks reach this one. Loopback when all share a host.
    address: str
    #: Rises on every rank after a fault. Teams made in an earlier epoch must not be used again.
    epoch: int

    def agree(self, call: str, team: Sequence[int] | None = None) -> None:
        """A barrier that also proves that all members are making the same call. All pass it or none."""

    def allgather(self, call: str, payload: bytes, team: Sequence[int] | None = None) -> list[bytes]:
        """Every member's payload, in team order."""

    def gather(self, call: str, payload: bytes) -> list[bytes]:
        """Every rank's payload on rank 0, and an empty list on the others."""

    def broadcast(self, call: str, payload: bytes = b"") -> bytes:
        """Rank 0's payload."""

    def wait(self, done: Callable[[], bool], call: str, team: Sequence[int]) -> None:
        """Poll `done`, yielding the CPU, until it is true. `call` and `team` go into stuck-rank reports."""

    def on_failure(self, callback: Callable[[], None]) -> None:
        """Run `callback` on every rank after each fault, before the next test, to let go of teams."""

    def on_close(self, callback: Callable[[], None]) -> None:
        """Run `callback` at a clean shutdown while all ranks still talk, last registered first."""
