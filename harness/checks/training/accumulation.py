"""This module explains a wrong gradient as a sum of the right microbatches' terms with the wrong weights."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import nn
from torch.optim import Optimizer

from harness.checks.training.causes import along, factor_digits, teams_of
from harness.checks.training.comparison import Cause, Comparison
from harness.checks.training.distance import widened
from harness.checks.training.holdings import Whole, fill
from harness.checks.training.job import Session
from harness.checks.training.replay import Replay
from harness.checks.training.single import Interruption
from harness.checks.training.watching import Stepped, local, spread

#: Weights are fitted to a sample of so many elements, and each needs several to be no accident.
_SAMPLE, _ELEMENTS_PER_WEIGHT = 4096, 3
#: Weights count as equal, and as zero, within this share.
_NEAR = 0.03


def accumulation_causes(
    session: Session, stepped: Sequence[Whole], wrong: Sequence[Comparison]
) -> dict[str, Cause]:
    """Return causes by parameter name, for those of one step's wrong gradients that have one of this kind."""
    run = _Terms(session, stepped, wrong)
    run.measure()
    causes = {}
    for one in wrong:
        terms = run.terms.get(one.key.name, [])
        weights = _weights(session, one, torch.stack(terms, 1)) if len(terms) > 1 else None
        if weights and (cause := _cause(session, weights)):
            causes[one.key.name] = cause
    return causes


class _Terms(Replay):
    """This runs `single` up to one step, and samples what each backward adds to some gradients."""

    def __init__(self, session: Session, stepped: Sequence[Whole], wanted: Sequence[Comparison]) -> None:
        self._followed: set[torch.Tensor] = set()
        self._since_step: dict[torch.Tensor, list[torch.Tensor]] = defaultdict(list)
        self._step, self._left = wanted[0].key.step, {one.key.name for one in wanted}
        self.terms: dict[str, list[torch.Tensor]] = {}
        super().__init__(session, stepped, None)

    def is_done(self) -> bool:
        return not self._left

    def found(self, module: nn.Module, name: str | None) -> None:
        for parameter in module.parameters(recurse=False):
            if parameter.requires_grad and parameter not in self._followed:
                self._followed.add(parameter)
                terms = self._since_step[parameter]
                parameter.register_hook(lambda term, terms=terms: terms.append(_sample(local(term))))

    def before_step(self, optimizer: Optimizer, tensors: list[Stepped]) -> None:
        names = self.parameter_names()
        for tensor in dict(tensors):
            if self.step_of(tensor) > self._step:
                raise Interruption
            if self.step_of(tensor) == self._step and tensor in names:
                self.terms[names[tensor]] = list(self._since_step[tensor])
                self._left.discard(names[tensor])
            self._since_step[tensor].clear()
        super().before_step(optimizer, tensors)


def _sample(tensor: torch.Tensor) -> torch.Tensor:
    sample = spread(tensor.reshape(-1), _SAMPLE).cpu()
    return widened(sample.to(torch.promote_types(sample.dtype, torch.float64))).reshape(-1).clone()


def _weights(session: Session, comparison: Comparison, terms: torch.Tensor) -> list[float] | None:
    """Return the weights with which the terms make up the wrong gradient, if any do."""
    expected, error = comparison.expected, comparison.error
    if expected is None or not error.size or len(terms) < _ELEMENTS_PER_WEIGHT * terms.shape[1]:
        return None
    actual = _sample(fill(torch.zeros(expected.shape, dtype=expected.dtype), comparison.held, session.store))
    if not (terms.isfinite().all() and actual.isfinite().all() and actual.any()):
        return None
    fit = torch.linalg.lstsq(terms, actual[:, None], driver="gelsd")
    weights = fit.solution[:, 0]
    left = (terms @ weights - actual).norm() / actual.norm()
    near = min(max(comparison.tolerance.norm, min(error.norm, error.size) / 50), error.norm / 4) / error.size
    return weights.tolist() if fit.rank == len(weights) and left <= near else None


def _cause(session: Session, weights: list[float]) -> Cause | None:
    """Clipping may have scaled the sum, so only the weights' ratios count."""
    largest = max(weights, key=abs)
    shares = [weight / largest for weight in weights]
    if min(shares) > 1 - _NEAR:
        return None
    count = len(shares)
    for team in teams_of(session.records, range(len(session.records))):
        if all(abs(share - len(team) ** -number) < _NEAR for number, share in enumerate(shares)):
            return Cause(
                "reduced at every backward",
                f"each of its {count} microbatches counts {len(team)} times as much as the next, as when "
                f"every backward sums all that has been accumulated {along(session.records, team)}",
            )
    if all(min(abs(share), abs(share - 1)) < _NEAR for share in shares):
        lost = [str(number) for number, share in enumerate(shares, 1) if share < 0.5]
        which = f"microbatch{'es' * (len(lost) > 1)} {', '.join(lost)}"
        return Cause("microbatch lost", f"it lacks the term of {which} of {count}")
    listed = ", ".join(factor_digits(share) if abs(share - 1) > 1e-3 else "1" for share in shares)
    return Cause("microbatches weigh differently", f"its {count} microbatches are weighted as {listed}")
