"""The two sides of a check: what an output should be, and what a rank holds."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.errors import UsageError
from harness.fusion.dtypes import describe
from harness.fusion.estimate import Estimate
from harness.layout.allocation import Allocation
from harness.layout.box import Shape
from harness.layout.declared import Declared
from harness.layout.sharding import Sharding


@dataclass(frozen=True)
class Tolerance:
    """A Tolerance is a caller's own bound, `atol + rtol × |reference|`, in place of the error estimate."""

    rtol: float
    atol: float

    @staticmethod
    def of(rtol: Any, atol: Any) -> "Tolerance | None":
        """Return a caller's `rtol` and `atol` as a tolerance, or None if neither was given."""
        for name, value in (("rtol", rtol), ("atol", atol)):
            if value is not None and not (isinstance(value, int | float) and 0 <= value < math.inf):
                raise UsageError(f"{name} must be a finite number, 0 or more, not {value!r}")
        return None if rtol is None and atol is None else Tolerance(rtol or 0.0, atol or 0.0)


@dataclass(frozen=True)
class Expected:
    """Expected describes what one tensor should be: its values, dtype, sharding and memory order."""

    #: What messages call it, such as "output 0".
    label: str
    reference: Estimate
    dtype: torch.dtype
    sharding: Sharding
    #: None where strides are not checked.
    allocation: Allocation | None
    tolerance: Tolerance | None = None
    bitwise_replicas: bool = False
    #: The size of the data that went in. An error far below it tells something even where the result is 0.
    scale: float = 0.0

    @property
    def shape(self) -> Shape:
        """Return the shape of the whole tensor."""
        return tuple(self.reference.value.shape)

    def __str__(self) -> str:
        allocation = "" if self.allocation is None else f"  allocation {self.allocation}"
        return f"{describe(self.dtype, self.shape)}  {self.sharding.padded(len(self.shape))}{allocation}"


@dataclass(frozen=True)
class Actual:
    """An Actual is one rank's shard. Its data may be on another rank, so it is loaded when it is needed."""

    shape: Shape
    dtype: torch.dtype
    strides: tuple[int, ...]
    #: The values, on the CPU, in any layout.
    load: Callable[[], torch.Tensor]
    declared: Declared = field(default_factory=Declared)

    @staticmethod
    def of(shard: torch.Tensor, declared: Declared | None = None) -> "Actual":
        """Describe a shard that this process holds."""

        def load() -> torch.Tensor:
            values = shard.detach().resolve_conj().resolve_neg()
            return (
                values.view(torch.uint8).cpu().view(torch.bool)
                if values.dtype == torch.bool
                else values.cpu()
            )

        return Actual(tuple(shard.shape), shard.dtype, shard.stride(), load, declared or Declared())
