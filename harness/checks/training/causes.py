"""This module names the likely cause of one wrong tensor, by finding a mistake that would give its values."""

import math
from collections.abc import Iterator, Sequence

import torch

from harness.checks.training.comparison import GRADIENT, UPDATE, Cause, Comparison
from harness.checks.training.distance import widened
from harness.checks.training.holdings import Held, distinct, fill, replica_sets
from harness.checks.training.job import Session
from harness.checks.training.records import Record
from harness.checks.training.watching import spread
from harness.layout.naming import name_ranks

#: Causes are fitted to a sample of so many elements of each piece.
_SAMPLE = 1 << 16


def teams_of(records: Sequence[Record], ranks: Sequence[int]) -> list[tuple[int, ...]]:
    """Return the groups among `ranks` that may have a reduction to do: along each mesh axis, and all."""
    teams = [team for rank in ranks for team in records[rank].axes.values() if set(team) <= set(ranks)]
    return sorted([team for team in dict.fromkeys([*teams, tuple(ranks)]) if len(team) > 1], key=len)


def along(records: Sequence[Record], team: Sequence[int]) -> str:
    """Return words for a group of ranks, such as `along mesh axis "tp"`."""
    axes = {axis: set(ranks) for axis, ranks in records[team[0]].axes.items() if len(ranks) > 1}
    if exact := [axis for axis, ranks in axes.items() if ranks == set(team)]:
        return f'along mesh axis "{exact[-1]}"'
    inside = {frozenset(ranks): axis for axis, ranks in axes.items() if ranks < set(team)}
    if math.prod(map(len, inside)) == len(team):
        return "along mesh axes " + " and ".join(f'"{axis}"' for axis in inside.values())
    return f"across {name_ranks(team)}"


def factor_text(factor: float) -> str:
    """Return words for a factor, such as `4 times too large`."""
    if factor > 0 and abs(1 / factor - round(1 / factor)) < 0.01 / factor and round(1 / factor) > 1:
        return f"{round(1 / factor)} times too small"
    if round(factor) > 1 and abs(factor - round(factor)) < 0.01 * factor:
        return f"{round(factor)} times too large"
    return f"{factor_digits(factor)} times what it should be"


def factor_digits(factor: float) -> str:
    """Return a factor with enough digits to tell it from 1."""
    digits = 3 if abs(factor - 1) > 0.05 else 2 - math.floor(math.log10(abs(factor - 1) or 1))
    return f"{factor:.{digits}g}"


