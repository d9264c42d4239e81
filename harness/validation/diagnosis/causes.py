"""The causes that a diagnosis can name. `ValidationError.cause` is one of these phrases, or None."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.layout.box import Box

RANK_ORDER = "wrong rank order"
SHIFT = "shift by one block"
WRONG_BLOCK = "wrong block"
OFFSET = "wrong offset"
ALLOCATION_ORDER = "wrong allocation order"
UNWRITTEN = "stale or never-written region"
PADDING = "padding kept"
GAPS = "gaps read as data"
SPLIT = "wrong split"
NO_RESHARD = "reshard skipped"
MISSING = "contribution missing"
TWICE = "contribution counted twice"
REDUCTION = "wrong reduction"
EARLY_OP = "op before the reduction"
PRECISION = "precision lost"
POLE = "NaN at a pole"
REPLICAS = "replicas differ"
INPUT_MODIFIED = "input modified"
SHARED_MEMORY = "memory shared"

#: A part of a rank's shard, and the part of the tensor whose data is there. None stands for none of it.
Move = tuple[Box, Box | None]


@dataclass(frozen=True)
class Explanation:
    """An Explanation is a cause, its detail in a sentence, and where each rank's data came from."""

    cause: str
    detail: str
    moves: Mapping[int, Sequence[Move]] = field(default_factory=dict)
