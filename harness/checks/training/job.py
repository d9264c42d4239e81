"""A job is what a caller asks to have checked, and a session is what rank 0 has to check it with."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import nn

from harness.checks.context import CheckContext
from harness.checks.training.copies import Copies
from harness.checks.training.jitter import Jitter
from harness.checks.training.records import Record
from harness.checks.training.store import Store
from harness.validation.actual_expected import Tolerance
from harness.validation.layouts import Layout

_QUIET_SECONDS = 10.0


@dataclass(frozen=True)
class Job:
    """Both functions get a copy of `module`, and return their results by name."""

    call: str
    module: nn.Module
    #: It also gets the run's jitter, if any, for its inputs.
    single: Callable[[nn.Module, Jitter | None], Mapping[str, Any]]
    parallel: Callable[[nn.Module], Mapping[str, Any]]
    layouts: Mapping[str, Layout]
    #: False for one forward and backward, whose step only hands over the gradients.
    is_training: bool = True
    tolerance: Tolerance | None = None


class Progress:
    """This shows what a long check is doing, at most once in ten seconds."""

    def __init__(self, context: CheckContext, call: str) -> None:
        self._context, self._call = context, call
        self._started = self._shown = time.monotonic()

    def __call__(self, line: str) -> None:
        if (now := time.monotonic()) - self._shown >= _QUIET_SECONDS:
            self._shown = now
            self._context.progress(f"{self._call}, after {now - self._started:.0f} s: {line}")


@dataclass
class Session:
    """A session has the parallel run's records, and the means to run `single` again."""

    job: Job
    device: torch.device
    copies: Copies
    store: Store
    records: Sequence[Record]
    progress: Progress
    #: For an optimizer class of `single` that wraps others, how many levels down the real step is.
    depths: dict[type, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def note(self, line: str) -> None:
        if line not in self.notes:
            self.notes.append(line)

    @property
    def steps(self) -> int:
        return max(record.steps for record in self.records)
