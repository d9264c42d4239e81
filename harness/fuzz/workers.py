"""This module runs the fuzzer's cases on several pools of ranks. A crash or a hang is a case's result."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import cycle

from harness.errors import RanksLostError
from harness.fuzz.result import CRASH, FAILED, HANG, Result
from harness.fuzz.worker import Request, Target, run_case, set_up
from harness.known_faults.records import generalized
from harness.launch.launchers import Launcher
from harness.launch.pool import RankPool

_REQUESTS_FOR_A_POOL = 8
#: Compilers keep what they made for every case, so processes are replaced before that piles up.
_SECONDS_OF_SERVICE = 300.0
_FATAL_ERROR = re.compile(r"Fatal Python error: (.+)")
_FRAME = re.compile(r'File "(?:.*/)?([^/"]+)", line (\d+) in (\S+)')


class Workers:
    """Pools side by side. Results come in the order of the cases, so their number changes only the speed."""

    def __init__(
        self, target: Target, jobs: int, launcher: Launcher | None, tick: Callable[[], None]
    ) -> None:
        self.capacity = _REQUESTS_FOR_A_POOL * jobs
        self._target = target
        ranks, setup = None if target.backend == "sim" else target.ranks, partial(set_up, target)
        self._pools = [
            RankPool(ranks, launcher, setup=setup, lifetime=_SECONDS_OF_SERVICE, tick=tick)
            for _ in range(jobs)
        ]
        self._next = cycle(self._pools)
        #: The pool of each request that has had no result.
        self._busy: deque[RankPool] = deque()

    @property
    def starts(self) -> int:
        """How many times ranks were started."""
        return sum(pool.starts for pool in self._pools)

    def run(self, request: Request) -> Result:
        """Run one case while no other is waiting."""
        self.submit(request, self._pools[0])
        return self.next_result()

    def submit(self, request: Request, pool: RankPool | None = None) -> None:
        """Queue a case, by default on the next pool in turn."""
        self._busy.append(pool or next(self._next))
        self._busy[-1].submit(run_case, self._target, request, seconds=request.seconds)

    def next_result(self) -> Result:
        """Return the result of the earliest case that has had none."""
        pool = self._busy.popleft()
        try:
            result: Result = pool.next_result()
        except RanksLostError as error:
            return self._result_of(error)
        if result.kind == HANG:  # Threads may be stuck in these processes.
            pool.kill()
        return result

    def cancel(self) -> None:
        """Drop the cases that have had no result."""
        self._busy.clear()
        for pool in self._pools:
            pool.cancel()

    def close(self) -> None:
        """End all ranks."""
        with ExitStack() as stack:
            for pool in self._pools:
                stack.callback(pool.close)

    def _result_of(self, error: RanksLostError) -> Result:
        message = str(error)
        if error.is_stuck:
            return Result(FAILED, HANG, message, is_costly=True)
        fatal, frame = _FATAL_ERROR.search(message), _FRAME.search(message)
        headline = f"{fatal[1]} in {frame[3]} of {frame[1]}" if fatal and frame else message
        is_costly = self._target.backend != "sim"
        return Result(FAILED, CRASH, message, signature=generalized(headline), is_costly=is_costly)
