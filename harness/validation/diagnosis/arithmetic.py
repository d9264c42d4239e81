"""Wrong numbers that a reduction across ranks explains."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import inf, prod

import torch

from harness.layout.naming import name_ranks
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.lineage import Lineage, team_sizes
from harness.validation.diagnosis.sample import CHANCE, Index, Number, RankSample, Sample, is_near
from harness.validation.diagnosis.terms import other_reductions, outcome, possible_faults, reduce, sites_of

_SECONDS = 10.0


def miscombined(sample: Sample, lineage: Lineage | None) -> Iterator[Explanation]:
    """Replay the fusion with one fault at a time. Each rank may need another fault of the same cause."""
    if lineage is None:
        return
    deadline = time.monotonic() + _SECONDS
    explained: dict[str, dict[int, Explanation]] = defaultdict(dict)
    places = {
        rank: tuple(torch.tensor([one.index for one in sample.elements[rank]], dtype=torch.int64).T)
        for rank in sample.mismatches
    }
    for site in sites_of(lineage):
        for found, node, value in possible_faults(site, lineage):
            if time.monotonic() > deadline:
                return  # a rival may be among the rest
            result = outcome(lineage, node, value)
            for rank, index in places.items():
                if _fits(sample, sample.elements[rank], result[index].reshape(-1).tolist()):
                    explained[found.cause].setdefault(rank, found)
    for by_rank in explained.values():
        if len(by_rank) == len(sample.mismatches):
            yield next(iter(by_rank.values()))


def unreduced_replicas(sample: Sample) -> Explanation | None:
    """Explain replicas that should each hold the total, but hold terms that add up to it."""
    sharding = sample.wanted.sharding
    held = {(one.rank, one.index): one.value for row in sample.elements.values() for one in row}
    for axes in dict.fromkeys([sharding.replicated_axes, *[(axis,) for axis in sharding.replicated_axes]]):
        team_of = {rank: team for team in sharding.mesh.teams(axes) for rank in team}
        totals = [
            (one.index, [held.get((rank, one.index)) for rank in team_of[one.rank]])
            for one in sample.of_wrong_ranks
        ]
        known = [(index, terms) for index, terms in totals if None not in terms and len(set(terms)) > 1]
        is_spread = any(sum(map(bool, terms)) > 1 for _, terms in known)
        if is_spread and 2 * len(known) > len(totals) and all(_adds_up(sample, *row, sum) for row in known):
            detail = "each rank holds only its own term; together they add up, but they were never reduced"
            return Explanation(causes.MISSING, detail)
    return None


def misheld_terms(sample: Sample) -> Explanation | None:
    """Explain a wrong partial tensor from its terms."""
    reductions = set(sample.wanted.sharding.partial.values())
    team, dtype = sample.teams[sample.wrong[0].rank], sample.wanted.dtype
    if len(team) == 1 or len(reductions) > 1 or dtype == torch.bool or len(sample.wrong) < 2:
        return None
    (wanted,) = reductions

    def gives(combine: Callable[[Sequence[Number]], Number]) -> bool:
        return all(_adds_up(sample, one.index, one.terms, combine) for one in sample.of_wrong_ranks)

    if wanted == "sum" and all(gives(lambda terms, at=at: terms[at]) for at in range(len(team))):  # type: ignore[misc]
        return Explanation(causes.TWICE, f"each of the {len(team)} ranks holds the whole value as its term")
    for other, _ in other_reductions(wanted, dtype):
        if gives(lambda terms, op=other: reduce(op, list(torch.tensor(terms, dtype=_exact(terms)))).item()):  # type: ignore[misc]
            return Explanation(
                causes.REDUCTION, f"the terms give the value under {other}, not under {wanted}"
            )
    for at, rank in enumerate(team if wanted == "sum" else ()):
        if any(gives(lambda terms, at=at, part=part: sum(terms) - terms[at] * part) for part in (0.5, 1)):  # type: ignore[misc]
            return Explanation(causes.TWICE, f"the terms add up once rank {rank}'s is counted one time less")
    silent = [
        rank for at, rank in enumerate(team) if all(one.terms[at] == 0 for one in sample.of_wrong_ranks)
    ]
    if wanted != "max" and len(silent) == 1:
        return Explanation(causes.MISSING, f"the term of {name_ranks(silent)} is all zeros")
    return None


def rescaled(sample: Sample, lineage: Lineage | None) -> Explanation | None:
    """Explain values that are all off by a factor that the number of ranks accounts for."""
    sizes = team_sizes(sample.wanted, lineage)
    is_moved = lineage is not None and sample.wanted.reference.moved
    guesses = [(2.0, causes.TWICE, "every wrong value is doubled")]
    for size in sizes:
        if size == 2 and not is_moved:
            guesses[0] = (
                2.0,
                causes.TWICE,
                "every value is doubled, as by a reduction that sums and should average",
            )
        large, small = (f"every value is {size} times too {word}" for word in ("large", "small"))
        guesses += [
            (size, causes.TWICE, f"{large}: it was counted once for each rank")
            if is_moved
            else (
                size,
                causes.REDUCTION,
                f"{large}: the ranks took a sum where an average, or none, was wanted",
            ),
            (1 / size, causes.REDUCTION, f"{small}: an average was taken where a sum was wanted"),
        ]
    right = [sample.expected(one.index)[0] for one in sample.of_wrong_ranks]
    for factor, cause, detail in guesses if len(set(right)) > 1 or len(right) == 1 else ():
        if _fits(sample, sample.of_wrong_ranks, [factor * value for value in right]):
            return Explanation(cause, detail)
    return None


def _exact(terms: Sequence[Number]) -> torch.dtype:
    return {int: torch.int64, complex: torch.complex128}.get(type(terms[0]), torch.float64)


def _adds_up(
    sample: Sample, index: Index, terms: Sequence[Number], combine: Callable[[Sequence[Number]], Number]
) -> bool:
    value, allowed = sample.expected(index)
    return is_near(combine(terms), value, allowed + 4 * sample.epsilon * sum(map(abs, terms)))


def _fits(sample: Sample, elements: Sequence[RankSample], predictions: Sequence[Number]) -> bool:
    """Whether the predictions are right, far better than the reference is, and too close to be luck."""
    left = before = noise = 0.0
    odds: dict[Index, float] = {}
    for one, predicted in zip(elements, predictions, strict=True):
        right, allowed = sample.expected(one.index)
        margin = 4 * allowed + 8 * sample.epsilon * (abs(predicted) + abs(right))
        if not is_near(one.value, predicted, margin) and allowed < inf:
            return False
        if one.is_wrong and (miss := abs(one.value - right)) < inf:
            left, before = left + abs(one.value - predicted), before + miss
            noise += allowed / 2 * max(abs(predicted / right) if right else 1, 1) + sample.epsilon * abs(
                predicted
            )
            exact = 0.5 if sample.wanted.dtype == torch.bool else 0.02
            blur = max(allowed, sample.epsilon * abs(predicted), abs(one.value - predicted))
            odds[one.index] = min(blur / miss, 1.0) if sample.epsilon and miss else exact
    return left <= min(before / 8, noise) and prod(odds.values()) < 10 * CHANCE
