"""This module tells a wrong program from ranks that were given different data."""

import json
import math
from contextlib import suppress

from torch.optim import Optimizer

from harness.checks.training.job import Session
from harness.checks.training.single import Interruption, SingleRun
from harness.checks.training.watching import Stepped
from harness.world.protocol import World

#: Kernels that add in any order move a gradient's norm by less than this.
_AGREEMENT = 1e-3


class _FirstGradients(SingleRun):
    norms: list[float] | None = None

    def is_watched(self, optimizer: Optimizer, depth: int) -> bool:
        return True

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        self.norms = [
            float(self.gradient_of(optimizer, tensor).abs().double().norm()) for tensor, _ in tensors
        ]
        raise Interruption


def ranks_with_other_data(world: World, session: Session) -> list[int]:
    """Return the ranks on which `single` gets other first gradients than on rank 0. All ranks call this."""
    run = _FirstGradients(session)
    # Where only rank 0 has the data, `single` may well raise on the others.
    with suppress(Interruption, Exception):
        run.call()
    ours, *theirs = map(json.loads, world.allgather(session.job.call, json.dumps(run.norms).encode()))
    return [rank for rank, norms in enumerate(theirs, 1) if ours and norms and _differ(ours, norms)]


def _differ(ours: list[float], theirs: list[float]) -> bool:
    apart = sum(
        not math.isclose(a, b, rel_tol=_AGREEMENT) and a + b < math.inf
        for a, b in zip(ours, theirs, strict=False)
    )
    return 2 * apart > sum(map(bool, ours))
