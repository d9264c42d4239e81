"""Holdings say which ranks hold which elements of each parameter, and put whole tensors together again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Literal, NamedTuple

import torch

from harness.checks.training.matching import Match, Matcher
from harness.checks.training.records import Record, Slot
from harness.checks.training.selection import Piece, Selection
from harness.checks.training.store import Blob, Store
from harness.errors import ShardingError

__tracebackhide__ = True


class Holder(NamedTuple):
    """A holder is a tensor in one rank's optimizer, and the piece of a parameter that is in it."""

    rank: int
    slot: Slot
    piece: Piece


class Held(NamedTuple):
    """This is a rank's piece of one tensor at one step. A gradient that is None has no blob."""

    rank: int
    piece: Piece
    blob: Blob | None

    def values(self, store: Store) -> torch.Tensor:
        if self.blob is None:
            return torch.zeros(self.piece.local.size)
        return self.piece.local.take(store.load(self.blob))


@dataclass(eq=False)
class Whole:
    """A whole is a parameter of the single process."""

    name: str
    shape: tuple[int, ...]
    holders: list[Holder] = field(default_factory=list)
    #: How many steps the single process gave it.
    steps: int = 0
    #: For each step that reduced the gradient itself, what the sum of the replicas' gradients is divided by.
    divisors: dict[int, int] = field(default_factory=dict)

    @cached_property
    def missing(self) -> torch.Tensor | None:
        """A flat mask of the elements that no optimizer has, or None if there are none."""
        mask = covered(prod(self.shape), [holder.piece.whole for holder in self.holders])
        return None if mask.all() else ~mask

    def held(self, step: int, what: Literal["before", "gradient", "after"]) -> list[Held]:
        """Return the pieces of the ranks that took this step."""
        return [
            Held(rank, piece, getattr(slot.steps[step - 1], what))
            for rank, slot, piece in self.holders
            if len(slot.steps) >= step
        ]


class Holdings:
    """This finds the holders of parameters: by `layouts`, by a DTensor's placements, or by values."""

    def __init__(self, records: Sequence[Record], store: Store) -> None:
        self._records, self._store = records, store
        self.slots = [(rank, slot) for rank, record in enumerate(records) for slot in record.slots]
        self._pieces: dict[int, list[Piece]] = defaultdict(list)
        #: The parameters whose holders don't begin with their values.
        self.unlike: set[str] = set()

    def locate(self, tensors: Mapping[Whole, torch.Tensor]) -> None:
        """Fill in the holders of parameters that still have their initial values."""
        wholes = list(tensors)
        numbers = {whole.name: number for number, whole in enumerate(wholes)}
        matcher = Matcher(
            [*tensors.values()], [t.requires_grad for t in tensors.values()], len(self._records)
        )
        searches: dict[tuple[Blob, int | None], Match] = {}
        known: list[tuple[int, Piece]] = []
        searched: list[tuple[int, Slot, Match]] = []
        for rank, slot in self.slots:
            if not self.unplaced_count(slot):
                continue
            blob, hint = slot.steps[0].before, numbers.get(slot.name or "")
            values = self._store.load(blob)
            stated = self._stated(rank, slot, numbers, wholes)
            if found := next((one for one in stated if matcher.holds(values, *one)), None):
                known.append(found)
                self._add(wholes[found[0]], Holder(rank, slot, found[1]))
            elif stated and slot.name in self._records[rank].stated:
                self._add_unlike(wholes[stated[0][0]], Holder(rank, slot, stated[0][1]))
            else:
                if (blob, hint) not in searches:
                    searches[blob, hint] = matcher.add(values, hint)
                searched.append((rank, slot, searches[blob, hint]))
        matcher.finish(known)
        for rank, slot, match in searched:
            placed = sum(piece.local.size for piece in match.pieces.values())
            piece = None if match.hint is None else _piece_by_name(slot, wholes[match.hint])
            if match.hint is not None and piece and 2 * placed <= piece.local.size:
                self._add_unlike(wholes[match.hint], Holder(rank, slot, piece))
            else:
                for number, piece in match.pieces.items():
                    self._add(wholes[number], Holder(rank, slot, piece))

    def is_lost(self, whole: Whole) -> bool:
        """Return whether no rank was found to begin with this parameter's values."""
        return not whole.holders or whole.name in self.unlike

    def unplaced_count(self, slot: Slot) -> int:
        """Return how many elements of a slot belong to no parameter."""
        return prod(slot.steps[0].before.shape) - sum(piece.local.size for piece in self._pieces[id(slot)])

    def unplaced(self, slot: Slot) -> torch.Tensor:
        """Return a flat mask of them."""
        return ~covered(prod(slot.steps[0].before.shape), [piece.local for piece in self._pieces[id(slot)]])

    def _stated(
        self, rank: int, slot: Slot, numbers: Mapping[str, int], wholes: Sequence[Whole]
    ) -> list[tuple[int, Piece]]:
        """Return what the slot may be, going by names and layouts. Its values must then confirm that."""
        stated, shape = self._records[rank].stated, slot.steps[0].before.shape
        if slot.name is not None and slot.name in numbers:
            number = numbers[slot.name]
            if (place := stated.get(slot.name)) and place.local_shape != shape:
                raise ShardingError(
                    f"the layout of {slot.name} gives rank {rank} a part of shape {list(place.local_shape)}, "
                    f"but it has one of shape {list(shape)}"
                )
            piece = place.piece if place else _piece_by_name(slot, wholes[number])
            return [(number, piece)] if piece else []
        # A master copy, or a parameter that was renamed. Of equal ones, none can be chosen.
        taken = {whole.name for whole in wholes if any(holder.rank == rank for holder in whole.holders)}
        return [
            (numbers[name], place.piece)
            for name, place in stated.items()
            if name in numbers and name not in taken and place.local_shape == shape
        ]

    def _add(self, whole: Whole, holder: Holder) -> None:
        whole.holders.append(holder)
        self._pieces[id(holder.slot)].append(holder.piece)

    def _add_unlike(self, whole: Whole, holder: Holder) -> None:
        self.unlike.add(whole.name)
        self._add(whole, holder)


