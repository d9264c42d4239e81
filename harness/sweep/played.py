"""This module plays all ranks in one process, with a thread for each, of which only one runs at a time.

Each thread has its own mesh and runs DTensor's own code on its own local tensors. Only the transport is
replaced. That takes over torch.distributed for good, so it is done in a child process.
"""

import os
import threading
import time
import traceback
from collections.abc import Callable
from functools import partial
from math import prod
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh

from harness.checks.ops.calls import Call
from harness.checks.ops.cases import Case, meshes_for
from harness.checks.ops.judging import UNCHECKED, Verdict, judge
from harness.checks.ops.lockstep import Waiting, ready_teams, standstill
from harness.checks.ops.placements import MeshShape
from harness.checks.ops.reference import Reference
from harness.checks.ops.running import Seen, Stopped, local_inputs, run_rank
from harness.sweep.internals import SharedPropagation, use_threaded_groups

_CPU_SECONDS_TO_DERIVE_RULES = 2.0


class _Rank(threading.Thread):
    """A rank is a thread that runs only between `resume` and its next `pause`."""

    def __init__(self, rank: int, size: int, store: Any) -> None:
        super().__init__(name=f"rank {rank}", daemon=True)
        self.rank, self._size, self._store = rank, size, store
        self.meshes: dict[MeshShape, DeviceMesh] = {}
        self.job: Callable[[], Any] | None = None
        self.result: Any = None
        #: At a collective: the call, this rank's buffers, and what moves the team's data.
        self.waiting: tuple[Waiting, Any, Callable[[list[Any]], None]] | None = None
        #: To raise at that collective.
        self.interruption: BaseException | None = None
        self._may_run, self._has_paused = threading.Lock(), threading.Lock()
        self._may_run.acquire()
        self._has_paused.acquire()

    def run(self) -> None:
        try:
            self._serve()
        except BaseException:  # `run_rank` lets nothing through, so this process is of no more use
            traceback.print_exc()
            os._exit(1)

    def _serve(self) -> None:
        dist.init_process_group("threaded", rank=self.rank, world_size=self._size, store=self._store)
        for shape in meshes_for(self._size):
            ranks = torch.arange(prod(shape)).view(shape)
            self.meshes[shape] = DeviceMesh("cpu", ranks, mesh_dim_names=("x", "y")[: len(shape)])
        while True:
            self.pause()
            assert self.job is not None
            SharedPropagation.forget_own()  # so that no case depends on those before it
            self.result = self.job()

    def wait_for_pause(self) -> None:
        self._has_paused.acquire()

    def resume(self) -> None:
        self.waiting = None
        self._may_run.release()
        self.wait_for_pause()

    def pause(self) -> None:
        self._has_paused.release()
        self._may_run.acquire()


class PlayedRanks:
    """These are `size` ranks, played by this process."""

    def __init__(self, size: int) -> None:
        use_threaded_groups(_meet)
        self._propagation, store = SharedPropagation(), dist.HashStore()  # type: ignore[attr-defined]
        self._ranks = [_Rank(rank, size, store) for rank in range(size)]
        for rank in self._ranks:
            rank.start()
        for rank in self._ranks:
            rank.wait_for_pause()

    def run(self, call: Call, case: Case, reference: Reference) -> Verdict:
        """Return the verdict on one case."""
        ranks, stuck, moved = self._ranks[: prod(case.mesh)], None, False
        self._propagation.deadline = time.process_time() + _CPU_SECONDS_TO_DERIVE_RULES
        for rank, pieces in zip(ranks, local_inputs(call, case), strict=True):
            rank.job = partial(run_rank, call, case, rank.meshes[case.mesh], rank.rank, pieces)
            rank.resume()
        while waiting := {rank.rank: rank.waiting[0] for rank in ranks if rank.waiting}:
            teams = ready_teams(waiting)
            for team in teams:
                moved = True
                self._carry_out([ranks[member] for member in team])
            if not teams:
                stuck = stuck or standstill(waiting, len(ranks))
                for member in waiting:
                    ranks[member].interruption = Stopped()
                    ranks[member].resume()
        if self._propagation.gave_up:
            self._propagation.gave_up = False
            return Verdict(UNCHECKED, "DTensor needs seconds to derive a rule for so many placements")
        seen: list[Seen] = [rank.result for rank in ranks]
        return judge(call, case, reference, seen, stuck, moved)

    @property
    def work(self) -> int:
        """Return about how many milliseconds DTensor has spent deriving rules since `forget`, as a count."""
        return self._propagation.work

    def forget(self) -> None:
        """Free what was cached for the cases so far."""
        self._propagation.forget()

    @staticmethod
    def _carry_out(team: list[_Rank]) -> None:
        calls = [rank.waiting for rank in team if rank.waiting]
        try:
            calls[0][2]([buffers for _, buffers, _ in calls])
        except Exception as error:
            for rank in team:
                rank.interruption = error
        for rank in team:
            rank.resume()


def _meet(team: tuple[int, ...], name: str, buffers: Any, move: Callable[[list[Any]], None]) -> None:
    rank = threading.current_thread()
    assert isinstance(rank, _Rank)
    last = buffers
    while isinstance(last, list | tuple) and last:
        last = last[-1]
    size = f" on {last.numel()} of {last.dtype}" if isinstance(last, torch.Tensor) else ""
    rank.waiting = Waiting(team, name + size), buffers, move
    rank.pause()
    interruption, rank.interruption = rank.interruption, None
    if interruption:
        raise interruption
