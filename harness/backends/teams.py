"""This module holds what the real backends share: checks, staging of reductions and a cache of teams."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

import torch

from harness.backends import reductions
from harness.backends.checks import check_transfer
from harness.backends.part import Part, part_of
from harness.backends.protocol import Transfer
from harness.errors import BackendError
from harness.world.protocol import World

Handle = TypeVar("Handle")


class TeamBackend(ABC, Generic[Handle]):
    """A backend in which each process is one rank. `Handle` is the library's object for a team."""

    name: str

    def __init__(self, world: World, device: torch.device) -> None:
        self.world = world
        self.device = device
        self.size = world.size
        self.ranks: tuple[int, ...] = (world.rank,)
        self._teams: dict[tuple[int, ...], Handle] = {}
        if device.type == "cuda":
            torch.cuda.set_device(device)

    @classmethod
    @abstractmethod
    def why_unavailable(cls, world: World) -> str | None:
        """The cause and its remedy. Talks to no other rank."""

    @abstractmethod
    def _make_team(self, team: tuple[int, ...]) -> Handle:
        """Called by all members and no others, just after they met, so it may block."""

    @abstractmethod
    def _release_team(self, handle: Handle, failed: bool) -> None:
        """Must not wait for other ranks if `failed`, since calls on the team may be half done."""

    @abstractmethod
    def _communicate(self, handle: Handle, part: Part, send: torch.Tensor, receive: torch.Tensor) -> None:
        """Complete one collective, waiting through `world.wait`."""

    def run(self, transfers: Sequence[Transfer]) -> None:
        for transfer in transfers:
            check_transfer(transfer, self.size, self.device)
            if transfer.rank != self.world.rank:
                raise BackendError(f"rank {self.world.rank} was given the part of rank {transfer.rank}")
        for collective, rank, send, receive in transfers:
            if send.requires_grad or receive.requires_grad:
                send, receive = send.detach(), receive.detach()
            if len(collective.team) == 1:
                receive.copy_(send[: len(receive)])
            elif collective.total == 0:
                continue
            elif collective.op is None:
                part = part_of(collective, rank)
                self._communicate(self._team(part.team), part, send, receive)
            else:
                part = part_of(collective, rank, 2 if send.is_complex() else 1)
                staged_send, staged_receive = reductions.stage(send, receive, collective.op)
                self._communicate(self._team(part.team), part, staged_send, staged_receive)
                reductions.unstage(staged_receive, receive, collective.op)

    def release_teams(self, failed: bool) -> None:
        # Every rank goes in the same order, since some libraries close a team collectively.
        for team in sorted(self._teams):
            self._release_team(self._teams.pop(team), failed)

    def close(self) -> None:
        self.release_teams(failed=False)

    def _team(self, team: tuple[int, ...]) -> Handle:
        if team not in self._teams:
            self.world.agree(f"make {self.name} team {list(team)}", team)
            self._teams[team] = self._make_team(team)
        return self._teams[team]
