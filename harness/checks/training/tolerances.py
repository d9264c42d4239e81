"""This module measures tolerances, with as many jittered runs as the verdict needs."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence

import torch

from harness.checks.training.comparison import STRONG, Comparison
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
#: Noise of so many roundings in so many of a step's tensors may be no rounding at all.
_SUSPECT_NOISE, _SUSPECT_SHARE = 100, 0.25
_NOT_MEASURED = Distance(math.inf)

UNREPEATABLE = (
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
        measured = [one for one in comparisons if one.ratio > 1 and not one.is_beyond_doubt]
        for _ in range(_USUAL_RUNS if measured else 0):
            for comparison, noise in self._run(measured, Jitter(self._precision, next(self._seeds), 1)):
                comparison.noise.append(noise)
        self._require_repeatable(comparisons, measured)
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

    def _require_repeatable(self, comparisons: Sequence[Comparison], measured: Sequence[Comparison]) -> None:
        """Otherwise the noise would be huge, and anything would pass."""
        limit = _SUSPECT_NOISE * unit_of(self._precision)
        suspects = [
            one for one in measured if min(noise.norm for noise in one.noise) > limit * one.error.size
        ]
        totals = Counter((one.key.step, one.key.kind) for one in comparisons)
        counts = Counter((one.key.step, one.key.kind) for one in suspects)
        lost = [one for one in suspects if all(noise is _NOT_MEASURED for noise in one.noise)]
        # After a step that has gone wrong, the weights may be too bad for `single` to run on.
        wrong = [
            one.key.step for one in comparisons if one.ratio > 1 and not any(one is other for other in lost)
        ]
        if self._error and lost and min(one.key.step for one in lost) <= min(wrong, default=math.inf):
            raise UsageError(
                "single raised when it was called again, with its numbers moved by a rounding to measure the "
                f"noise: {type(self._error).__name__}: {self._error}"
            ) from self._error
        suspects = [one for one in suspects if counts[one.key[:2]] > _SUSPECT_SHARE * totals[one.key[:2]]]
        if suspects := [one for one in suspects if one.key.step <= min(wrong, default=math.inf)]:
            again = [noise.norm > limit * one.error.size for one, noise in self._run(suspects, None)]
            if 2 * sum(again) > len(again):
                raise UsageError(UNREPEATABLE)
