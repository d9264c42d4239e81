"""This module finds, among a submodule's outputs in the single process, the rows nearest to given ones."""

import math
from collections.abc import Sequence
from typing import Any, Literal

import torch
from torch import nn
from torch.optim import Optimizer

from harness import torch_internals
from harness.checks.training.distance import MASK
from harness.checks.training.holdings import Whole
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Session
from harness.checks.training.replay import Replay
from harness.checks.training.single import Interruption
from harness.checks.training.watching import Stepped, first_matrix, local

_DISTANCES = 1 << 22


def plain(values: torch.Tensor) -> torch.Tensor:
    """Return float64 values in which masks are 0, and NaN is far from everything."""
    return values.double().masked_fill(values.abs() >= MASK, 0).nan_to_num(MASK)


class Nearest:
    """This keeps the nearest row so far to each query, and the gradient that came back to it."""

    def __init__(self, queries: torch.Tensor, apart_from: Literal["", "factor", "offset"] = "") -> None:
        self.queries, self._apart_from = queries, apart_from
        self.rows, self.gradients = torch.zeros_like(self.queries), torch.zeros_like(self.queries)
        self.distances = torch.full((len(self.queries),), math.inf, dtype=torch.float64)
        self._sources = torch.zeros(len(self.queries), dtype=torch.int64)
        self.calls = 0

    def offer(self, candidates: torch.Tensor, output: torch.Tensor | None) -> None:
        self.calls = call = self.calls + 1
        ours, theirs = self.queries, candidates
        if self._apart_from == "offset":
            ours, theirs = ours - ours.mean(0), theirs - theirs.mean(0)
        elif self._apart_from == "factor":
            ours, theirs = (nn.functional.normalize(one, dim=1, eps=1e-300) for one in (ours, theirs))
        found = [torch.cdist(some, theirs).min(1) for some in ours.split(max(_DISTANCES // len(theirs), 1))]
        distances, at = (torch.cat(parts) for parts in zip(*found, strict=True))
        is_nearer = distances < self.distances
        self.distances[is_nearer], self._sources[is_nearer] = distances[is_nearer], call
        self.rows[is_nearer] = candidates[at[is_nearer]]

        def keep(gradient: torch.Tensor | None) -> None:
            if gradient is not None:
                is_ours = self._sources == call
                self.gradients[is_ours] = (
                    local(gradient).cpu().reshape(candidates.shape)[at[is_ours]].double()
                )

        if output is not None and output.grad_fn is not None:
            output.register_hook(keep)


class Search(Replay):
    """A search runs `single` up to one step, and offers each submodule's rows to those who look for some."""

    def __init__(
        self,
        session: Session,
        stepped: Sequence[Whole],
        jitter: Jitter | None,
        step: int,
        searches: dict[str, list[Nearest]],
    ) -> None:
        super().__init__(session, stepped, jitter)
        self._step, self._searches = step, searches
        self.widths: dict[str, int] = {}

    def is_done(self) -> bool:
        return False

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        if any(self.step_of(tensor) >= self._step for tensor, _ in tensors):
            raise Interruption
        super().before_step(optimizer, tensors)

    def returned(self, module: nn.Module, name: str | None, output: Any) -> Any:
        moved = super().returned(module, name, output)
        matrix = first_matrix(output if moved is None else moved)
        is_wanted = self.steps + 1 == self._step and not torch_internals.is_in_backward()
        if is_wanted and name in self._searches and matrix is not None and matrix.numel():
            self.widths[name] = width = matrix.shape[-1]
            rows = plain(local(matrix).cpu())
            for nearest in self._searches[name]:
                if width % nearest.queries.shape[1] == 0:
                    nearest.offer(rows.reshape(-1, nearest.queries.shape[1]), matrix)
        return moved
