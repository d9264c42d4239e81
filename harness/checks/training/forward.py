"""This module finds the first submodule whose output is wrong, in a step that is known to be wrong.

Nobody states how activations are laid out. So an output counts as right if each of its sampled rows is a
row of the single process's output, or a block of one. That can't tell every right output from a wrong one,
so it only explains failures and never causes one.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch

from harness.checks.training.causes import along, factor_text, teams_of
from harness.checks.training.comparison import Cause
from harness.checks.training.distance import unit_of
from harness.checks.training.holdings import Whole
from harness.checks.training.jitter import Jitter
from harness.checks.training.job import Session
from harness.checks.training.nearest import Nearest, Search, plain
from harness.checks.training.records import Call
from harness.checks.training.store import Blob

_MARGIN = 4
#: A packed projection holds blocks of this many others, as gate and up, or query, key and value.
_PACKINGS = (1, 2, 3)


class Output(NamedTuple):
    """This is the verdict on one submodule's output."""

    name: str
    #: The norm of the error and of the tolerance, relative to that of the output.
    error: float
    tolerance: float
    ranks: tuple[int, ...]
    cause: Cause | None


class Forward(NamedTuple):
    """This is what the activations of a step show."""

    #: The wrong outputs, in the order in which they were computed.
    wrong: list[Output]
    right: list[Output]
    #: Set if the forward is right, but the ranks or the microbatches weigh its result differently.
    weighting: Cause | None


@dataclass
class _Sample:
    """A sample is the rows of one call, cut into blocks, and the single process's blocks nearest to them."""

    call: Call
    ranks: list[int]
    blocks: torch.Tensor
    #: The ranks whose outputs were added up to make it.
    team: tuple[int, ...] = ()
    #: Its place among all the blocks of its submodule and width.
    span: slice = field(init=False)
    error: float = math.inf
    tolerance: float = 0.0

    @property
    def ratio(self) -> float:
        return self.error / self.tolerance


def examine_forward(
    session: Session, stepped: Sequence[Whole], order: Sequence[str], precision: torch.dtype, step: int
) -> Forward:
    """Compare the submodules' outputs in the forwards before optimizer step `step`."""
    groups: dict[tuple[str, int], list[_Sample]] = defaultdict(list)
    for sample in _samples(session, order, step):
        group = groups[sample.call.name, sample.blocks.shape[1]]
        start = group[-1].span.stop if group else 0
        sample.span = slice(start, start + len(sample.blocks))
        group.append(sample)

    def search(jitter: Jitter | None, *wanted: dict[tuple[str, int], Nearest]) -> dict[str, int]:
        by_name = defaultdict(list)
        for (name, _), one in [pair for some in wanted for pair in some.items()]:
            by_name[name].append(one)
        run = Search(session, stepped, jitter, step, by_name)
        run.measure()
        return run.widths

    nearest = {key: Nearest(torch.cat([one.blocks for one in group])) for key, group in groups.items()}
    scaled = {key: Nearest(one.queries, "factor") for key, one in nearest.items()}
    shifted = {key: Nearest(one.queries, "offset") for key, one in nearest.items()}
    widths = search(None, nearest, scaled, shifted)
    moved = {key: Nearest(one.rows) for key, one in nearest.items() if one.calls}
    search(Jitter(precision, 0, 1), moved)
    judged: dict[str, list[_Sample]] = defaultdict(list)
    for key, noise in moved.items():
        for sample in groups[key]:
            rows, width = nearest[key].rows[sample.span], sample.call.rows.shape[1]
            size = float(max(rows.norm(), sample.blocks.norm(), 1e-300))
            sample.error = float((sample.blocks - rows).norm()) / size
            sample.tolerance = _MARGIN * (
                float((noise.rows[sample.span] - rows).norm()) / size + unit_of(precision)
            )
            if key[1] == width or width < widths[key[0]]:
                judged[key[0]].append(sample)

    if step == 1:
        judged = _without_dry_runs(judged, order)
    outputs, worst, times, first_wrong = [], {}, _times(session, order, step), {}
    for name in [name for name in order if name in judged]:
        best = _best_of_each_call([one for one in judged[name] if not one.team])
        worst[name] = sample = max(best, key=lambda one: one.ratio)
        ranks = sorted({rank for one in best if one.ratio > 1 for rank in one.ranks})
        cause = None
        if ranks:
            first_wrong[name] = min(times[id(one.call)] for one in best if one.ratio > 1)
            key = (name, sample.blocks.shape[1])
            cause = _cause(
                session, judged[name], sample, scaled[key].rows[sample.span], shifted[key].rows[sample.span]
            )
        outputs.append(Output(name, sample.error, sample.tolerance, tuple(ranks), cause))
    is_whole = {name: one.call.rows.shape[1] == widths[name] for name, one in worst.items()}
    wrong = sorted(_unexcused(outputs, is_whole), key=lambda one: first_wrong[one.name])
    weighting = None
    if outputs and not wrong and (key := (outputs[-1].name, widths[outputs[-1].name])) in groups:
        weighting = _weighting(session, judged[key[0]], nearest[key], unit_of(precision))
    return Forward(wrong, [one for one in outputs if not one.ranks], weighting)


