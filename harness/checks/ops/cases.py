"""This module chooses which placements of a call's tensors are tried, and ranks them by size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from random import Random

import torch

from harness.checks.ops.calls import Call
from harness.checks.ops.placements import (
    REPLICATE,
    MeshShape,
    Placement,
    Placements,
    dense_copy,
    dim_order,
    local_shapes,
)
from harness.fusion.dtypes import describe

#: Like the 8-bit floats, these can be sharded, but torch can't add them up.
_WITHOUT_ARITHMETIC = (torch.uint16, torch.uint32, torch.uint64, torch.complex32)


@dataclass(frozen=True)
class Case:
    """A case is one way to place a call's tensors. The mesh has the first ranks, in order."""

    mesh: MeshShape
    placements: tuple[Placements, ...]
    #: The numbers of the tensors that are laid out in memory in another way than they were given.
    rearranged: frozenset[int] = frozenset()
    #: In a gradient case, whether the cotangents are sharded as the results are. If not, they are replicated.
    shards_cotangents: bool = False

    @property
    def is_replicated(self) -> bool:
        return all(one == REPLICATE for placements in self.placements for one in placements)

    def laid_out(self, call: Call, number: int, values: torch.Tensor) -> torch.Tensor:
        """Return a copy of `values`, that tensor of the call or a piece of it, in this case's layout."""
        order = dim_order(call.tensors[number])
        if number not in self.rearranged:
            return dense_copy(values, order)
        return dense_copy(values, order[::-1], step=2 if values.ndim == 1 else 1)

    def features(self, call: Call) -> frozenset[str]:
        """Return what sets this case apart from replicated, contiguous tensors on a line of ranks."""
        found = {"2-D mesh"} if len(self.mesh) > 1 else set()
        found |= {"non-contiguous"} if self.rearranged else set()
        for tensor, placements in zip(call.tensors, self.placements, strict=True):
            found |= {f"partial {one.kind}" for one in placements if one.is_partial}
            found |= {"shard" for one in placements if one.kind == "shard"}
            found |= {"strided shard" for one in placements if one.split_factor > 1}
            sizes = {prod(shape) for shape in local_shapes(tensor.shape, placements, self.mesh)}
            found |= {"uneven"} if len(sizes) > 1 else set()
            found |= {"empty shard"} if 0 in sizes else set()
        return frozenset(found)

    def size(self, call: Call) -> tuple[int, ...]:
        """Return a key that puts the simplest case first."""
        placed = sum(one != REPLICATE for placements in self.placements for one in placements)
        features = sum(2 if one in ("partial avg", "partial max") else 1 for one in self.features(call))
        return len(self.mesh), placed, features, len(self.rearranged), prod(self.mesh), self.shards_cotangents

    def text(self, call: Call) -> str:
        """Return the placements on one line."""
        return ", ".join(
            f"{name} {listed(one)}" for name, one in zip(call.names, self.placements, strict=True)
        )

    def lines(self, call: Call) -> list[str]:
        """Return a line for each tensor, with its placements."""
        lines = []
        for number, (name, tensor) in enumerate(zip(call.names, call.tensors, strict=True)):
            line = f"{name}  {describe(tensor.dtype, tuple(tensor.shape))}  {listed(self.placements[number])}"
            laid_out = self.laid_out(call, number, tensor)
            lines.append(line if laid_out.is_contiguous() else f"{line}  strides {laid_out.stride()}")
        return lines


def listed(placements: Placements) -> str:
    """Return the placements as a Python list."""
    return f"[{', '.join(map(str, placements))}]"