class Diagnosis:
    """A diagnosis holds the pieces of one wrong tensor, beside what they should be."""

    def __init__(self, session: Session, comparison: Comparison) -> None:
        self._session, self._store, self._comparison = session, session.store, comparison
        self._held, self._unique = comparison.held, distinct(comparison.held)
        self._expected = self._store.load(comparison.expected) if comparison.expected else torch.zeros(0)
        self._pairs = {one[1:]: (self._sample(one), self._wanted(one)) for one in self._unique}
        error, tolerance = comparison.error, comparison.tolerance
        relative = error.norm / error.size if error.size else math.inf
        #: A mistake explains the tensor if it leaves no more than this relative error.
        self._near = min(max(tolerance.norm / (error.size or 1), min(relative, 1) / 50), relative / 2, 0.4)
        errors = {key: _relative(*pair) for key, pair in self._pairs.items()}
        limit = min(self._near, max(errors.values(), default=0) / 2)
        self._wrong = [one for one in self._held if errors[one[1:]] > limit] or list(self._held)

    @property
    def ranks(self) -> list[int]:
        """The ranks whose pieces are wrong."""
        return sorted({one.rank for one in self._wrong})

    def cause(self) -> Cause | None:
        comparison = self._comparison
        if comparison.problem or comparison.hint or not self._held:
            return comparison.problem or comparison.hint
        return next(self._causes(), None)

    def _causes(self) -> Iterator[Cause]:
        ranks, pairs = name_ranks(self.ranks), [self._pairs[one[1:]] for one in self._wrong]
        if not math.isfinite(self._comparison.error.norm):
            yield Cause("not finite", f"it is NaN or infinite on {ranks}, in other places than it should be")
        if all(one.blob is None for one in self._wrong):
            yield Cause(
                "no gradient", f"it is None on {ranks}: the backward does not reach the optimizer's tensor"
            )
        if not any(ours.any() for ours, _ in pairs):
            yield Cause("all zeros", f"it is all zeros on {ranks}")
        if not self._comparison.error.size:
            yield Cause("should be zero", "in the single process it is zero or None")
        factors = [_factor(ours, theirs) for ours, theirs in self._pairs.values() if theirs.any()]
        is_scaled = all(
            self._fits(ours, theirs, scaled=True) for ours, theirs in self._pairs.values() if theirs.any()
        )
        ours, theirs = (torch.cat(side) for side in zip(*self._pairs.values(), strict=True))
        if self._fits(ours, theirs, scaled=True) and (factor := _factor(ours, theirs)):
            yield self.constant_factor(factor)
        if not is_scaled or self._expected.numel() == 1:
            yield from self._unreduced()
        if is_scaled and factors and self._expected.numel() > len(factors):
            least, most = map(factor_digits, (min(factors), max(factors)))
            text = f"the ranks scale it by different factors, from {least} to {most}"
            if self._comparison.key.kind == GRADIENT:
                text += ", as when each clips by its local norm"
            yield Cause("factors differ", text, sum(factors) / len(factors))
        yield from self._misplaced()
        for dtype, name in ((torch.bfloat16, "bfloat16"), (torch.half, "float16")):
            is_near = _relative(ours, theirs) < 4 * torch.finfo(dtype).eps
            if is_near and torch.equal(ours.to(dtype).double(), ours) and self._expected.element_size() > 2:
                yield Cause("precision lost", f"it was rounded to {name}")
        if any(len(distinct(replicas)) > 1 for replicas in replica_sets(self._held)):
            verb = "drifted" if self._comparison.key.kind != GRADIENT else "differ"
            some = f", and it is right except on {ranks}" if len(self._wrong) < len(self._held) else ""
            yield Cause(f"replicas {verb}", f"its replicas {verb}{some}")

    def constant_factor(self, factor: float) -> Cause:
        """Return what may have scaled the tensor by `factor`."""
        text = f"it is {factor_text(factor)}"
        if self._comparison.key.kind == UPDATE:
            return Cause("constant factor", text, factor)
        records, replicas = self._session.records, sorted({one.rank for one in replica_sets(self._held)[0]})
        teams = [team for team in teams_of(records, replicas) if replicas[0] in team]
        teams += [
            team for team in teams_of(records, range(len(records))) if replicas[0] in team and not teams
        ]
        if places := [along(records, team) for team in teams if abs(factor / len(team) - 1) < 0.03]:
            return Cause(
                "reduced twice",
                f"{text}: it was reduced twice {' or '.join(places)}, or summed and not averaged",
                factor,
            )
        if places := [along(records, team) for team in teams if abs(factor * len(team) - 1) < 0.03]:
            text += f", as if averaged and not summed {' or '.join(places)}, or divided twice"
        return Cause("constant factor", text, factor)

    def _unreduced(self) -> Iterator[Cause]:
        for replicas in replica_sets(self._held):
            if len(distinct(replicas)) < 2:
                continue
            by_rank = {one.rank: one for one in replicas}
            if len(by_rank) < len(replicas) and self._adds_up(distinct(replicas)):
                text = (
                    "a rank has two copies of it, each with a part of the gradient: tied weights were untied"
                )
                yield Cause("untied weights", text)
            for team in teams_of(self._session.records, sorted(by_rank)):
                if len(terms := distinct([by_rank[rank] for rank in team])) > 1 and self._adds_up(terms):
                    yield Cause("never reduced", f"it was never reduced {along(self._session.records, team)}")

    def _adds_up(self, terms: list[Held]) -> bool:
        """Clipping may have scaled each term, so with enough elements any positive weights will do."""
        columns = torch.stack([self._pairs[one[1:]][0] for one in terms], 1)
        wanted = self._pairs[terms[0][1:]][1]
        if self._fits(columns.sum(1), wanted) or self._fits(columns.mean(1), wanted):
            return True
        if len(wanted) >= 4 and self._fits(columns.sum(1), wanted, scaled=True):
            return True
        if len(wanted) < 4 * len(terms) or not (columns.isfinite().all() and wanted.isfinite().all()):
            return False
        weights = torch.linalg.lstsq(columns, wanted[:, None], driver="gelsd").solution[:, 0]
        is_even = bool(weights.min() > weights.max() / 8)
        return is_even and self._fits(columns @ weights, wanted)

    def _misplaced(self) -> Iterator[Cause]:
        first = self._wrong[0]
        # Clipping may have scaled the values too, but a few elements would fit any place with some factor.
        scaled = first.piece.whole.size >= 16
        for other in self._unique:
            is_alike = (
                other.piece.whole != first.piece.whole and other.piece.whole.size == first.piece.whole.size
            )
            if is_alike and self._fits(self._pairs[first[1:]][0], self._pairs[other[1:]][1], scaled):
                yield Cause(
                    "another rank's block", f"rank {first.rank} has the block that rank {other.rank} should"
                )
        expected = self._expected
        whole = fill(torch.zeros(expected.shape, dtype=expected.dtype), [first, *self._held], self._store)
        ours = widened(spread(whole.reshape(-1), _SAMPLE)).reshape(-1)
        counts = sorted(
            {len(team) for team in teams_of(self._session.records, range(len(self._session.records)))}
        )
        for dim, extent in enumerate(expected.shape):
            for count in [count for count in counts if extent % count == 0]:
                for words, label, order in _orders(extent, count):
                    if self._fits(ours, _reordered(expected, dim, order), scaled):
                        yield Cause(label, f"along dim {dim}, {words}")

    def _fits(self, ours: torch.Tensor, theirs: torch.Tensor, scaled: bool = False) -> bool:
        if not scaled:
            return _relative(ours, theirs) <= self._near
        return _relative(ours, _factor(ours, theirs) * theirs) <= self._near

    def _sample(self, held: Held) -> torch.Tensor:
        values = spread(held.values(self._store), _SAMPLE)
        return widened(values.to(torch.promote_types(self._expected.dtype, torch.float64))).reshape(-1)

    def _wanted(self, held: Held) -> torch.Tensor:
        return widened(spread(held.piece.whole.take(self._expected), _SAMPLE)).reshape(-1)


