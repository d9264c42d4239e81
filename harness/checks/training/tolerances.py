"""This module measures tolerances, with as many jittered runs as the verdict needs."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import torch

from harness.checks.training.comparison import GRADIENT, RETURNED, STRONG, Comparison
from harness.checks.training.distance import Distance, unit_of
from harness.checks.training.holdings import Whole
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Session
from harness.checks.training.replay import Replay
from harness.errors import HarnessError, UsageError

__tracebackhide__ = True

_USUAL_RUNS, _STRONG_RUNS = 2, 16
#: Later steps than the first wrong one get this many strong runs, so that a long run is not replayed often.
_STRONG_RUNS_AHEAD = 4
#: So many tensors of each step are measured though they have passed, to see that `single` is repeatable.
_CONTROLS = 3
#: In roundings: noise that makes it worth a run without jitter, and what that run may differ by.
_SUSPECT_NOISE, _REPEATABLE = 25, 8
_NOT_MEASURED = Distance(math.inf)

_UNREPEATABLE = (
    "single gives another result each time it is called. It is called several times, to measure rounding "
    "noise, so it must not use up an iterator or a generator that was made outside it"
)


class Tolerances:
    """This adds noise measurements to the comparisons that need them."""

    def __init__(self, session: Session, stepped: Sequence[Whole], precision: torch.dtype) -> None:
        self._session, self._stepped, self._precision = session, stepped, precision
        self._seeds = itertools.count()
        self._error: Exception | None = None

    def measure(self, comparisons: Sequence[Comparison]) -> None:
        """A tensor that is within a few roundings needs no run. One that seems wrong gets all of them."""
        if not (measured := [one for one in comparisons if one.ratio > 1 and not one.is_beyond_doubt]):
            return
        controls = _controls(comparisons, max(one.key.step for one in measured))
        measured = list({one.key: one for one in (*measured, *controls)}.values())
        for _ in range(_USUAL_RUNS):
            for comparison, noise in self._run(measured, Jitter(self._precision, next(self._seeds), 1)):
                comparison.noise.append(noise)
        self._require_repeatable(comparisons, controls)
        while wrong := [one for one in comparisons if one.ratio > 1]:
            first = min(one.key.step for one in wrong)
            doubtful = [
                one
                for one in wrong
                if not one.is_beyond_doubt
                and len(one.strong_noise) < (_STRONG_RUNS if one.key.step == first else _STRONG_RUNS_AHEAD)
            ]
            if all(one.key.step > first for one in doubtful):
                return
            seed = next(self._seeds)
            for strength in (STRONG, -STRONG):
                for comparison, noise in self._run(doubtful, Jitter(self._precision, seed, strength)):
                    comparison.strong_noise.append(noise)

    def _run(self, wanted: Sequence[Comparison], jitter: Jitter | None) -> list[tuple[Comparison, Distance]]:
        replay = Replay(self._session, self._stepped, jitter, wanted)
        try:
            replay.measure()
        except HarnessError:
            raise
        except Exception as error:
            self._error = error
        return [(one, replay.noise.get(one.key, _NOT_MEASURED)) for one in wanted]

    def _require_repeatable(self, comparisons: Sequence[Comparison], controls: Sequence[Comparison]) -> None:
        """Otherwise the noise would be huge, and anything would pass."""
        unit = unit_of(self._precision)
        lost = {one.key for one in comparisons if one.noise and all(n is _NOT_MEASURED for n in one.noise)}
        # After a step that has gone wrong, the weights may be too bad for `single` to run on.
        wrong = [one.key.step for one in comparisons if one.ratio > 1 and one.key not in lost]
        last = min(wrong, default=math.inf)
        if self._error and any(key.step <= last for key in lost):
            raise UsageError(
                "single raised when it was called again, with its numbers moved by a rounding to measure the "
                f"noise: {type(self._error).__name__}: {self._error}"
            ) from self._error
        controls = [one for one in controls if one.key.step <= last]
        noisy = [(one, min(one.noise)) for one in controls]
        is_suspect = _is_most_of_a_step(noisy, _SUSPECT_NOISE * unit)
        if is_suspect and _is_most_of_a_step(self._run(controls, None), _REPEATABLE * unit):
            raise UsageError(_UNREPEATABLE)


def _controls(comparisons: Sequence[Comparison], last_step: int) -> list[Comparison]:
    """Return the best-behaved gradients of each step, or of a module without gradients its outputs."""
    kind = GRADIENT if any(one.key.kind == GRADIENT for one in comparisons) else RETURNED
    by_step = defaultdict(list)
    for one in comparisons:
        if one.key.kind == kind and one.key.step <= last_step and one.unit and one.error.size:
            by_step[one.key.step].append(one)
    for some in by_step.values():
        some.sort(key=lambda one: (one.error.norm / one.error.size, -one.error.size))
    return [one for some in by_step.values() for one in some[:_CONTROLS]]


def _is_most_of_a_step(noise: Sequence[tuple[Comparison, Distance]], limit: float) -> bool:
    votes: Counter[int] = Counter()
    for comparison, distance in noise:
        votes[comparison.key.step] += 1 if distance.norm > limit * comparison.error.size else -1
    return any(count > 0 for count in votes.values())