def meshes_for(ranks: int) -> list[MeshShape]:
    """Return lines of 2, 3, 4 and all ranks, which cut most sizes both evenly and unevenly, and a grid."""
    lines: list[MeshShape] = [(size,) for size in sorted({2, 3, 4, ranks}) if size <= ranks]
    return [*lines, (ranks // 2, 2)] if ranks >= 4 else lines


def options(tensor: torch.Tensor, mesh: MeshShape) -> list[Placements]:
    """Return every placement of one tensor that is worth trying, the replicated one first."""
    kinds = ["max"] if tensor.dtype == torch.bool else ["sum"] if tensor.is_complex() else ["sum", "max"]
    kinds += ["avg"] if tensor.is_floating_point() or tensor.is_complex() else []
    kinds = (
        []
        if tensor.dtype in _WITHOUT_ARITHMETIC or (tensor.is_floating_point() and tensor.itemsize == 1)
        else kinds
    )
    singles = [REPLICATE, *(Placement("shard", dim) for dim in range(tensor.ndim)), *map(Placement, kinds)]
    found = [
        placements
        for placements in product(singles, repeat=len(mesh))
        if len({one.kind for one in placements if one.is_partial}) <= 1
    ]
    for dim, size in enumerate(tensor.shape):
        if len(mesh) == 2 and size >= 2:  # as FSDP cuts what tensor parallelism has cut
            found.append((Placement("shard", dim, mesh[1]), Placement("shard", dim)))
        elif len(mesh) == 1 and size and size % (2 * mesh[0]) == 0:  # as a packed weight is cut
            found.append((Placement("shard", dim, 2),))
    return found


def draw(call: Call, mesh: MeshShape, random: Random) -> Case:
    """Return a case at random: one tensor placed, all placed alike, or each placed by itself."""
    choices = [options(tensor, mesh) for tensor in call.tensors]
    leader = random.choice([0, random.randrange(len(choices))])
    lead = random.choice(choices[leader][1:] or choices[leader])
    placements = random.choice(
        [
            _alone(choices, leader, lead),
            _alike(call, choices, leader, lead),
            tuple(random.choice(each) for each in choices),
        ]
    )
    share = random.choice([0, 0, 0, 0.7])
    rearranged = [number for number in _rearrangeable(call) if random.random() < share]
    return Case(mesh, placements, frozenset(rearranged), random.random() < 0.5)


def cases_on(call: Call, mesh: MeshShape, most: int) -> list[Case]:
    """Return up to `most` cases, the likeliest first, and a quarter as many non-contiguous ones."""
    random, choices = Random(0), [options(tensor, mesh) for tensor in call.tensors]
    leads = [(leader, lead) for leader, each in enumerate(choices) for lead in each]
    likely = [_alone(choices, *lead) for lead in leads] + [_alike(call, choices, *lead) for lead in leads]
    random.shuffle(likely)
    if prod(map(len, choices)) <= most:
        others = list(product(*choices))
    else:
        others = [tuple(random.choice(each) for each in choices) for _ in range(2 * most)]
    chosen = list(dict.fromkeys(likely + others))[:most]
    cases = [Case(mesh, placements, shards_cotangents=random.random() < 0.5) for placements in chosen]
    if numbers := _rearrangeable(call):
        for case in cases[: most // 4]:
            cases.append(
                replace(case, rearranged=frozenset(random.choice([numbers, numbers[:1], numbers[-1:]])))
            )
    return cases


def simpler(call: Call, case: Case, meshes: Sequence[MeshShape]) -> Iterator[Case]:
    """Yield the cases that differ from this one by one step towards the simplest."""
    candidates = []
    for mesh, axis in product([mesh for mesh in meshes if len(mesh) == 1], range(len(case.mesh))):
        on_line = tuple((placements[axis],) for placements in case.placements)
        candidates.append(replace(case, mesh=mesh, placements=on_line))
    candidates += [replace(case, rearranged=case.rearranged - {number}) for number in case.rearranged]
    for number, placements in enumerate(case.placements):
        for axis, one in enumerate(placements):
            for other in (REPLICATE, one._replace(split_factor=1)):
                changed = (*placements[:axis], other, *placements[axis + 1 :])
                everyone = (*case.placements[:number], changed, *case.placements[number + 1 :])
                candidates.append(replace(case, placements=everyone))
    summed = [tuple(Placement("sum") if one.is_partial else one for one in each) for each in case.placements]
    candidates += [replace(case, placements=tuple(summed)), replace(case, shards_cotangents=False)]
    size = case.size(call)
    for candidate in dict.fromkeys(candidates):
        pairs = zip(call.tensors, candidate.placements, strict=True)
        if (
            all(one in options(tensor, candidate.mesh) for tensor, one in pairs)
            and candidate.size(call) < size
        ):
            yield candidate


def _rearrangeable(call: Call) -> list[int]:
    return [number for number, tensor in enumerate(call.tensors) if tensor.numel() > 1]


def _alone(choices: list[list[Placements]], leader: int, lead: Placements) -> tuple[Placements, ...]:
    return tuple(lead if number == leader else each[0] for number, each in enumerate(choices))


def _alike(
    call: Call, choices: list[list[Placements]], leader: int, lead: Placements
) -> tuple[Placements, ...]:
    """Place every tensor as the leader is, with dims matched from the right as in broadcasting."""
    placements = []
    for tensor, each in zip(call.tensors, choices, strict=True):
        shift = tensor.ndim - call.tensors[leader].ndim
        shifted = tuple(one._replace(dim=one.dim + shift) if one.kind == "shard" else one for one in lead)
        placements.append(shifted if shifted in each else each[0])
    return tuple(placements)