def _orders(extent: int, count: int) -> Iterator[tuple[str, str, torch.Tensor]]:
    """Yield the orders in which `count` ranks commonly leave a dim by mistake."""
    positions = torch.arange(extent)
    for parts in dict.fromkeys([2, 3, extent // count]):
        if parts > 1 and extent % (count * parts) == 0:
            for shape in ((parts, count, -1), (count, parts, -1)):
                words = f"its chunks are interleaved, as if a grid of {shape[0]} × {shape[1]} was transposed"
                yield words, "interleaved chunks", positions.view(shape).transpose(0, 1).reshape(-1)
    blocks = positions.view(count, -1)
    for order in [blocks.flip(0), *[blocks.roll(shift, 0) for shift in range(1, count)]]:
        yield f"the blocks of {count} ranks are in the wrong order", "another rank's block", order.reshape(-1)


def _reordered(tensor: torch.Tensor, dim: int, order: torch.Tensor) -> torch.Tensor:
    """Return the sample of `tensor.index_select(dim, order)`, without making all of that."""
    count, inner = tensor.numel(), math.prod(tensor.shape[dim + 1 :])
    flat = torch.arange(min(count, _SAMPLE)) * max(count - 1, 1) // max(min(count, _SAMPLE) - 1, 1)
    position = flat // inner % len(order)
    return widened(tensor.reshape(-1)[flat + (order[position] - position) * inner]).reshape(-1)


def _relative(ours: torch.Tensor, theirs: torch.Tensor) -> float:
    error = float((ours - theirs).where(ours != theirs, 0).norm())
    size = float(theirs.nan_to_num(0, 0, 0).norm())
    return 0.0 if not error else error / size if size and math.isfinite(error) else math.inf


def _factor(ours: torch.Tensor, theirs: torch.Tensor) -> float:
    return float(((ours * theirs).sum() / theirs.square().sum()).nan_to_num(0, 0, 0))