def _piece_by_name(slot: Slot, whole: Whole) -> Piece | None:
    if slot.place:
        return slot.place.piece if slot.place.whole_shape == whole.shape else None
    return Piece.all_of(prod(whole.shape)) if slot.steps[0].before.shape == whole.shape else None


def covered(count: int, selections: Sequence[Selection]) -> torch.Tensor:
    """Return a mask of the elements that are in any of the selections."""
    mask = torch.zeros(count, dtype=torch.bool)
    for selection in set(selections):
        selection.put(mask, torch.tensor(True))
    return mask


def replica_sets(held: Sequence[Held]) -> list[list[Held]]:
    """Return the pieces, grouped by the elements that they stand for."""
    sets: dict[Selection, list[Held]] = defaultdict(list)
    for one in held:
        sets[one.piece.whole].append(one)
    return list(sets.values())


def distinct(held: Sequence[Held]) -> list[Held]:
    """Return one of each group of pieces that are equal to the bit."""
    firsts: dict[tuple[Piece, Blob | None], Held] = {}
    for one in held:
        firsts.setdefault((one.piece, one.blob), one)
    return list(firsts.values())


def fill(tensor: torch.Tensor, held: Sequence[Held], store: Store) -> torch.Tensor:
    """Write the pieces into a contiguous tensor. Of replicas, the first is taken."""
    for first, *_ in reversed(replica_sets(held)):
        first.piece.whole.put(tensor, first.values(store))
    return tensor


def versions(
    shape: tuple[int, ...], dtype: torch.dtype, held: Sequence[Held], store: Store
) -> Iterator[torch.Tensor]:
    """Yield the whole tensor as `fill` makes it, and then with each other replica in its place.

    It is one tensor that changes. What nobody holds is zero.
    """
    dtype = next((one.blob.dtype for one in held if one.blob), dtype)
    sets = [distinct(replicas) for replicas in replica_sets(held)]
    tensor = fill(torch.zeros(shape, dtype=dtype), held, store)
    yield tensor
    for number in range(1, max(map(len, sets), default=0)):
        yield fill(tensor, [replicas[number] for replicas in sets if len(replicas) > number], store)
    if sum(replicas[0].piece.whole.size for replicas in sets) > tensor.numel():
        # Pieces overlap without being replicas, so one may have hidden another.
        for one in distinct(held):
            yield fill(tensor, [one], store)
