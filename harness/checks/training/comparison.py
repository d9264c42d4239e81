"""A comparison holds one tensor's error at one step, and the noise from which its tolerance follows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.checks.training.distance import Distance
from harness.checks.training.holdings import Held
from harness.checks.training.store import Blob

WEIGHTS, OUTPUT, GRADIENT, UPDATE, BUFFER, RETURNED = (
    "weights",
    "output",
    "gradient",
    "update",
    "buffer",
    "value",
)
#: Ends the name of what a module has left in an input.
AFTERWARDS = " after the call"

#: An error may be this many times the typical error of the jittered runs.
_MARGIN, _FACTOR_MARGIN = 4, 5
#: A tensor that fails is run again with this much more jitter, which reaches the ReLU or the expert that a
#: rounding flipped. It then may be as far off as so many times the worst of those runs.
STRONG, _MARGIN_OVER_STRONG = 3.0, 1.5
#: No tolerance is below this many roundings.
_FLOOR = 4
#: A smaller factor than this may come from a flip elsewhere, through the norm that gradients are clipped by.
_PLAIN_FACTOR = 1 / 8


class Key(NamedTuple):
    """A key says what a comparison is of."""

    step: int
    kind: str
    name: str


class Cause(NamedTuple):
    """A cause is a diagnosis: a few words to group failures by, and a sentence."""

    label: str
    text: str
    #: Set if the tensor is only scaled.
    factor: float | None = None


@dataclass
class Comparison:
    """This is the comparison of one tensor of the parallel run with the same one of the single process."""

    key: Key
    error: Distance = field(default_factory=Distance)
    #: The single process's tensor, where later runs or the diagnosis need it.
    expected: Blob | None = None
    held: Sequence[Held] = ()
    #: What is wrong whatever the tolerance, such as a shape. `problem_kind` is as in `ValidationError`.
    problem: Cause | None = None
    problem_kind: str = "values"
    #: The likely cause if the tensor turns out to be wrong, where its values would not show that.
    hint: Cause | None = None
    #: The relative size of a rounding, which is 0 for integers.
    unit: float = 0.0
    #: The norm to take for a reference that is all zeros.
    scale: float = 0.0
    #: The error as a multiple of the caller's own tolerance, if there is one.
    stated_ratio: float | None = None
    noise: list[Distance] = field(default_factory=list)
    strong_noise: list[Distance] = field(default_factory=list)

    @property
    def tolerance(self) -> Distance:
        size, floor = self.error.size, _FLOOR * self.unit
        norm = self._measured(_MARGIN, lambda one: one.norm)
        factor = min(self._measured(_FACTOR_MARGIN, lambda one: abs(one.factor)), self._plain_factor())
        line = self._measured(_MARGIN, lambda one: one.line)
        norm = max(norm, floor * (size or self.scale))
        # Rounding noise is not parallel to the tensor, but a part of it is by chance.
        by_chance = min(norm / _MARGIN, self.error.residual) / size / 2 if size else 0.0
        return Distance(norm, max(factor, floor, by_chance), max(line, 2 * floor), size)

    @property
    def ratio(self) -> float:
        """The error as a multiple of the tolerance. Above 1 is wrong."""
        if self.problem or not math.isfinite(self.error.norm):
            return math.inf
        if self.stated_ratio is not None:
            return self.stated_ratio
        if not self.error.norm:
            return 0.0
        pairs = [
            (abs(error), allowed) for error, allowed in zip(self.error[:3], self.tolerance, strict=False)
        ]
        return max(error / allowed if allowed else math.inf for error, allowed in pairs if error)

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether no amount of rounding can change the verdict."""
        is_measurable = self.expected is not None and math.isfinite(self.error.norm)
        return bool(self.problem) or self.stated_ratio is not None or not is_measurable

    @property
    def is_all_rounding(self) -> bool:
        """Whether even zeros would pass, as for the gradient of a key's bias, which is 0 but for rounding."""
        if self.stated_ratio is not None or not self.error.size:
            return False
        tolerance = self.tolerance
        return tolerance.norm >= self.error.size and (tolerance.factor >= 1 or not self.unit)

    def _plain_factor(self) -> float:
        """Return the factor beyond which the error is a scaling, however much flipped ReLUs add to the noise.

        A flip changes a tensor's direction too, so it can't explain an error that leaves the direction alone.
        """
        is_mostly_noise = all(one.norm > one.size / 2 for one in self.noise)
        if is_mostly_noise or not (self.expected and self.error.size):
            return math.inf
        chance = max(1.5, 10 / math.sqrt(math.prod(self.expected.shape)))
        slope = self._measured(_MARGIN, lambda one: abs(one.factor) * one.size / (one.residual or 1e-300))
        scaling = self._measured(
            _FACTOR_MARGIN, lambda one: max(abs(one.factor) - one.residual / (one.size or 1), 0)
        )
        return max(_PLAIN_FACTOR, scaling, max(chance, slope) * self.error.residual / self.error.size)

    def _measured(self, margin: float, statistic: Callable[[Distance], float]) -> float:
        usual, strong = (
            [statistic(one) for one in runs if math.isfinite(one.norm)]
            for runs in (self.noise, self.strong_noise)
        )
        typical = math.hypot(*usual) / math.sqrt(len(usual)) if usual else 0.0
        return max(margin * typical, _MARGIN_OVER_STRONG * max(strong, default=0.0))
