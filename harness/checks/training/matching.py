"""This module finds, by their values, which elements of which parameters a local tensor holds.

Single values repeat, above all in 16 bits, so it looks for runs: consecutive local elements that lie at a
constant stride in one parameter. Slices, transposes, packed weights and flat buffers all consist of such
runs. Short runs are placed last, among the elements that no long run has claimed. Nothing is guessed: what
fits in two places is left out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import prod

import numpy as np
import torch
from numpy.typing import NDArray

from harness.checks.training.selection import Piece, Selection
from harness.validation.bits import as_bits

Bits = NDArray[np.signedinteger]

#: So many equal values in a row are no accident, even in bfloat16 and among billions.
_LONG = 6
#: More candidates than this that fit equally well mean that the values are too much alike.
_MOST_CANDIDATES = 16
#: So many rows with equal steps between them are a pattern.
_PATTERN = 4
_MOST_SHORT_RUNS = 1 << 14


@dataclass
class _Run:
    whole: int
    #: Local element p is element `offset + p × stride` of the whole, for `start <= p < stop`.
    offset: int
    stride: int
    start: int
    stop: int

    def indices(self, start: int, stop: int) -> slice:
        return slice(
            self.offset + start * self.stride, self.offset + (stop - 1) * self.stride + 1, self.stride
        )


@dataclass
class Match:
    """A match is the search for one local tensor. `pieces` is complete once `Matcher.finish` has run."""

    local: torch.Tensor
    #: The parameter of the same name.
    hint: int | None
    pieces: dict[int, Piece] = field(default_factory=dict)
    runs: list[_Run] = field(default_factory=list)
    #: Whether the runs go down the columns of the local tensor.
    is_transposed: bool = False

    def flat(self) -> torch.Tensor:
        return (self.local.flatten(0, -2).T if self.is_transposed else self.local).reshape(-1)


class Matcher:
    """A matcher searches the parameters `wholes`. Ranks may hold every `ranks`-th element, or more."""

    def __init__(self, wholes: Sequence[torch.Tensor], is_trainable: Sequence[bool], ranks: int) -> None:
        self._wholes, self._is_trainable = [one.detach().cpu().contiguous() for one in wholes], is_trainable
        self._strides = [
            sorted({stride * step for stride in one.stride() or (1,) for step in range(1, ranks + 1)})
            for one in self._wholes
        ]
        self._bits: dict[tuple[int, torch.dtype], Bits] = {}
        self._matches: list[Match] = []
        self._last = 0
        starts = [(one.shape, *one.reshape(-1)[:16].tolist()) for one in self._wholes]
        counts = Counter(starts)
        self._has_twin = [counts[start] > 1 for start in starts]

    def holds(self, local: torch.Tensor, whole: int, piece: Piece) -> bool:
        """Return whether `piece` of `local` has the values of that parameter."""
        theirs = piece.whole.take(self._wholes[whole])
        dtype = _coarser(local.dtype, theirs.dtype)
        return np.array_equal(_bits(piece.local.take(local), dtype), _bits(theirs, dtype))

    def add(self, local: torch.Tensor, hint: int | None) -> Match:
        """Begin the search for `local`."""
        match = Match(local, hint)
        self._matches.append(match)
        if hint is not None and (piece := self._block(local, hint)):
            match.pieces[hint] = piece
            return match
        match.runs = self._long_runs(match)
        if local.ndim >= 2 and _covered(match.runs) < local.numel():
            turned = Match(local, hint, is_transposed=True)
            if _covered(runs := self._long_runs(turned)) > _covered(match.runs):
                match.runs, match.is_transposed = runs, True
        return match

    def finish(self, known: Sequence[tuple[int, Piece]] = ()) -> None:
        """Settle what depends on the other tensors. `known` has the pieces that needed no search."""
        open_ = [match for match in self._matches if not match.pieces]
        overlaps = [pair for match in open_ for pair in pairwise(match.runs) if pair[0].stop > pair[1].start]
        if overlaps or any(_covered(match.runs) < match.local.numel() for match in open_):
            for first, second in overlaps:
                first.stop, second.start = second.start, first.stop
            claimed = self._claimed(known)
            for first, second in overlaps:
                _divide(first, second, claimed)
            free = {n: np.flatnonzero(~mask) for n, mask in claimed.items() if self._is_trainable[n]}
            for match in open_:
                match.runs += self._short_runs(match, {n: at for n, at in free.items() if len(at)})
        for match in open_:
            match.pieces = _pieces(match)

    def _values(self, whole: int, local: torch.Tensor) -> tuple[Bits, torch.dtype]:
        dtype = _coarser(local.dtype, self._wholes[whole].dtype)
        if (whole, dtype) not in self._bits:
            self._bits[whole, dtype] = _bits(self._wholes[whole], dtype)
        return self._bits[whole, dtype], dtype

    def _block(self, local: torch.Tensor, number: int) -> Piece | None:
        """Return the one block of the parameter that equals `local`, if there is just one."""
        whole = self._wholes[number]
        if local.ndim != whole.ndim or any(a > b for a, b in zip(local.shape, whole.shape, strict=True)):
            return None
        values, dtype = self._values(number, local)
        wanted = _bits(local, dtype).reshape(local.shape)
        corners = np.lib.stride_tricks.sliding_window_view(values.reshape(whole.shape), wanted.shape)
        at = np.argwhere(corners[(slice(None),) * local.ndim + (0,) * local.ndim] == wanted.flat[0])
        for flat in np.linspace(0, wanted.size - 1, min(wanted.size, 12)).astype(np.int64)[1:]:
            probe = np.unravel_index(flat, wanted.shape)
            at = at[corners[(*at.T, *probe)] == wanted[probe]]
        if len(at) > _MOST_CANDIDATES:
            return None
        found = [corner for corner in at if np.array_equal(corners[tuple(corner)], wanted)]
        if len(found) != 1:
            return None
        start = int(np.dot(found[0], whole.stride()))
        return Piece(
            Selection.span(0, local.numel()), Selection.strided(start, tuple(local.shape), whole.stride())
        )

    def _long_runs(self, match: Match) -> list[_Run]:
        flat, runs = _Casts(match.flat()), list[_Run]()
        position = misses = 0
        while position + _LONG <= len(flat.tensor):
            window = flat[match.local.dtype][position : position + _LONG]
            is_varied = len(set(window.tolist())) * 2 > _LONG
            run = is_varied and (
                self._predicted(flat, position, runs) or self._searched(match, flat, position)
            )
            if not run:
                # Long padding is crossed in growing strides. A run is followed back to its start.
                misses += 1
                position += int(1.2 ** max(misses - 24, 0))
                continue
            values, dtype = self._values(run.whole, flat.tensor)
            floor = runs[-1].start + 1 if runs else 0
            backwards = values[run.offset + position * run.stride :: -run.stride]
            run.start = position + 1 - _agreeing(backwards, flat[dtype][floor : position + 1][::-1])
            runs.append(run)
            position, misses = run.stop, 0
        if head := self._cut_row(flat, runs[:_PATTERN], -1):
            runs[0].start = head.stop
            runs.insert(0, head)
        if tail := self._cut_row(flat, runs[: -_PATTERN - 1 : -1], 1):
            runs[-1].stop = tail.start
            runs.append(tail)
        return runs

    def _cut_row(self, flat: "_Casts", rows: list[_Run], side: int) -> _Run | None:
        """Return the part of a row at one end of a flat buffer, where it continues the pattern of `rows`.

        `rows` run inwards from that end. So few values may fit elsewhere too, or lengthen the next row.
        """
        steps = {(a.whole, b.whole, a.stride, b.stride, a.offset - b.offset) for a, b in pairwise(rows)}
        if len(rows) < _PATTERN or len(steps) != 1 or rows[0].whole != rows[1].whole:
            return None
        # Chance only ever lengthens a run, so the shortest is a true row.
        number, row = min(enumerate(rows[1:], 1), key=lambda pair: pair[1].stop - pair[1].start)
        length, size = row.stop - row.start, len(flat.tensor)
        start, stop = (row.stop + number * length, size) if side > 0 else (0, row.start - number * length)
        run = _Run(row.whole, 2 * rows[0].offset - rows[1].offset, row.stride, start, stop)
        values, dtype = self._values(run.whole, flat.tensor)
        fits = 0 < stop - start < length and run.indices(start, stop).start >= 0
        return (
            run
            if fits and np.array_equal(values[run.indices(start, stop)], flat[dtype][start:stop])
            else None
        )

    def _predicted(self, flat: "_Casts", position: int, runs: list[_Run]) -> _Run | None:
        """Return the run that continues the pattern of the last few, which spares a search for each row."""
        recent: dict[tuple[int, int], list[int]] = defaultdict(list)
        for run in runs[-12:]:
            recent[run.whole, run.stride].append(run.offset)
        for (whole, stride), offsets in recent.items():
            values, dtype = self._values(whole, flat.tensor)
            for offset in dict.fromkeys(offsets[-1] + b - a for a, b in pairwise(offsets)):
                if (first := offset + position * stride) >= 0:
                    length = _agreeing(values[first::stride], flat[dtype][position:])
                    if length >= _LONG:
                        return _Run(whole, offset, stride, position, position + length)
        return None

    def _searched(self, match: Match, flat: "_Casts", position: int) -> _Run | None:
        count = len(self._wholes)
        order = [(self._last + step) % count for step in range(count)]
        for whole in dict.fromkeys(order if match.hint is None else [match.hint, *order]):
            if self._has_twin[whole] and whole != match.hint:
                continue
            values, dtype = self._values(whole, flat.tensor)
            starts = np.flatnonzero(values == flat[dtype][position])
            runs = self._longest(whole, starts, flat, position, len(flat.tensor))
            if runs and runs[0].stop - position >= _LONG:
                self._last = whole
                return runs[0] if len(runs) == 1 else None
        return None

    def _longest(self, whole: int, starts: Bits, flat: "_Casts", position: int, stop: int) -> list[_Run]:
        """Return the longest runs from `position` that begin at one of `starts`."""
        values, dtype = self._values(whole, flat.tensor)
        wanted, found = flat[dtype][position:stop], dict[tuple[int, int], int]()
        for stride in self._strides[whole] if len(starts) else ():
            at, length = starts, 1
            while len(at) > 1 and length < min(len(wanted), 4 * _LONG):
                longer = at[at + length * stride < len(values)]
                longer = longer[values[longer + length * stride] == wanted[length]]
                if not len(longer):
                    break
                at, length = longer, length + 1
            for start in at[:_MOST_CANDIDATES].tolist():
                reach = _agreeing(values[start::stride], wanted)
                found.setdefault((start, stride if reach > 1 else 1), reach)
            if max(found.values()) >= 4 * _LONG:
                break
        best = max(found.values(), default=0)
        return [
            _Run(whole, start - position * stride, stride, position, position + length)
            for (start, stride), length in found.items()
            if length == best
        ]

    def _claimed(self, known: Sequence[tuple[int, Piece]]) -> dict[int, NDArray[np.bool_]]:
        masks = {
            number: torch.zeros(one.numel(), dtype=torch.bool) for number, one in enumerate(self._wholes)
        }
        for number, piece in {*known, *[pair for match in self._matches for pair in match.pieces.items()]}:
            piece.whole.put(masks[number], torch.tensor(True))
        claimed = {number: mask.numpy() for number, mask in masks.items()}
        for run in [run for match in self._matches for run in match.runs if run.stop > run.start]:
            claimed[run.whole][run.indices(run.start, run.stop)] = True
        return claimed

    def _short_runs(self, match: Match, free: dict[int, Bits]) -> list[_Run]:
        if match.hint is not None:
            free = {number: at for number, at in free.items() if number == match.hint}
        flat, runs = _Casts(match.flat()), list[_Run]()
        held = {number: self._values(number, flat.tensor) for number in free}
        lookups = min(_MOST_SHORT_RUNS, (1 << 28) // max(sum(map(len, free.values())), 1)) if free else 0
        remaining = {number: values[free[number]] for number, (values, _) in held.items()}
        for position, stop in _gaps(match.runs, len(flat.tensor)):
            while position < stop and (lookups := lookups - 1) >= 0:
                found: list[_Run] = []
                for number, (_, dtype) in held.items():
                    starts = free[number][remaining[number] == flat[dtype][position]]
                    found += self._longest(number, starts, flat, position, stop)
                end = max((run.stop for run in found), default=position + 1)
                best = [run for run in found if run.stop == end]
                runs += best if len(best) == 1 else []
                position = end
        return runs


class _Casts:
    """This holds the bits of a flat tensor in each dtype that it is compared in."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self.tensor, self._bits = tensor, dict[torch.dtype, Bits]()

    def __getitem__(self, dtype: torch.dtype) -> Bits:
        if dtype not in self._bits:
            self._bits[dtype] = _bits(self.tensor, dtype)
        return self._bits[dtype]