def _samples(session: Session, order: Sequence[str], step: int) -> Iterator[_Sample]:
    calls: dict[str, dict[int, list[Call]]] = defaultdict(lambda: defaultdict(list))
    first_ends: dict[tuple[str, int], int] = {}
    for rank, record in enumerate(session.records):
        if record.steps == session.steps >= step - 1:
            made = record.passes[step - 1].calls
            # Forwards that lead to no gradient, as for evaluation, can't be to blame for one.
            trained = {call.microbatch for call in made if call.gradient}
            for call in made:
                if call.microbatch in trained or not trained:
                    calls[call.name][rank].append(call)
                    first_ends.setdefault((call.name, rank), len(first_ends))
    last_child = {name.rpartition(".")[0]: name for name in order if name}
    for name in order:
        # A container returns something else on a pipeline stage that lacks its last layers, or if the loss
        # runs the last one.
        last, complete = name, set(calls[name])
        while last := last_child.get(last, ""):
            if calls[last]:
                complete = {
                    r for r in complete & set(calls[last]) if first_ends[last, r] < first_ends[name, r]
                }
        by_rank = {rank: made for rank, made in calls[name].items() if rank in complete}
        alike: dict[tuple[Blob, Blob | None], tuple[Call, list[int]]] = {}
        for rank, made in by_rank.items():
            for call in made:
                alike.setdefault((call.rows, call.gradient), (call, []))[1].append(rank)
        for call, ranks in alike.values():
            rows = plain(session.store.load(call.rows))
            for parts in _PACKINGS:
                if parts == 1 or (rows.shape[1] % parts == 0 and rows.shape[1] >= 4 * parts):
                    yield _Sample(call, ranks, rows.reshape(len(rows) * parts, -1))
        for team in teams_of(session.records, sorted(by_rank)):
            terms = [by_rank[rank][0].rows for rank in team]
            if len(set(terms)) > 1 and len({term.shape for term in terms}) == 1:
                total = plain(torch.stack([session.store.load(term).double() for term in terms]).sum(0))
                yield _Sample(by_rank[team[0]][0], list(team), total, team)


def _times(session: Session, order: Sequence[str], step: int) -> dict[int, tuple[int, int]]:
    """Return when each call ended, by its id. `order` has only a module's first call."""
    places, times = {name: place for place, name in enumerate(order)}, {}
    for made in [one.calls for record in session.records for one in record.passes[step - 1 : step]]:
        seen: set[tuple[str, int]] = set()
        time = (0, 0)
        for call in made:
            is_repeated = (call.name, call.microbatch) in seen
            seen.add((call.name, call.microbatch))
            time = (time[0], time[1] + 1) if is_repeated else (places.get(call.name, time[0]), 0)
            times[id(call)] = time
    return times


