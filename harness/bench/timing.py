"""This module times something that all ranks do together."""

import statistics
import time
from collections.abc import Callable

from harness.world.protocol import World

#: A round repeats the action for about this long, so that the barrier before it doesn't count.
_ROUND_SECONDS = 0.05
_MOST_REPEATS = 1000


def time_together(world: World, action: Callable[[], object], rounds: int) -> float:
    """Return the seconds of one call: the median of rounds that each last until all ranks are done."""
    repeats = min(max(int(_ROUND_SECONDS / _round(world, action, 1)), 1), _MOST_REPEATS)
    return statistics.median(_round(world, action, repeats) for _ in range(rounds))


def _round(world: World, action: Callable[[], object], repeats: int) -> float:
    world.agree("start a timed round")
    started = time.perf_counter()
    for _ in range(repeats):
        action()
    seconds = (time.perf_counter() - started) / repeats
    return max(map(float, world.allgather("end a timed round", repr(seconds).encode())))