def _coarser(a: torch.dtype, b: torch.dtype) -> torch.dtype:
    return min(a, b, key=lambda dtype: dtype.itemsize)


def _bits(tensor: torch.Tensor, dtype: torch.dtype) -> Bits:
    real = tensor.real if tensor.is_complex() else tensor
    return as_bits(real.to(dtype.to_real() if dtype.is_complex else dtype).contiguous()).numpy().reshape(-1)


def _agreeing(a: Bits, b: Bits) -> int:
    """Return how many leading elements are equal, in time proportional to that number."""
    done, step, limit = 0, 64, min(len(a), len(b))
    while done < limit:
        stop = min(done + step, limit)
        differs = a[done:stop] != b[done:stop]
        if differs[first := int(differs.argmax())]:
            return done + first
        done, step = stop, step * 4
    return limit


def _gaps(runs: Sequence[_Run], size: int) -> Iterator[tuple[int, int]]:
    position = 0
    for start, stop in [*[(run.start, run.stop) for run in runs], (size, size)]:
        if start > position:
            yield position, start
        position = max(position, stop)


def _covered(runs: Sequence[_Run]) -> int:
    end = max((run.stop for run in runs), default=0)
    return end - sum(stop - start for start, stop in _gaps(runs, end))


def _divide(first: _Run, second: _Run, claimed: dict[int, NDArray[np.bool_]]) -> None:
    """Share out the elements between two runs that fit both by chance: each takes what nobody else has."""
    start, stop = first.stop, second.start
    ours, theirs = (claimed[run.whole][run.indices(start, stop)] for run in (first, second))
    clashes = [int(ours[:cut].sum() + theirs[cut:].sum()) for cut in range(min(stop - start, 64) + 1)]
    if clashes.count(min(clashes)) == 1:
        first.stop = second.start = start + clashes.index(min(clashes))
        ours[: first.stop - start] = theirs[first.stop - start :] = True


def _pieces(match: Match) -> dict[int, Piece]:
    by_whole: dict[int, list[_Run]] = defaultdict(list)
    for run in sorted(match.runs, key=lambda run: run.start):
        if run.stop > run.start:
            by_whole[run.whole].append(run)
    pieces = {}
    for whole, runs in by_whole.items():
        if len(runs) == 1 and not match.is_transposed:
            run, count = runs[0], runs[0].stop - runs[0].start
            theirs = Selection.strided(run.offset + run.start * run.stride, (count,), (run.stride,))
            pieces[whole] = Piece(Selection.span(run.start, count), theirs)
            continue
        spans = [np.arange(run.start, run.stop) for run in runs]
        indices = np.concatenate(
            [run.offset + span * run.stride for run, span in zip(runs, spans, strict=True)]
        )
        positions = np.concatenate(spans)
        if match.is_transposed:
            rows = prod(match.local.shape[:-1])
            positions = positions % rows * match.local.shape[-1] + positions // rows
            order = positions.argsort()
            positions, indices = positions[order], indices[order]
        pieces[whole] = Piece(
            Selection.of(torch.from_numpy(positions)), Selection.of(torch.from_numpy(indices))
        )
    return pieces