def _without_dry_runs(judged: dict[str, list[_Sample]], order: Sequence[str]) -> dict[str, list[_Sample]]:
    """A pipeline stage may first run on dummy inputs, to learn its shapes. Its first layer shows that."""
    is_dry: dict[int, bool] = {}
    for name in order:
        best = _best_of_each_call([one for one in judged.get(name, ()) if not one.team])
        for rank in {rank for one in best for rank in one.ranks} - is_dry.keys():
            wrong = {one.call.microbatch: one.ratio > 1 for one in best if rank in one.ranks}
            is_dry[rank] = len(wrong) > 1 and wrong.pop(1, False) and not any(wrong.values())
    kept = {
        name: [one for one in samples if one.call.microbatch > 1 or not is_dry.get(one.ranks[0])]
        for name, samples in judged.items()
    }
    return {name: samples for name, samples in kept.items() if any(not one.team for one in samples)}


def _best_of_each_call(samples: list[_Sample]) -> list[_Sample]:
    best: dict[int, _Sample] = {}
    for sample in sorted(samples, key=lambda one: one.ratio):
        best.setdefault(id(sample.call), sample)
    return list(best.values())


def _unexcused(outputs: list[Output], is_whole: dict[str, bool]) -> list[Output]:
    """Return the outputs that are wrong and not just laid out in a way of their own, such as partial sums."""
    right = {one.name for one in outputs if not one.ranks}
    wrong = []
    for number, output in enumerate(outputs):
        parts = output.name.split(".") if output.name else []
        if not output.ranks or any(".".join(parts[:depth]) in right for depth in range(len(parts))):
            continue
        is_partial = output.cause is not None and output.cause.label == "never reduced"
        if is_partial or not is_whole[output.name]:
            later = [one for one in outputs[number + 1 :] if is_whole[one.name]]
            if later and not later[0].ranks:
                continue
        wrong.append(output)
    return wrong if wrong and wrong[-1] is outputs[-1] else []


def _cause(
    session: Session, samples: list[_Sample], worst: _Sample, scaled: torch.Tensor, shifted: torch.Tensor
) -> Cause | None:
    for sample in samples:
        if sample.team and sample.ratio <= 1:
            return Cause("never reduced", f"it was never reduced {along(session.records, sample.team)}")
    if not session.store.load(worst.call.rows).isfinite().all() and worst.blocks.max() >= 1e3:
        return Cause("not finite", "it is not finite")
    allowed = min(worst.tolerance, worst.error / 4) * float(worst.blocks.norm())
    factor = float((worst.blocks * scaled).sum() / scaled.square().sum())
    if (worst.blocks - factor * scaled).norm() <= allowed:
        return Cause("constant factor", f"it is {factor_text(factor)}", factor)
    offsets = worst.blocks - shifted
    if len(offsets) > 1 and (offsets - offsets.mean(0)).norm() <= allowed:
        text = "the same vector is added to every row, as when each rank adds the bias before the reduction"
        return Cause("constant offset", text)
    return None


def _weighting(session: Session, samples: list[_Sample], nearest: Nearest, unit: float) -> Cause | None:
    """Return a mean of means, if each call's gradient is the right one times a factor of its own."""
    factors, slack = [], 4 * unit
    for sample in samples:
        is_whole = sample.blocks.shape[1] == nearest.rows.shape[1] and not sample.team
        if is_whole and sample.call.gradient and sample.call.gradient.shape == sample.blocks.shape:
            ours, theirs = session.store.load(sample.call.gradient).double(), nearest.gradients[sample.span]
            # Sequences that begin alike have equal rows with other labels, so some rows are mismatched.
            if (is_live := ours.any(1) & theirs.any(1)).any():
                ours, theirs = ours[is_live], theirs[is_live]
                factors.append(factor := float(((ours * theirs).sum(1) / theirs.square().sum(1)).median()))
                slack = max(slack, float(((ours - factor * theirs).norm(dim=1) / ours.norm(dim=1)).median()))
    if (
        not factors
        or min(factors) <= 0
        or slack > 0.1
        or max(factors) < min(factors) * (1 + 2 * slack + 1e-3)
    ):
        return None
    return Cause(
        "mean of means",
        f"a mean of means: one rank or microbatch counts {max(factors) / min(factors):.3g} times as much for "
        "each token as another, so the loss is divided by local counts and not by the global one",
    )
